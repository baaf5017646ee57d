"""Run by a server at its start: a file says how far its calendar has been set, and how long it has slept."""

import json
import os
import time
from pathlib import Path

_time_ns, _clock_gettime_ns = time.time_ns, time.clock_gettime_ns


def _moved(cause):
    return 10**9 * json.loads(Path(os.environ["VAMPIR_TEST_CLOCK"]).read_text())[cause]


time.time_ns = lambda: _time_ns() + _moved("set") + _moved("slept")
time.time = lambda: time.time_ns() / 10**9
time.clock_gettime_ns = lambda clock: (
    _clock_gettime_ns(clock) + (_moved("slept") if clock == time.CLOCK_BOOTTIME else 0)
)
