"""A small file system in memory that one process and its children see, so that no real disk is filled."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

_SIZE = 16 * 2**20
_UNSHARE = ["unshare", "--map-root-user", "--mount"]

NAMESPACES = bool(shutil.which("unshare")) and subprocess.run([*_UNSHARE, "true"]).returncode == 0
needs_namespaces = pytest.mark.skipif(not NAMESPACES, reason="needs Linux's user namespaces")


def on_small_disk(folder, command):
    folder.mkdir(parents=True, exist_ok=True)
    mounting = f'mount -t tmpfs -o size={_SIZE} small "$0" && exec "$@"'
    return [*_UNSHARE, "sh", "-c", mounting, str(folder), *command]


@contextmanager
def filled(folder, pid):
    filler = Path(f"/proc/{pid}/root{folder}/filler")
    with pytest.raises(OSError, match="No space"):
        filler.write_bytes(bytes(_SIZE))
    try:
        yield
    finally:
        filler.unlink()
