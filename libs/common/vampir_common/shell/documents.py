"""What an account writes and saves by revision, such as its question sets and its shows."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_common.ports import Ports
from vampir_common.ports.store import Key
from vampir_common.shell.media_store import MediaStore


@dataclass(frozen=True)
class Revision:
    stored: str
    values: Mapping[Key, str] = field(default_factory=dict)
    """What to write. A repeated save writes nothing."""
    media: Collection[str] = ()


class _Overtaken(Exception):
    """Another save came first, whose media must stay held."""


@dataclass(frozen=True)
class DocumentKind:
    holder: str
    """Before a document's name, as the holder of its pictures and sounds."""
    newest: str
    """A namespace. New documents pass their account's key one at a time, so two cannot take one place."""
    most: int
    missing: Refusal
    changed: Refusal
    too_many: Refusal

    def conflict(self, edited: int, latest: int | None) -> Refusal | None:
        """Only the latest revision may be edited. A new document is an edit of revision 0."""
        if latest is None:
            return self.missing if edited else None
        return None if latest == edited else self.changed

    async def save(
        self,
        ports: Ports,
        account: str,
        key: Key,
        revise: Callable[[str | None], Awaitable[Revision]],
        count: Callable[[], Awaitable[int]],
    ) -> str:
        """`revise` is given what is stored, again if that changes meanwhile."""
        store, name, newest = ports.store, key[1], (self.newest, account)
        while True:
            stored = await store.get(key)
            revision = await revise(stored)
            if not revision.values:
                return revision.stored
            values, only_if = dict(revision.values), {key: stored}
            if not stored:
                values[newest], only_if[newest] = name, await store.get(newest)
                if await count() >= self.most:
                    raise Refuse(self.too_many)
            with suppress(_Overtaken):
                async with MediaStore(ports).holding(account, self.holder + name, revision.media):
                    if not await store.put(values, only_if):
                        raise _Overtaken
                return revision.stored

    async def delete(self, ports: Ports, account: str, name: str, *namespaces: str) -> None:
        async with MediaStore(ports).holding(account, self.holder + name, ()):
            await ports.store.put({(namespace, name): None for namespace in namespaces})
