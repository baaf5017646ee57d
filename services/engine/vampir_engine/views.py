"""What each audience is told of the room itself."""

from collections.abc import Callable, Iterator

from vampir_common.contracts.room.evening import Ceremony, EveningView
from vampir_common.contracts.room.show import PreparedGame, RunningOrder, ShowRow, SlideItem
from vampir_common.contracts.room.terms import Branding
from vampir_common.contracts.room.views import (
    ClaimRow,
    ClockView,
    CrewPlace,
    CrewRow,
    FinishedGame,
    MaskedName,
    Me,
    MemberRow,
    Presentation,
    ReturnSummary,
    RoomInfo,
    SeatRow,
)
from vampir_common.contracts.standings import Standings
from vampir_common.room import crew
from vampir_common.room.audiences import (
    CHOOSING_A_GROUP,
    DESK,
    EVERYONE,
    FLOOR,
    REPLACED,
    STAGE,
    of_claim,
    of_group,
    of_host,
    of_member,
)
from vampir_common.room.evening import ceremony
from vampir_common.room.game import ViewEntry
from vampir_common.room.people import Member, Seat
from vampir_common.room.state import Room
from vampir_engine.presence import Online

LATEST_AUDITED = 50


def room_entries(room: Room) -> Iterator[ViewEntry]:
    room_info = RoomInfo(
        code=room.code,
        capacity=room.capacity,
        locked=room.locked,
        seating=room.seating,
        expected_groups=room.expected_groups,
        game=room.kind,
    )
    if room.hosts.dormancy:
        room_info["dormant"] = True
    if room.is_full:
        room_info["full"] = True
    if cap := room.group_cap:
        room_info["group_cap"] = cap
    yield EVERYONE, "room", room_info
    if clock := room.clock:
        face = ClockView(deadline=clock.deadline, remaining=clock.remaining, length=clock.length)
        if clock.outage:
            face["outage"] = True
        yield EVERYONE, "clock", face
    yield STAGE, "headcount", len(room.present)
    game, kind = next(reversed(room.finished.items()), (None, None))
    presentation = Presentation(
        game=game,
        kind=kind,
        scoreboard=room.scoreboard,
        story=room.story,
        primer=room.primer,
        sound=room.sound,
        sound_test=room.sound_test,
    )
    if room.season:
        presentation["season"] = True
    yield STAGE, "show", presentation


def hosting_entries(room: Room) -> Iterator[ViewEntry]:
    hosts = room.hosts
    yield EVERYONE, "customs", room.settings
    if room.branding != Branding():
        yield EVERYONE, "branding", room.branding
    yield from _show_entries(room)
    if room.name:
        yield FLOOR, "room_name", room.name
    for seat, name in room.renamed.items():
        yield EVERYONE, f"names/{seat}", name
    for number, (game, kind) in enumerate(room.finished.items(), start=1):
        yield EVERYONE, f"finished/{game}", FinishedGame(game=game, kind=kind, number=number)
    yield REPLACED, "replaced", True
    yield (
        FLOOR,
        "crew",
        [CrewRow(host=host, name=one.name, duty=one.duty) for host, one in hosts.crew.items()],
    )
    for host, one in hosts.crew.items():
        post = CrewPlace(host=host, duty=one.duty, may_take_over=crew.may_take_over(hosts, host))
        if one.member:
            post["member"] = one.member
        yield of_host(host), "post", post
    for claim in room.claims.values():
        yield of_claim(claim.phone), "claim_code", claim.code
    for row in room.audit[-LATEST_AUDITED:]:
        yield DESK, f"audit/{row['index']}", row
    yield DESK, "pinned", hosts.pinned
    if dormancy := hosts.last_dormancy:
        summary = ReturnSummary(
            last_opened=dormancy.last_opened,
            dormant_since=dormancy.since,
            people=len(room.present),
            groups=len(room.groups),
            games=len(room.finished),
            lapsed=list(dormancy.lapsed),
        )
        yield DESK, "homecoming", summary


def evening_entries(room: Room, standings: Callable[[], Standings]) -> Iterator[ViewEntry]:
    ledger = room.ledger
    evening = EveningView(revision=ledger.revision, next_weight=ledger.next_weight, scored=ledger.scored)
    if bonuses := ledger.in_force:
        last = bonuses[-1]
        evening["last_bonus"] = ledger.bonus(last) | {"to": room.seats[last.given.to].named()}
    yield EVERYONE, "evening", evening
    if (cue := room.ceremony) and cue.step:
        steps = ceremony.script(room, standings())
        yield EVERYONE, "ceremony", Ceremony(steps=ceremony.revealed(steps, cue.step), since=cue.at)
        yield DESK, "ceremony_script", steps


def _show_entries(room: Room) -> Iterator[ViewEntry]:
    progress = room.progress
    if slide := progress.slide:
        yield EVERYONE, "slide", slide
    if show := progress.show:
        rows = [_show_row(item, played=item.id in progress.played) for item in show.items]
        yield (
            DESK,
            "running_order",
            RunningOrder(
                show=show.id,
                changed_at=show.changed_at,
                items=rows,
                at=progress.at,
                on_stage=progress.on_stage,
            ),
        )


def _show_row(item: SlideItem | PreparedGame, *, played: bool) -> ShowRow:
    if isinstance(item, SlideItem):
        row = ShowRow(id=item.id, kind=item.kind, label=item.heading)
        return row | {"minutes": item.minutes} if item.kind == "break" else row
    row = ShowRow(id=item.id, kind="game", label=item.label, game=item.game, weight=item.weight)
    return row | {"played": True} if played else row


def presence_entries(room: Room, online: Online) -> Iterator[ViewEntry]:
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


def seat_entries(room: Room, seat: Seat) -> Iterator[ViewEntry]:
    row = SeatRow(id=seat.id, name=seat.name, size=len(seat.members))
    if seat.members or seat.id in room.groups:
        yield STAGE, f"seats/{seat.id}", row
    if seat.id in room.groups:
        yield CHOOSING_A_GROUP, f"groups/{seat.id}", row
        for mate in seat.members:
            yield of_group(seat.id), f"mates/{mate}", room.seats[mate].named()
    if seat.mask and not seat.withdrawn:
        yield (
            FLOOR,
            f"veiled/{seat.id}",
            MaskedName(id=seat.id, name=seat.given_name, alias=seat.alias, veil=seat.mask),
        )


def member_entries(room: Room, member: Member) -> Iterator[ViewEntry]:
    seat = room.seats[member.seat].named() if member.seat else None
    me = Me(id=member.id, name=member.name, seat=seat, kicked=member.kicked)
    row = MemberRow(id=member.id, name=member.name, seat=member.seat, kicked=member.kicked)
    if not room.seats[member.id].shown:
        me["alias"] = row["alias"] = room.seats[member.id].alias
    if member.id in room.ledger.last_homes and room.ledger.by_tables:
        me["counts_for"] = room.ledger.row_of(member.id)
    yield of_member(member.id), "me", me
    if member.phoneless:
        row["phoneless"] = True
    if member.phones_replaced:
        row["phones_replaced"] = member.phones_replaced
    if member.asked_for and member.asked_for in room.groups:
        row["asked_for"] = member.asked_for
    yield FLOOR, f"members/{member.id}", row
