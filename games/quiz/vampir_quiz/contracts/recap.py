"""A finished quiz, retold. Codes and values: each screen finds its own words."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, Millis
from vampir_common.contracts.room.views import Named


class OpeningCard(TypedDict):
    kind: Literal["opening"]
    questions: int
    players: int
    right: int
    asked: int
    """Answers that were expected, over all questions that have a right one."""


class Lead(Named):
    number: int
    """The question after which this seat was alone in front."""
    points: int


class LeadsCard(TypedDict):
    kind: Literal["leads"]
    changes: int
    leads: list[Lead]
    """The last few."""


class HardestCard(TypedDict):
    kind: Literal["hardest"]
    number: int
    question: str
    answers: list[str]
    translated: NotRequired[dict[str, list[str]]]
    """`answers` by language, where that matters, as for a number or "True"."""
    right: int
    asked: int


class FastestCard(TypedDict):
    """The quickest right answer."""

    kind: Literal["fastest"]
    number: int
    question: str
    player: Named
    elapsed: Millis


class Winner(Named):
    rank: int
    points: int
    more: int
    """Others of this rank, for whom there was no room. Only one winner counts them."""


class WinnersCard(TypedDict):
    kind: Literal["winners"]
    winners: list[Winner]


RecapCard = OpeningCard | LeadsCard | HardestCard | FastestCard | WinnersCard


class RecapBeat(TypedDict):
    """A card, which lasts until the next starts."""

    start: Millis
    card: RecapCard


class Recap(TypedDict):
    game: GameId
    beats: list[RecapBeat]
    length: Millis
