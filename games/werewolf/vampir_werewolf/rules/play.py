"""A game in progress, and the questions that rules ask of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, cast

from vampir_common.contracts.base import MemberId, Millis, SeatId
from vampir_common.room.state import Room
from vampir_werewolf.contracts.events import GameDecided, Query
from vampir_werewolf.contracts.terms import PASS, Cause, DeckRole, Finding, Phase, Role, Ruling, Setup
from vampir_werewolf.contracts.views import Tally


@dataclass(frozen=True)
class Learned:
    round: int
    target: SeatId | None
    finding: Literal[Finding, "turned"]


@dataclass
class Character:
    """A seat's part in one game."""

    role: Role
    entered_in_phase: int
    sign: str | None = None
    cause_of_death: Cause | None = None
    died_in_phase: int = 0
    revealed: bool = False
    learned: list[Learned] = field(default_factory=list)
    patients: dict[int, SeatId] = field(default_factory=dict)
    """A Doctor's unblocked protections, by round."""
    remembered_pack: list[SeatId] = field(default_factory=list)
    """The pack as a dead vampire last knew it."""

    @property
    def alive(self) -> bool:
        return self.cause_of_death is None

    @property
    def is_vampire(self) -> bool:
        return self.role in ("vampire", "turned_cursed")

    @property
    def is_hanged_jester(self) -> bool:
        return self.role == "jester" and self.cause_of_death == "hanging"


@dataclass(frozen=True)
class Happening:
    """An entry of the public log."""

    kind: Literal["dawn", "shot", "removal", "reveal", "cancelled", "arrival", Ruling]
    round: int
    phase: int
    seats: list[SeatId]
    shooter: SeatId | None = None
    tally: Tally | None = None


@dataclass
class Guesses:
    """Whom a member takes for vampires in one round."""

    seats: list[SeatId] = field(default_factory=list)
    marks: dict[SeatId, bool] = field(default_factory=dict)
    """Whether each seat was a vampire when it was first named."""


@dataclass
class Day:
    """What is forgotten at nightfall."""

    discussion_left: Millis | None = None
    ranking: dict[SeatId, int] | None = None
    tried: list[SeatId] = field(default_factory=list)
    accused: SeatId | None = None
    ties: int = 0
    ballots: dict[SeatId, str] = field(default_factory=dict)
    hanged: bool = False


@dataclass
class Play:
    room: Room
    setup: Setup
    cast: dict[SeatId, Character] = field(default_factory=dict)
    deck: Counter[DeckRole] = field(default_factory=Counter)
    """As the game began: a later group's role is a secret."""
    round: int = 0
    choices: dict[SeatId, dict[MemberId, str]] = field(default_factory=dict)
    night_suspects: dict[MemberId, str] = field(default_factory=dict)
    """Tonight's, kept apart from `choices` so that no rule can take one for a pick."""
    voided: dict[MemberId, SeatId] = field(default_factory=dict)
    """Whom a member had named in this phase, until that seat could no longer be named."""
    pack: list[SeatId] = field(default_factory=list)
    """The vampires who have met, dead or alive."""
    extra_time: bool = False
    shown: dict[SeatId, Query] = field(default_factory=dict)
    """The results already shown in this classic night."""
    dead_guesses: dict[MemberId, dict[int, Guesses]] = field(default_factory=dict)
    """Whom each dead player suspected, by round."""
    night_marks: dict[MemberId, list[bool]] = field(default_factory=dict)
    """Whether each of a member's suspects of past nights was a vampire."""
    insiders: set[MemberId] = field(default_factory=set)
    """Whoever has held a vampire's seat. They guess like the rest, as cover, but never score."""
    shooter: SeatId | None = None
    """The Hunter who is owed a shot."""
    day: Day = field(default_factory=Day)
    log: list[Happening] = field(default_factory=list)
    ending: GameDecided | None = None
    honoured: list[MemberId] = field(default_factory=list)

    @property
    def phase(self) -> Phase:
        return cast(Phase, self.room.phase_name)

    @property
    def classic(self) -> bool:
        return self.setup.rules.night == "classic"

    @property
    def truce(self) -> bool:
        return self.setup.rules.truce and self.round == 1

    def has_entered(self, seat: SeatId) -> bool:
        """A group added during a phase neither chooses nor is chosen until the next."""
        return self.cast[seat].entered_in_phase < self.room.phase

    def living(self) -> list[SeatId]:
        return [seat for seat, character in self.cast.items() if character.alive]

    def is_public(self, seat: SeatId) -> bool:
        return self.cast[seat].revealed or self.ending is not None

    def decision(self, seat: SeatId) -> str | None:
        """What most of a seat's members chose. A split seat passes or abstains; a silent one is None."""
        choices = self.choices.get(seat)
        if not choices:
            return None
        leaders = most_chosen(choices.values()) if len(choices) > 1 else list(choices.values())
        if len(leaders) == 1:
            return leaders[0]
        return "abstain" if self.phase in ("vote", "revote") else PASS

    def picks(self) -> dict[SeatId, SeatId]:
        """Each seat that names a target, in an order that owes nothing to who chose first."""
        decisions = ((seat, self.decision(seat)) for seat in sorted(self.choices))
        return {seat: target for seat, target in decisions if target and target != PASS}

    def by_name(self, seats: Iterable[SeatId]) -> list[SeatId]:
        return sorted(seats, key=lambda seat: self.room.seats[seat].order)


def most_chosen(choices: Iterable[str]) -> list[str]:
    counts = Counter(choices)
    most = max(counts.values(), default=0)
    return [choice for choice, count in counts.items() if count == most]
