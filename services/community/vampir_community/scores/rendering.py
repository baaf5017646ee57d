"""Plays a stretch again and keeps its frames, which need no rules to be shown. Pure."""

import zlib
from collections import defaultdict
from collections.abc import Iterator

from vampir_common.contracts.run.scores import Stretch
from vampir_common.games.ticking import Simulation
from vampir_common.shell.ticking_games import Game

LARGEST_PART = 1024 * 1024
"""Packed. A wave that would take more is cut short."""
_GZIP = 31


class Part:
    """One wave's frames, as a JSON list in gzip."""

    def __init__(self, simulation: Simulation) -> None:
        self.wave, self.end = simulation.wave, simulation.tick
        self._packer = zlib.compressobj(wbits=_GZIP)
        simulation.frame()
        self._packed = bytearray(self._packer.compress(b"[" + simulation.whole()))

    def add(self, simulation: Simulation) -> None:
        frame, self.end = simulation.frame(), simulation.tick
        if len(self._packed) < LARGEST_PART:
            self._packed += self._packer.compress(b"," + frame)

    def finish(self) -> bytes:
        return bytes(self._packed + self._packer.compress(b"]") + self._packer.flush())


def render(game: Game, stretch: Stretch, until: int, parts: list[Part]) -> Iterator[None]:
    """Adds to `parts`, and yields after each tick. The time between two waves is left out."""
    simulation, orders = game.manifest.simulation(stretch.save), defaultdict(list)
    for tick, seat, order in stretch.orders:
        orders[tick].append((seat, order))
    for tick in range(stretch.start, min(stretch.end, until)):
        for seat, order in orders.get(tick, ()):
            simulation.apply(seat, game.read_order(order))
            yield
        busy = simulation.busy
        if busy and not (parts and parts[-1].wave == simulation.wave):
            parts.append(Part(simulation))
        simulation.step()
        if busy:
            parts[-1].add(simulation)
        yield
