"""A room's state, and how each event changes it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from vampir_common import names
from vampir_common.contracts.base import Event, GameId, MemberId, SeatId
from vampir_common.contracts.room import events
from vampir_common.contracts.room.events import Clock
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.views import Named


@dataclass
class Member:
    """A person with a phone."""

    id: MemberId
    name: str
    phone: Sender
    seat: SeatId | None
    kicked: bool = False


@dataclass
class Seat:
    """What holds a role and a score. Its members decide for it together."""

    id: SeatId
    name: str
    members: list[MemberId] = field(default_factory=list)

    @cached_property
    def order(self) -> tuple[str, str]:
        return names.alphabetical(self.name)

    def named(self) -> Named:
        return {"id": self.id, "name": self.name}


@dataclass
class Room:
    code: str = ""
    owner: Sender | None = None
    capacity: int = 0
    locked: bool = False

    members: dict[MemberId, Member] = field(default_factory=dict)
    seats: dict[SeatId, Seat] = field(default_factory=dict)
    phones: dict[Sender, Member] = field(default_factory=dict)
    present: dict[str, Member] = field(default_factory=dict)
    """Members who are not kicked, by the identity of their name."""

    status: Literal["lobby", "playing", "over"] = "lobby"
    game: GameId = ""
    phase: int = 0
    phase_name: str = "lobby"
    clock: Clock | None = None
    revision: int = 0

    finished: GameId | None = None
    scoreboard: bool = False
    chapter: int | None = None

    def occupied(self) -> list[SeatId]:
        return [seat.id for seat in self.seats.values() if seat.members]

    def evolve(self, event: Event) -> None:
        match event:
            case events.ClockSet():
                self.clock = event.clock
                self.revision += 1
            case events.PhaseOpened():
                self.phase, self.phase_name = event.phase, event.name
            case events.SeatOpened():
                self.seats[event.seat] = Seat(event.seat, event.name)
            case events.MemberJoined():
                member = Member(event.member, event.name, event.phone, event.seat)
                self.members[member.id] = self.phones[member.phone] = member
                self._let_in(member)
            case events.MemberKicked():
                self._put_out(self.members[event.member])
            case events.MemberReadmitted():
                self._let_in(self.members[event.member])
            case events.RoomOpened():
                self.code, self.owner, self.capacity = event.code, event.owner, event.capacity
            case events.CapacitySet():
                self.capacity = event.capacity
            case events.LockSet():
                self.locked = event.locked
            case events.GameStarted():
                self.status, self.game = "playing", event.game
            case events.GameFinished():
                self.status, self.finished = "over", event.game
            case events.RematchCalled():
                self.status, self.chapter = "lobby", None
            case events.ScoreboardShown():
                self.scoreboard = event.shown
            case events.StoryTurned():
                self.chapter = event.chapter

    def _let_in(self, member: Member) -> None:
        member.kicked = False
        self.present[names.identity(member.name)] = member
        if member.seat:
            self.seats[member.seat].members.append(member.id)

    def _put_out(self, member: Member) -> None:
        member.kicked = True
        del self.present[names.identity(member.name)]
        if member.seat:
            self.seats[member.seat].members.remove(member.id)
