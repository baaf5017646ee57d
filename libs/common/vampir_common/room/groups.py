"""Tables that share one seat: founding and joining them, and the moderator's tools."""

import math
from collections.abc import Iterable
from itertools import count, cycle, islice

from vampir_common import names
from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands
from vampir_common.contracts.room.events import (
    Audited,
    GroupAskedFor,
    GroupClosed,
    GroupOpened,
    MemberMoved,
    Renamed,
)
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import MOST_GROUPS
from vampir_common.room.admission import fault_in, hold_for_approval
from vampir_common.room.game import Decision, Events, Game, Moment, remove_if_playing, secrets_are_out
from vampir_common.room.people import Member, Seat
from vampir_common.room.state import Room


def decide(
    room: Room, game: Game, sender: Sender, command: commands.GroupCommand, moment: Moment
) -> Decision:
    if room.seating != "groups":
        return Refusal.NO_GROUPS
    if room.status != "lobby" and isinstance(command, commands.FoundGroup | commands.Scatter):
        return Refusal.WRONG_PHASE
    if _shows_the_host_a_role(room, game, command):
        return Refusal.HOST_IS_PLAYING
    decision = _decide(room, game, sender, command, moment)
    knows_every_role = room.hosts.runs(sender) and not room.settings.host_plays
    if not knows_every_role and secrets_are_out(room, game) and not isinstance(decision, Refusal):
        return _audited(decision, sender, moment)
    return decision


def _decide(
    room: Room, game: Game, sender: Sender, command: commands.GroupCommand, moment: Moment
) -> Decision:
    match command:
        case commands.JoinGroup() | commands.FoundGroup() | commands.AskForGroup():
            member = room.member_behind(sender)
            if member is None:
                return Refusal.NO_SUCH_MEMBER
            if isinstance(command, commands.AskForGroup):
                return _ask_for(room, member, command.seat)
            if not may_choose(room, game, member):
                return Refusal.WRONG_PHASE
            settled = room.locked and _changes_the_seats(room, member, command) and game.has_dealt()
            return Refusal.GROUPS_SETTLED if settled else _choose(room, member, command, moment)
        case commands.MakeGroups():
            return _make(room, command.names, moment)
        case commands.Scatter():
            return _scatter(room, command, moment)
        case commands.SeatWaiting():
            return _seat_waiting(room, game)
        case commands.Move(seat=seat) if seat is None or seat in room.groups:
            return stranger_among(room, command.members) or move(room, command.members, seat)
        case commands.RenameGroup(seat=seat) if seat in room.groups:
            name = names.tidy(command.name)
            taken = called(room, name) not in (None, room.groups[seat])
            return fault_in(name) or (Refusal.GROUP_NAME_TAKEN if taken else [Renamed(id=seat, name=name)])
        case commands.Merge(seat=seat, into=into) if seat != into and {seat, into} <= room.groups.keys():
            return _close(room, game, seat, into, moment)
        case commands.DeleteGroup(seat=seat) if seat in room.groups:
            return _close(room, game, seat, None, moment)
    return Refusal.NO_SUCH_SEAT


def may_choose(room: Room, game: Game, member: Member) -> bool:
    free = room.status == "lobby" or (member.seat is None and not game.seats_hold_secrets)
    return free and room.seating == "groups"


def called(room: Room, name: str) -> Seat | None:
    wanted = names.identity(name)
    return next((group for group in room.groups.values() if names.identity(group.given_name) == wanted), None)


def new_group(room: Room, typed: str, moment: Moment, *, by_player: bool = False) -> GroupOpened | Refusal:
    name = names.tidy(typed)
    if refusal := fault_in(name):
        return refusal
    if called(room, name):
        return Refusal.GROUP_NAME_TAKEN
    if len(room.groups) >= MOST_GROUPS:
        return Refusal.TOO_MANY_GROUPS
    return GroupOpened(seat=moment.new_id(room.seats), name=name, by_player=by_player)


def stranger_among(room: Room, members: Iterable[MemberId]) -> Refusal | None:
    known = all(member in room.members and not room.members[member].kicked for member in members)
    return None if known else Refusal.NO_SUCH_MEMBER


def move(room: Room, members: Iterable[MemberId], seat: SeatId | None) -> Events:
    return (MemberMoved(member=member, seat=seat) for member in members if room.members[member].seat != seat)


def _shows_the_host_a_role(room: Room, game: Game, command: commands.GroupCommand) -> bool:
    """A host who plays sees their own seat and that of any guest with no phone, so none of these may move."""
    if not (room.settings.host_plays and secrets_are_out(room, game)):
        return False
    own = {crew_member.member for crew_member in room.hosts.crew.values()}
    seen = [member for member in room.present.values() if member.phoneless or member.id in own]
    match command:
        case commands.Move(members=members):
            return any(member.id in members for member in seen)
        case commands.Merge(seat=seat):
            return any(member.seat == seat for member in seen)
        case commands.SeatWaiting():
            return any(member.seat is None for member in seen)
    return False


