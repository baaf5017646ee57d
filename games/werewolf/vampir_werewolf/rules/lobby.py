"""Setting up the next game and dealing its roles."""

from collections import Counter
from dataclasses import dataclass, field

from vampir_common.contracts.base import Command, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room.game import Decision, Moment
from vampir_common.room.state import Room
from vampir_werewolf.contracts import commands, events
from vampir_werewolf.contracts.terms import MOST_SEATS, Deck, DeckRole, Setup
from vampir_werewolf.contracts.views import Plan
from vampir_werewolf.rules import deck


@dataclass
class Lobby:
    room: Room
    setup: Setup = field(default_factory=Setup)
    dealt: dict[SeatId, DeckRole] = field(default_factory=dict)
    dealt_blind: bool = False

    def decide(self, command: Command, moment: Moment) -> Decision:
        match command:
            case commands.Configure(setup=setup):
                configured = events.Configured(setup=setup, fixed_night_by_default=True)
                return deck.clash(setup.deck or {}, setup.rules) or [configured]
            case commands.Deal():
                return self.deal(moment)
            case commands.AssignRole() if self.room.settings.host_plays:
                return Refusal.HOST_IS_PLAYING
            case commands.AssignRole(seat=seat, role=role):
                return self._assign(seat, role)
        return Refusal.WRONG_PHASE

    def configure(self, configured: events.Configured) -> None:
        self.setup = setup = configured.setup
        if not configured.fixed_night_by_default:  # Its short nights were nobody's choice, and they leak.
            rules = setup.rules.model_copy(update={"fixed_night": True})
            self.setup = setup.model_copy(update={"rules": rules})

    def plan(self) -> Plan:
        seats, rules = self.room.occupied(), self.setup.rules
        cards = self._deck(len(seats))
        fault = deck.fault_in(cards, len(seats), rules)
        mendable = fault not in (None, Refusal.TOO_FEW_SEATS, Refusal.TOO_MANY_SEATS)
        if self.room.settings.host_plays and rules.classic:
            fault = Refusal.HOST_IS_PLAYING  # Someone must watch a classic night with open eyes.
        in_hand = Counter(self.dealt[seat] for seat in seats if seat in self.dealt)
        # Or a host who plays could tell a guest's role by whether the deal still fits without them.
        stale = self.dealt_blind and self.dealt.keys() != set(seats)
        dealt = in_hand == Counter(cards) and not stale
        return Plan(
            setup=self.setup,
            recommended=deck.recommended(self._expected_seats(), rules),
            deck=cards,
            refit=deck.refitted(cards, len(seats), rules) if mendable else None,
            problem=fault or (None if dealt else Refusal.ROLES_NOT_DEALT),
        )

    def _expected_seats(self) -> int:
        return min(
            MOST_SEATS, self.room.expected_groups if self.room.seating == "groups" else self.room.capacity
        )

    def _deck(self, seats: int) -> Deck:
        if self.setup.deck is not None:
            return self.setup.deck
        return deck.recommended(
            seats if deck.FEWEST_SEATS <= seats <= MOST_SEATS else self._expected_seats(), self.setup.rules
        )

    def deal(self, moment: Moment) -> Decision:
        seats = self.room.occupied()
        cards = self._deck(len(seats))
        if fault := deck.fault_in(cards, len(seats), self.setup.rules):
            return fault
        return [events.RolesDealt(roles=deck.dealt(cards, seats, moment.chance))]

    def _assign(self, seat: SeatId, role: DeckRole | None) -> Decision:
        seats = self.room.occupied()
        if seat not in seats:
            return Refusal.NO_SUCH_SEAT
        others = {other: self.dealt[other] for other in seats if other != seat and other in self.dealt}
        if role is None:
            return [events.RolesDealt(roles=others)]
        if Counter(others.values())[role] >= self._deck(len(seats)).get(role, 0):
            return Refusal.ROLE_USED_UP
        return [events.RolesDealt(roles=others | {seat: role})]
