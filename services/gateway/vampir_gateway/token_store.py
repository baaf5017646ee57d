"""Sessions and invitations: secrets that an account gives out, which last for a time."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.digests import digest
from vampir_common.ports.indexes import INDEX, sortable
from vampir_common.ports.store import Key, Store, Values
from vampir_common.shell.clock import now
from vampir_common.shell.indexing import Indexing
from vampir_gateway.tokens import new_token

MOST_SWEPT = 4
"""Expired tokens that each new one takes out of the store."""
MOST_DROPPED = 500
"""In one write."""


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
        gone = dict.fromkeys(_values(self.key, self.record))
        return Swap({**gone, **(_values(self.key, changed) if changed else {})}, {self.key: self.stored})


class TokenStore(Generic[Kind]):
    """One namespace of them, each under its token's digest, and indexed by expiry and by account."""

    def __init__(self, store: Store, namespace: str, kind: type[Kind]) -> None:
        self._store, self._namespace, self._kind = store, namespace, kind
        self.indexing = Indexing(
            store,
            namespace,
            lambda name, stored: _entries((namespace, name), kind.model_validate_json(stored)),
        )

    async def issue(self, record: Kind, along: Swap | None = None) -> str:
        """`along` shares the write, and is left out if somebody got there first."""
        await self.indexing.ensure()
        token, index, present = new_token(), _by_expiry(self._namespace), sortable(now())
        oldest = await self._store.page(index, limit=MOST_SWEPT)
        sweep = await self._removal(index, {entry: name for entry, name in oldest.items() if entry < present})
        new = _values((self._namespace, digest(token)), record)
        along = along or Swap({}, {})
        both = Swap({**sweep.values, **along.values}, {**sweep.only_if, **along.only_if})
        for extra in (both, along, Swap({}, {})):
            if await self._store.put({**extra.values, **new}, extra.only_if):
                break
        return token

    async def find(self, name: str) -> Found[Kind] | None:
        found = self._found(name, await self._store.get((self._namespace, name)))
        return found if found and found.record.expires > now() else None

    async def drop(self, name: str) -> None:
        while found := self._found(name, await self._store.get((self._namespace, name))):
            removal = found.becomes(None)
            if await self._store.put(removal.values, removal.only_if):
                return

    async def drop_all_of(self, account: str) -> None:
        await self.indexing.ensure()
        index = _by_account(self._namespace)
        while theirs := await self._store.page(index, prefix=f"{account}:", limit=MOST_DROPPED):
            removal = await self._removal(index, theirs)
            await self._store.put(removal.values, removal.only_if)

    async def _removal(self, index: str, entries: dict[str, str]) -> Swap:
        """Of an index's entries and their tokens. One that was prolonged since has moved, and stays."""
        keys = [(self._namespace, name) for name in entries.values()]
        seen = dict(zip(keys, await self._store.get_many(keys) if keys else [], strict=True))
        values: dict[Key, str | None] = {(index, entry): None for entry in entries}
        for entry, name in entries.items():
            found = self._found(name, seen[self._namespace, name])
            if found and (index, entry) in _entries(found.key, found.record):
                values |= found.becomes(None).values
        return Swap(values, seen)

    def _found(self, name: str, stored: str | None) -> Found[Kind] | None:
        return (
            Found(self._kind.model_validate_json(stored), (self._namespace, name), stored) if stored else None
        )


def _by_expiry(namespace: str) -> str:
    return f"{INDEX}{namespace}:expiry"


def _by_account(namespace: str) -> str:
    return f"{INDEX}{namespace}:account"


def _entries(key: Key, record: TokenRecord) -> Values:
    namespace, name = key
    owned = {(_by_account(namespace), f"{record.account}:{name}"): name} if record.account else {}
    return {(_by_expiry(namespace), sortable(record.expires) + name): name, **owned}


def _values(key: Key, record: TokenRecord) -> Values:
    return {key: record.model_dump_json(), **_entries(key, record)}
