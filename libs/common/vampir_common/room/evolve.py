"""How each event changes a room. Nothing is decided here, so old journals replay alike."""

from typing import get_args

from vampir_common import names
from vampir_common.contracts.base import Event, SeatId
from vampir_common.contracts.room import events
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import Seating
from vampir_common.contracts.room.views import AuditRow
from vampir_common.room import presentation, public_names
from vampir_common.room.people import Member, Seat
from vampir_common.room.state import Room

_ROOM_EVENTS = set(get_args(events.RoomEvent))
"""Lets a storm of votes pass without meeting every case."""


def evolve(room: Room, event: Event) -> None:
    if type(event) not in _ROOM_EVENTS:
        return
    room.ledger.evolve(event)
    room.progress.evolve(event)
    room.talk.follow(event, room.groups)
    room.season = presentation.shows_season(room, event)
    match event:
        case events.ClockSet():
            room.clock = event.clock
            room.revision += 1
            if event.clock and event.clock.remaining is not None:
                room.run_before_pause = event.clock.length - event.clock.remaining
        case events.PhaseOpened():
            room.phase, room.phase_name, room.primer = event.phase, event.name, None
            room.run_before_pause = 0
        case events.MemberJoined():
            member = Member(event.member, event.name, event.phone)
            room.members[member.id] = room.phones[member.phone] = member
            _make_seat(room, member.id, member.name)
            member.seat = _first_seat(room, member)
            _let_in(room, member)
            _drop_claim_by(room, event.phone)
        case events.MemberKicked():
            _put_out(room, room.members[event.member])
            public_names.withdraw_name(room, event.member, withdrawn=True)
            room.claims.pop(event.member, None)
        case events.MemberReadmitted():
            _let_in(room, room.members[event.member])
            public_names.withdraw_name(room, event.member, withdrawn=False)
        case events.MemberMoved():
            _move(room, room.members[event.member], event.seat)
        case events.Renamed():
            public_names.rename(room, event.id, event.name)
            public_names.note_overruling(room, event.id, overruled=not event.by_player)
        case events.NameMasked():
            room.seats[event.id].mask = event.veil
            public_names.publish_name(
                room, event.id, news=event.veil != "pending" or event.id in room.renamed
            )
            public_names.note_overruling(room, event.id, overruled=event.veil == "hidden")
        case events.RescueOffered():
            room.rescues[event.member] = event
        case events.PhoneReplaced():
            _replace_phone(room, room.members[event.member], event.phone)
        case events.PlaceClaimed():
            _drop_claim_by(room, event.phone)
            room.claims[event.member] = event
        case events.ClaimDeclined():
            del room.claims[event.member]
        case events.Audited():
            _audit(room, event)
        case events.GroupAskedFor():
            room.members[event.member].asked_for = event.seat
        case events.GroupOpened():
            room.groups[event.seat] = _make_seat(room, event.seat, event.name, by_player=event.by_player)
            public_names.withdraw_namesakes(room, event.name)
            if room.status == "playing":
                room.in_results.add(event.seat)
        case events.GroupClosed():
            _close(room, event.seat)
        case events.SeatingSet():
            room.expected_groups = event.expected_groups
            if event.seating != room.seating:
                _reseat(room, event.seating)
        case events.RoomOpened():
            room.code, room.capacity = event.code, event.capacity
            room.hosts.evolve(event)
        case events.RoomNamed():
            room.name = event.name
        case events.RoomBranded():
            room.branding = event.branding
        case events.GameChosen():
            room.kind = event.kind
        case events.RoomSettingsSet():
            room.settings = event.customs
        case events.CapacitySet():
            room.capacity = event.capacity
        case events.LockSet():
            room.locked = event.locked
        case events.GameStarted():
            room.status, room.game, room.ceremony = "playing", event.game, None
            room.in_results.update(room.groups)
        case events.GameFinished():
            room.status, room.finished[event.game] = "over", event.kind
            for member in room.members.values():
                member.finished_in = member.seat
        case events.SeatsNoted():
            room.in_results.update(event.names.keys() - room.members.keys())
        case events.CeremonyCued():
            room.ceremony = event if event.step else None
        case events.RematchCalled():
            room.status, room.story = "lobby", None
            _forget_closed_groups(room)
        case events.ScoreboardShown():
            room.scoreboard = event.shown
        case events.StoryCued():
            room.story = event.playback
            if event.playback:
                room.ceremony = None
        case events.PrimerShown():
            room.primer = event.since
        case events.SoundSet():
            room.sound = event.sound
        case events.SoundTested():
            room.sound_test = event.at
        case _:
            room.hosts.evolve(event)


def _make_seat(room: Room, seat: SeatId, name: str, *, by_player: bool = False) -> Seat:
    room.seats_made += 1
    room.seats[seat] = Seat(seat, name, f"#{room.seats_made}", by_player=by_player)
    return room.seats[seat]


def _replace_phone(room: Room, member: Member, phone: Sender) -> None:
    del room.phones[member.phone]
    room.rescues.pop(member.id, None)
    room.claims.pop(member.id, None)
    _drop_claim_by(room, phone)
    room.hosts.unseat(member.id)
    if not member.phoneless:
        room.replaced_phones.append(member.phone)
    member.phone, room.phones[phone] = phone, member
    member.phones_replaced += 1


def _drop_claim_by(room: Room, phone: Sender) -> None:
    if claim := room.claim_by(phone):
        del room.claims[claim.member]


def _audit(room: Room, event: events.Audited) -> None:
    by = room.hosts.crew[event.by]
    row = AuditRow(
        index=len(room.audit),
        act=event.act,
        by=by.name,
        duty=by.duty,
        members=event.members,
        at=event.at,
        in_game=room.status == "playing",
    )
    room.audit.append(row)


def _first_seat(room: Room, member: Member) -> SeatId | None:
    return member.id if room.seating == "individual" else None


def _let_in(room: Room, member: Member) -> None:
    member.kicked = False
    room.present[names.identity(member.name)] = member
    if member.seat:
        room.seats[member.seat].members.append(member.id)


def _put_out(room: Room, member: Member) -> None:
    member.kicked = True
    del room.present[names.identity(member.name)]
    if member.seat:
        room.seats[member.seat].members.remove(member.id)


def _move(room: Room, member: Member, seat: SeatId | None) -> None:
    if member.seat and not member.kicked:
        room.seats[member.seat].members.remove(member.id)
    member.seat, member.asked_for = seat, None
    if seat and not member.kicked:
        room.seats[seat].members.append(member.id)


def _close(room: Room, group: SeatId) -> None:
    for member in room.members.values():
        if member.seat == group:
            _move(room, member, None)
    del room.groups[group]
    if room.status == "lobby" and group not in room.in_results:
        del room.seats[group]


def _reseat(room: Room, seating: Seating) -> None:
    room.seating, room.groups = seating, {}
    for member in room.members.values():
        _move(room, member, _first_seat(room, member))
    _forget_closed_groups(room)


def _forget_closed_groups(room: Room) -> None:
    kept = {*room.members, *room.groups, *room.in_results}
    room.seats = {key: seat for key, seat in room.seats.items() if key in kept}
