"""A backup's stored values and blobs, which pass through memory a batch at a time."""

from collections.abc import AsyncIterator, Iterable
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field

from vampir_cli.games import registry
from vampir_common.contracts.base import Frozen
from vampir_common.contracts.shows import SHOWS
from vampir_common.ports import Ports
from vampir_common.ports.blobs import LARGEST_BLOB
from vampir_common.ports.store import Key, Store
from vampir_common.shell import clock_sync, media_store, members, run_store
from vampir_common.shell.indexing import mark_unindexed
from vampir_gateway import accounts
from vampir_gateway.runs import players
from vampir_gateway.seasons import records as seasons

BACKED_UP = (
    *accounts.NAMESPACES,
    *run_store.NAMESPACES,
    *players.NAMESPACES,
    *members.NAMESPACES,
    f"{SHOWS}*",
    *seasons.NAMESPACES,
    *media_store.NAMESPACES,
    *(namespace for game in registry().all for namespace in game.backed_up),
    clock_sync.NAMESPACE,
)
"""Namespaces of the store, indexes among them, and of blobs. A `*` at the end stands for any ending."""

BATCH_ENTRIES, BATCH_CHARACTERS = 1000, 1024 * 1024


def _backed_up(namespace: str) -> bool:
    return namespace in BACKED_UP or any(
        declared.endswith("*") and namespace.startswith(declared[:-1]) for declared in BACKED_UP
    )


def _checked(namespace: str) -> str:
    if not _backed_up(namespace):
        raise ValueError("No backup holds this namespace.")
    return namespace


class _Named(Frozen):
    shelf: Annotated[str, AfterValidator(_checked)]
    """The namespace."""
    name: str


class StoredValue(_Named):
    value: str


class StoredBlob(_Named):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    blob: Annotated[bytes, Field(max_length=LARGEST_BLOB)]


Stored = StoredValue | StoredBlob


async def read(ports: Ports) -> AsyncIterator[Stored]:
    for declared in BACKED_UP:
        async for namespace in _namespaces(ports.store, declared):
            async for batch in ports.store.scan(namespace):
                for name, value in batch.items():
                    yield StoredValue(shelf=namespace, name=name, value=value)
    # After the records, since a blob is stored before the record that names it.
    async for key in ports.blobs.listing():
        if _backed_up(key[0]) and (blob := await ports.blobs.get(key)) is not None:
            yield StoredBlob(shelf=key[0], name=key[1], blob=blob)


async def write(ports: Ports, lines: Iterable[Stored]) -> None:
    batch, size = dict[Key, str](), 0
    for line in lines:
        if isinstance(line, StoredBlob):
            await ports.blobs.put((line.shelf, line.name), line.blob)
            continue
        batch[line.shelf, line.name] = line.value
        size += len(line.value)
        if len(batch) >= BATCH_ENTRIES or size >= BATCH_CHARACTERS:
            await ports.store.put(batch)
            batch, size = {}, 0
    await ports.store.put(batch)
    await mark_unindexed(ports.store)
    await accounts.Accounts(ports.store).build_indexes()


async def people(store: Store) -> set[Key]:
    """The accounts and players that a place holds already."""
    return {
        (namespace, name)
        for namespace in ("accounts", *players.NAMESPACES)
        async for batch in store.scan(namespace)
        for name in batch
    }


async def _namespaces(store: Store, declared: str) -> AsyncIterator[str]:
    if declared.endswith("*"):
        async for namespace in store.namespaces(declared[:-1]):
            yield namespace
    else:
        yield declared
