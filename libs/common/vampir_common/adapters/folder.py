"""The folder in which a laptop or a local cluster keeps its data."""

from contextlib import AbstractContextManager
from pathlib import Path

import filelock

from vampir_common.errors import Unavailable

DATABASE = "vampir.sqlite3"
"""A laptop's."""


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
