"""Every service in one process, with one SQLite file."""

from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, aclosing, asynccontextmanager, nullcontext
from pathlib import Path

import filelock

from vampir_common.adapters.laptop.broker import LocalBroker
from vampir_common.adapters.laptop.database import Database
from vampir_common.adapters.laptop.store import SqliteStore
from vampir_common.ports import Ports
from vampir_common.ports.errors import Unavailable

DATABASE = "vampir.sqlite3"


@asynccontextmanager
async def open_ports(data: Path, *, alone: bool = True) -> AsyncIterator[Ports]:
    """Services must have the data to themselves, since their messages and leases stay in the process."""
    with claim(data) if alone else nullcontext():
        async with aclosing(Database(data / DATABASE)) as database:
            yield Ports(LocalBroker(database), SqliteStore(database))


def claim(data: Path) -> AbstractContextManager[object]:
    """Makes the data folder if need be, and keeps any other vampir out of it."""
    try:
        # The journal holds every role, and the store every password's hash.
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        return filelock.FileLock(data / "vampir.lock").acquire(blocking=False)
    except filelock.Timeout:
        raise Unavailable(f"Another vampir is using {data}. Stop it, or choose another --data.") from None
    except OSError as error:
        raise Unavailable(f"Cannot keep data in {data}: {error.strerror}. Choose another --data.") from None
