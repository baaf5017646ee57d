"""Every service in one process, with one SQLite file."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, nullcontext
from pathlib import Path

from vampir_common.adapters.folder import DATABASE as DATABASE
from vampir_common.adapters.folder import claim
from vampir_common.adapters.laptop.blobs import SqliteBlobs
from vampir_common.adapters.laptop.broker import LocalBroker
from vampir_common.adapters.laptop.database import Database
from vampir_common.adapters.laptop.store import SqliteStore
from vampir_common.ports import Ports


@asynccontextmanager
async def open_ports(data: Path, *, alone: bool = True) -> AsyncIterator[Ports]:
    """Services must have the data to themselves, since their messages and leases stay in the process."""
    with claim(data) if alone else nullcontext():
        async with aclosing(Database(data / DATABASE)) as database:
            yield Ports(LocalBroker(database), SqliteStore(database), SqliteBlobs(database))
