"""Themed decks. Each has a cast, of which as many are dealt as make an even game for the seats."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, cycle, islice
from typing import cast

from vampir_werewolf.contracts.terms import Deck, DeckRole, Theme

SIZES = (*range(5, 17), 18, 20, 24, 32)
"""Those that are tuned. Any larger is dealt in the proportions of the nearest."""
FEWEST_SEATS = SIZES[0]


@dataclass(frozen=True)
class Cast:
    foes: str
    """Vampires and their servants, in the order of dealing. What follows the `|` comes round again."""
    folk: str
    counts: str
    """Foes/folk for each of `SIZES`, as `make themes` prints them. The other seats are Villagers."""
    counts_in_a_truce: str

    def dealt(self, foes: int, folk: int) -> Deck:
        return dict(Counter(_first(self.foes, foes) + _first(self.folk, folk)))


CASTS: dict[Theme, Cast] = {
    "guild": Cast(
        "vampire thrall | vampire",
        "mason mason | seer doctor mayor elder mason",
        "1/3 2/3 2/3 2/3 3/6 3/6 3/4 4/7 5/8 4/7 4/7 4/6 4/6 4/7 6/8 9/11",
        "1/2 1/2 2/2 3/4 3/6 3/4 4/7 4/7 4/5 4/7 4/5 4/6 4/6 4/7 6/8 8/11",
    ),
    "court": Cast(
        "vampire hypnotist vampire count | vampire",
        "prince mayor | seer bodyguard jailer elder",
        "1/4 1/2 2/3 2/4 3/6 3/5 3/5 3/6 3/5 3/5 4/11 3/6 4/11 4/12 4/14 4/15",
        "2/3 1/2 1/2 2/3 3/6 3/5 3/5 3/6 3/6 3/5 4/11 4/8 4/11 4/12 5/17 6/15",
    ),
    "wedding": Cast(
        "vampire fledgling | vampire",
        "cupid seer | witch hunter doctor orphan escort seer",
        "1/2 1/2 1/2 2/5 2/4 2/5 2/8 2/7 2/6 2/7 2/7 2/6 2/6 2/7 3/8 5/11",
        "1/2 2/4 2/4 2/4 2/6 3/5 2/7 2/6 3/8 4/8 5/9 5/10 5/8 6/12 8/14 10/11",
    ),
    "cauldron": Cast(
        "vampire sorceress vampire fledgling | vampire",
        "witch seer apprentice | garlic cursed doctor witch seer",
        "2/3 2/3 2/5 2/5 3/6 3/6 3/4 3/4 3/5 4/10 4/7 5/10 7/11 7/12 7/8 8/11",
        "2/2 2/2 3/4 3/4 3/4 3/5 3/5 4/7 4/6 3/5 3/5 4/6 4/6 4/7 6/8 8/11",
    ),
    "masquerade": Cast(
        "vampire framer vampire count | vampire",
        "seer pale doctor jester hunter fool | seer doctor prince hunter",
        "1/3 1/4 2/5 2/4 2/3 2/5 3/5 3/6 3/6 3/5 3/5 4/12 4/13 4/12 6/17 7/23",
        "2/3 2/4 2/2 3/5 3/6 3/6 3/5 3/6 3/6 4/10 4/11 4/10 4/13 5/14 7/14 9/23",
    ),
    "mystery": Cast(
        "vampire thrall | vampire",
        "detective tracker | watcher doctor jailer detective tracker",
        "2/2 2/3 2/2 3/3 3/5 3/5 4/5 4/6 4/5 4/5 5/5 5/6 5/6 6/7 6/11 7/23",
        "2/2 2/2 3/3 3/4 3/5 3/5 4/4 4/4 4/5 4/5 5/5 5/6 5/6 6/7 7/8 8/23",
    ),
    "hunt": Cast(
        "vampire fledgling | vampire",
        "archer hunter | tracker bodyguard seer garlic archer hunter",
        "1/2 1/2 1/2 2/5 2/5 2/4 3/7 3/7 3/8 3/8 4/5 4/6 4/8 5/7 6/8 8/11",
        "1/3 1/2 1/2 2/3 2/4 2/4 3/5 3/7 3/5 3/5 4/7 4/6 4/6 5/7 5/8 8/11",
    ),
    "inn": Cast(
        "vampire | vampire",
        "tracker wanderer avenger killer jailer watcher jester | seer doctor hunter tracker elder",
        "1/3 1/3 1/5 1/5 1/5 1/5 2/8 2/9 3/8 2/5 3/9 3/8 4/8 5/12 5/8 8/15",
        "1/3 1/3 1/3 1/5 2/3 1/5 2/8 2/7 3/9 3/10 4/9 4/10 4/8 5/12 5/8 8/11",
    ),
}


def specials(theme: Theme, seats: int, truce: bool) -> Deck | None:
    """None for too few seats."""
    if seats < FEWEST_SEATS:
        return None
    roles, tuned = CASTS[theme], min(SIZES, key=lambda size: abs(size - seats))
    counts = (roles.counts_in_a_truce if truce else roles.counts).split()[SIZES.index(tuned)]
    foes, folk = (round(int(count) * seats / tuned) for count in counts.split("/"))
    return roles.dealt(foes, min(folk, seats - foes))


def _first(roles: str, count: int) -> list[DeckRole]:
    once, again = (cast(list[DeckRole], part.split()) for part in roles.split("|"))
    return list(islice(chain(once, cycle(again)), count))
