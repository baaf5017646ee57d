"""What each audience is told of the room itself."""

from collections.abc import Iterator, Set

from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.views import ClockFace, Door, Me, MemberRow, Show
from vampir_engine.room.game import Line
from vampir_engine.room.state import Member, Room

EVERYONE = "everyone"
STAGE = "stage"
"""The TV, and the desk too. Anyone with the code can be the stage."""
DESK = "desk"


def of_member(member: MemberId) -> str:
    return f"member:{member}"


def of_seat(seat: SeatId) -> str:
    return f"seat:{seat}"


def room_lines(room: Room) -> Iterator[Line]:
    yield EVERYONE, "room", Door(code=room.code, capacity=room.capacity, locked=room.locked)
    if clock := room.clock:
        yield EVERYONE, "clock", ClockFace(deadline=clock.deadline, remaining=clock.remaining, length=clock.length)
    yield STAGE, "show", Show(game=room.finished, scoreboard=room.scoreboard, chapter=room.chapter)


def presence_lines(room: Room, online: Set[Sender]) -> Iterator[Line]:
    offline = {member.id for member in room.present.values() if member.phone not in online}
    yield DESK, "offline", sorted(offline)
    if room.status == "lobby":
        seats = (room.seats[seat] for seat in room.occupied()) if offline else ()
        yield STAGE, "absent", [seat.id for seat in seats if offline.issuperset(seat.members)]


def seat_lines(room: Room, seat: SeatId) -> Iterator[Line]:
    if room.seats[seat].members:
        yield STAGE, f"seats/{seat}", room.seats[seat].named()


def member_lines(room: Room, member: Member) -> Iterator[Line]:
    seat = room.seats[member.seat].named() if member.seat else None
    yield of_member(member.id), "me", Me(id=member.id, name=member.name, seat=seat, kicked=member.kicked)
    row = MemberRow(id=member.id, name=member.name, seat=member.seat, kicked=member.kicked)
    yield DESK, f"members/{member.id}", row
