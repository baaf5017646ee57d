"""A room's state, and how each event changes it."""

import math
from dataclasses import dataclass, field
from typing import Literal, get_args

from vampir_common import names
from vampir_common.contracts.base import Event, GameId, MemberId, Millis, SeatId
from vampir_common.contracts.room import events, senders
from vampir_common.contracts.room.events import Clock
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import FIRST_GAME, Customs, Playback, Seating, Sound
from vampir_common.contracts.room.views import AuditRow, Named
from vampir_engine.room.keepers import Keepers

_ROOM_EVENTS = set(get_args(events.RoomEvent))
"""Lets a storm of votes pass without meeting every case."""


@dataclass(slots=True)
class Member:
    """A person with a phone."""

    id: MemberId
    name: str
    phone: Sender
    seat: SeatId | None = None
    """A kicked member keeps it, to come back to."""
    kicked: bool = False
    phones_replaced: int = 0
    asked_for: SeatId | None = None
    name_overruled: bool = False
    """A host has hidden or changed their name or their group's, so any that they type awaits approval."""

    @property
    def phoneless(self) -> bool:
        return not senders.is_player(self.phone)


@dataclass(slots=True)
class Seat:
    """What holds a role and a score. Its members decide for it together."""

    id: SeatId
    given_name: str
    alias: str
    members: list[MemberId] = field(default_factory=list)
    by_player: bool = False
    veil: Literal["pending", "hidden"] | None = None
    withdrawn: bool = False
    """Its guest has been kicked, or it is a closed group whose name another has taken."""
    name: str = field(init=False)
    """The public name, for every screen and file."""
    order: tuple[str, str] = field(init=False)

    def __post_init__(self) -> None:
        self.publish_name()

    @property
    def shown(self) -> bool:
        return not self.veil and not self.withdrawn

    def publish_name(self) -> None:
        self.name = self.given_name if self.shown else self.alias
        self.order = names.alphabetical(self.name)

    def named(self) -> Named:
        return {"id": self.id, "name": self.name}


