"""What screens are told of a room, whatever game it plays. Codes and values, never sentences."""

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, MemberId, Millis, SeatId


class Named(TypedDict):
    id: str
    name: str


class Door(TypedDict):
    code: str
    capacity: int
    locked: bool


class ClockFace(TypedDict):
    """Running to `deadline` on the server's clock, or paused with `remaining` left."""

    deadline: Millis | None
    remaining: Millis | None
    length: Millis


class Me(TypedDict):
    id: MemberId
    name: str
    seat: Named | None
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
    chapter: int | None


class RoomView(TypedDict, total=False):
    # Everyone
    room: Door
    clock: ClockFace

    # A member
    me: Me

    # The stage and the desk
    seats: dict[SeatId, Named]
    show: Show
    absent: list[SeatId]
    """In the lobby only: seats with no phone online."""

    # The desk
    members: dict[MemberId, MemberRow]
    offline: list[MemberId]
