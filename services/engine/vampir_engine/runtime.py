"""A room in memory. Each turn takes some messages, and gives a commit to store and an update to send."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from vampir_common.contracts.base import Event, Millis
from vampir_common.contracts.bus import Envelope, Message, PresenceReport, Subscribe, Update
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.senders import Sender, is_player
from vampir_common.games.registry import Registry
from vampir_common.receipts import Receipt, Receipts
from vampir_common.room.aggregate import Aggregate
from vampir_common.room.game import Chance, Moment
from vampir_common.room.state import Room
from vampir_engine.presence import Presence
from vampir_engine.projection import Projection

MESSAGES_PER_TURN = 512
EVENTS_PER_TURN = 1024
"""With the above, keeps a commit and its update well under a broker's largest message."""


class RulesFailed(Exception):
    """A command met a bug. It may be half applied, so the room must be loaded again."""

    def __init__(self, envelope: Envelope) -> None:
        self.envelope = envelope


@dataclass(frozen=True, slots=True)
class Turn:
    commit: Commit | None
    update: Update
    """Must not leave before the commit is stored."""


@dataclass
class Stored:
    """All of a room that follows from its journal."""

    aggregate: Aggregate
    receipts: Receipts[Refusal] = field(default_factory=Receipts)
    version: int = 0

    @classmethod
    def empty(cls, games: Registry) -> "Stored":
        room = Room()
        return cls(Aggregate(room, {game.id: game.rules(room) for game in games}, games.win_kinds))


class RoomRuntime:
    def __init__(
        self, games: Registry, commits: Iterable[Commit], chance: Chance, before: Stored | None = None
    ) -> None:
        self.stored = before or Stored.empty(games)
        self.aggregate, self._receipts = self.stored.aggregate, self.stored.receipts
        self._commit, self._chance = games.commit, chance
        self._presence = Presence()
        self._epoch = self._serial = 0
        for commit in commits:
            self._replay(commit)
        self._projection = Projection(self.aggregate)

    def turn(self, inbox: deque[Message], now: Millis, wall: Millis) -> Turn:
        def moment_of(stamp: Millis) -> Moment:
            return Moment(now, stamp, self._chance, self._presence.is_gone, wall)

        happened: list[Event] = []
        receipts: list[tuple[Sender, str, int]] = []
        answers: list[tuple[str, int, Refusal | None]] = []
        subscriptions: list[Subscribe] = []
        for _ in range(min(len(inbox), MESSAGES_PER_TURN)):
            match message := inbox.popleft():
                case Envelope():
                    events, refusal = self._handle(message, moment_of(message.stamp))
                    happened += events
                    if message.ticket:
                        answers.append((message.ticket, message.n, refusal))
                    if message.page and not all(event.transient for event in events):
                        receipts.append((message.sender, message.page, message.n))
                case Subscribe():
                    subscriptions.append(message)
                    happened += self.aggregate.note_seen(message.viewer, wall)
                    self._presence.arrive(message.gateway, message.viewer, now)
                case PresenceReport():
                    self._presence.count(message.gateway, message.online, now)
                    for host in sorted(self.aggregate.room.hosts.crew.keys() & message.online):
                        happened += self.aggregate.note_seen(host, wall)
                    happened += self.aggregate.settle(moment_of(now))
            if len(happened) >= EVENTS_PER_TURN or (happened and not self.aggregate.exists):
                break

        if not self.aggregate.exists:
            # An erasure's commit outlives the room, so it holds the erasure's own two events and no more.
            happened, receipts = happened[-2:], []
        commit, stored = None, [event for event in happened if not event.transient]
        # The first turn always commits, which fences out the room's last engine before anything is told.
        if stored or (self.aggregate.exists and not self._epoch):
            self.stored.version += 1
            self._epoch = self._epoch or self.stored.version
            commit = self._commit(version=self.stored.version, at=wall, events=stored, receipts=receipts)
        if not self.aggregate.exists:
            return Turn(commit, Update(epoch=0, serial=0, answers=answers, gone=True))
        return Turn(commit, self._update(happened, subscriptions, answers, now))

    def _replay(self, commit: Commit) -> None:
        if commit.version != self.stored.version + 1:
            raise ValueError(f"The journal lacks commit {self.stored.version + 1}.")
        self.stored.version = commit.version
        for event in commit.events:
            self.aggregate.evolve(event)
        for sender, page, n in commit.receipts:
            self._receipts.keep(sender, page, Receipt(n, None))

    def _handle(self, envelope: Envelope, moment: Moment) -> tuple[list[Event], Refusal | None]:
        if earlier := self._receipts.earlier(envelope.sender, envelope.page, envelope.n):
            return [], earlier.refusal
        try:
            outcome = self.aggregate.handle(envelope.sender, envelope.phase, envelope.command, moment)
        except Exception as error:
            raise RulesFailed(envelope) from error
        events, refusal = ([], outcome) if isinstance(outcome, Refusal) else (outcome, None)
        if refusal in (Refusal.ROOM_FULL, Refusal.ROOM_LOCKED) and is_player(envelope.sender):
            self._presence.turn_away(envelope.sender)
        # Anyone can invent a phone, so a stranger's refusals must cost no memory.
        room = self.aggregate.room
        if envelope.page and (room.member_behind(envelope.sender) or envelope.sender in room.hosts.crew):
            self._receipts.keep(envelope.sender, envelope.page, Receipt(envelope.n, refusal))
        return events, refusal

    def _update(
        self,
        happened: list[Event],
        subscriptions: list[Subscribe],
        answers: list[tuple[str, int, Refusal | None]],
        now: Millis,
    ) -> Update:
        changes = self._projection.advance(happened, self._presence.online(now))
        welcomes: dict[str, list[str]] = {}
        rebuffs: dict[str, Refusal] = {}
        for subscription in subscriptions:
            if audiences := self._projection.admit(subscription.viewer):
                welcomes[subscription.ticket] = audiences
            else:
                rebuffs[subscription.ticket] = Refusal.NOT_ALLOWED
        if welcomes:
            changes.wholes.update(
                self._projection.wholes(set().union(*welcomes.values()) - changes.wholes.keys())
            )
        self._serial += 1
        return Update(
            epoch=self._epoch,
            serial=self._serial,
            changes=changes,
            welcomes=welcomes,
            rebuffs=rebuffs,
            answers=answers,
        )
