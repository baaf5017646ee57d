"""A season for all but its host: by its link, on a room's TV, and on a guest's phone."""

from fastapi import APIRouter

from vampir_common.contracts.base import Id, RoomId
from vampir_common.contracts.http import Short
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.seasons import PhoneToken, Recognition, RoomSeason, SeasonTable
from vampir_common.ports.store import Key
from vampir_common.shell import engine_client
from vampir_common.shell.transactions import Transaction, transact
from vampir_gateway.callers import Anyone, Caller, SignedIn
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.rate_limits import RateLimit
from vampir_gateway.refusing import Refuse
from vampir_gateway.routes.seasons import Offset, current_card
from vampir_gateway.seasons import guests, ledger, ranking, records
from vampir_gateway.seasons.records import BY_LINK, BY_ROOM, STALE

routes = APIRouter()

_reads = RateLimit(burst=1000, rate=5)
"""A whole hall may open the link at once, from one address."""
_links = RateLimit(burst=30, rate=0.5)


@routes.get("/season-links/{link}")
async def shared_table(
    link: Id, gateway: CurrentGateway, caller: Caller, search: Short = "", offset: Offset = 0
) -> SeasonTable:
    _reads.spend(caller)
    return await _table(gateway, (BY_LINK, link), search, offset)


@routes.get("/rooms/{room}/season")
async def season_of_room(room: RoomId, gateway: CurrentGateway, account: Anyone) -> RoomSeason | None:
    await gateway.directory.by_id(room)
    if season := await records.season_at(gateway.ports.store, (BY_ROOM, room)):
        card = await records.card_in(gateway.ports.store, season)
        return RoomSeason(name=card.name, id=card.id if account and account.id == season.account else None)
    return None


@routes.get("/rooms/{room}/season/table")
async def table_on_stage(room: RoomId, gateway: CurrentGateway, caller: Caller) -> SeasonTable:
    """Only while a host shows it, since it names the guests of other evenings."""
    _reads.spend(caller)
    await gateway.directory.by_id(room)
    view = await engine_client.fetch_view(gateway.ports.broker, room, senders.STAGE)
    if isinstance(view, Refusal) or "season" not in view["show"]:
        raise Refuse(Refusal.NOT_ALLOWED)
    return await _table(gateway, (BY_ROOM, room), "", 0)


@routes.put("/rooms/{room}/regular")
async def recognise(room: RoomId, form: PhoneToken, gateway: CurrentGateway, account: Anyone) -> Recognition:
    """Ties the guest who holds this token to the browser's account, if it has one."""
    if account is None:
        return Recognition(account=None, in_season=False)
    _links.spend(account.id)
    await gateway.directory.by_id(room)
    view = await engine_client.fetch_view(gateway.ports.broker, room, senders.player_with(form.token))
    if isinstance(view, Refusal) or "me" not in view:
        raise Refuse(Refusal.NOT_ALLOWED)

    async def link(tx: Transaction) -> Recognition:
        linked = await guests.link(tx, room, view["me"]["id"], account.id)
        in_season = bool(await tx.get((BY_ROOM, room)))
        if tx.written and in_season:
            tx.put((STALE, room), view["me"]["id"])
        return Recognition(account=account.name if linked else None, in_season=in_season)

    return await transact(gateway.ports.store, link)


@routes.delete("/rooms/{room}/regular")
async def disown(room: RoomId, gateway: CurrentGateway, account: SignedIn) -> None:
    async def unlink(tx: Transaction) -> None:
        member = await guests.unlink(tx, room, account.id)
        if member and (season := await records.season_at(tx, (BY_ROOM, room))):
            await records.change_ledger(tx, season, ledger.disown, room, member)

    await transact(gateway.ports.store, unlink)


async def _table(gateway: Gateway, key: Key, search: str, offset: int) -> SeasonTable:
    season = await records.season_at(gateway.ports.store, key)
    if season is None:
        raise Refuse(Refusal.NO_SUCH_SEASON)
    card = await current_card(gateway, season)
    return await records.read_ledger(gateway.ports.store, season, ranking.table_page, card, search, offset)
