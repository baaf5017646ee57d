"""A room holds guests' names, so one that no host opens falls dormant, and is later erased.

Every time here is the calendar's.
"""

from vampir_common.contracts.base import DAY, Millis
from vampir_common.contracts.room import commands, events
from vampir_common.contracts.room.senders import Sender
from vampir_engine.room.game import Script
from vampir_engine.room.keepers import Keepers
from vampir_engine.room.state import Room

DOZES_AFTER = 3 * DAY
LARGE_ROOM, LARGE_ROOM_DOZES_AFTER = 100, 7 * DAY
LONG_ABSENCE = 21 * DAY
"""After it a helper's rights lapse, and a co-host may take over from the owner."""
SEEN_EVERY: Millis = 600_000
_SUMMER_TIME: Millis = 2 * 3_600_000
"""The most by which a day is longer or shorter than 24 hours."""


def decide(room: Room, sender: Sender, command: commands.AgeCommand, now: Millis) -> Script:
    match command:
        case commands.Pin(pinned=pinned):
            # Or a room unpinned after its date would go that very night.
            return [events.PinSet(pinned=pinned), *([] if pinned else visit(room.keepers, sender, now))]
        case commands.Erase():
            return _erase(room)
        case commands.CloseHomecoming():
            return [events.HomecomingClosed()]
        case commands.CheckAge():
            return _check(room, command)


def visit(keepers: Keepers, host: Sender, now: Millis) -> Script:
    """A host has the room's desk open."""
    wakes = keepers.asleep is not None and keepers.runs(host)
    if wakes or abs(now - keepers.crew[host].seen) >= SEEN_EVERY:
        yield events.HostSeen(host=host, at=now)
    if wakes:
        yield events.RoomWoke()


def _check(room: Room, check: commands.CheckAge) -> Script:
    keepers, midnight = room.keepers, check.midnight
    if (sleep := keepers.asleep) and not keepers.pinned and midnight != sleep.checked:
        # Only the step from one day to the very next counts. Any other may be a wrong clock's.
        passed = midnight - sleep.checked
        seen = abs(passed - DAY) <= _SUMMER_TIME and not check.clock_was_set
        if seen and check.may_erase and midnight >= sleep.erase_at - _SUMMER_TIME:
            yield from _erase(room)
            return
        erase_at = sleep.erase_at if seen else sleep.erase_at + passed
        yield events.DormancyChecked(midnight=midnight, erase_at=erase_at)
    if check.clock_was_set:
        return
    if not keepers.last_opened:
        yield events.HostSeen(
            host=keepers.owner, at=midnight
        )  # With no visit on record, counting starts now.
    patience = LARGE_ROOM_DOZES_AFTER if len(room.present) >= LARGE_ROOM else DOZES_AFTER
    if not keepers.asleep and midnight - keepers.last_opened >= patience:
        yield events.RoomDozed(since=midnight, erase_at=check.erase_at)
    for host, keeper in list(keepers.crew.items()):
        if keeper.duty == "helper" and midnight - keeper.seen >= LONG_ABSENCE:
            yield events.HostDismissed(host=host)


def _erase(room: Room) -> Script:
    return [
        events.ClockSet(clock=None),
        events.RoomErased(games=list(room.finished), hosts=list(room.keepers.crew)),
    ]