def _choose(
    room: Room, member: Member, command: commands.JoinGroup | commands.FoundGroup, moment: Moment
) -> Decision:
    if isinstance(command, commands.JoinGroup):
        if command.seat not in room.groups:
            return Refusal.NO_SUCH_SEAT
        full = member.seat != command.seat and _is_full(room, room.groups[command.seat])
        return Refusal.GROUP_FULL if full else _switch(room, member, command.seat)
    if not room.settings.player_groups:
        return Refusal.GROUPS_BY_HOST
    opened = new_group(room, command.name, moment, by_player=True)
    if isinstance(opened, Refusal):
        return opened
    return [opened, *hold_for_approval(room, opened.seat, member), *_switch(room, member, opened.seat)]


def _changes_the_seats(room: Room, member: Member, command: commands.JoinGroup | commands.FoundGroup) -> bool:
    """Whether a group would get its first member, or lose its last."""
    if isinstance(command, commands.FoundGroup):
        return True
    left, joined = room.groups.get(member.seat or ""), room.groups.get(command.seat)
    emptied = left is not None and left.members == [member.id]
    return joined is not None and joined is not left and (emptied or not joined.members)


def _is_full(room: Room, group: Seat) -> bool:
    return len(group.members) >= (room.group_cap or math.inf)


def _switch(room: Room, member: Member, seat: SeatId) -> Events:
    if member.seat == seat:
        return []
    moved = MemberMoved(member=member.id, seat=seat)
    left = room.groups.get(member.seat or "")
    # Or one guest could fill the list with empty groups.
    abandoned = left and left.by_player and left.members == [member.id]
    return [moved, GroupClosed(seat=left.id)] if left and abandoned else [moved]


def _make(room: Room, typed: list[str], moment: Moment) -> Decision:
    known = {names.identity(group.given_name) for group in room.groups.values()}
    new: list[str] = []
    for name in filter(None, map(names.tidy, typed)):
        if refusal := fault_in(name):
            return refusal
        if names.identity(name) not in known:
            known.add(names.identity(name))
            new.append(name)
    if len(known) > MOST_GROUPS:
        return Refusal.TOO_MANY_GROUPS
    return (GroupOpened(seat=moment.new_id(room.seats), name=name) for name in new)


def _scatter(room: Room, command: commands.Scatter, moment: Moment) -> Decision:
    if len(room.present) > command.groups * (room.settings.group_cap or math.inf):
        return Refusal.GROUP_FULL
    known = {names.identity(group.given_name) for group in room.groups.values()}
    numbered = (names.tidy(f"{command.label} {number}") for number in count(1))
    unused = (name for name in numbered if names.identity(name) not in known)
    opening = _make(room, list(islice(unused, max(0, command.groups - len(room.groups)))), moment)
    return opening if isinstance(opening, Refusal) else _spread(room, opening, command.groups, moment)


def _spread(room: Room, opening: Events, groups: int, moment: Moment) -> Events:
    yield from opening
    everyone = [member.id for member in room.present.values()]
    moment.chance.shuffle(everyone)
    for member, seat in zip(everyone, cycle(list(room.groups)[:groups])):
        yield from move(room, [member], seat)


def _seat_waiting(room: Room, game: Game) -> Decision:
    playing = room.status == "playing"
    dealt = room.status == "lobby" and game.has_dealt()
    living = [
        group
        for group in room.groups.values()
        if (game.lives(group.id) if playing else group.members or not dealt)
    ]
    if not living:
        return Refusal.NO_SUCH_SEAT

    def place_for(member: Member) -> Seat | None:
        asked_for = room.groups.get(member.asked_for or "")
        group = asked_for or min(living, key=lambda group: (len(group.members), group.order))
        return None if _is_full(room, group) or not (group.members or group in living) else group

    waiting = [member for member in room.present.values() if member.seat is None]
    if waiting and not any(map(place_for, waiting)):
        return Refusal.GROUP_FULL
    # Those who asked go first, or the others might fill their places.
    waiting.sort(key=lambda member: member.asked_for is None)
    return (
        MemberMoved(member=member.id, seat=group.id) for member in waiting if (group := place_for(member))
    )


def _ask_for(room: Room, member: Member, seat: SeatId) -> Decision:
    if seat not in room.groups:
        return Refusal.NO_SUCH_SEAT
    return [] if member.seat or member.asked_for == seat else [GroupAskedFor(member=member.id, seat=seat)]


def _audited(script: Events, host: Sender, moment: Moment) -> Events:
    """Whoever moves guests may have one's phone in their pocket."""
    moved = []
    for event in script:
        yield event
        if isinstance(event, MemberMoved) and event.seat:
            moved.append(event.member)
    if moved:
        yield Audited(act="move", by=host, members=moved, at=moment.wall)


def _close(room: Room, game: Game, seat: SeatId, heir: SeatId | None, moment: Moment) -> Events:
    yield from move(room, list(room.groups[seat].members), heir)
    yield GroupClosed(seat=seat)
    yield from remove_if_playing(room, game, seat, moment)
