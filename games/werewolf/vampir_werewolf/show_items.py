"""Vampir Köylü in a show's running order."""

import asyncio

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.shows import ShowItemCheck
from vampir_common.games.show_items import Occasion, ShowItems
from vampir_werewolf.contracts.terms import Setup
from vampir_werewolf.planner import figures
from vampir_werewolf.planner.paces import forecast
from vampir_werewolf.rules import deck


async def _check(setup: Setup, occasion: Occasion) -> ShowItemCheck:
    rules, seats = setup.rules, occasion.seats
    if clash := deck.clash(setup.deck or {}, rules):
        return ShowItemCheck(problem=clash)
    if occasion.customs.host_plays and rules.night == "classic":
        return ShowItemCheck(warning=Refusal.HOST_IS_PLAYING)
    if fault := deck.fault_in(setup.deck or deck.recommended(seats, rules), seats, rules):
        return ShowItemCheck(warning=fault)
    return ShowItemCheck(minutes=await asyncio.to_thread(_minutes, setup, seats))


def _minutes(setup: Setup, seats: int) -> int | None:
    """The first call reads the figures from their file."""
    figure = figures.stored().get((seats, figures.variant_of(setup.rules)))
    return forecast(figure.outlook, figure.deck, setup.rules, setup.durations).minutes if figure else None


ITEMS = ShowItems(Setup, first=lambda _: Setup(), check=_check, usual_place=2)
