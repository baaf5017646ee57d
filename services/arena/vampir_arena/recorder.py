"""A simulation, and what the journal has yet to be told of it. Pure."""

from collections.abc import Iterator, Sequence
from typing import Any

from vampir_arena.tape import Tape
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.journal import Checkpoint, RunCommit
from vampir_common.contracts.run.socket import Pace
from vampir_common.games.ticking import Order
from vampir_common.receipts import Receipt, Receipts
from vampir_common.shell.ticking_games import Game


class Recorder:
    def __init__(self, game: Game, commits: Sequence[RunCommit], stored_save: str) -> None:
        """The commits start with the last checkpoint. It is of no use until `replay` has run out."""
        self.game, self._commits = game, commits
        self.pace = commits[-1].pace if commits else Pace()
        self.receipts: Receipts[str] = Receipts()
        self.last_save = stored_save
        for commit in commits:
            self.last_save = commit.last_save or self.last_save
            for seat, page, n, refusal in commit.receipts:
                self.receipts.keep(seat, page, Receipt(n, refusal))

        self._checkpoint: Checkpoint | None = None
        self._save: str | None = None
        self._orders: list[tuple[int, int, dict[str, Any]]] = []
        self._receipts: list[tuple[str, str, int, str | None]] = []
        start = commits[0].checkpoint if commits else None
        if start is None or start.fingerprint != game.fingerprint:
            start = self._checkpoint = Checkpoint(fingerprint=game.fingerprint, save=self.last_save)
            self._commits = []
        self.simulation = game.manifest.simulation(start.save)
        self.tape = Tape(start, self.simulation.tick)
        self.marks = self._read_marks()
        self._unsaved = self._moved = False

    @property
    def urgent(self) -> bool:
        """Whether a commit is due now."""
        return bool(self._checkpoint or self._save or self._receipts)

    @property
    def behind(self) -> bool:
        """Whether one is due with the next heartbeat."""
        return bool(self._orders) or (self._moved and self.simulation.busy)

    def replay(self) -> Iterator[None]:
        """Yields after each tick and order."""
        simulation = self.simulation
        for commit in self._commits:
            for tick, seat, order in commit.orders:
                yield from self._step_to(tick)
                simulation.apply(seat, self.game.read_order(order))
                self.tape.add(tick, seat, order)
                yield
            yield from self._step_to(commit.tick)
        self._unsaved, self._commits, self.marks = bool(self._commits), [], self._read_marks()
        simulation.frame()  # Or the first frame would show every shot since the checkpoint.

    def step(self) -> None:
        if not self.simulation.over:
            self.simulation.step()
            self._moved = True
            self._changed()

    def apply(self, seat: int, order: Order) -> str | None:
        if seat not in range(len(self.simulation.presence)):
            return Refusal.NOT_ALLOWED
        tick, busy = self.simulation.tick, self.simulation.busy
        refusal = self.simulation.apply(seat, order)
        if refusal is None:
            self._orders.append((tick, seat, order.model_dump(mode="json")))
            self.tape.add(*self._orders[-1])
            self._changed()
            if self.simulation.busy and not busy:
                self.save()  # Under another fingerprint, this is where it begins again.
        return refusal

    def receipt(self, seat: int, page: str, n: int, refusal: str | None) -> None:
        self.receipts.keep(str(seat), page, Receipt(n, refusal))
        self._receipts.append((str(seat), page, n, refusal))

    def save(self) -> None:
        if self._unsaved:
            self._save = self.last_save = self.simulation.save()
            self._unsaved = False

    def commit(self) -> RunCommit:
        """All since the last one."""
        kept = [(seat, page, one.n, one.refusal) for seat, page, one in self.receipts]
        commit = RunCommit(
            tick=self.simulation.tick,
            pace=self.pace,
            checkpoint=self._checkpoint,
            orders=self._orders,
            save=self._save,
            receipts=kept if self._checkpoint else self._receipts,
        )
        self._checkpoint, self._save, self._orders, self._receipts, self._moved = None, None, [], [], False
        return commit

    def _step_to(self, tick: int) -> Iterator[None]:
        for _ in range(tick - self.simulation.tick):
            self.simulation.step()
            yield

    def _read_marks(self) -> tuple[int, int]:
        return self.simulation.rests, self.simulation.stage

    def _changed(self) -> None:
        (rests, stage), self.marks, self._unsaved = self.marks, self._read_marks(), True
        if self.simulation.rests != rests:
            self.save()
            self._checkpoint = Checkpoint(fingerprint=self.game.fingerprint, save=self.last_save)
            self._save, self._orders = None, []
            self.tape.cut(self._checkpoint, self.simulation.tick)
        elif self.simulation.stage != stage:
            self.save()
