"""A run in play: takes beats and input, and says what to store and what to tell the viewers. Pure."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import ValidationError

from vampir_arena.recorder import Recorder
from vampir_arena.viewers import Viewers
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.bus import SPECTATOR, Answer, Direct, Input, RunUpdate
from vampir_common.contracts.run.journal import RunCommit
from vampir_common.contracts.run.socket import Control, GiveOrder, Pace, SetPace, Steer

BEAT = 100
"""Milliseconds between two frames, at any speed."""
LONGEST_SILENCE = 3
"""Beats. Then an update leaves even if empty, for the page's clock and for the gateway's peace of mind."""
HALL_FRAME_EVERY = 2
"""Beats. Sending to hundreds of phones costs more than playing their runs."""
AWAY_AFTER = 600
"""Beats. Then the others no longer wait for a player who has no page."""


@dataclass(frozen=True, slots=True)
class Batch:
    """A commit, and what must wait until it is stored."""

    commit: RunCommit
    answers: list[Answer]
    directed: list[Answer]
    marks: tuple[int, int]


class RunRuntime:
    def __init__(
        self, recorder: Recorder, viewers: Viewers, send: Callable[[RunUpdate], object], control: Control
    ) -> None:
        self.recorder, self._simulation = recorder, recorder.simulation
        self._viewers, self._send, self._control = viewers, send, control
        self.epoch = 0
        """Nothing is told until it is set."""
        self._serial = self._silence = self._owed = 0
        self._told_tick, self._stored_marks = -1, (-1, -1)
        self._directed: list[Answer] = []
        self._away: Counter[int] = Counter()
        """Beats, by seat."""
        self._unstored: list[Answer] = []
        self._stored: list[Answer] = []
        self._stored_pace = recorder.pace

    @property
    def ticks_due(self) -> float:
        """In one beat."""
        pace = self.recorder.pace
        watched = self._viewers.present or self._control == "hall"
        moving = self.epoch and watched and not (pace.paused or self._simulation.over)
        return BEAT * pace.speed / self.recorder.game.tick_ms if moving else 0

    @property
    def urgent(self) -> bool:
        return (
            bool(self._unstored or self._directed)
            or self.recorder.urgent
            or self.recorder.pace != self._stored_pace
        )

    def beat(self) -> int:
        """Returns how many ticks it played."""
        ticks = 0
        if self._control != "solo":
            self._follow_presence()
        if self.ticks_due:
            ticks, self._owed = divmod(
                self._owed + BEAT * self.recorder.pace.speed, self.recorder.game.tick_ms
            )
        for _ in range(ticks):
            self.recorder.step()
        self._silence += 1
        due = ticks and (self._control != "hall" or self._silence >= HALL_FRAME_EVERY)
        if due or self._silence >= LONGEST_SILENCE:
            self.tell()
        return ticks

    def viewers_changed(self) -> None:
        if self._viewers.opened:
            self._viewers.opened = False
            if self._control != "hall":
                self.pause(self._simulation.busy)
        if not self._viewers.present and self._control != "hall":
            self.recorder.save()
        # In a hall the next frame serves all who have come, however many.
        if self._viewers.want_whole and self._control != "hall":
            self.tell()

    def pause(self, paused: bool) -> None:
        self._set_pace(Pace(speed=self.recorder.pace.speed, paused=paused))

    def take(self, given: Input) -> None:
        viewer, frame = self._viewers.present.get(given.ticket), given.frame
        if viewer is None:
            return
        if viewer.seat == SPECTATOR:
            # Anyone may look on, so it costs the hall no write and no frame: the next beat tells them.
            if frame.t != "steer":
                self._stored.append((given.ticket, frame.n, Refusal.NOT_ALLOWED))
            return
        if self._control != "solo" and viewer.seat in self._viewers.arrived:
            # Noted at the next beat, their coming would take back a leaving that they order now.
            self._follow_presence(beats=0)
        if frame.t == "steer":
            self._obey(viewer.seat, frame)
            return
        if earlier := self.recorder.receipts.earlier(str(viewer.seat), viewer.page, frame.n):
            refusal = earlier.refusal
        else:
            refusal = self._obey(viewer.seat, frame)
            self.recorder.receipt(viewer.seat, viewer.page, frame.n, refusal)
        # A repeat waits for a commit too, since the first one's may still be on its way.
        self._unstored.append((given.ticket, frame.n, refusal))

    def direct(self, given: Direct) -> None:
        settled = given.pace is None or given.pace == self.recorder.pace == self._stored_pace
        if given.pace:
            self._set_pace(given.pace)
        if given.order is None and settled:
            self._answer_services([(given.ticket, 0, None)])
            return
        refusal = given.order and self.recorder.apply(given.seat, self.recorder.game.read_order(given.order))
        self._directed.append((given.ticket, 0, refusal or None))

    def batch(self) -> Batch:
        directed, self._directed = self._directed, []
        answers, self._unstored, self._stored_pace = self._unstored, [], self.recorder.pace
        return Batch(self.recorder.commit(), answers, directed, self.recorder.marks)

    def stored(self, batch: Batch) -> None:
        withheld, self._stored_marks = self._withheld, batch.marks
        if batch.directed:
            self._answer_services(batch.directed)
        self._stored += batch.answers
        if withheld or self._stored:
            self.tell()

    def tell(self) -> None:
        if self._withheld:
            return
        if not self._viewers.present:
            if self._control == "hall":
                self._simulation.frame()  # Or its first viewer would get every shot since the last left.
                self._silence = 0
            return
        frame, tick = self._simulation.frame(), self._simulation.tick
        empty, welcomes = frame == b'{"tick":%d}' % tick, list(self._viewers.want_whole)
        # While it is busy, even an empty frame tells the page that all still moves as it did.
        wanted = welcomes or self._stored or self._simulation.busy or self._silence >= LONGEST_SILENCE
        if empty and not wanted:
            return
        self._serial += 1
        update = RunUpdate(
            epoch=self.epoch,
            serial=self._serial,
            pace=self.recorder.pace,
            frame="" if empty and tick == self._told_tick else frame.decode(),
            whole=self._simulation.whole().decode() if welcomes else "",
            welcomes=welcomes,
            answers=self._stored,
        )
        self._viewers.want_whole.clear()
        self._stored, self._silence, self._told_tick = [], 0, tick
        self._send(update)

    @property
    def _withheld(self) -> bool:
        """Nobody sees a run's end before it is stored, with the progress that it brings."""
        return not self.epoch or (self._simulation.over and self.recorder.marks != self._stored_marks)

    def _obey(self, seat: int, frame: GiveOrder | SetPace | Steer) -> str | None:
        if frame.t == "pace" and self._control == "hall":
            return Refusal.NOT_ALLOWED
        if frame.t == "pace":
            self._set_pace(frame.pace)
            return None
        try:
            order = self.recorder.game.read_order(frame.order)
        except ValidationError:
            return Refusal.MALFORMED
        if order.by_server or order.batched != (frame.t == "steer"):
            return Refusal.MALFORMED
        return self.recorder.apply(seat, order)

    def _answer_services(self, answers: list[Answer]) -> None:
        self._send(RunUpdate(answers=answers, summary=self._simulation.summary()))

    def _follow_presence(self, beats: int = 1) -> None:
        if self._simulation.over:  # It takes no order, so those who come are counted once it goes on.
            return
        here, arrived = {viewer.seat for viewer in self._viewers.present.values()}, self._viewers.arrived
        for seat, present in enumerate(self._simulation.presence):
            self._away[seat] = 0 if seat in here else self._away[seat] + beats
            if self._away[seat] >= AWAY_AFTER if present else seat in arrived:
                self.recorder.apply(seat, self.recorder.game.manifest.presence(present=not present))
        arrived.clear()

    def _set_pace(self, pace: Pace) -> None:
        self.recorder.pace = pace
        if pace.paused:
            self.recorder.save()
