from typing import Literal

from vampir_common.contracts.base import Event, Frozen, MemberId, Millis, SeatId
from vampir_werewolf.contracts.terms import (
    AttackOutcome,
    Cause,
    DeckRole,
    Finding,
    Ruling,
    Setup,
    Team,
    VisitOutcome,
)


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
    target: SeatId


class ExtraTimeBegan(Event):
    type: Literal["extra_time_began"] = "extra_time_began"


class Visit(Frozen):
    seat: SeatId
    target: SeatId
    outcome: VisitOutcome


class Protection(Frozen):
    seat: SeatId
    target: SeatId
    blocked: bool


class Attack(Frozen):
    target: SeatId
    outcome: AttackOutcome


class Query(Frozen):
    seat: SeatId
    target: SeatId
    finding: Finding | None
    """None when the asker was blocked or killed."""


class ResultShown(Event):
    type: Literal["result_shown"] = "result_shown"
    query: Query


class NightResolved(Event):
    type: Literal["night_resolved"] = "night_resolved"
    visits: list[Visit]
    protections: list[Protection]
    attack: Attack | None
    tied: bool
    queries: list[Query]
    dead: list[SeatId]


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


class VoteCancelled(Event):
    type: Literal["vote_cancelled"] = "vote_cancelled"


class VotesCounted(Event):
    type: Literal["votes_counted"] = "votes_counted"
    accused: SeatId
    ruling: Ruling
    hang: list[SeatId]
    spare: list[SeatId]
    abstain: list[SeatId]


class GameDecided(Event):
    type: Literal["game_decided"] = "game_decided"
    winner: Team | None
    jesters: list[SeatId]
    scorers: list[SeatId]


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
