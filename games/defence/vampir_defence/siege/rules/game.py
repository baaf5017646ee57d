"""The siege, as a room sees it. Guests give their orders to their table's run, and none to the room."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from vampir_common.contracts.base import Command, Event, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.commands import RunsReported
from vampir_common.contracts.room.show import Json
from vampir_common.room import clock
from vampir_common.room.audiences import DESK
from vampir_common.room.game import Decision, Events, Game, Moment, ViewEntry
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_common.room.talk.channels import ROOM, Voice, of_table
from vampir_defence.contracts.summary import Summary
from vampir_defence.siege.contracts.commands import ConfigureSiege, NextWave
from vampir_defence.siege.contracts.events import SiegeConfigured
from vampir_defence.siege.contracts.terms import SiegeRules
from vampir_defence.siege.rules import flow, views
from vampir_defence.siege.rules.hall import Hall


@dataclass
class Siege(Game):
    room: Room
    hall: Hall = field(init=False)

    def __post_init__(self) -> None:
        self.hall = Hall(self.room)

    def decide(self, command: Command, member: Member | None, moment: Moment) -> Decision:
        hall = self.hall
        match command, self.room.phase_name:
            case ConfigureSiege(rules=rules), "lobby":
                return [SiegeConfigured(rules=rules)]
            case NextWave(), "primer" | "wave":
                return flow.next_wave(hall, moment)
            case RunsReported(summaries=reported), _:
                summaries = {
                    table.id: Summary.model_validate_json(summary)
                    for table in hall.tables.all.values()
                    if (summary := reported.get(hall.run_of(table)))
                }
                return flow.take_report(hall, summaries, moment)
        return Refusal.WRONG_PHASE

    def start(self, moment: Moment) -> Decision:
        return flow.begin(self.hall, moment) if self.room.present else Refusal.NO_PLAYERS

    def set_up_commands(self, material: Json) -> list[Command]:
        return [ConfigureSiege(rules=SiegeRules.model_validate(material))]

    def run_out(self, moment: Moment) -> Events:
        return flow.next_wave(self.hall, moment)

    def settle(self, moment: Moment) -> Events:
        if self.room.phase_name != "tally":
            yield from self.hall.tables.follow_room(moment)
        yield from flow.plan(self.hall)

    def lives(self, seat: SeatId) -> bool:
        return seat in self.hall.tables.at or seat in self.hall.tables.sizes()

    def end_early(self, moment: Moment) -> Events:
        """Asked a second time, it waits for no arena."""
        if self.room.phase_name == "wave":
            return clock.open_untimed(self.room, "tally")
        return flow.finish(self.hall, {})

    def evolve(self, event: Event) -> None:
        self.hall.evolve(event)

    def lobby_entries(self) -> Iterator[ViewEntry]:
        if self.room.status == "lobby":
            yield DESK, "tables_foreseen", self.hall.tables.foreseen()
            if not self.room.present:
                yield DESK, "problem", Refusal.NO_PLAYERS

    def game_entries(self) -> Iterator[ViewEntry]:
        return views.game_entries(self.hall)

    def seat_entries(self, seat: SeatId) -> Iterator[ViewEntry]:
        return views.seat_entries(self.hall, seat)

    def audiences(self, seat: SeatId) -> Iterator[str]:
        return self.hall.tables.audiences(seat)

    def voice(self, member: Member, usual: Voice) -> Voice:
        table = self.hall.tables.at.get(member.id)
        return Voice(writes=(ROOM, of_table(self.hall.tables.named(table)))) if table else usual
