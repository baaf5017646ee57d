"""The evening's report, for a room's owner and co-hosts."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.journal import ERASED
from vampir_common.contracts.media import MediaId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.events import RoomBranded
from vampir_common.languages import Language
from vampir_common.ports.broker import Entry
from vampir_common.shell.workers import in_worker
from vampir_gateway.callers import Staff
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.media.responses import media_response
from vampir_gateway.rate_limits import RateLimit
from vampir_gateway.refusing import Refuse
from vampir_gateway.reports import jobs
from vampir_gateway.reports.files import UtcOffset, workbook_response

routes = APIRouter(default_response_class=Response)

_reports = RateLimit(burst=30, rate=0.2)


async def _reader(room: RoomId, gateway: CurrentGateway, account: Staff) -> str:
    await gateway.directory.by_id(room)
    if await gateway.directory.duty(room, account.id) in (None, "helper"):
        raise Refuse(Refusal.NOT_ALLOWED)
    return account.id


Reader = Annotated[str, Depends(_reader)]


@routes.get("/rooms/{room}/report")
async def report(room: RoomId, gateway: CurrentGateway, account: Reader, lang: Language = "tr") -> Response:
    job = _job(gateway, await _journal(gateway, room, account), account, lang)
    return Response(await in_worker("reports", jobs.page_json, job), media_type="application/json")


@routes.get("/rooms/{room}/report.xlsx")
async def workbook(
    room: RoomId, gateway: CurrentGateway, account: Reader, lang: Language = "tr", utc_offset: UtcOffset = 0
) -> Response:
    entries = await _journal(gateway, room, account)
    job, logo = _job(gateway, entries, account, lang), await _logo(gateway, room, entries)
    return workbook_response(*await in_worker("reports", jobs.workbook, job, logo, utc_offset))


@routes.get("/rooms/{room}/report/pictures/{id}")
async def picture(
    room: RoomId, id: MediaId, request: Request, gateway: CurrentGateway, _: Reader
) -> Response:
    """A question's, which has long left the screens."""
    return media_response(request, *await gateway.media.read_lent(room, id, "tiny"))


async def _journal(gateway: Gateway, room: RoomId, account: str) -> list[Entry]:
    _reports.spend(account)
    entries = await gateway.ports.broker.read(room)
    if not entries or ERASED in entries[-1].kinds:
        raise Refuse(Refusal.NO_SUCH_ROOM)
    return entries


def _job(gateway: Gateway, entries: list[Entry], account: str, language: Language) -> jobs.Job:
    return jobs.Job(gateway.games.all, [entry.payload for entry in entries], senders.host(account), language)


async def _logo(gateway: Gateway, room: RoomId, entries: list[Entry]) -> bytes | None:
    latest = next((entry for entry in reversed(entries) if "room_branded" in entry.kinds), None)
    events = gateway.games.commit.model_validate_json(latest.payload).events if latest else []
    for event in events:
        if isinstance(event, RoomBranded) and event.branding.logo:
            with suppress(Refuse):  # It went with its owner's account.
                return (await gateway.media.read_lent(room, event.branding.logo.id, "small"))[0]
    return None
