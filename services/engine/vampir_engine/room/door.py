"""Who comes in and who is put out."""

from vampir_common import names
from vampir_common.contracts.base import MemberId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.events import (
    CapacitySet,
    MemberJoined,
    MemberKicked,
    MemberReadmitted,
    SeatOpened,
)
from vampir_common.contracts.room.senders import Sender
from vampir_engine.room.game import Decision, Game, Moment, Script
from vampir_engine.room.state import Member, Room


def join(room: Room, phone: Sender, typed: str, moment: Moment) -> Decision:
    if phone in room.phones:
        return []
    if room.locked:
        return Refusal.ROOM_LOCKED
    name = names.tidy(typed)
    if refusal := names.fault_in(name) or _no_place_for(room, name):
        return refusal
    seat = moment.new_id(room.seats)
    return [
        SeatOpened(seat=seat, name=name),
        MemberJoined(member=moment.new_id(room.members), name=name, phone=phone, seat=seat),
    ]


def kick(room: Room, game: Game, member_id: MemberId, moment: Moment) -> Decision:
    member = room.members.get(member_id)
    if member is None:
        return Refusal.NO_SUCH_MEMBER
    return [] if member.kicked else _put_out(room, game, member, moment)


def readmit(room: Room, member_id: MemberId) -> Decision:
    member = room.members.get(member_id)
    if member is None:
        return Refusal.NO_SUCH_MEMBER
    if not member.kicked:
        return []
    return _no_place_for(room, member.name) or [MemberReadmitted(member=member.id)]


def set_capacity(room: Room, capacity: int) -> Decision:
    return Refusal.CAPACITY_TOO_LOW if capacity < len(room.present) else [CapacitySet(capacity=capacity)]


def _no_place_for(room: Room, name: str) -> Refusal | None:
    if len(room.present) >= room.capacity:
        return Refusal.ROOM_FULL
    return Refusal.NAME_TAKEN if names.identity(name) in room.present else None


def _put_out(room: Room, game: Game, member: Member, moment: Moment) -> Script:
    yield MemberKicked(member=member.id)
    if room.status == "playing" and member.seat and not room.seats[member.seat].members:
        removal = game.remove(member.seat, moment)
        if not isinstance(removal, Refusal):
            yield from removal
