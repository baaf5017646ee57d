"""A room's state. Only `evolve` changes it."""

import math
from dataclasses import dataclass, field
from typing import Literal

from vampir_common.contracts.base import GameId, MemberId, Millis, SeatId
from vampir_common.contracts.room import events, senders
from vampir_common.contracts.room.events import Clock
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import FIRST_GAME, Branding, Playback, RoomSettings, Seating, Sound
from vampir_common.contracts.room.views import AuditRow
from vampir_common.room.evening.ledger import Ledger
from vampir_common.room.hosts import Hosts
from vampir_common.room.people import Member, Seat
from vampir_common.room.show.progress import Progress
from vampir_common.room.talk.state import Talk


@dataclass
class Room:
    code: str = ""
    name: str = ""
    branding: Branding = field(default_factory=Branding)
    hosts: Hosts = field(default_factory=Hosts)
    settings: RoomSettings = field(default_factory=RoomSettings)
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
    ledger: Ledger = field(default_factory=Ledger)
    ceremony: events.CeremonyCued | None = None
    progress: Progress = field(default_factory=Progress)
    talk: Talk = field(default_factory=Talk)
    scoreboard: bool = False
    season: bool = False
    """Its season's table is on the stage."""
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
            math.ceil(self.capacity / len(self.groups)) if self.settings.even_groups and self.groups else None
        )
        return self.settings.group_cap or even

    def occupied(self) -> list[SeatId]:
        return [seat.id for seat in self.seats.values() if seat.members]

    def member_behind(self, sender: Sender) -> Member | None:
        """A phone's member, or the one for whom a host may stand in."""
        if sender in self.phones or not (acting := senders.standing_in(sender)):
            return self.phones.get(sender)
        host, member = acting[0], self.members.get(acting[1])
        allowed = member and self.hosts.runs(host) and (member.phoneless or not self.settings.host_plays)
        return member if allowed else None

    def claim_by(self, phone: Sender) -> events.PlaceClaimed | None:
        return next((claim for claim in self.claims.values() if claim.phone == phone), None)
