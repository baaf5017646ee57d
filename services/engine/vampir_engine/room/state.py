"""A room's state, and how each event changes it."""

from dataclasses import dataclass, field
from typing import Literal

from vampir_common import names
from vampir_common.contracts.base import Event, GameId, MemberId, Millis, SeatId
from vampir_common.contracts.room import events
from vampir_common.contracts.room.events import Clock
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import Playback, Seating, Sound
from vampir_common.contracts.room.views import Named


@dataclass(slots=True)
class Member:
    """A person with a phone."""

    id: MemberId
    name: str
    phone: Sender
    seat: SeatId | None = None
    """A kicked member keeps it, to come back to."""
    kicked: bool = False


@dataclass(slots=True)
class Seat:
    """What holds a role and a score. Its members decide for it together."""

    id: SeatId
    name: str
    members: list[MemberId] = field(default_factory=list)
    by_player: bool = False
    order: tuple[str, str] = field(init=False)

    def __post_init__(self) -> None:
        self.rename(self.name)

    def rename(self, name: str) -> None:
        self.name, self.order = name, names.alphabetical(name)

    def named(self) -> Named:
        return {"id": self.id, "name": self.name}


@dataclass
class Room:
    code: str = ""
    owner: Sender | None = None
    capacity: int = 0
    locked: bool = False
    seating: Seating = "individual"
    expected_groups: int = 5

    members: dict[MemberId, Member] = field(default_factory=dict)
    phones: dict[Sender, Member] = field(default_factory=dict)
    present: dict[str, Member] = field(default_factory=dict)
    """Members who are not kicked, by the identity of their name."""
    seats: dict[SeatId, Seat] = field(default_factory=dict)
    """Each member's own seat, the groups, and groups closed since the game began."""
    groups: dict[SeatId, Seat] = field(default_factory=dict)

    status: Literal["lobby", "playing", "over"] = "lobby"
    game: GameId = ""
    phase: int = 0
    phase_name: str = "lobby"
    clock: Clock | None = None
    revision: int = 0

    finished: GameId | None = None
    scoreboard: bool = False
    story: Playback | None = None
    primer: Millis | None = None
    sound: Sound = field(default_factory=Sound)

    def occupied(self) -> list[SeatId]:
        return [seat.id for seat in self.seats.values() if seat.members]

    def evolve(self, event: Event) -> None:
        match event:
            case events.ClockSet():
                self.clock = event.clock
                self.revision += 1
            case events.PhaseOpened():
                self.phase, self.phase_name, self.primer = event.phase, event.name, None
            case events.MemberJoined():
                member = Member(event.member, event.name, event.phone)
                self.members[member.id] = self.phones[member.phone] = member
                self.seats[member.id] = Seat(member.id, member.name)
                member.seat = self._first_seat(member)
                self._let_in(member)
            case events.MemberKicked():
                self._put_out(self.members[event.member])
            case events.MemberReadmitted():
                self._let_in(self.members[event.member])
            case events.MemberMoved():
                self._move(self.members[event.member], event.seat)
            case events.Renamed():
                self._rename(event.id, event.name)
            case events.GroupOpened():
                group = Seat(event.seat, event.name, by_player=event.by_player)
                self.seats[group.id] = self.groups[group.id] = group
            case events.GroupClosed():
                self._close(event.seat)
            case events.SeatingSet():
                self.expected_groups = event.expected_groups
                if event.seating != self.seating:
                    self._reseat(event.seating)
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
                self.status, self.story = "lobby", None
                self._forget_closed_groups()
            case events.ScoreboardShown():
                self.scoreboard = event.shown
            case events.StoryCued():
                self.story = event.playback
            case events.PrimerShown():
                self.primer = event.since
            case events.SoundSet():
                self.sound = event.sound

    def _first_seat(self, member: Member) -> SeatId | None:
        return member.id if self.seating == "individual" else None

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

    def _move(self, member: Member, seat: SeatId | None) -> None:
        if member.seat and not member.kicked:
            self.seats[member.seat].members.remove(member.id)
        member.seat = seat
        if seat and not member.kicked:
            self.seats[seat].members.append(member.id)

    def _rename(self, seat: SeatId, name: str) -> None:
        self.seats[seat].rename(name)
        if member := self.members.get(seat):
            if not member.kicked:
                self.present[names.identity(name)] = self.present.pop(names.identity(member.name))
            member.name = name

    def _close(self, group: SeatId) -> None:
        for member in self.members.values():
            if member.seat == group:
                self._move(member, None)
        del self.groups[group]
        if self.status == "lobby":
            del self.seats[group]

    def _reseat(self, seating: Seating) -> None:
        self.seating, self.groups = seating, {}
        for member in self.members.values():
            self._move(member, self._first_seat(member))
        self._forget_closed_groups()

    def _forget_closed_groups(self) -> None:
        self.seats = {
            key: seat for key, seat in self.seats.items() if key in self.members or key in self.groups
        }
