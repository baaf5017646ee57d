"""Each account's pictures and sounds, and what holds them. What nothing holds is collected in time."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.media import BOXES, MEDIA_QUOTA, MOST_MEDIA, MediaId, MediaSize
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_common.media.encoded import Encoded, Extension
from vampir_common.ports import Ports
from vampir_common.ports.store import Key
from vampir_common.shell.clock import wall
from vampir_common.shell.members import ACCOUNTS
from vampir_common.shell.transactions import Transaction, transact

NAMESPACES = ("media:*",)
FILES, HOLDERS = "media:files:", "media:holders:"
"""Each is followed by an account's id."""
OWNERS, TOTALS, BLOBS = "media:owners", "media:totals", "media:blobs"


class MediaRecord(Frozen):
    extension: Extension
    size: int
    unheld_since: Millis | None


class Totals(Frozen):
    size: int = 0
    count: int = 0
    revision: int = 0
    """Every change raises it, so that collecting cannot overtake a new holder."""


class MediaStore:
    def __init__(self, ports: Ports) -> None:
        self._store, self._blobs = ports.store, ports.blobs

    async def add(self, account: str, versions: Mapping[MediaSize, Encoded]) -> MediaId:
        id, size = secrets.token_hex(12), sum(len(one.file) for one in versions.values())
        record = MediaRecord(extension=versions["large"].extension, size=size, unheld_since=wall())

        async def reserve(tx: Transaction) -> None:
            totals = await _count(tx, account, size, 1)
            if totals.size > MEDIA_QUOTA or totals.count > MOST_MEDIA:
                raise Refuse(Refusal.MEDIA_FULL)
            tx.put((FILES + account, id), record)
            tx.put((OWNERS, id), account)

        # The record first, so that collecting finds whatever a kill leaves.
        await transact(self._store, reserve)
        for name, version in versions.items():
            await self._blobs.put(_blob(id, name), version.file)
        if await self.owner(id) is None:  # The account has been erased meanwhile.
            await self._delete(account, id)
            raise Refuse(Refusal.SIGNED_OUT)
        return id

    async def owner(self, id: MediaId) -> str | None:
        return await self._store.get((OWNERS, id))

    async def read(self, account: str, id: MediaId, size: MediaSize) -> tuple[bytes, Extension]:
        if stored := await self._store.get((FILES + account, id)):
            extension = MediaRecord.model_validate_json(stored).extension
            if file := await self._blobs.get(_blob(id, "large" if extension == "mp3" else size)):
                return file, extension
        raise Refuse(Refusal.NO_SUCH_MEDIA)

    async def held(self, account: str, holder: str) -> set[MediaId]:
        return _ids(await self._store.get((HOLDERS + account, holder)))

    async def hold(self, account: str, holder: str, ids: Collection[MediaId]) -> None:
        """Adds to what the holder has. Refuses any that is not the account's own."""

        async def add(tx: Transaction) -> None:
            held = _ids(await tx.get((HOLDERS + account, holder)))
            if new := set(ids) - held:
                await _count(tx, account)
                if set(await self._store.get_many([(OWNERS, id) for id in new])) != {account}:
                    raise Refuse(Refusal.NO_SUCH_MEDIA)
                tx.put((HOLDERS + account, holder), " ".join(held | new))

        if ids:
            await transact(self._store, add)

    @asynccontextmanager
    async def holding(self, account: str, holder: str, ids: Collection[MediaId]) -> AsyncIterator[None]:
        """Around the saving of a record that names just these. Around its deletion, give none."""
        dropped = await self.held(account, holder) - set(ids)
        await self.hold(account, holder, ids)
        yield

        async def drop(tx: Transaction) -> None:
            key = (HOLDERS + account, holder)
            tx.put(key, " ".join(_ids(await tx.get(key)) - dropped) or None)
            for id in dropped:
                if record := await tx.read((FILES + account, id), MediaRecord):
                    tx.put((FILES + account, id), record.model_copy(update={"unheld_since": wall()}))

        if dropped:
            await transact(self._store, drop)

    async def accounts(self) -> list[str]:
        return [account async for batch in self._store.scan(TOTALS) for account in batch]

    async def collect(self, account: str, grace: Millis, is_gone: Callable[[str], Awaitable[bool]]) -> None:
        """Deletes what it has found unheld for that long. `is_gone` tells which holders have ended."""

        async def mark(tx: Transaction) -> list[MediaId]:
            await _count(tx, account)
            held, due = set[MediaId](), []
            for holder, ids in (await self._store.get_all(HOLDERS + account)).items():
                if await is_gone(holder):
                    tx.put((HOLDERS + account, holder), None)
                else:
                    held |= _ids(ids)
            async for batch in self._store.scan(FILES + account):
                for id, stored in batch.items():
                    record = MediaRecord.model_validate_json(stored)
                    since = None if id in held else record.unheld_since or wall()
                    if since != record.unheld_since:
                        tx.put((FILES + account, id), record.model_copy(update={"unheld_since": since}))
                    if since is not None and wall() - since >= grace:
                        tx.put((OWNERS, id), None)  # From here on, nothing can hold it.
                        due.append(id)
            return due

        for id in await transact(self._store, mark):
            await self._delete(account, id)

    async def erase_account(self, account: str) -> None:
        for id in await self._store.get_all(FILES + account):
            await self._store.put({(OWNERS, id): None})
            await self._delete(account, id)
        holders = [(HOLDERS + account, holder) for holder in await self._store.get_all(HOLDERS + account)]
        await self._store.put(dict.fromkeys([*holders, (TOTALS, account)]))

    async def _delete(self, account: str, id: MediaId) -> None:
        for size in BOXES:
            await self._blobs.delete(_blob(id, size))

        async def forget(tx: Transaction) -> None:
            if record := await tx.read((FILES + account, id), MediaRecord):
                tx.put((FILES + account, id), None)
                if await tx.get((ACCOUNTS, account)):
                    await _count(tx, account, -record.size, -1)

        await transact(self._store, forget)


async def _count(tx: Transaction, account: str, size: int = 0, count: int = 0) -> Totals:
    if not await tx.get((ACCOUNTS, account)):
        raise Refuse(Refusal.SIGNED_OUT)
    old = await tx.read((TOTALS, account), Totals) or Totals()
    totals = Totals(size=old.size + size, count=old.count + count, revision=old.revision + 1)
    tx.put((TOTALS, account), totals)
    return totals


def _blob(id: MediaId, size: MediaSize) -> Key:
    return BLOBS, f"{id}.{size}"


def _ids(stored: str | None) -> set[MediaId]:
    return set((stored or "").split())
