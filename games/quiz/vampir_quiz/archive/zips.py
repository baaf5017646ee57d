"""Reads a stranger's zip within bounds, and writes one as a stream. Nothing is ever extracted by its name."""

import io
import zlib
from collections.abc import AsyncIterator
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse

CHUNK = 1024 * 1024
_FAULTS = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, OverflowError, zlib.error)


class _ShortReads(io.BufferedReader):
    """`ZipFile` reads its whole directory in one call, and would make objects of millions of entries."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > CHUNK:
            raise BadZipFile("Its directory is too long.")
        return super().read(size)


class Reader:
    """Finds files by name alone, since packing a folder again puts it before each."""

    def __init__(self, file: IO[bytes]) -> None:
        try:
            self._zip = ZipFile(_ShortReads(io.FileIO(file.fileno(), closefd=False)))
        except _FAULTS as error:
            raise Refuse(Refusal.BAD_ARCHIVE) from error
        self._by_stem = {
            PurePosixPath(one.filename.replace("\\", "/")).stem: one
            for one in self._zip.infolist()
            # The other methods cannot be unpacked a piece at a time.
            if not one.is_dir() and one.compress_type in (ZIP_STORED, ZIP_DEFLATED)
        }

    def __contains__(self, stem: str) -> bool:
        return stem in self._by_stem

    def read(self, stem: str, largest: int) -> bytes:
        whole = bytearray()
        try:
            with self._zip.open(self._by_stem[stem]) as file:
                while piece := file.read(CHUNK):
                    whole += piece
                    if len(whole) > largest:
                        raise Refuse(Refusal.TOO_LARGE)
        except (KeyError, *_FAULTS) as error:
            raise Refuse(Refusal.BAD_ARCHIVE) from error
        return bytes(whole)


class _Pipe(io.RawIOBase):
    def __init__(self) -> None:
        self.pieces: list[bytes] = []

    def write(self, piece: bytes) -> int:  # type: ignore[override]
        self.pieces.append(piece)
        return len(piece)

    def drained(self) -> bytes:
        pieces, self.pieces = self.pieces, []
        return b"".join(pieces)


async def streamed(files: AsyncIterator[tuple[str, bytes]]) -> AsyncIterator[bytes]:
    """Uncompressed, since media are compressed already."""
    with ZipFile(pipe := _Pipe(), "w") as archive:
        async for name, file in files:
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file)
            yield pipe.drained()
    yield pipe.drained()
