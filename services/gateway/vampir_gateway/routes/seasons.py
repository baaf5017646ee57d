"""A host's own seasons: their evenings, their regulars, and their link."""

import secrets
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response

from vampir_common.contracts.base import Id, RoomId
from vampir_common.contracts.http import Short
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.seasons import (
    MOST_SEASONS,
    Matching,
    OwnSeason,
    SeasonCard,
    SeasonForm,
    SeasonTable,
    SomeRegulars,
)
from vampir_common.languages import Language
from vampir_common.shell.clock import wall
from vampir_common.shell.members import member_in
from vampir_common.shell.transactions import Transaction, transact
from vampir_common.shell.workers import in_worker
from vampir_gateway.callers import RoomMaker, Staff
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.refusing import Refuse
from vampir_gateway.reports.files import UtcOffset, workbook_response
from vampir_gateway.seasons import guests, ledger, matching, ranking, records
from vampir_gateway.seasons.export import season_workbook
from vampir_gateway.seasons.records import BY_LINK, BY_ROOM, LEDGERS, STALE, SeasonKey

Offset = Annotated[int, Query(ge=0)]

routes = APIRouter(prefix="/seasons")


async def _own(season: Id, account: Staff) -> SeasonKey:
    return SeasonKey(account.id, season)


Own = Annotated[SeasonKey, Depends(_own)]


async def current_card(gateway: Gateway, season: SeasonKey) -> SeasonCard:
    card = await records.card_in(gateway.ports.store, season)
    await gateway.seasons.catch_up(card)
    return card


@routes.get("")
async def my_seasons(gateway: CurrentGateway, account: Staff) -> list[SeasonCard]:
    return await records.all_cards(gateway.ports.store, account.id)


@routes.post("")
async def open_season(form: SeasonForm, gateway: CurrentGateway, account: RoomMaker) -> SeasonCard:
    card = SeasonCard(id=secrets.token_urlsafe(9), name=form.name, best=form.best, created_at=wall())

    async def add(tx: Transaction) -> None:
        await member_in(tx, account.id)
        if len(await records.all_cards(tx.store, account.id)) >= MOST_SEASONS:
            raise Refuse(Refusal.TOO_MANY_SEASONS)
        tx.put(SeasonKey(account.id, card.id).card, card)

    await transact(gateway.ports.store, add)
    return card


@routes.get("/{season}")
async def own_season(season: Own, gateway: CurrentGateway) -> OwnSeason:
    card = await current_card(gateway, season)
    # In the fragment, which no other site is told.
    url = card.link and f"{gateway.address.url()}/season#{card.link}"
    evenings = await records.read_ledger(gateway.ports.store, season, ranking.own_evenings)
    return OwnSeason(card=card, url=url, evenings=evenings)


@routes.put("/{season}")
async def change_season(season: Own, form: SeasonForm, gateway: CurrentGateway) -> None:
    await transact(gateway.ports.store, lambda tx: records.amend_card(tx, season, **dict(form)))


@routes.delete("/{season}")
async def delete_season(season: Own, gateway: CurrentGateway) -> None:
    await transact(gateway.ports.store, lambda tx: records.delete_season(tx, season))


@routes.put("/{season}/evenings/{room}")
async def add_evening(season: Own, room: RoomId, gateway: CurrentGateway) -> None:
    async def add(tx: Transaction) -> None:
        rooms, listing = (await records.card_in(tx, season)).rooms, await gateway.directory.by_id(room)
        if room in rooms:
            return
        if await gateway.directory.duty(room, season.account) != "owner":
            raise Refuse(Refusal.OWNER_ONLY)
        if await tx.get((BY_ROOM, room)):
            raise Refuse(Refusal.IN_ANOTHER_SEASON)
        await records.change_ledger(tx, season, ledger.add_evening, room, listing.opened_at)
        await records.amend_card(tx, season, rooms=[*rooms, room])
        tx.put((BY_ROOM, room), season.encode())
        tx.put((STALE, room), "added")

    await transact(gateway.ports.store, add)


@routes.delete("/{season}/evenings/{room}")
async def remove_evening(season: Own, room: RoomId, gateway: CurrentGateway) -> None:
    await transact(gateway.ports.store, lambda tx: records.remove_evening(tx, season, room))


@routes.get("/{season}/table")
async def table(season: Own, gateway: CurrentGateway, search: Short = "", offset: Offset = 0) -> SeasonTable:
    card = await current_card(gateway, season)
    return await records.read_ledger(gateway.ports.store, season, ranking.table_page, card, search, offset)


@routes.get("/{season}/table.xlsx", response_class=Response)
async def export_table(
    season: Own, gateway: CurrentGateway, lang: Language = "tr", utc_offset: UtcOffset = 0
) -> Response:
    card = await current_card(gateway, season)
    stored = await gateway.ports.store.get((LEDGERS, season.id)) or "{}"
    workbook = await in_worker("reports", season_workbook, stored, card, lang, utc_offset)
    return workbook_response(workbook, card.name)


@routes.get("/{season}/regulars")
async def regulars(season: Own, gateway: CurrentGateway, search: Short = "", offset: Offset = 0) -> Matching:
    store = gateway.ports.store
    accounts = await guests.accounts_in(store, (await current_card(gateway, season)).rooms)
    return await records.read_ledger(store, season, matching.matching, accounts, search, offset)


@routes.post("/{season}/merges")
async def merge(season: Own, form: SomeRegulars, gateway: CurrentGateway) -> None:
    await _change(gateway, season, ledger.merge, [form.regulars])


@routes.post("/{season}/merges/suggested")
async def merge_suggested(season: Own, gateway: CurrentGateway) -> None:
    accounts = await guests.accounts_in(gateway.ports.store, (await current_card(gateway, season)).rooms)
    await _change(gateway, season, matching.merge_suggested, accounts)


@routes.post("/{season}/namesakes")
async def keep_apart(season: Own, form: SomeRegulars, gateway: CurrentGateway) -> None:
    await _change(gateway, season, ledger.keep_apart, form.regulars)


@routes.delete("/{season}/regulars/{regular}/evenings/{room}")
async def split(season: Own, regular: int, room: RoomId, gateway: CurrentGateway) -> None:
    await _change(gateway, season, ledger.split, regular, room)


@routes.delete("/{season}/regulars/{regular}/name")
async def erase_name(season: Own, regular: int, gateway: CurrentGateway) -> None:
    await _change(gateway, season, ledger.erase_name, regular)


@routes.put("/{season}/link")
async def share(season: Own, gateway: CurrentGateway) -> None:
    async def make(tx: Transaction) -> None:
        if not (await records.card_in(tx, season)).link:
            link = secrets.token_urlsafe(16)
            await records.amend_card(tx, season, link=link)
            tx.put((BY_LINK, link), season.encode())

    await transact(gateway.ports.store, make)


@routes.delete("/{season}/link")
async def revoke(season: Own, gateway: CurrentGateway) -> None:
    async def drop(tx: Transaction) -> None:
        if link := (await records.card_in(tx, season)).link:
            await records.amend_card(tx, season, link=None)
            tx.put((BY_LINK, link), None)

    await transact(gateway.ports.store, drop)


async def _change(gateway: Gateway, season: SeasonKey, change: Callable[..., None], *arguments: Any) -> None:
    await transact(gateway.ports.store, lambda tx: records.change_ledger(tx, season, change, *arguments))
