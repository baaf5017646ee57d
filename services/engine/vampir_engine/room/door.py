"""Who comes in, under what name, and who is put out."""

from vampir_common import names
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events
from vampir_common.contracts.room.senders import Sender
from vampir_engine.room.game import Decision, Game, Moment, Script, remove_if_playing
from vampir_engine.room.state import Member, Room


def decide(room: Room, game: Game, sender: Sender, command: commands.DoorCommand, moment: Moment) -> Decision:
    match command:
        case commands.Join():
            return _join(room, sender, names.tidy(command.name), moment)
        case commands.Lock():
            return [events.LockSet(locked=command.locked)]
        case commands.SetCapacity(capacity=capacity):
            too_low = capacity < len(room.present)
            return Refusal.CAPACITY_TOO_LOW if too_low else [events.CapacitySet(capacity=capacity)]

    member = room.members.get(command.member)
    if member is None:
        return Refusal.NO_SUCH_MEMBER
    match command:
        case commands.Rename():
            return _rename(room, member, names.tidy(command.name))
        case commands.Kick() if not member.kicked:
            return _kick(room, game, member, moment)
        case commands.Readmit() if member.kicked:
            return _no_place_for(room, member.name) or [events.MemberReadmitted(member=member.id)]
    return []


def _join(room: Room, phone: Sender, name: str, moment: Moment) -> Decision:
    if phone in room.phones:
        return []
    if room.locked:
        return Refusal.ROOM_LOCKED
    if refusal := names.fault_in(name) or _no_place_for(room, name):
        return refusal
    return [events.MemberJoined(member=moment.new_id(room.seats), name=name, phone=phone)]


def _rename(room: Room, member: Member, name: str) -> Decision:
    if refusal := names.fault_in(name):
        return refusal
    if room.present.get(names.identity(name), member) is not member:
        return Refusal.NAME_TAKEN
    return [events.Renamed(id=member.id, name=name)]


def _no_place_for(room: Room, name: str) -> Refusal | None:
    if len(room.present) >= room.capacity:
        return Refusal.ROOM_FULL
    return Refusal.NAME_TAKEN if names.identity(name) in room.present else None


def _kick(room: Room, game: Game, member: Member, moment: Moment) -> Script:
    yield events.MemberKicked(member=member.id)
    if member.seat and not room.seats[member.seat].members:
        yield from remove_if_playing(room, game, member.seat, moment)
