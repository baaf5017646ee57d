"""A room in memory. Each turn takes a batch of letters, and gives a commit to store and an update to send."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from vampir_common.contracts.base import Event, Millis
from vampir_common.contracts.bus import Attendance, Changes, Letter, Look, Order, Update
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.senders import Sender, is_player
from vampir_engine.games.cupboard import new_table
from vampir_engine.room.game import Chance, Moment
from vampir_engine.room.presence import Presence
from vampir_engine.room.projection import Projection
from vampir_engine.room.receipts import Receipt, Receipts
from vampir_engine.room.table import Table

LETTERS_PER_TURN = 512
EVENTS_PER_TURN = 1024
"""With the above, keeps a commit and its update well under a broker's largest message."""


class RulesFailed(Exception):
    """An order met a bug. It may be half applied, so the room must be loaded again."""

    def __init__(self, order: Order) -> None:
        self.order = order


@dataclass(frozen=True, slots=True)
class Turn:
    commit: Commit | None
    update: Update
    """Must not leave before the commit is stored."""


@dataclass
class Stored:
    """All of a room that follows from its journal."""

    table: Table = field(default_factory=new_table)
    receipts: Receipts = field(default_factory=Receipts)
    version: int = 0


class Ledger:
    def __init__(self, commits: Iterable[Commit], chance: Chance, before: Stored | None = None) -> None:
        self.stored = before or Stored()
        self.table, self._receipts = self.stored.table, self.stored.receipts
        self._chance = chance
        self._presence = Presence()
        self._epoch = self._serial = 0
        for commit in commits:
            self._replay(commit)
        self._projection = Projection(self.table)

    def turn(self, inbox: deque[Letter], now: Millis, wall: Millis) -> Turn:
        def moment_of(stamp: Millis) -> Moment:
            return Moment(now, stamp, self._chance, self._presence.is_gone, wall)

        happened: list[Event] = []
        receipts: list[tuple[Sender, str, int]] = []
        answers: list[tuple[str, int, Refusal | None]] = []
        looks: list[Look] = []
        for _ in range(min(len(inbox), LETTERS_PER_TURN)):
            match letter := inbox.popleft():
                case Order():
                    events, refusal = self._obey(letter, moment_of(letter.stamp))
                    happened += events
                    if letter.ticket:
                        answers.append((letter.ticket, letter.n, refusal))
                    if letter.page and events:
                        receipts.append((letter.sender, letter.page, letter.n))
                case Look():
                    looks.append(letter)
                    happened += self.table.visit(letter.viewer, wall)
                    self._presence.arrive(letter.gateway, letter.viewer, now)
                case Attendance():
                    self._presence.count(letter.gateway, letter.online, now)
                    for host in sorted(self.table.room.keepers.crew.keys() & letter.online):
                        happened += self.table.visit(host, wall)
                    happened += self.table.settle(moment_of(now))
            if len(happened) >= EVENTS_PER_TURN or (happened and not self.table.exists):
                break

        if not self.table.exists:
            # An erasure's commit outlives the room, so it holds the erasure's own two events and no more.
            happened, receipts = happened[-2:], []
        commit = None
        # The first turn always commits, which fences out the room's last engine before anything is told.
        if happened or (self.table.exists and not self._epoch):
            self.stored.version += 1
            self._epoch = self._epoch or self.stored.version
            commit = Commit(version=self.stored.version, at=wall, events=happened, receipts=receipts)
        if not self.table.exists:
            return Turn(commit, Update(epoch=0, serial=0, answers=answers, gone=True))
        return Turn(commit, self._update(happened, looks, answers, now))

    def _replay(self, commit: Commit) -> None:
        if commit.version != self.stored.version + 1:
            raise ValueError(f"The journal lacks commit {self.stored.version + 1}.")
        self.stored.version = commit.version
        for event in commit.events:
            self.table.evolve(event)
        for sender, page, n in commit.receipts:
            self._receipts.keep(sender, page, Receipt(n, None))

    def _obey(self, order: Order, moment: Moment) -> tuple[list[Event], Refusal | None]:
        if earlier := self._receipts.earlier(order.sender, order.page, order.n):
            return [], earlier.refusal
        try:
            outcome = self.table.handle(order.sender, order.phase, order.command, moment)
        except Exception as error:
            raise RulesFailed(order) from error
        events, refusal = ([], outcome) if isinstance(outcome, Refusal) else (outcome, None)
        if refusal in (Refusal.ROOM_FULL, Refusal.ROOM_LOCKED) and is_player(order.sender):
            self._presence.turn_away(order.sender)
        # Anyone can invent a phone, so a stranger's refusals must cost no memory.
        room = self.table.room
        if order.page and (room.member_behind(order.sender) or order.sender in room.keepers.crew):
            self._receipts.keep(order.sender, order.page, Receipt(order.n, refusal))
        return events, refusal

    def _update(
        self,
        happened: list[Event],
        looks: list[Look],
        answers: list[tuple[str, int, Refusal | None]],
        now: Millis,
    ) -> Update:
        moves, wipes, patches, entered = self._projection.advance(happened, self._presence.online(now))
        welcomes: dict[str, list[str]] = {}
        rebuffs: dict[str, Refusal] = {}
        for look in looks:
            if audiences := self._projection.admit(look.viewer):
                welcomes[look.ticket] = audiences
                entered.update(audiences)
            else:
                rebuffs[look.ticket] = Refusal.NOT_ALLOWED
        self._serial += 1
        changes = Changes(moves=moves, wipes=wipes, patches=patches, wholes=self._projection.wholes(entered))
        return Update(
            epoch=self._epoch,
            serial=self._serial,
            changes=changes,
            welcomes=welcomes,
            rebuffs=rebuffs,
            answers=answers,
        )
