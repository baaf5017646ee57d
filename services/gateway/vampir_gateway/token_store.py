"""Sessions and invitations: secrets that an account gives out, which last for a time."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.digests import digest
from vampir_common.ports.store import Key, Store, Values
from vampir_common.shell.clock import now
from vampir_gateway.tokens import new_token


class TokenRecord(Frozen):
    account: str | None
    """The founding invitation comes from nobody."""
    epoch: int = 0
    """The account's, when it was given."""
    expires: Millis


Kind = TypeVar("Kind", bound=TokenRecord)


@dataclass(frozen=True)
class Swap:
    """A write that may happen only if nobody got there first."""

    values: Values
    only_if: Values


@dataclass(frozen=True)
class Found(Generic[Kind]):
    record: Kind
    key: Key
    stored: str

    def becomes(self, changed: Kind | None) -> Swap:
        return Swap({self.key: changed.model_dump_json() if changed else None}, {self.key: self.stored})


class TokenStore(Generic[Kind]):
    """One namespace of them, each under its token's digest."""

    def __init__(self, store: Store, namespace: str, kind: type[Kind]) -> None:
        self._store, self._namespace, self._kind = store, namespace, kind

    async def issue(self, record: Kind) -> str:
        token, stored_values = new_token(), await self._store.get_all(self._namespace)
        expired = {
            (self._namespace, name): None for name, stored in stored_values.items() if not self._live(stored)
        }
        await self._store.put({**expired, (self._namespace, digest(token)): record.model_dump_json()})
        return token

    async def find(self, name: str) -> Found[Kind] | None:
        key = (self._namespace, name)
        stored = await self._store.get(key)
        return Found(record, key, stored) if stored and (record := self._live(stored)) else None

    async def drop(self, name: str) -> None:
        if await self._store.get((self._namespace, name)):
            await self._store.put({(self._namespace, name): None})

    async def drop_all_of(self, account: str) -> None:
        stored_values = await self._store.get_all(self._namespace)
        theirs = [
            name
            for name, stored in stored_values.items()
            if (one := self._live(stored)) and one.account == account
        ]
        if theirs:
            await self._store.put({(self._namespace, name): None for name in theirs})

    def _live(self, stored: str) -> Kind | None:
        record = self._kind.model_validate_json(stored)
        return record if record.expires > now() else None
