"""What can be asked of a room, whatever game it plays."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from vampir_common.contracts.base import (
    FloorCommand,
    GameId,
    HostCommand,
    Id,
    MemberId,
    Millis,
    PlayerCommand,
    SeatId,
    TimerCommand,
)
from vampir_common.contracts.room.evening import LARGEST_BONUS, LONGEST_REASON, StepId, Weight
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.show import RoomShow
from vampir_common.contracts.room.talk import TalkCommand
from vampir_common.contracts.room.terms import (
    FIRST_GAME,
    MOST_GROUPS,
    MOST_PEOPLE,
    Capacity,
    CutName,
    ExtraSeconds,
    Heading,
    InvitedDuty,
    RoomSettings,
    Seating,
    Sound,
)

Members = Annotated[list[MemberId], Field(max_length=MOST_PEOPLE)]
Secret = Annotated[str, StringConstraints(min_length=16, max_length=128)]
Proof = Annotated[str, StringConstraints(max_length=2048)] | None
"""Turnstile's token. The gateway checks it, and the engine ignores it."""


class OpenRoom(HostCommand):
    type: Literal["open_room"] = "open_room"
    code: str
    capacity: Capacity
    name: str = ""
    """The owner's."""
    game: Id = FIRST_GAME
    room_name: Heading = ""


class NameRoom(HostCommand):
    """Only its crew sees the name. An empty one takes it away."""

    type: Literal["name_room"] = "name_room"
    timeless = True
    name: Heading


class Join(PlayerCommand):
    type: Literal["join"] = "join"
    timeless = True
    name: str
    proof: Proof = None


class SetCapacity(HostCommand):
    type: Literal["set_capacity"] = "set_capacity"
    timeless = True
    capacity: Capacity


class Lock(HostCommand):
    type: Literal["lock"] = "lock"
    timeless = True
    locked: bool


class Kick(HostCommand):
    """Puts a member out of the room. A playing seat that is left empty counts as removed."""

    type: Literal["kick"] = "kick"
    member: MemberId


class Readmit(HostCommand):
    type: Literal["readmit"] = "readmit"
    timeless = True
    member: MemberId


class Rename(FloorCommand):
    """The new name counts as approved."""

    type: Literal["rename"] = "rename"
    timeless = True
    member: MemberId
    name: str


class RenameSelf(PlayerCommand):
    """In the lobby. It awaits approval if all names do, or if a host has hidden or changed this guest's."""

    type: Literal["rename_self"] = "rename_self"
    name: str


class ShowNames(FloorCommand):
    """Approves the names of members and groups, or hides them behind a number."""

    type: Literal["show_names"] = "show_names"
    timeless = True
    ids: Annotated[list[MemberId | SeatId], Field(max_length=MOST_PEOPLE + MOST_GROUPS)]
    shown: bool


class AddGuest(FloorCommand):
    """Lets in a guest who has no phone, even if the room is locked."""

    type: Literal["add_guest"] = "add_guest"
    timeless = True
    name: str


class OfferRescue(FloorCommand):
    """For ten minutes, the first phone to bring the secret becomes the member's. It ends an earlier offer."""

    type: Literal["offer_rescue"] = "offer_rescue"
    timeless = True
    member: MemberId
    secret: Secret


class Rescue(PlayerCommand):
    """From a token that is new to the room."""

    type: Literal["rescue"] = "rescue"
    timeless = True
    secret: Secret


class Claim(PlayerCommand):
    """From a token that is new to the room: asks the desks for the place of the member of this name."""

    type: Literal["claim"] = "claim"
    timeless = True
    name: str
    proof: Proof = None


class AnswerClaim(FloorCommand):
    type: Literal["answer_claim"] = "answer_claim"
    timeless = True
    member: MemberId
    code: Id
    """Of the claim that the host has checked, since another may have taken its place."""
    granted: bool


class TakeOwnSeat(HostCommand):
    """Ties a playing host to the member behind their player's token, or moves that member to a new token."""

    type: Literal["take_own_seat"] = "take_own_seat"
    timeless = True
    token: Secret


class SetRoomSettings(HostCommand):
    type: Literal["set_customs"] = "set_customs"
    timeless = True
    customs: RoomSettings


class ChooseGame(HostCommand):
    """In the lobby."""

    type: Literal["choose_game"] = "choose_game"
    game: Id


class Enlist(HostCommand):
    """From the host who gave the invitation, once a gateway has seen it taken up."""

    type: Literal["enlist"] = "enlist"
    timeless = True
    host: Sender
    name: str
    duty: InvitedDuty


