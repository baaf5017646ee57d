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
    counts: str = ""
    """Foes/folk for each of `SIZES`, as `make themes` prints them. The other seats are Villagers."""
    counts_in_a_truce: str = ""

    def dealt(self, foes: int, folk: int) -> Deck:
        return dict(Counter(_first(self.foes, foes) + _first(self.folk, folk)))


CASTS: dict[Theme, Cast] = {
    "guild": Cast(
        "vampire thrall | vampire",
        "mason mason | seer doctor mayor elder mason",
    ),
    "court": Cast(
        "vampire hypnotist vampire count | vampire",
        "prince mayor | seer bodyguard jailer elder",
    ),
    "wedding": Cast(
        "vampire fledgling | vampire",
        "cupid seer | witch hunter doctor orphan escort seer",
    ),
    "cauldron": Cast(
        "vampire sorceress vampire fledgling | vampire",
        "witch seer apprentice | garlic cursed doctor witch seer",
    ),
    "masquerade": Cast(
        "vampire framer vampire count | vampire",
        "seer pale doctor jester hunter fool | seer doctor prince hunter",
    ),
    "mystery": Cast(
        "vampire thrall | vampire",
        "detective tracker | watcher doctor jailer detective tracker",
    ),
    "hunt": Cast(
        "vampire fledgling | vampire",
        "archer hunter | tracker bodyguard seer garlic archer hunter",
    ),
    "inn": Cast(
        "vampire | vampire",
        "seer wanderer killer doctor avenger jailer jester | elder hunter tracker seer doctor",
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