@dataclass
class Room:
    code: str = ""
    keepers: Keepers = field(default_factory=Keepers)
    customs: Customs = field(default_factory=Customs)
    capacity: int = 0
    locked: bool = False
    seating: Seating = "individual"
    expected_groups: int = 5

    members: dict[MemberId, Member] = field(default_factory=dict)
    phones: dict[Sender, Member] = field(default_factory=dict)
    replaced_phones: list[Sender] = field(default_factory=list)
    rescues: dict[MemberId, events.RescueOffered] = field(default_factory=dict)
    claims: dict[MemberId, events.PlaceClaimed] = field(default_factory=dict)
    audit: list[AuditRow] = field(default_factory=list)
    present: dict[str, Member] = field(default_factory=dict)
    """Members who are not kicked, by the identity of their name."""
    seats: dict[SeatId, Seat] = field(default_factory=dict)
    """Each member's own seat, the groups, and closed groups that are in this game or in a result."""
    groups: dict[SeatId, Seat] = field(default_factory=dict)

    seats_made: int = 0
    renamed: dict[SeatId, str] = field(default_factory=dict)
    """Public names that have changed since the first game began, whose results may hold them as they were."""
    in_results: set[SeatId] = field(default_factory=set)
    """Groups that were there during a game, and so may be named in its story."""
    kind: str = FIRST_GAME
    """The kind of game that it plays."""
    status: Literal["lobby", "playing", "over"] = "lobby"
    game: GameId = ""
    phase: int = 0
    phase_name: str = "lobby"
    clock: Clock | None = None
    revision: int = 0
    run_before_pause: Millis = 0
    """How long this phase's clock had run at its last pause."""

    finished: dict[GameId, str] = field(default_factory=dict)
    """Each finished game, in order, with its kind."""
    scoreboard: bool = False
    story: Playback | None = None
    primer: Millis | None = None
    sound: Sound = field(default_factory=Sound)
    sound_test: Millis | None = None

    @property
    def is_full(self) -> bool:
        return len(self.present) >= self.capacity

    @property
    def group_cap(self) -> int | None:
        even = (
            math.ceil(self.capacity / len(self.groups)) if self.customs.even_groups and self.groups else None
        )
        return self.customs.group_cap or even

    def occupied(self) -> list[SeatId]:
        return [seat.id for seat in self.seats.values() if seat.members]

    def member_behind(self, sender: Sender) -> Member | None:
        """A phone's member, or the one for whom a host may stand in."""
        if sender in self.phones or not (standing := senders.standing_in(sender)):
            return self.phones.get(sender)
        host, member = standing[0], self.members.get(standing[1])
        allowed = member and self.keepers.runs(host) and (member.phoneless or not self.customs.host_plays)
        return member if allowed else None

    def claim_by(self, phone: Sender) -> events.PlaceClaimed | None:
        return next((claim for claim in self.claims.values() if claim.phone == phone), None)

    def evolve(self, event: Event) -> None:
        match event:
            case _ if type(event) not in _ROOM_EVENTS:
                return
            case events.ClockSet():
                self.clock = event.clock
                self.revision += 1
                if event.clock and event.clock.remaining is not None:
                    self.run_before_pause = event.clock.length - event.clock.remaining
            case events.PhaseOpened():
                self.phase, self.phase_name, self.primer = event.phase, event.name, None
                self.run_before_pause = 0
            case events.MemberJoined():
                member = Member(event.member, event.name, event.phone)
                self.members[member.id] = self.phones[member.phone] = member
                self._make_seat(member.id, member.name)
                member.seat = self._first_seat(member)
                self._let_in(member)
                self._drop_claim_by(event.phone)
            case events.MemberKicked():
                self._put_out(self.members[event.member])
                self._withdraw_name(event.member, withdrawn=True)
                self.claims.pop(event.member, None)
            case events.MemberReadmitted():
                self._let_in(self.members[event.member])
                self._withdraw_name(event.member, withdrawn=False)
            case events.MemberMoved():
                self._move(self.members[event.member], event.seat)
            case events.Renamed():
                self._rename(event.id, event.name)
                self._note_overruling(event.id, overruled=not event.by_player)
            case events.NameVeiled():
                self.seats[event.id].veil = event.veil
                self._publish_name(event.id, news=event.veil != "pending" or event.id in self.renamed)
                self._note_overruling(event.id, overruled=event.veil == "hidden")
            case events.RescueOffered():
                self.rescues[event.member] = event
            case events.PhoneReplaced():
                self._replace_phone(self.members[event.member], event.phone)
            case events.PlaceClaimed():
                self._drop_claim_by(event.phone)
                self.claims[event.member] = event
            case events.ClaimDeclined():
                del self.claims[event.member]
            case events.Audited():
                self._audit(event)
            case events.GroupAskedFor():
                self.members[event.member].asked_for = event.seat
            case events.GroupOpened():
                self.groups[event.seat] = self._make_seat(event.seat, event.name, by_player=event.by_player)
                self._withdraw_namesakes(event.name)
                if self.status == "playing":
                    self.in_results.add(event.seat)
            case events.GroupClosed():
                self._close(event.seat)
            case events.SeatingSet():
                self.expected_groups = event.expected_groups
                if event.seating != self.seating:
                    self._reseat(event.seating)
            case events.RoomOpened():
                self.code, self.capacity = event.code, event.capacity
                self.keepers.evolve(event)
            case events.GameChosen():
                self.kind = event.kind
            case events.CustomsSet():
                self.customs = event.customs
            case events.CapacitySet():
                self.capacity = event.capacity
            case events.LockSet():
                self.locked = event.locked
            case events.GameStarted():
                self.status, self.game = "playing", event.game
                self.in_results.update(self.groups)
            case events.GameFinished():
                self.status, self.finished[event.game] = "over", event.kind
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
            case events.SoundTested():
                self.sound_test = event.at
            case _:
                self.keepers.evolve(event)

    def _make_seat(self, seat: SeatId, name: str, *, by_player: bool = False) -> Seat:
        self.seats_made += 1
        self.seats[seat] = Seat(seat, name, f"#{self.seats_made}", by_player=by_player)
        return self.seats[seat]

    def _replace_phone(self, member: Member, phone: Sender) -> None:
        del self.phones[member.phone]
        self.rescues.pop(member.id, None)
        self.claims.pop(member.id, None)
        self._drop_claim_by(phone)
        self.keepers.unseat(member.id)
        if not member.phoneless:
            self.replaced_phones.append(member.phone)
        member.phone, self.phones[phone] = phone, member
        member.phones_replaced += 1

    def _drop_claim_by(self, phone: Sender) -> None:
        if claim := self.claim_by(phone):
            del self.claims[claim.member]

    def _audit(self, event: events.Audited) -> None:
        by = self.keepers.crew[event.by]
        row = AuditRow(
            index=len(self.audit),
            act=event.act,
            by=by.name,
            duty=by.duty,
            members=event.members,
            at=event.at,
            in_game=self.status == "playing",
        )
        self.audit.append(row)

    def _note_overruling(self, seat: SeatId, *, overruled: bool) -> None:
        group = self.groups.get(seat)
        for author in (group.members if group and group.by_player else [seat]) if overruled else []:
            if author in self.members:
                self.members[author].name_overruled = True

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
        member.seat, member.asked_for = seat, None
        if seat and not member.kicked:
            self.seats[seat].members.append(member.id)

    def _rename(self, seat: SeatId, name: str) -> None:
        self.seats[seat].given_name, self.seats[seat].veil = name, None
        self._publish_name(seat)
        if member := self.members.get(seat):
            if not member.kicked:
                self.present[names.identity(name)] = self.present.pop(names.identity(member.name))
            member.name = name
        else:
            self._withdraw_namesakes(name)

    def _withdraw_name(self, seat: SeatId, *, withdrawn: bool) -> None:
        self.seats[seat].withdrawn = withdrawn
        self._publish_name(seat)

    def _withdraw_namesakes(self, name: str) -> None:
        """Or the evening's board would have two rows of one name."""
        for closed in self.seats.keys() - self.members.keys() - self.groups.keys():
            if names.identity(self.seats[closed].given_name) == names.identity(name):
                self._withdraw_name(closed, withdrawn=True)

    def _publish_name(self, seat: SeatId, *, news: bool = True) -> None:
        self.seats[seat].publish_name()
        if news and self.game:
            self.renamed[seat] = self.seats[seat].name

    def _close(self, group: SeatId) -> None:
        for member in self.members.values():
            if member.seat == group:
                self._move(member, None)
        del self.groups[group]
        if self.status == "lobby" and group not in self.in_results:
            del self.seats[group]

    def _reseat(self, seating: Seating) -> None:
        self.seating, self.groups = seating, {}
        for member in self.members.values():
            self._move(member, self._first_seat(member))
        self._forget_closed_groups()

    def _forget_closed_groups(self) -> None:
        kept = {*self.members, *self.groups, *self.in_results}
        self.seats = {key: seat for key, seat in self.seats.items() if key in kept}
