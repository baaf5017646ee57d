"""One run in the journal and the store."""

import asyncio
from contextlib import suppress

from prometheus_client import Histogram
from pydantic_core import to_json

from vampir_arena.recorder import Recorder
from vampir_common.contracts.bus import journal_name
from vampir_common.contracts.run.journal import RunCommit
from vampir_common.errors import Unavailable
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell.run_journal import erase_run, read_run
from vampir_common.shell.run_store import RunStore
from vampir_common.shell.ticking_games import game_of
from vampir_common.shell.vitals import SECONDS

APPEND = Histogram("vampir_run_append_seconds", "Time to store a run's commit", buckets=SECONDS)


class Gone(Exception):
    """The run has been replaced, or has expired."""


class RunRepository:
    def __init__(self, ports: Ports, games: Registry, run: str) -> None:
        self._broker, self._runs, self._games, self._run = ports.broker, RunStore(ports.store), games, run
        self.position = 0
        self._trimming: asyncio.Task[None] | None = None

    async def load(self) -> Recorder:
        record, save = await self._runs.record(self._run), await self._runs.save(self._run)
        if record is None or save is None:
            raise Gone
        self._game, self.control = self._games.ticking[record.game], record.control
        game = await game_of(self._game)
        entries = await read_run(self._broker, self._run)
        self.position = entries[-1].position if entries else 0
        commits = [RunCommit.model_validate_json(entry.payload) for entry in entries]
        recorder = Recorder(game, commits, save)
        self._tape, self._ranked = recorder.tape, self._game.outcome(save).score is not None
        return recorder

    async def append(self, commit: RunCommit, save: str | None) -> None:
        """The save goes to the store second, so that no progress is kept that the journal lacks."""
        name, first = journal_name(self._run), not self.position
        # Before the commit, since a checkpoint supersedes the orders that led to it.
        stretches = self._tape.take(commit.tick) if save else []
        if stretches and self._ranked:
            await self._runs.keep_stretches(self._run, stretches)
        with APPEND.time():
            self.position = await self._broker.append(name, to_json(commit), commit.kinds, self.position)
        if save and not await self._runs.keep(self._game, self._run, save):
            raise Gone
        if commit.checkpoint and not first and (self._trimming is None or self._trimming.done()):
            self._trimming = asyncio.create_task(self._trim(name, self.position))

    async def erase(self) -> None:
        if self._trimming:
            await self._trimming
        await erase_run(self._broker, self._run)

    async def _trim(self, name: str, before: int) -> None:
        with suppress(Unavailable):  # The next checkpoint tries again.
            await self._broker.erase(name, before)
