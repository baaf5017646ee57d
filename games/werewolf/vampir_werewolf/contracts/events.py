from typing import Literal, get_args

from pydantic import Field, model_validator

from vampir_common.contracts.base import Event, Frozen, MemberId, Millis, SeatId
from vampir_werewolf.contracts import migration
from vampir_werewolf.contracts.effects import Effect
from vampir_werewolf.contracts.terms import Cause, DeckRole, Role, Ruling, Setup, Team
from vampir_werewolf.contracts.views import Tally


class Configured(Event):
    type: Literal["configured"] = "configured"
    setup: Setup
    fixed_night_by_default: bool = False
    """Version 0.2 and earlier stored `fixed_night: false` unless the host chose otherwise."""


class RolesDealt(Event):
    """Replaces the whole deal."""

    type: Literal["roles_dealt"] = "roles_dealt"
    roles: dict[SeatId, DeckRole]


class SeatTaken(Frozen):
    name: str
    role: DeckRole
    sign: str | None = None
    """Tells seats of one role apart in a classic night."""


class SeatsEntered(Event):
    type: Literal["seats_entered"] = "seats_entered"
    seats: dict[SeatId, SeatTaken]


class ChoiceMade(Event):
    type: Literal["choice_made"] = "choice_made"
    member: MemberId
    seat: SeatId
    choice: str


class SuspectsNamed(Event):
    type: Literal["suspects_named"] = "suspects_named"
    member: MemberId
    seat: SeatId
    suspects: list[SeatId]


class NightSuspectNamed(Event):
    type: Literal["night_suspect_named"] = "night_suspect_named"
    member: MemberId
    seat: SeatId
    target: SeatId


class PickRecorded(Event):
    type: Literal["pick_recorded"] = "pick_recorded"
    seats: list[SeatId]
    target: str


class ExtraTimeBegan(Event):
    type: Literal["extra_time_began"] = "extra_time_began"


class ResultShown(Event):
    type: Literal["result_shown"] = "result_shown"
    effect: Effect

    _migrate = model_validator(mode="before")(migration.result_shown)


class NightResolved(Event):
    type: Literal["night_resolved"] = "night_resolved"
    effects: list[Effect]
    """In the order of the night."""
    dead: list[SeatId]

    _migrate = model_validator(mode="before")(migration.night_resolved)


class NextBiteChanged(Event):
    type: Literal["next_bite_changed"] = "next_bite_changed"
    seat: SeatId
    """Whose death did it."""
    change: Literal["spoiled", "rage"]


class SeatTurned(Event):
    """By another's death. A bite's turning is among its night's effects."""

    type: Literal["seat_turned"] = "seat_turned"
    seat: SeatId
    role: Role


class DeclarationBacked(Event):
    type: Literal["declaration_backed"] = "declaration_backed"
    member: MemberId
    seat: SeatId
    backed: bool


class SeatDeclared(Event):
    type: Literal["seat_declared"] = "seat_declared"
    seat: SeatId


class PauseCalled(Event):
    type: Literal["pause_called"] = "pause_called"
    member: MemberId


class TrialWaived(Event):
    """On autopilot: the village put nobody on trial."""

    type: Literal["trial_waived"] = "trial_waived"


class SeatDied(Event):
    type: Literal["seat_died"] = "seat_died"
    seat: SeatId
    cause: Cause


class RoleRevealed(Event):
    type: Literal["role_revealed"] = "role_revealed"
    seat: SeatId
    by_hand: bool = False


class ShotOwed(Event):
    type: Literal["shot_owed"] = "shot_owed"
    seat: SeatId


class ShotTaken(Event):
    type: Literal["shot_taken"] = "shot_taken"
    seat: SeatId
    target: SeatId | None


class DiscussionHalted(Event):
    type: Literal["discussion_halted"] = "discussion_halted"
    remaining: Millis


class PollClosed(Event):
    type: Literal["poll_closed"] = "poll_closed"
    votes: dict[SeatId, int]


class Nominated(Event):
    type: Literal["nominated"] = "nominated"
    seat: SeatId
    by_lot: bool = False
    """On autopilot, among those who were named equally often."""


class VoteCancelled(Event):
    type: Literal["vote_cancelled"] = "vote_cancelled"


class VotesCounted(Event):
    type: Literal["votes_counted"] = "votes_counted"
    accused: SeatId
    ruling: Ruling
    hang: list[SeatId]
    spare: list[SeatId]
    abstain: list[SeatId]
    weights: dict[SeatId, int] = Field(default_factory=dict)
    """Of the ballots that count more than once."""

    @property
    def tally(self) -> Tally:
        hang, spare = (sum(self.weights.get(seat, 1) for seat in side) for side in (self.hang, self.spare))
        return Tally(hang=hang, spare=spare, abstain=len(self.abstain))


class GameDecided(Event):
    type: Literal["game_decided"] = "game_decided"
    winner: Team | None
    jesters: list[SeatId]
    scorers: list[SeatId]


Tapped = ChoiceMade | NightSuspectNamed | SuspectsNamed | DeclarationBacked
"""What comes in storms, and changes one seat alone."""
TAPS = {kind.model_fields["type"].default for kind in get_args(Tapped)}

WerewolfEvent = (
    Configured
    | RolesDealt
    | SeatsEntered
    | ChoiceMade
    | SuspectsNamed
    | NightSuspectNamed
    | PickRecorded
    | ResultShown
    | ExtraTimeBegan
    | NightResolved
    | NextBiteChanged
    | SeatTurned
    | DeclarationBacked
    | SeatDeclared
    | PauseCalled
    | TrialWaived
    | SeatDied
    | RoleRevealed
    | ShotOwed
    | ShotTaken
    | DiscussionHalted
    | PollClosed
    | Nominated
    | VoteCancelled
    | VotesCounted
    | GameDecided
)
