"""Ready-made decks, and those that a host has saved."""

from typing import get_args

from fastapi import APIRouter

from vampir_common import names
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_common.ports.store import Store
from vampir_common.shell.transactions import Transaction, transact
from vampir_gateway.callers import Staff
from vampir_gateway.context import CurrentGateway
from vampir_werewolf import SAVED_DECKS
from vampir_werewolf.contracts.decks import MOST_SAVED, DeckOrder, DeckShelf, ReadyDeck, SavedDeck
from vampir_werewolf.contracts.terms import Rules, Theme
from vampir_werewolf.rules import deck, themes

routes = APIRouter(prefix="/decks")


@routes.post("/ready")
async def ready_decks(order: DeckOrder, _: Staff) -> list[ReadyDeck]:
    offered = get_args(Theme) if order.seats >= themes.FEWEST_SEATS else ()
    return [
        ReadyDeck(
            theme=theme, deck=deck.recommended(order.seats, order.rules.model_copy(update={"theme": theme}))
        )
        for theme in (None, *offered)
    ]


@routes.get("/saved")
async def saved_decks(gateway: CurrentGateway, account: Staff) -> DeckShelf:
    return await _shelf(Transaction(gateway.ports.store), account.id)


@routes.put("/saved")
async def save_deck(saved: SavedDeck, gateway: CurrentGateway, account: Staff) -> DeckShelf:
    """It replaces a deck of that name."""
    if fault := deck.fault_in(saved.deck, sum(saved.deck.values()), Rules()):
        raise Refuse(fault)
    return await _replace(gateway.ports.store, account.id, saved.name, [saved])


@routes.delete("/saved")
async def delete_deck(name: str, gateway: CurrentGateway, account: Staff) -> DeckShelf:
    return await _replace(gateway.ports.store, account.id, names.tidy(name), [])


async def _shelf(tx: Transaction, account: str) -> DeckShelf:
    return await tx.read((SAVED_DECKS, account), DeckShelf) or DeckShelf(decks=[])


async def _replace(store: Store, account: str, name: str, new: list[SavedDeck]) -> DeckShelf:
    async def work(tx: Transaction) -> DeckShelf:
        decks = new + [one for one in (await _shelf(tx, account)).decks if one.name != name]
        if len(decks) > MOST_SAVED:
            raise Refuse(Refusal.TOO_MANY_DECKS)
        tx.put((SAVED_DECKS, account), DeckShelf(decks=decks) if decks else None)
        return DeckShelf(decks=decks)

    return await transact(store, work)
