"""The line that enemies follow. A place on it is the distance left to its end."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from vampir_defence.contracts.terms import Point
from vampir_defence.rules.numbers import STEPS, distance

_GRAIN = 4
"""Pixels between two entries of a road's table of points."""


class Segment(NamedTuple):
    x: int
    y: int
    to_x: int
    to_y: int
    length: int


class Road:
    def __init__(self, index: int, legs: Sequence[Sequence[Point]], *, flying: bool) -> None:
        """From the end of one leg, an enemy is teleported to the start of the next."""
        self.index, self.flying = index, flying
        self.segments = [Segment(*a, *b, distance(*a, *b)) for leg in legs for a, b in pairwise(leg)]
        pixels = [
            (to_x + (x - to_x) * back // length, to_y + (y - to_y) * back // length)
            for x, y, to_x, to_y, length in reversed(self.segments)
            for back in range(length)
        ]
        self.length = len(pixels) * STEPS
        self._points = [*pixels[::_GRAIN], pixels[-1]]

    def point(self, left: int) -> Point:
        return self._points[left // (_GRAIN * STEPS) if left > 0 else 0]

    def stretches(self, x: int, y: int, radius: int) -> list[tuple[int, int]]:
        """Those inside the circle, each from its nearer end to its farther, the nearest first."""
        joined: list[tuple[int, int]] = []
        for near, far in self._crossings(x, y, radius):
            if joined and near <= joined[-1][1]:
                near = joined.pop()[0]
            joined.append((near, far))
        return joined

    def _crossings(self, centre_x: int, centre_y: int, radius: int) -> Iterator[tuple[int, int]]:
        left = 0
        for x, y, to_x, to_y, length in reversed(self.segments):
            off_x, off_y = centre_x - to_x, centre_y - to_y
            aside = off_x * (y - to_y) - off_y * (x - to_x)
            if abs(aside) <= radius * length:
                along = (off_x * (x - to_x) + off_y * (y - to_y)) // length
                half = isqrt(radius * radius - aside * aside // (length * length))
                near, far = max(0, along - half), min(length, along + half)
                if near <= far:
                    yield (left + near) * STEPS, (left + far) * STEPS
            left += length
