"""Limits on how often something may be done."""

import time

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse

MOST_KEYS = 50_000


class Bucket:
    """Allows `burst` at once, and `rate` a second from then on."""

    __slots__ = ("_burst", "_filled", "_rate", "_tokens")

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._tokens, self._filled = float(burst), time.monotonic()

    def has_room(self) -> bool:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled) * self._rate)
        self._filled = now
        return self._tokens >= 1

    def spend(self, tokens: int = 1) -> None:
        """May run into debt, so that tries made side by side all count."""
        self._tokens -= tokens


class RateLimit:
    """A bucket for each key. The longest unused is forgotten first."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._buckets: dict[str, Bucket] = {}

    def __getitem__(self, key: str) -> Bucket:
        bucket = self._buckets.pop(key, Bucket(self._burst, self._rate))
        self._buckets[key] = bucket
        if len(self._buckets) > MOST_KEYS:
            del self._buckets[next(iter(self._buckets))]
        return bucket

    def spend(self, key: str) -> None:
        """Refuses when the key's bucket is empty."""
        bucket = self[key]
        if not bucket.has_room():
            raise Refuse(Refusal.TOO_MANY_TRIES)
        bucket.spend()
