"""Collects a run's stretches, from which its replay is made if it reaches a leaderboard. Pure."""

from typing import Any

from vampir_common.contracts.run.journal import Checkpoint
from vampir_common.contracts.run.scores import Stretch

MOST_ORDERS = 5000
"""In one stretch. Its replay stops at the next."""


class Tape:
    def __init__(self, checkpoint: Checkpoint, tick: int) -> None:
        self._finished: list[Stretch] = []
        self._begin(checkpoint, tick)

    def add(self, tick: int, seat: int, order: dict[str, Any]) -> None:
        if len(self._orders) <= MOST_ORDERS:
            self._orders.append((tick, seat, order))

    def cut(self, checkpoint: Checkpoint, tick: int) -> None:
        self._finished.append(self._up_to(tick))
        self._begin(checkpoint, tick)

    def take(self, tick: int) -> list[Stretch]:
        """Those finished since the last call, and the present one as far as it has come."""
        stretches, self._finished = [*self._finished, self._up_to(tick)], []
        return [one for one in stretches if one.orders]

    def _begin(self, checkpoint: Checkpoint, tick: int) -> None:
        self._checkpoint, self._start = checkpoint, tick
        self._orders: list[tuple[int, int, dict[str, Any]]] = []

    def _up_to(self, tick: int) -> Stretch:
        return Stretch(
            fingerprint=self._checkpoint.fingerprint,
            save=self._checkpoint.save,
            start=self._start,
            end=self._orders[-1][0] if len(self._orders) > MOST_ORDERS else tick,
            orders=self._orders[:MOST_ORDERS],
        )
