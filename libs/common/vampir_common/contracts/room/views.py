"""What screens are told of a room, whatever game it plays. Codes and values, never sentences."""

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, MemberId, Millis, SeatId
from vampir_common.contracts.room.terms import Playback, Seating, Sound


class Named(TypedDict):
    id: str
    name: str


class SeatRow(Named):
    size: int
    """Its members. Only a group can have none."""


class Door(TypedDict):
    code: str
    capacity: int
    locked: bool
    seating: Seating
    expected_groups: int


class ClockFace(TypedDict):
    """Running to `deadline` on the server's clock, or paused with `remaining` left."""

    deadline: Millis | None
    remaining: Millis | None
    length: Millis


class Me(TypedDict):
    id: MemberId
    name: str
    seat: Named | None
    """None for a member who has no group."""
    kicked: bool


class MemberRow(TypedDict):
    id: MemberId
    name: str
    seat: SeatId | None
    kicked: bool


class Show(TypedDict):
    """What the moderator has laid over the stage."""

    game: GameId | None
    """The last finished game: ask for standings and story by this id."""
    scoreboard: bool
    story: Playback | None
    primer: Millis | None
    """When "how to play" began, on the server's clock."""
    sound: Sound


class RoomView(TypedDict, total=False):
    # Everyone
    room: Door
    clock: ClockFace

    # A member
    me: Me
    mates: dict[MemberId, Named]
    """Everyone in the member's group."""
    groups: dict[SeatId, SeatRow]
    """In the lobby: the groups to choose from."""

    # The stage and the desk
    seats: dict[SeatId, SeatRow]
    headcount: int
    show: Show
    absent: list[SeatId]
    """In the lobby only: seats with members but no phone online."""

    # The desk
    members: dict[MemberId, MemberRow]
    offline: list[MemberId]
