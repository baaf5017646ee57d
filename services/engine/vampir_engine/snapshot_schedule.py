"""When a room's snapshot is worth the pause that it costs. Pure."""

from dataclasses import dataclass

MANY_EVENTS = 2000
LONG_TAIL, TAIL_EVERY = 25, 4.0
"""Commits, and seconds. Over a network a takeover fetches each commit, however few events it holds."""
LONGEST_WAIT = 2.0
"""Seconds that a snapshot waits for a lull in the room's taps."""


@dataclass
class SnapshotSchedule:
    remote: bool
    _events: int = 0
    _commits: int = 0
    _tail_from: float = 0
    """A loaded room does not wait for it. If it did, one that keeps changing hands would get no snapshot."""
    _due_since: float | None = None

    def count(self, events: int, commits: int, now: float) -> None:
        self._events += events
        self._commits += commits
        long_tail = self.remote and self._commits >= LONG_TAIL and now >= self._tail_from
        if not self.due and (self._events >= MANY_EVENTS or long_tail):
            self._due_since = now

    @property
    def due(self) -> bool:
        return self._due_since is not None

    def overdue(self, now: float) -> bool:
        return self._due_since is not None and now >= self._due_since + LONGEST_WAIT

    def restart(self, now: float) -> None:
        self._events, self._commits, self._tail_from, self._due_since = 0, 0, now + TAIL_EVERY, None