class Dismiss(FloorCommand):
    """Anyone but the owner may dismiss themselves. A co-host may dismiss helpers, and the owner anyone."""

    type: Literal["dismiss"] = "dismiss"
    timeless = True
    host: Annotated[Sender, StringConstraints(max_length=80)]


class TakeOver(HostCommand):
    """Makes a co-host the owner, and an owner who has long been away a co-host."""

    type: Literal["take_over"] = "take_over"
    timeless = True


class Pin(HostCommand):
    """A pinned room is never erased by age."""

    type: Literal["pin"] = "pin"
    timeless = True
    pinned: bool


class Erase(HostCommand):
    type: Literal["erase"] = "erase"
    timeless = True


class CloseReturnSummary(HostCommand):
    type: Literal["close_homecoming"] = "close_homecoming"
    timeless = True


class SetSeating(HostCommand):
    """In the lobby. Changing to groups leaves everyone without one, and changing back drops the groups."""

    type: Literal["set_seating"] = "set_seating"
    seating: Seating
    expected_groups: Capacity


class JoinGroup(PlayerCommand):
    """In the lobby. A game whose seats hold no secret also lets a guest with no group choose one."""

    type: Literal["join_group"] = "join_group"
    timeless = True
    seat: SeatId


class AskForGroup(PlayerCommand):
    """Tells the desks where a guest who has no group sits, when they may not join it by themselves."""

    type: Literal["ask_for_group"] = "ask_for_group"
    timeless = True
    seat: SeatId


class FoundGroup(PlayerCommand):
    """In the lobby. The founder joins it."""

    type: Literal["found_group"] = "found_group"
    name: str


class MakeGroups(FloorCommand):
    """Opens empty groups, passing over names that exist. One made during a game waits for the next."""

    type: Literal["make_groups"] = "make_groups"
    timeless = True
    names: Annotated[list[str], Field(max_length=MOST_GROUPS)]


class RenameGroup(FloorCommand):
    type: Literal["rename_group"] = "rename_group"
    timeless = True
    seat: SeatId
    name: str


class Scatter(HostCommand):
    """In the lobby: spreads everyone at random over that many groups, opening `label 1`… as needed."""

    type: Literal["scatter"] = "scatter"
    groups: Annotated[int, Field(ge=1, le=MOST_GROUPS)]
    label: str


class SeatWaiting(FloorCommand):
    """Seats those who wait in the group that they asked for, or else the smallest: in a game, of the living.

    Whoever finds that group full, or with no part in the game, goes on waiting.
    """

    type: Literal["seat_waiting"] = "seat_waiting"


class Move(FloorCommand):
    """Members take the group's role and life. A playing group that is left empty lives on, silent."""

    type: Literal["move"] = "move"
    members: Members
    seat: SeatId | None


class Merge(HostCommand):
    """`into` stays. During a game, `seat` counts as removed."""

    type: Literal["merge"] = "merge"
    seat: SeatId
    into: SeatId


class DeleteGroup(HostCommand):
    """Its members wait. During a game it counts as removed."""

    type: Literal["delete_group"] = "delete_group"
    seat: SeatId


class Start(HostCommand):
    type: Literal["start"] = "start"


class RemoveSeat(HostCommand):
    """Takes a seat out of the running game. Its members stay in it."""

    type: Literal["remove_seat"] = "remove_seat"
    seat: SeatId


class EndEarly(HostCommand):
    type: Literal["end_early"] = "end_early"


class Rematch(HostCommand):
    type: Literal["rematch"] = "rematch"


class AddTime(HostCommand):
    type: Literal["add_time"] = "add_time"
    seconds: ExtraSeconds | Literal[300]
    """The last is for a show's breaks."""


class Pause(HostCommand):
    type: Literal["pause"] = "pause"
    paused: bool


class ShowScoreboard(HostCommand):
    """Showing it pauses the story."""

    type: Literal["show_scoreboard"] = "show_scoreboard"
    timeless = True
    shown: bool


class ShowSeason(HostCommand):
    """The table of the season that the room is in. Whatever is shown or started next takes its place."""

    type: Literal["show_season"] = "show_season"
    timeless = True
    shown: bool


class ShowPrimer(HostCommand):
    """Runs the minute of "how to play" on the TV, or stops it. A new phase stops it too."""

    type: Literal["show_primer"] = "show_primer"
    shown: bool


