"""A hall of villages, as a room sees it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from vampir_common.contracts.base import Command, Event, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.events import GameStarted, RematchCalled
from vampir_common.contracts.room.show import Json
from vampir_common.room.audiences import DESK
from vampir_common.room.game import Decision, Events, Game, Moment, ViewEntry
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_common.room.tables import Tables
from vampir_common.room.talk.channels import Voice
from vampir_werewolf.contracts.commands import ClosePhase
from vampir_werewolf.contracts.events import Tapped
from vampir_werewolf.rules import autopilot, choosing, removal
from vampir_werewolf.rules.flow import hurry
from vampir_werewolf.villages.contracts import commands, events
from vampir_werewolf.villages.contracts.terms import LARGEST_TABLE, VillagesItem
from vampir_werewolf.villages.rules import flow, views, voices
from vampir_werewolf.villages.rules.hall import Hall
from vampir_werewolf.villages.rules.lobby import Lobby


@dataclass
class Villages(Game):
    seats_hold_secrets: ClassVar[bool] = True

    room: Room
    lobby: Lobby = field(init=False)
    hall: Hall = field(init=False)

    def __post_init__(self) -> None:
        self.lobby = Lobby(self.room)
        self.hall = self._new_hall()

    def decide(self, command: Command, member: Member | None, moment: Moment) -> Decision:
        if self.room.status == "lobby":
            return self.lobby.decide(command)
        if self.room.status == "over":
            return Refusal.WRONG_PHASE
        if isinstance(command, choosing.Tap):
            return self._tap(member, command, moment)
        if isinstance(command, commands.Bet):
            return self._bet(member, command)
        if isinstance(command, ClosePhase):
            return self._close(command, moment)
        return Refusal.WRONG_PHASE

    def start(self, moment: Moment) -> Decision:
        return self.lobby.plan()["problem"] or self._gather(moment)

    def run_out(self, moment: Moment) -> Events:
        return flow.close_phase(self.hall, moment)

    def settle(self, moment: Moment) -> Events:
        hall = self.hall
        if hall.phase == "gathering":
            return () if hall.of_finalists else hall.tables.follow_room(moment)
        if not hall.active():
            return flow.close_phase(hall, moment)
        if all(autopilot.all_have_chosen(village.play) for village in hall.active()):
            return hurry(self.room, flow.close_phase(hall, moment), moment)
        return ()

    def remove(self, seat: SeatId, moment: Moment) -> Decision:
        village = self.hall.village_of(seat)
        if village is None or not removal.is_possible(village.play, seat):
            return Refusal.NO_SUCH_SEAT
        return flow.within(village, removal.remove(village.play, seat, moment))

    def set_up_commands(self, material: Json) -> list[Command]:
        item = VillagesItem.model_validate(material)
        return [commands.ConfigureVillages(setup=item.setup), commands.CallFinal(called=item.final)]

    def end_early(self, moment: Moment) -> Events:
        return flow.end_early(self.hall)

    def evolve(self, event: Event) -> None:
        if isinstance(event, GameStarted | RematchCalled):
            self.hall = self._new_hall()
        self.hall.evolve(event)
        self.lobby.evolve(event)

    def seat_of(self, member: Member) -> SeatId | None:
        return member.id

    def only_seat_touched(self, event: Event) -> SeatId | None:
        return event.member if isinstance(event, Tapped | events.BetPlaced) else None

    def lobby_entries(self) -> Iterator[ViewEntry]:
        if self.room.status == "lobby":
            yield DESK, "villages_plan", self.lobby.plan()

    def game_entries(self) -> Iterator[ViewEntry]:
        return views.game_entries(self.hall)

    def seat_entries(self, seat: SeatId) -> Iterator[ViewEntry]:
        return views.seat_entries(self.hall, seat)

    def choice_entries(self, seat: SeatId) -> Iterator[ViewEntry]:
        return views.choice_entries(self.hall, seat)

    def audiences(self, seat: SeatId) -> Iterator[str]:
        return views.audiences(self.hall, seat)

    def voice(self, member: Member, usual: Voice) -> Voice:
        return voices.voice(self.hall, member.id, usual)

    def is_quiet(self) -> bool:
        return self.hall.phase == "night"

    def hushes(self, member: Member) -> bool:
        return voices.is_out(self.hall, member.id)

    def _new_hall(self) -> Hall:
        return Hall(self.room, Tables(self.room, self.lobby.team_size(), LARGEST_TABLE), self.lobby.final)

    def _gather(self, moment: Moment) -> Events:
        yield from flow.gather(self.hall, self.lobby, moment)  # Not before the start has made the hall.

    def _tap(self, member: Member | None, command: choosing.Tap, moment: Moment) -> Decision:
        village = self.hall.village_of(member.id) if member else None
        if village is None:
            return Refusal.NOT_PLAYING
        decision = choosing.tap(village.play, member, command, moment)
        if isinstance(decision, Refusal):
            return decision
        return (one if isinstance(one, Tapped) else flow.in_village(village, one) for one in decision)

    def _bet(self, member: Member | None, bet: commands.Bet) -> Decision:
        if member is None or not self.hall.watches(member.id):
            return Refusal.NO_ACTION
        if earlier := self.hall.bets.get(member.id, {}).get(bet.table):
            return [] if earlier == bet.on else Refusal.ALREADY_BET
        village = self.hall.villages.get(bet.table)
        if village is None or village.play.ending:
            return Refusal.TOO_LATE if village else Refusal.BAD_TARGET
        return [events.BetPlaced(member=member.id, table=bet.table, on=bet.on)]

    def _close(self, command: ClosePhase, moment: Moment) -> Decision:
        hall = self.hall
        if hall.phase == "gathering":
            return flow.deal(hall, self.lobby, moment)
        if self.room.settings.host_plays:
            return Refusal.ON_AUTOPILOT
        in_extra_time = any(village.play.extra_time for village in hall.active())
        return flow.close_phase(hall, moment) if command.extra == in_extra_time else Refusal.TOO_LATE
