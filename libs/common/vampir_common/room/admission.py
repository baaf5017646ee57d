"""Who comes in, under what name, and who is put out."""

import re

from vampir_common import names
from vampir_common.contracts.base import SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events, senders
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import RoomSettings
from vampir_common.room.game import Decision, Events, Game, Moment, remove_if_playing
from vampir_common.room.people import Member
from vampir_common.room.state import Room

_LIKE_AN_ALIAS = re.compile(r"#\d+")


def decide(
    room: Room, game: Game, sender: Sender, command: commands.AdmissionCommand, moment: Moment
) -> Decision:
    match command:
        case commands.Join():
            return _join(room, sender, names.tidy(command.name), moment)
        case commands.AddGuest():
            return _admit(room, None, names.tidy(command.name), moment)
        case commands.RenameSelf():
            return _rename_self(room, room.member_behind(sender), names.tidy(command.name))
        case commands.ShowNames():
            known = all(seat in room.seats for seat in command.ids)
            return _show_names(room, command.ids, shown=command.shown) if known else Refusal.NO_SUCH_SEAT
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
            name = names.tidy(command.name)
            return _bars_renaming(room, member, name) or [events.Renamed(id=member.id, name=name)]
        case commands.Kick() if not member.kicked:
            return _kick(room, game, member, moment)
        case commands.Readmit() if member.kicked:
            return _no_place_for(room, member.name) or [events.MemberReadmitted(member=member.id)]
    return []


def change_settings(room: Room, settings: RoomSettings) -> Decision:
    if settings.host_plays != room.settings.host_plays and room.status != "lobby":
        return Refusal.WRONG_PHASE
    # Not a kicked guest's: it has left the desk's list, and may be why they were kicked.
    ending = room.settings.approve_names and not settings.approve_names
    trusted = (member.id for member in room.present.values() if not member.name_overruled)
    listed = [*trusted, *room.groups] if ending else []
    pending = [seat for seat in listed if room.seats[seat].mask == "pending"]
    return [events.RoomSettingsSet(customs=settings), *_show_names(room, pending, shown=True)]


def _join(room: Room, phone: Sender, name: str, moment: Moment) -> Decision:
    if room.member_behind(phone):
        return []
    return Refusal.ROOM_LOCKED if room.locked else _admit(room, phone, name, moment)


def _admit(room: Room, phone: Sender | None, name: str, moment: Moment) -> Decision:
    if room.hosts.dormancy:
        return Refusal.ROOM_DORMANT
    if refusal := fault_in(name) or _no_place_for(room, name):
        return refusal
    member = moment.new_id(room.seats)
    joined = events.MemberJoined(member=member, name=name, phone=phone or senders.phoneless(member))
    return [joined, *(hold_for_approval(room, member) if phone else [])]


def hold_for_approval(room: Room, seat: SeatId, author: Member | None = None) -> Events:
    """For a name that a guest has typed."""
    held = room.settings.approve_names or (author and author.name_overruled)
    return [events.NameMasked(id=seat, veil="pending")] if held else []


def _show_names(room: Room, seats: list[SeatId], *, shown: bool) -> Events:
    mask = None if shown else "hidden"
    return (events.NameMasked(id=seat, veil=mask) for seat in seats if room.seats[seat].mask != mask)


def fault_in(name: str) -> Refusal | None:
    """Of a member's or a group's."""
    return names.fault_in(name) or (Refusal.NAME_TAKEN if _LIKE_AN_ALIAS.fullmatch(name) else None)


def _rename_self(room: Room, member: Member | None, name: str) -> Decision:
    if member is None:
        return Refusal.NO_SUCH_MEMBER
    if room.status != "lobby":
        return Refusal.WRONG_PHASE
    if name == member.name:
        return []
    return _bars_renaming(room, member, name) or [
        events.Renamed(id=member.id, name=name, by_player=True),
        *hold_for_approval(room, member.id, member),
    ]


def _bars_renaming(room: Room, member: Member, name: str) -> Refusal | None:
    taken = room.present.get(names.identity(name), member) is not member
    return fault_in(name) or (Refusal.NAME_TAKEN if taken else None)


def _no_place_for(room: Room, name: str) -> Refusal | None:
    if room.is_full:
        return Refusal.ROOM_FULL
    return Refusal.NAME_TAKEN if names.identity(name) in room.present else None


def _kick(room: Room, game: Game, member: Member, moment: Moment) -> Events:
    yield events.MemberKicked(member=member.id)
    if (seat := game.seat_of(member) or member.seat) and not room.seats[seat].members:
        yield from remove_if_playing(room, game, seat, moment)