class CueStory(HostCommand):
    """Plays the story from a position, and hides the scoreboard."""

    type: Literal["cue_story"] = "cue_story"
    cut: CutName
    position: Annotated[Millis, Field(ge=0, lt=2**31)]
    part: Annotated[int, Field(ge=0, le=MOST_PEOPLE)] = 0


class PauseStory(HostCommand):
    type: Literal["pause_story"] = "pause_story"
    paused: bool


class CloseStory(HostCommand):
    type: Literal["close_story"] = "close_story"


class SetSound(HostCommand):
    type: Literal["set_sound"] = "set_sound"
    timeless = True
    sound: Sound


class TestSound(HostCommand):
    """Has every TV chime."""

    type: Literal["test_sound"] = "test_sound"
    timeless = True


class SetWeight(HostCommand):
    """How many times a finished game counts. With no `game`: the running one, or else the next."""

    type: Literal["set_weight"] = "set_weight"
    timeless = True
    weight: Weight
    game: GameId | None = None


class GiveBonus(HostCommand):
    """In an evening of tables, a guest's bonus goes to their table."""

    type: Literal["give_bonus"] = "give_bonus"
    timeless = True
    id: Id
    """The desk makes it up. One that the room has met is not given again."""
    to: MemberId | SeatId
    points: Annotated[int, Field(ge=-LARGEST_BONUS, le=LARGEST_BONUS)]
    reason: Annotated[str, StringConstraints(max_length=LONGEST_REASON)] = ""


class WithdrawBonus(HostCommand):
    type: Literal["withdraw_bonus"] = "withdraw_bonus"
    timeless = True
    id: Id


class CueCeremony(HostCommand):
    """Between games: puts a step of the ceremony on the stage. `opening` is the first, and None closes it."""

    type: Literal["cue_ceremony"] = "cue_ceremony"
    timeless = True
    step: StepId | None


class ApplyShow(HostCommand):
    """Between games. The same show again keeps its place in the running order."""

    type: Literal["apply_show"] = "apply_show"
    timeless = True
    show: RoomShow


class StepShow(HostCommand):
    """Between games: puts an item on the stage, in a new phase. None only takes a slide down."""

    type: Literal["step_show"] = "step_show"
    to: Id | None


class DeadlineExtended(TimerCommand):
    type: Literal["deadline_extended"] = "deadline_extended"
    revision: int
    deadline: Millis | None
    remaining: Millis | None


class DeadlineReached(TimerCommand):
    type: Literal["deadline_reached"] = "deadline_reached"
    revision: int


class RunsReported(TimerCommand):
    """From the arena, for a game that has sent it a `RunsPlanned`."""

    type: Literal["runs_reported"] = "runs_reported"
    summaries: dict[Id, str]
    """By run."""


class CheckAge(TimerCommand):
    type: Literal["check_age"] = "check_age"
    midnight: Millis
    erase_at: Millis
    """The midnight until which a room that falls dormant now is kept."""
    may_erase: bool = True
    clock_was_set: bool = False
    """The date has changed because someone changed it, and no day has passed."""


AdmissionCommand = Join | AddGuest | SetCapacity | Lock | Kick | Readmit | Rename | RenameSelf | ShowNames
RescueCommand = OfferRescue | Rescue | Claim | AnswerClaim | TakeOwnSeat
CrewCommand = Enlist | Dismiss | TakeOver
AgeCommand = Pin | Erase | CloseReturnSummary | CheckAge
GroupCommand = (
    JoinGroup
    | AskForGroup
    | FoundGroup
    | MakeGroups
    | RenameGroup
    | Scatter
    | SeatWaiting
    | Move
    | Merge
    | DeleteGroup
)
PresentationCommand = (
    ShowScoreboard | ShowSeason | ShowPrimer | CueStory | PauseStory | CloseStory | SetSound | TestSound
)
EveningCommand = SetWeight | GiveBonus | WithdrawBonus | CueCeremony
RoomCommand = (
    AdmissionCommand
    | EveningCommand
    | GroupCommand
    | PresentationCommand
    | RescueCommand
    | TalkCommand
    | SetRoomSettings
    | NameRoom
    | StepShow
    | ChooseGame
    | Dismiss
    | TakeOver
    | Pin
    | CloseReturnSummary
    | SetSeating
    | Start
    | RemoveSeat
    | EndEarly
    | Rematch
    | AddTime
    | Pause
)
ServiceCommand = (
    OpenRoom | ApplyShow | Enlist | Erase | CheckAge | DeadlineExtended | DeadlineReached | RunsReported
)
"""Made by services; no socket can send these."""
