"""What a run leaves in the store for the leaderboards. These are stored, so each is a format."""

from typing import Any

from vampir_common.contracts.base import Frozen, Millis

SCORE_BITS = 21
"""No game scores more than fits in these."""


class Score(Frozen):
    """What a save is worth. Its points never fall as the run goes on."""

    points: int
    waves: int
    map: str
    difficulty: str
    hero: str
    won: bool
    revived: bool
    """By a Life Token."""


class Outcome(Frozen):
    """What a game reads from a save."""

    tick: int
    over: bool
    score: Score | None
    """None throughout for a run that ranks nothing."""
    quests: list[str]
    revivable: bool
    revivals: list[str]
    """The receipts of the Life Tokens that it has used, in order."""


class ScoredRun(Frozen):
    game: str
    run: str
    score: Score
    quests: list[str]
    tick: int
    at: Millis
    """By the calendar."""


class Note(Frozen):
    """News of a player for the community service. With neither run nor score, they have an account now."""

    player: str
    game: str | None = None
    run: str | None = None
    scored: ScoredRun | None = None


class Stretch(Frozen):
    """A run from one checkpoint towards the next: enough to play it again under the same fingerprint."""

    fingerprint: str
    save: str
    start: int
    end: int
    orders: list[tuple[int, int, dict[str, Any]]]
    """Each with its tick and seat."""
