"""Spares a screen a write for each tap of a hall: what follows close on a frame waits for the next beat."""

import asyncio
from typing import Protocol

BEAT = 0.02
"""Seconds: about one picture of a TV."""


class Screen(Protocol):
    def show(self, *frames: str) -> None: ...


class Pacer:
    """One for a gateway, so that all its rooms share a timer."""

    def __init__(self) -> None:
        self._held: dict[Screen, list[str]] = {}
        """Each screen that was written to in this beat, and what it gets at the next."""
        self._beating = False

    def offer(self, screen: Screen, frame: str) -> None:
        if screen in self._held:
            self._held[screen].append(frame)
            return
        screen.show(frame)
        self._held[screen] = []
        if not self._beating:
            self._beating = True
            asyncio.get_running_loop().call_later(BEAT, self._beat)

    def take(self, screen: Screen) -> list[str]:
        """What was held, which must go ahead of anything else."""
        return self._held.pop(screen, [])

    def _beat(self) -> None:
        due = {screen: frames for screen, frames in self._held.items() if frames}
        self._held, self._beating = {screen: [] for screen in due}, bool(due)
        if due:
            asyncio.get_running_loop().call_later(BEAT, self._beat)
        for screen, frames in due.items():
            screen.show(*frames)
