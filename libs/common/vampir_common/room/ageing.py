"""A room holds guests' names, so one that no host opens falls dormant, and is later erased.

Every time here is the calendar's.
"""

from vampir_common.contracts.base import DAY, Millis
from vampir_common.contracts.room import commands, events
from vampir_common.contracts.room.senders import Sender
from vampir_common.room.game import Events
from vampir_common.room.hosts import Hosts
from vampir_common.room.state import Room

DORMANT_AFTER = 3 * DAY
LARGE_ROOM, LARGE_ROOM_DORMANT_AFTER = 100, 7 * DAY
LONG_ABSENCE = 21 * DAY
"""After it a helper's rights lapse, and a co-host may take over from the owner."""
SEEN_EVERY: Millis = 600_000
_SUMMER_TIME: Millis = 2 * 3_600_000
"""The most by which a day is longer or shorter than 24 hours."""


def decide(room: Room, sender: Sender, command: commands.AgeCommand, now: Millis) -> Events:
    match command:
        case commands.Pin(pinned=pinned):
            # Or a room unpinned after its date would go that very night.
            return [events.PinSet(pinned=pinned), *([] if pinned else note_seen(room.hosts, sender, now))]
        case commands.Erase():
            return _erase(room)
        case commands.CloseReturnSummary():
            return [events.ReturnSummaryClosed()]
        case commands.CheckAge():
            return _check(room, command)


def note_seen(hosts: Hosts, host: Sender, now: Millis) -> Events:
    """A host has the room's desk open."""
    wakes = hosts.dormancy is not None and hosts.runs(host)
    if wakes or abs(now - hosts.crew[host].seen) >= SEEN_EVERY:
        yield events.HostSeen(host=host, at=now)
    if wakes:
        yield events.RoomWoke()


def _check(room: Room, check: commands.CheckAge) -> Events:
    hosts, midnight = room.hosts, check.midnight
    if (dormancy := hosts.dormancy) and not hosts.pinned and midnight != dormancy.checked:
        # Only the step from one day to the very next counts. Any other may be a wrong clock's.
        passed = midnight - dormancy.checked
        seen = abs(passed - DAY) <= _SUMMER_TIME and not check.clock_was_set
        if seen and check.may_erase and midnight >= dormancy.erase_at - _SUMMER_TIME:
            yield from _erase(room, aged=True)
            return
        erase_at = dormancy.erase_at if seen else dormancy.erase_at + passed
        yield events.DormancyChecked(midnight=midnight, erase_at=erase_at)
    if check.clock_was_set:
        return
    if not hosts.last_opened:
        yield events.HostSeen(host=hosts.owner, at=midnight)  # With no host seen yet, counting starts now.
    patience = LARGE_ROOM_DORMANT_AFTER if len(room.present) >= LARGE_ROOM else DORMANT_AFTER
    if not hosts.dormancy and midnight - hosts.last_opened >= patience:
        yield events.RoomFellDormant(since=midnight, erase_at=check.erase_at)
    for host, crew_member in list(hosts.crew.items()):
        if crew_member.duty == "helper" and midnight - crew_member.seen >= LONG_ABSENCE:
            yield events.HostDismissed(host=host)


def _erase(room: Room, *, aged: bool = False) -> Events:
    return [
        events.ClockSet(clock=None),
        events.RoomErased(games=list(room.finished), hosts=list(room.hosts.crew), aged=aged),
    ]
