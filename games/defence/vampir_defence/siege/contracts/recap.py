"""A finished siege, retold. Codes and values: each screen finds its own words."""

from typing import Literal

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, Millis
from vampir_common.contracts.room.views import Named
from vampir_defence.siege.contracts.terms import SiegeRules
from vampir_defence.siege.contracts.views import TableRank


class SiegeOpeningCard(TypedDict):
    kind: Literal["opening"]
    rules: SiegeRules
    waves: int
    tables: int
    players: int
    kills: int
    built: int


class SiegeLead(Named):
    number: int
    """The wave after which this table was alone in front."""
    score: int


class SiegeLeadsCard(TypedDict):
    kind: Literal["leads"]
    changes: int
    leads: list[SiegeLead]
    """The last few."""


class SiegeFallsCard(TypedDict):
    kind: Literal["falls"]
    falls: int
    """Of all tables together. It may be 0."""
    unbroken: int
    """How many tables never fell."""
    flawless: list[Named]
    """Up to five that lost no life."""
    comeback: TableRank | None
    """The best of those that fell."""


class SiegeHonour(TypedDict):
    feat: Literal["damage", "kills", "built"]
    player: Named
    table: Named
    amount: int


class SiegeDefendersCard(TypedDict):
    kind: Literal["defenders"]
    honours: list[SiegeHonour]
    """The hall's best at each feat."""


class SiegeWinnersCard(TypedDict):
    kind: Literal["winners"]
    winners: list[TableRank]


SiegeCard = SiegeOpeningCard | SiegeLeadsCard | SiegeFallsCard | SiegeDefendersCard | SiegeWinnersCard


class SiegeBeat(TypedDict):
    """A card, which lasts until the next starts."""

    start: Millis
    card: SiegeCard


class SiegeRecap(TypedDict):
    game: GameId
    beats: list[SiegeBeat]
    length: Millis
