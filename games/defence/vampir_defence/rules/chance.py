from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**48 - 1


class Chance:
    """A linear congruential generator. Its whole state is one number, which a save holds."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    @classmethod
    def seeded(cls, seed: int, stream: int) -> "Chance":
        """Neighbouring seeds and streams give unrelated draws."""
        mixed = seed * 1_000_003 + stream
        for _ in range(3):
            mixed = ((mixed ^ mixed >> 23) * 0x9E3779B97F4B + 1) & _MASK
        return cls(mixed)

    def below(self, limit: int) -> int:
        self.state = (self.state * 0x5DEECE66D + 11) & _MASK
        return (self.state >> 16) * limit >> 32

    def happens(self, percent: int) -> bool:
        return self.below(100) < percent

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def some_of(self, choices: Sequence[T], count: int) -> list[T]:
        left = list(choices)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]
