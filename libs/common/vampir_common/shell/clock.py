"""Two clocks: a steady one for spans and deadlines, and the calendar's for dates."""

import sys
import time

from vampir_common.contracts.base import Millis

_NANOS = 1_000_000


def _uptime() -> int:
    """Counts the time that the machine slept, which `time.monotonic` does only on Windows."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC)
    else:
        return time.monotonic_ns()


_origin = time.time_ns() - _uptime()


def now() -> Millis:
    """The same in every process of a deployment, and across restarts: see `clock_sync`.

    Setting the machine's clock does not move it, so it may lie far from `wall`. Never show it as a date.
    """
    return (_origin + _uptime()) // _NANOS


def wall() -> Millis:
    """The calendar's time, which may jump either way. Never measure a span with it."""
    return time.time_ns() // _NANOS


def as_date(instant: Millis) -> Millis:
    """One of `now`'s instants by the calendar. `wall() - now()` would waver, since each is rounded."""
    return instant + (time.time_ns() - _uptime() - _origin) // _NANOS


def set_now(instant: Millis) -> None:
    global _origin
    _origin = instant * _NANOS - _uptime()
