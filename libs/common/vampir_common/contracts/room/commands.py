"""What can be asked of a room, whatever game it plays."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import HostCommand, MemberId, Millis, PlayerCommand, SeatId, TimerCommand

Capacity = Annotated[int, Field(ge=3, le=200)]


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


class Start(HostCommand):
    type: Literal["start"] = "start"


class RemoveSeat(HostCommand):
    """Takes a seat out of the running game. Its members stay in the room."""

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
    type: Literal["show_scoreboard"] = "show_scoreboard"
    shown: bool


class TurnStory(HostCommand):
    type: Literal["turn_story"] = "turn_story"
    chapter: Annotated[int, Field(ge=0, le=10_000)] | None
    """Counted from 0. None closes the story."""


class DeadlineExtended(TimerCommand):
    type: Literal["deadline_extended"] = "deadline_extended"
    revision: int
    deadline: Millis | None
    remaining: Millis | None


class DeadlineReached(TimerCommand):
    type: Literal["deadline_reached"] = "deadline_reached"
    revision: int


RoomCommand = (
    Join
    | SetCapacity
    | Lock
    | Kick
    | Readmit
    | Start
    | RemoveSeat
    | EndEarly
    | Rematch
    | AddTime
    | Pause
    | ShowScoreboard
    | TurnStory
)
ServiceCommand = OpenRoom | DeadlineExtended | DeadlineReached
"""Made by services; no socket can send these."""
