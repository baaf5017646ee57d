"""Moves the clocks of the servers that a test starts, and never this machine's."""

import json
from pathlib import Path

HOUR = 3600


class Machine:
    def __init__(self, file):
        self._file, self._seconds = file, {"set": 0, "slept": 0}
        self.environment = {"PYTHONPATH": str(Path(__file__).parent), "VAMPIR_TEST_CLOCK": str(file)}
        self.step(0)

    def step(self, seconds):
        self._move("set", seconds)

    def sleep(self, seconds):
        self._move("slept", seconds)

    def _move(self, cause, seconds):
        self._seconds[cause] += seconds
        draft = self._file.with_suffix(".draft")
        draft.write_text(json.dumps(self._seconds))
        draft.replace(self._file)
