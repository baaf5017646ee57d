"""Seasons in the store: a small card under its account, and a ledger beside it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.seasons import SeasonCard
from vampir_common.errors import Refuse
from vampir_common.ports.store import Key, Store
from vampir_common.shell.transactions import Transaction
from vampir_common.shell.workers import in_worker
from vampir_gateway.listings import BY_ID
from vampir_gateway.seasons import guests, ledger
from vampir_gateway.seasons.ledger import Ledger

T = TypeVar("T")

LEDGERS, BY_ROOM, BY_LINK = "seasons:ledgers", "seasons:rooms", "seasons:links"
STALE = "seasons:stale"
"""Rooms that have changed since their season last looked."""
NAMESPACES = (LEDGERS, BY_ROOM, BY_LINK, STALE, "seasons:cards:*", "seasons:guests:*", "seasons:visits:*")
SMALL_LEDGER = 20_000
"""Characters, or some 300 results. A larger one would hold the event loop for more than 10 ms."""


def cards_of(account: str) -> str:
    return f"seasons:cards:{account}"


class SeasonKey(NamedTuple):
    account: str
    id: str

    @property
    def card(self) -> Key:
        return cards_of(self.account), self.id

    def encode(self) -> str:
        return " ".join(self)


async def season_at(source: Store | Transaction, key: Key) -> SeasonKey | None:
    """For a key in `BY_ROOM` or `BY_LINK`."""
    stored = await source.get(key)
    return SeasonKey(*stored.split()) if stored else None


async def card_in(source: Store | Transaction, season: SeasonKey) -> SeasonCard:
    if stored := await source.get(season.card):
        return SeasonCard.model_validate_json(stored)
    raise Refuse(Refusal.NO_SUCH_SEASON)


async def all_cards(store: Store, account: str) -> list[SeasonCard]:
    """The newest first."""
    cards = map(SeasonCard.model_validate_json, (await store.get_all(cards_of(account))).values())
    return sorted(cards, key=lambda card: -card.created_at)


async def amend_card(tx: Transaction, season: SeasonKey, **changes: object) -> None:
    tx.put(season.card, (await card_in(tx, season)).model_copy(update=changes))


async def read_ledger(store: Store, season: SeasonKey, read: Callable[..., T], *arguments: Any) -> T:
    """`read` is given the ledger, and the arguments."""
    return await _computed(_read, await store.get((LEDGERS, season.id)) or "{}", read, arguments)


async def change_ledger(
    tx: Transaction, season: SeasonKey, change: Callable[..., None], *arguments: Any
) -> None:
    await card_in(tx, season)
    stored = await tx.get((LEDGERS, season.id)) or "{}"
    tx.put((LEDGERS, season.id), await _computed(_changed, stored, change, arguments))


async def remove_evening(tx: Transaction, season: SeasonKey, room: RoomId) -> None:
    rooms = (await card_in(tx, season)).rooms
    if room in rooms:
        await change_ledger(tx, season, ledger.drop_evening, room)
        await amend_card(tx, season, rooms=[other for other in rooms if other != room])
        await _release(tx, room)


async def delete_season(tx: Transaction, season: SeasonKey) -> None:
    card = await card_in(tx, season)
    tx.replace([season.card, (LEDGERS, season.id), *([(BY_LINK, card.link)] if card.link else [])], {})
    for room in card.rooms:
        await _release(tx, room)


async def forget_account(tx: Transaction, account: str) -> None:
    """Its own seasons, and its names as a guest in anyone's, which would outlive their rooms."""
    for card in await all_cards(tx.store, account):
        await delete_season(tx, SeasonKey(account, card.id))
    for room in await tx.store.get_all(guests.of_account(account)):
        member, season = await guests.unlink(tx, room, account), await season_at(tx, (BY_ROOM, room))
        if member and season:
            await change_ledger(tx, season, ledger.erase_guest, room, member)


async def _release(tx: Transaction, room: RoomId) -> None:
    tx.replace([(BY_ROOM, room), (STALE, room)], {})
    if await tx.get((BY_ID, room)) is None:
        await guests.forget_room(tx, room)


async def _computed(work: Callable[..., T], stored: str, *arguments: Any) -> T:
    if len(stored) <= SMALL_LEDGER:
        return work(stored, *arguments)
    return await in_worker("seasons", work, stored, *arguments)


def _read(stored: str, read: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    return read(Ledger.model_validate_json(stored), *arguments)


def _changed(stored: str, change: Callable[..., None], arguments: tuple[Any, ...]) -> str:
    results = Ledger.model_validate_json(stored)
    change(results, *arguments)
    return results.model_dump_json(exclude_defaults=True)
