"""One file with the journal, the accounts, their material and the players, from any adapters."""

import gzip
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import IO, Literal

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from vampir_cli import backup_values
from vampir_cli.backup_values import Stored, StoredValue
from vampir_cli.games import registry
from vampir_common.contracts.base import Frozen, Id, RoomId
from vampir_common.contracts.bus import PARTITIONS, journal_name
from vampir_common.contracts.journal import ERASED
from vampir_common.contracts.run.journal import RunCommit
from vampir_common.errors import Unavailable
from vampir_common.ports import Ports
from vampir_common.ports.blobs import LARGEST_BLOB
from vampir_common.shell import run_store
from vampir_common.shell.run_journal import read_run, runs_in

LONGEST_LINE = 2 * LARGEST_BLOB


class Heading(Frozen):
    vampir_backup: Literal[1]


class Committed(Frozen):
    room: RoomId
    commit: str

    @property
    def journal(self) -> str:
        return self.room

    def kinds(self) -> set[str]:
        return {event.type for event in registry().commit.model_validate_json(self.commit).events}


class RunCommitted(Frozen):
    run: Id
    commit: str

    @property
    def journal(self) -> str:
        return journal_name(self.run)

    def kinds(self) -> set[str]:
        return RunCommit.model_validate_json(self.commit).kinds


Line = Committed | RunCommitted | Stored
_LINE: TypeAdapter[Line] = TypeAdapter(Line)


@dataclass(frozen=True)
class Contents:
    rooms: int
    commits: int
    accounts: int
    runs: int

    def __str__(self) -> str:
        return f"rooms: {self.rooms}, commits: {self.commits}, accounts: {self.accounts}, runs: {self.runs}"


async def back_up(ports: Ports, file: IO[bytes]) -> Contents:
    rooms = commits = 0
    with gzip.open(file, "wb", compresslevel=6) as lines:
        lines.write(to_json(Heading(vampir_backup=1)) + b"\n")
        for room in await _every_room(ports):
            entries = await ports.broker.read(room)
            if ERASED in entries[-1].kinds:
                continue
            rooms += 1
            for entry in entries:
                lines.write(to_json(Committed(room=room, commit=entry.payload.decode())) + b"\n")
                commits += 1
        for run in await _every_run(ports):
            for entry in await read_run(ports.broker, run):
                lines.write(to_json(RunCommitted(run=run, commit=entry.payload.decode())) + b"\n")
                commits += 1
        # After the rooms, so that the owner of each is there, and the clock is past their last commits.
        counts = Counter[str]()
        async for line in backup_values.read(ports):
            lines.write(to_json(line) + b"\n")
            counts[line.shelf] += isinstance(line, StoredValue)
    return Contents(rooms, commits, counts["accounts"], counts[run_store.SAVES])


async def restore(ports: Ports, file: IO[bytes]) -> Contents:
    """Checks everything before it writes anything. Run again, it finishes a restore that was cut short."""
    for writer in ("engine", "arena"):
        if await ports.store.lease(writer, [], "restore", 1):
            raise Unavailable(
                f"An {writer} is running. Stop the services, leave NATS and Redis up, and restore again."
            )
    strangers, counts = await backup_values.people(ports.store), Counter[str]()
    for value in _lines(file):
        if isinstance(value, StoredValue):
            strangers.discard((value.shelf, value.name))
            counts[value.shelf] += 1
    foreign = bool(strangers)
    others = {*await _every_room(ports), *map(journal_name, await _every_run(ports))}
    rooms = commits = 0
    for room, lines in _journals(file):
        payloads = [line.commit.encode() for line in lines]
        stored = [entry.payload for entry in await ports.broker.read(room)] if room in others else []
        foreign = foreign or stored != payloads[: len(stored)]
        others.discard(room)
        rooms, commits = rooms + isinstance(lines[0], Committed), commits + len(lines)
    if foreign or others:
        raise Unavailable(
            "There are accounts or games here that the backup lacks. Restore into an empty place."
        )

    for room, lines in _journals(file):
        done = await ports.broker.read(room)
        position = done[-1].position if done else 0
        for line in lines[len(done) :]:
            position = await ports.broker.append(room, line.commit.encode(), line.kinds(), position)
    await backup_values.write(ports, (line for line in _lines(file) if isinstance(line, Stored)))
    return Contents(rooms, commits, counts["accounts"], counts[run_store.SAVES])


async def _every_room(ports: Ports) -> list[RoomId]:
    return [room for partition in PARTITIONS for room in await ports.broker.rooms(partition)]


async def _every_run(ports: Ports) -> list[str]:
    return [run for partition in PARTITIONS for run in await runs_in(ports.broker, partition)]


def _journals(file: IO[bytes]) -> Iterator[tuple[str, list[Committed | RunCommitted]]]:
    committed = (line for line in _lines(file) if not isinstance(line, Stored))
    for name, lines in groupby(committed, key=lambda line: line.journal):
        yield name, list(lines)


def _lines(file: IO[bytes]) -> Iterator[Line]:
    file.seek(0)
    number, versions = 1, dict[RoomId, int]()
    try:
        with gzip.open(file) as text:
            lines = iter(partial(text.readline, LONGEST_LINE), b"")
            Heading.model_validate_json(next(lines, b""))
            for number, raw in enumerate(lines, start=2):
                line = _LINE.validate_json(raw)
                if isinstance(line, Committed):
                    last_room = next(reversed(versions), None)
                    versions[line.room] = 1 + (versions[line.room] if line.room == last_room else 0)
                    if registry().commit.model_validate_json(line.commit).version != versions[line.room]:
                        raise Unavailable(f"The backup's line {number} is out of order.")
                elif isinstance(line, RunCommitted):
                    RunCommit.model_validate_json(line.commit)
                yield line
    except (OSError, EOFError, zlib.error):
        raise Unavailable("The file is not a backup, or it is damaged or cut short.") from None
    except ValidationError:
        raise Unavailable(
            f"The backup's line {number} is damaged, or was written by a newer vampir."
        ) from None
