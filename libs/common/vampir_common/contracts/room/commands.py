"""What can be asked of a room, whatever game it plays."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import HostCommand, MemberId, Millis, PlayerCommand, SeatId, TimerCommand
from vampir_common.contracts.room.terms import MOST_PEOPLE, Capacity, CutName, Seating, Sound

Members = Annotated[list[MemberId], Field(max_length=MOST_PEOPLE)]


class OpenRoom(HostCommand):
    type: Literal["open_room"] = "open_room"
    code: str
    capacity: Capacity


class Join(PlayerCommand):
    type: Literal["join"] = "join"
    name: str


class SetCapacity(HostCommand):
    type: Literal["set_capacity"] = "set_capacity"
    capacity: Capacity


class Lock(HostCommand):
    type: Literal["lock"] = "lock"
    locked: bool


class Kick(HostCommand):
    """Puts a member out of the room. A playing seat that is left empty counts as removed."""

    type: Literal["kick"] = "kick"
    member: MemberId


class Readmit(HostCommand):
    type: Literal["readmit"] = "readmit"
    member: MemberId


class Rename(HostCommand):
    type: Literal["rename"] = "rename"
    member: MemberId
    name: str


class SetSeating(HostCommand):
    """In the lobby. Changing to groups leaves everyone without one, and changing back drops the groups."""

    type: Literal["set_seating"] = "set_seating"
    seating: Seating
    expected_groups: Capacity


class JoinGroup(PlayerCommand):
    """In the lobby."""

    type: Literal["join_group"] = "join_group"
    seat: SeatId


class FoundGroup(PlayerCommand):
    """In the lobby. The founder joins it."""

    type: Literal["found_group"] = "found_group"
    name: str


class MakeGroups(HostCommand):
    """Opens empty groups, passing over names that exist. One made during a game waits for the next."""

    type: Literal["make_groups"] = "make_groups"
    names: Annotated[list[str], Field(max_length=MOST_PEOPLE)]


class RenameGroup(HostCommand):
    type: Literal["rename_group"] = "rename_group"
    seat: SeatId
    name: str


class Scatter(HostCommand):
    """In the lobby: spreads everyone at random over that many groups, opening `label 1`… as needed."""

    type: Literal["scatter"] = "scatter"
    groups: Annotated[int, Field(ge=1, le=MOST_PEOPLE)]
    label: str


class SeatWaiting(HostCommand):
    """Spreads those who wait over the smallest groups: during a game, the smallest living ones."""

    type: Literal["seat_waiting"] = "seat_waiting"


class Move(HostCommand):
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
    seconds: Literal[15, 30, 60]


class Pause(HostCommand):
    type: Literal["pause"] = "pause"
    paused: bool


class ShowScoreboard(HostCommand):
    """Showing it pauses the story."""

    type: Literal["show_scoreboard"] = "show_scoreboard"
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


class PauseStory(HostCommand):
    type: Literal["pause_story"] = "pause_story"
    paused: bool


class CloseStory(HostCommand):
    type: Literal["close_story"] = "close_story"


class SetSound(HostCommand):
    type: Literal["set_sound"] = "set_sound"
    sound: Sound


class DeadlineExtended(TimerCommand):
    type: Literal["deadline_extended"] = "deadline_extended"
    revision: int
    deadline: Millis | None
    remaining: Millis | None


class DeadlineReached(TimerCommand):
    type: Literal["deadline_reached"] = "deadline_reached"
    revision: int


DoorCommand = Join | SetCapacity | Lock | Kick | Readmit | Rename
GroupCommand = (
    JoinGroup | FoundGroup | MakeGroups | RenameGroup | Scatter | SeatWaiting | Move | Merge | DeleteGroup
)
ShowCommand = ShowScoreboard | ShowPrimer | CueStory | PauseStory | CloseStory | SetSound
RoomCommand = (
    DoorCommand
    | GroupCommand
    | ShowCommand
    | SetSeating
    | Start
    | RemoveSeat
    | EndEarly
    | Rematch
    | AddTime
    | Pause
)
ServiceCommand = OpenRoom | DeadlineExtended | DeadlineReached
"""Made by services; no socket can send these."""
