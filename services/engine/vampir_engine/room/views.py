"""What each audience is told of the room itself."""

from collections.abc import Iterator, Set

from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.views import ClockFace, Door, Me, MemberRow, Named, SeatRow, Show
from vampir_engine.room.game import Line
from vampir_engine.room.state import Member, Room, Seat

EVERYONE = "everyone"
STAGE = "stage"
"""The TV, and the desk too. Anyone with the code can be the stage."""
DESK = "desk"
CHOOSING_A_GROUP = "choosing"


def of_member(member: MemberId) -> str:
    return f"member:{member}"


def of_seat(seat: SeatId) -> str:
    return f"seat:{seat}"


def audiences(room: Room, member: Member) -> Iterator[str]:
    yield from (EVERYONE, of_member(member.id))
    if member.kicked:
        return
    if room.seating == "groups" and room.status == "lobby":
        yield CHOOSING_A_GROUP
    if member.seat:
        yield of_seat(member.seat)


def room_lines(room: Room) -> Iterator[Line]:
    door = Door(
        code=room.code,
        capacity=room.capacity,
        locked=room.locked,
        seating=room.seating,
        expected_groups=room.expected_groups,
    )
    yield EVERYONE, "room", door
    if clock := room.clock:
        yield (
            EVERYONE,
            "clock",
            ClockFace(deadline=clock.deadline, remaining=clock.remaining, length=clock.length),
        )
    yield STAGE, "headcount", len(room.present)
    show = Show(
        game=room.finished, scoreboard=room.scoreboard, story=room.story, primer=room.primer, sound=room.sound
    )
    yield STAGE, "show", show


def presence_lines(room: Room, online: Set[Sender]) -> Iterator[Line]:
    offline = {member.id for member in room.present.values() if member.phone not in online}
    yield DESK, "offline", sorted(offline)
    if room.status == "lobby":
        seats = (room.seats[seat] for seat in room.occupied()) if offline else ()
        yield STAGE, "absent", [seat.id for seat in seats if offline.issuperset(seat.members)]


def seat_lines(room: Room, seat: Seat) -> Iterator[Line]:
    row = SeatRow(id=seat.id, name=seat.name, size=len(seat.members))
    if seat.members or seat.id in room.groups:
        yield STAGE, f"seats/{seat.id}", row
    if seat.id in room.groups:
        yield CHOOSING_A_GROUP, f"groups/{seat.id}", row
        for mate in seat.members:
            yield of_seat(seat.id), f"mates/{mate}", Named(id=mate, name=room.members[mate].name)


def member_lines(room: Room, member: Member) -> Iterator[Line]:
    seat = room.seats[member.seat].named() if member.seat else None
    yield of_member(member.id), "me", Me(id=member.id, name=member.name, seat=seat, kicked=member.kicked)
    row = MemberRow(id=member.id, name=member.name, seat=member.seat, kicked=member.kicked)
    yield DESK, f"members/{member.id}", row
