"""Hashing passwords, and limiting how fast they can be guessed."""

import asyncio
import unicodedata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from vampir_common.contracts.refusals import Refusal
from vampir_gateway.rate_limits import RateLimit
from vampir_gateway.refusing import Refuse

SHORTEST_PASSWORD = 8

_HASHER = PasswordHasher()
_HASHING = ThreadPoolExecutor(1, "argon2")
"""A hash takes 64 MiB and a core, so they take turns."""


class Guesses:
    def __init__(self) -> None:
        # The tightest limit needs both, so that a guest elsewhere cannot lock a host out in five tries.
        self._by_both = RateLimit(burst=5, rate=1 / 30)
        self._by_address = RateLimit(burst=30, rate=1 / 5)
        self._by_name = RateLimit(burst=50, rate=1 / 10)

    @contextmanager
    def counted(self, name: str, address: str) -> Iterator[None]:
        """A try counts from its start, and is given back if it raises nothing."""
        buckets = [self._by_both[f"{address} {name}"], self._by_address[address], self._by_name[name]]
        if not all(bucket.has_room() for bucket in buckets):
            raise Refuse(Refusal.TOO_MANY_TRIES)
        for bucket in buckets:
            bucket.spend()
        yield
        for bucket in buckets:
            bucket.spend(-1)


async def hashed(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Refuse(Refusal.WEAK_PASSWORD)
    return await asyncio.wrap_future(_HASHING.submit(_HASHER.hash, _typed(password)))


async def matches(password_hash: str | None, password: str) -> bool:
    return await asyncio.wrap_future(_HASHING.submit(_matches, password_hash, _typed(password)))


def _typed(password: str) -> str:
    """Keyboards differ on whether ş is one character or two."""
    return unicodedata.normalize("NFC", password)


def _matches(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        _HASHER.hash(password)  # An unknown name takes as long as a wrong password.
        return False
    try:
        return _HASHER.verify(password_hash, password)
    except VerifyMismatchError:
        return False
