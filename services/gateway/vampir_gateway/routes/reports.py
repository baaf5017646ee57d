"""The evening's report, for a room's owner and co-hosts."""

from fastapi import APIRouter, Response

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.journal import ERASED
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.languages import Language
from vampir_common.shell.workers import in_worker
from vampir_gateway.callers import Staff
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.rate_limits import RateLimit
from vampir_gateway.refusing import Refuse
from vampir_gateway.reports import jobs
from vampir_gateway.reports.files import workbook_response

routes = APIRouter(default_response_class=Response)

_reports = RateLimit(burst=30, rate=0.2)


@routes.get("/rooms/{room}/report")
async def report(room: RoomId, gateway: CurrentGateway, account: Staff, lang: Language = "tr") -> Response:
    job = await _job(gateway, room, account.id, lang)
    return Response(await in_worker("reports", jobs.page_json, job), media_type="application/json")


@routes.get("/rooms/{room}/report.xlsx")
async def workbook(room: RoomId, gateway: CurrentGateway, account: Staff, lang: Language = "tr") -> Response:
    job = await _job(gateway, room, account.id, lang)
    return workbook_response(*await in_worker("reports", jobs.workbook, job))


async def _job(gateway: Gateway, room: RoomId, account: str, language: Language) -> jobs.Job:
    await gateway.directory.by_id(room)
    if await gateway.directory.duty(room, account) in (None, "helper"):
        raise Refuse(Refusal.NOT_ALLOWED)
    _reports.spend(account)
    entries = await gateway.ports.broker.read(room)
    if not entries or ERASED in entries[-1].kinds:
        raise Refuse(Refusal.NO_SUCH_ROOM)
    return jobs.Job(gateway.games.all, [entry.payload for entry in entries], senders.host(account), language)
