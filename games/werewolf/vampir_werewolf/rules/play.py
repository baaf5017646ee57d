"""A game in progress, and the questions that rules ask of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from vampir_common.contracts.base import MemberId, Millis, SeatId
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_werewolf.contracts.effects import Effect, EffectKind
from vampir_werewolf.contracts.events import GameDecided
from vampir_werewolf.contracts.terms import PASS, Cause, DeckRole, Phase, Role, Setup, Side
from vampir_werewolf.contracts.views import NewsKind, Tally, Tidings


@dataclass(frozen=True)
class Learned:
    round: int
    targets: Sequence[SeatId]
    finding: Tidings
    seen: Sequence[SeatId] = ()


@dataclass
class Character:
    """A seat's part in one game."""

    dealt: DeckRole
    role: Role
    side: Side
    entered_in_phase: int
    sign: str | None = None
    cause_of_death: Cause | None = None
    died_in_phase: int = 0
    died_in_round: int = 0
    revealed: bool = False
    pardoned: bool = False
    weight: int = 1
    """How often its ballot counts in a trial."""
    learned: list[Learned] = field(default_factory=list)
    deeds: dict[int, Effect] = field(default_factory=dict)
    """Its picks that stood, by round."""
    wounds: list[Effect] = field(default_factory=list)
    """The attacks that were made on it."""
    lovers: list[SeatId] = field(default_factory=list)
    allies: list[SeatId] = field(default_factory=list)
    remembered_pack: list[SeatId] = field(default_factory=list)
    """The pack as a dead vampire last knew it."""
    ballots: list[bool] = field(default_factory=list)
    """Whether each that it cast served its team."""
    votes_against: int = 0

    @property
    def alive(self) -> bool:
        return self.cause_of_death is None

    @property
    def is_vampire(self) -> bool:
        return self.side == "vampire"

    @property
    def is_hanged(self) -> bool:
        return self.cause_of_death == "hanging"

    def did(self, kind: EffectKind) -> list[Effect]:
        return [deed for deed in self.deeds.values() if deed.kind == kind]


@dataclass(frozen=True)
class Happening:
    """An entry of the public log."""

    kind: NewsKind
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
    by_lot: bool = False
    ties: int = 0
    ballots: dict[SeatId, str] = field(default_factory=dict)
    hanged: bool = False
    ended: bool = False
    """By a hanging or a pardon."""
    entranced: set[SeatId] = field(default_factory=set)


@dataclass
class Play:
    room: Room
    setup: Setup
    in_a_hall: bool = False
    """It is one of several villages, in which each guest has a seat of their own, whatever their group."""
    cast: dict[SeatId, Character] = field(default_factory=dict)
    deck: Counter[DeckRole] = field(default_factory=Counter)
    """As the game began: a later group's role is a secret."""
    phase: Phase = "lobby"
    round: int = 0
    at_nightfall: dict[SeatId, Role] = field(default_factory=dict)
    """The living and their roles, by which the night goes."""
    choices: dict[SeatId, dict[MemberId, str]] = field(default_factory=dict)
    night_suspects: dict[MemberId, str] = field(default_factory=dict)
    """Tonight's, kept apart from `choices` so that no rule can take one for a pick."""
    backers: set[MemberId] = field(default_factory=set)
    """Those who want their seat to declare itself, in this discussion."""
    voided: dict[MemberId, SeatId] = field(default_factory=dict)
    """Whom a member had named in this phase, until that seat could no longer be named."""
    pack: list[SeatId] = field(default_factory=list)
    """The vampires who have met, dead or alive."""
    bite_changes: dict[int, set[str]] = field(default_factory=dict)
    """By round."""
    extra_time: bool = False
    shown: dict[SeatId, Effect] = field(default_factory=dict)
    """The results already shown in this classic night."""
    dead_guesses: dict[MemberId, dict[int, Guesses]] = field(default_factory=dict)
    """Whom each dead player suspected, by round."""
    night_marks: dict[MemberId, list[bool]] = field(default_factory=dict)
    """Whether each of a member's suspects of past nights was a vampire."""
    insiders: set[MemberId] = field(default_factory=set)
    """Whoever has known the vampires. They guess like the rest, as cover, but never score."""
    shots_owed: list[SeatId] = field(default_factory=list)
    silent_polls: int = 0
    """In a row, in which nobody chose."""
    pauses: Counter[MemberId] = field(default_factory=Counter)
    paused_by: MemberId | None = None
    day: Day = field(default_factory=Day)
    log: list[Happening] = field(default_factory=list)
    ending: GameDecided | None = None
    honoured: list[MemberId] = field(default_factory=list)

    @property
    def classic(self) -> bool:
        return self.setup.rules.classic

    @property
    def autopilot(self) -> bool:
        return self.setup.rules.autopilot

    @property
    def truce(self) -> bool:
        return self.setup.rules.truce and self.round == 1

    @property
    def by_groups(self) -> bool:
        return self.room.seating == "groups" and not self.in_a_hall

    @property
    def shooter(self) -> SeatId | None:
        """Whose shot is next. With nobody alive, none opens."""
        return self.shots_owed[0] if self.shots_owed and self.living() else None

    def members(self, seat: SeatId) -> Sequence[MemberId]:
        if self.in_a_hall:
            return [] if self.room.members[seat].kicked else [seat]
        return self.room.seats[seat].members

    def seat_of(self, member: Member | None) -> SeatId | None:
        """None for whoever has no part in this game."""
        seat = member and (member.id if self.in_a_hall else member.seat)
        return seat if seat in self.cast else None

    def has_entered(self, seat: SeatId) -> bool:
        """A group added during a phase neither chooses nor is chosen until the next."""
        return self.cast[seat].entered_in_phase < self.room.phase

    def living(self) -> list[SeatId]:
        return [seat for seat, character in self.cast.items() if character.cause_of_death is None]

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

    def picks(self) -> dict[SeatId, str]:
        """Each seat that does not pass, in an order that owes nothing to who chose first."""
        decisions = ((seat, self.decision(seat)) for seat in sorted(self.choices))
        return {seat: target for seat, target in decisions if target and target != PASS}

    def by_name(self, seats: Iterable[SeatId]) -> list[SeatId]:
        return sorted(seats, key=lambda seat: self.room.seats[seat].order)


def most_chosen(choices: Iterable[str]) -> list[str]:
    counts = Counter(choices)
    most = max(counts.values(), default=0)
    return [choice for choice, count in counts.items() if count == most]


def team_of(seat: SeatId, side: Side) -> str:
    """A loner's is its own."""
    return seat if side == "loner" else "village" if side == "village" else "vampires"
