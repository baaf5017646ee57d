"""Every change to a player's card: a run's note, a guest's name, an admin's removal, and erasure."""

from vampir_common import names
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.scores import Note
from vampir_common.contracts.site.score_requests import NameGuest, RemoveEntry
from vampir_common.errors import Refuse
from vampir_common.ports.store import Key, Store
from vampir_common.shell.clock import wall
from vampir_common.shell.members import ACCOUNTS
from vampir_common.shell.run_notes import NOTES, STRETCHES
from vampir_common.shell.transactions import Transaction, transact
from vampir_community.handlers import Community, Handlers
from vampir_community.lists import batches, drop_all
from vampir_community.scores import replays
from vampir_community.scores.cards import CARDS, Card, end_of_week
from vampir_community.scores.ranking import relist
from vampir_community.scores.repeating import every
from vampir_community.scores.tokens import pay_quest

GUEST_NAMES = "site:guest_names"

handlers = Handlers()


def account_named(name: str) -> Key:
    return "account_names", names.identity(name)


@handlers.job
async def keep_taking_notes(community: Community) -> None:
    await every(1, lambda: take_notes(community.ports.store))


async def take_notes(store: Store, player: str | None = None) -> None:
    async for notes in batches(store, NOTES, f"{player}:" if player else ""):
        for name in notes:
            await transact(store, lambda tx: _take(tx, (NOTES, name)))  # noqa: B023


async def _take(tx: Transaction, key: Key) -> None:
    """The note goes in the same write that applies it."""
    if (note := await tx.read(key, Note)) is None:
        return
    tx.put(key, None)
    card = before = await _card(tx, note.player)
    if note.scored:
        card = card.scoring(note.scored)
    account = await tx.get(("player_accounts", note.player))
    if account and card != Card() and await tx.get((ACCOUNTS, account)):
        card = card.model_copy(update={"account": account, "guest": None})
        for quest in card.quests:
            await pay_quest(tx, account, quest)
    await _change(tx, note.player, before, card)
    if note.run:
        replays.review_at(tx, note.player, note.run)


@handlers.change
async def name_guest(community: Community, tx: Transaction, request: NameGuest) -> None:
    name, card = names.tidy(request.name), await _card(tx, request.player)
    if (await community.members.switches()).public or await tx.get(("player_accounts", request.player)):
        raise Refuse(Refusal.NOT_ALLOWED)
    if fault := names.fault_in(name):
        raise Refuse(fault)
    holder = await tx.get((GUEST_NAMES, names.identity(name)))
    if holder not in (None, request.player) or await tx.get(account_named(name)):
        raise Refuse(Refusal.NAME_TAKEN)
    await _change(tx, request.player, card, card.model_copy(update={"guest": name}))


@handlers.change
async def remove_entry(_: Community, tx: Transaction, request: RemoveEntry) -> None:
    card = await _card(tx, request.player)
    if request.game in card.bests:
        await _change(tx, request.player, card, card.without(request.game, request.run))


@handlers.erase
async def erase_scores(community: Community, _account: str, player: str | None) -> None:
    if player is None:
        return
    store = community.ports.store

    async def forget(tx: Transaction) -> None:
        await _change(tx, player, await _card(tx, player), Card())

    await drop_all(store, NOTES, f"{player}:")
    await transact(store, forget)
    await drop_all(store, STRETCHES, f"{player}:")


async def _card(tx: Transaction, player: str) -> Card:
    return Card.read(await tx.get((CARDS, player)))


async def _change(tx: Transaction, player: str, before: Card, after: Card) -> None:
    if after == before:
        return
    tx.put((CARDS, player), None if after == Card() else after)
    await relist(tx, before.places(player), after.places(player))
    for name, holder in ((before.guest, None), (after.guest, player)):
        if name:
            tx.put((GUEST_NAMES, names.identity(name)), holder)
    today = wall()
    for run in {*before.current(today), *after.current(today)}:
        replays.review_at(tx, player, run)
    for run in after.current(today):
        replays.review_at(tx, player, run, end_of_week(today))
