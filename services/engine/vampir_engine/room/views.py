"""What each audience is told of the room itself."""

from collections.abc import Iterator

from vampir_common.contracts.room.views import (
    ClaimRow,
    ClockFace,
    CrewRow,
    Door,
    FinishedGame,
    Homecoming,
    Me,
    MemberRow,
    Post,
    SeatRow,
    Show,
    Veiled,
)
from vampir_engine.room import crew
from vampir_engine.room.audiences import (
    CHOOSING_A_GROUP,
    DESK,
    EVERYONE,
    FLOOR,
    REPLACED,
    STAGE,
    of_claim,
    of_host,
    of_member,
    of_seat,
)
from vampir_engine.room.game import Line
from vampir_engine.room.presence import Online
from vampir_engine.room.state import Member, Room, Seat

LATEST_AUDITED = 50


def room_lines(room: Room) -> Iterator[Line]:
    door = Door(
        code=room.code,
        capacity=room.capacity,
        locked=room.locked,
        seating=room.seating,
        expected_groups=room.expected_groups,
        game=room.kind,
    )
    if room.keepers.asleep:
        door["dormant"] = True
    if room.is_full:
        door["full"] = True
    if cap := room.group_cap:
        door["group_cap"] = cap
    yield EVERYONE, "room", door
    if clock := room.clock:
        face = ClockFace(deadline=clock.deadline, remaining=clock.remaining, length=clock.length)
        if clock.outage:
            face["outage"] = True
        yield EVERYONE, "clock", face
    yield STAGE, "headcount", len(room.present)
    game, kind = next(reversed(room.finished.items()), (None, None))
    show = Show(
        game=game,
        kind=kind,
        scoreboard=room.scoreboard,
        story=room.story,
        primer=room.primer,
        sound=room.sound,
        sound_test=room.sound_test,
    )
    yield STAGE, "show", show


def keeping_lines(room: Room) -> Iterator[Line]:
    keepers = room.keepers
    yield EVERYONE, "customs", room.customs
    for seat, name in room.renamed.items():
        yield EVERYONE, f"names/{seat}", name
    for number, (game, kind) in enumerate(room.finished.items(), start=1):
        yield EVERYONE, f"finished/{game}", FinishedGame(game=game, kind=kind, number=number)
    yield REPLACED, "replaced", True
    yield (
        FLOOR,
        "crew",
        [CrewRow(host=host, name=one.name, duty=one.duty) for host, one in keepers.crew.items()],
    )
    for host, one in keepers.crew.items():
        post = Post(host=host, duty=one.duty, may_take_over=crew.may_take_over(keepers, host))
        if one.member:
            post["member"] = one.member
        yield of_host(host), "post", post
    for claim in room.claims.values():
        yield of_claim(claim.phone), "claim_code", claim.code
    for row in room.audit[-LATEST_AUDITED:]:
        yield DESK, f"audit/{row['index']}", row
    yield DESK, "pinned", keepers.pinned
    if sleep := keepers.woken:
        homecoming = Homecoming(
            last_opened=sleep.last_opened,
            dormant_since=sleep.since,
            people=len(room.present),
            groups=len(room.groups),
            games=len(room.finished),
            lapsed=list(sleep.lapsed),
        )
        yield DESK, "homecoming", homecoming


def presence_lines(room: Room, online: Online) -> Iterator[Line]:
    if outside := sum(phone not in room.phones and not room.claim_by(phone) for phone in online.turned_away):
        yield FLOOR, "turned_away", outside
    here = online.viewers
    for claim in room.claims.values():
        if claim.phone in here:
            yield FLOOR, f"claims/{claim.member}", ClaimRow(member=claim.member, code=claim.code)
    offline = {one.id for one in room.present.values() if one.phone not in here and not one.phoneless}
    yield FLOOR, "offline", sorted(offline)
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
            yield of_seat(seat.id), f"mates/{mate}", room.seats[mate].named()
    if seat.veil and not seat.withdrawn:
        yield (
            FLOOR,
            f"veiled/{seat.id}",
            Veiled(id=seat.id, name=seat.given_name, alias=seat.alias, veil=seat.veil),
        )


def member_lines(room: Room, member: Member) -> Iterator[Line]:
    seat = room.seats[member.seat].named() if member.seat else None
    me = Me(id=member.id, name=member.name, seat=seat, kicked=member.kicked)
    row = MemberRow(id=member.id, name=member.name, seat=member.seat, kicked=member.kicked)
    if not room.seats[member.id].shown:
        me["alias"] = row["alias"] = room.seats[member.id].alias
    yield of_member(member.id), "me", me
    if member.phoneless:
        row["phoneless"] = True
    if member.phones_replaced:
        row["phones_replaced"] = member.phones_replaced
    if member.asked_for and member.asked_for in room.groups:
        row["asked_for"] = member.asked_for
    yield FLOOR, f"members/{member.id}", row
