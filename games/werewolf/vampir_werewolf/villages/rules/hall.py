"""A hall of villages in progress, and how each event changes it."""

from dataclasses import dataclass, field, replace
from typing import cast

from vampir_common.contracts.base import Event, MemberId
from vampir_common.contracts.room.events import MemberKicked, MemberReadmitted, PhaseOpened
from vampir_common.contracts.room.tables import TableId
from vampir_common.room.state import Room
from vampir_common.room.tables import Tables
from vampir_werewolf.contracts.events import Tapped
from vampir_werewolf.contracts.terms import Phase
from vampir_werewolf.rules.evolve import enter_phase, evolve
from vampir_werewolf.rules.play import Play
from vampir_werewolf.villages.contracts import events
from vampir_werewolf.villages.contracts.terms import Favourite, HallPhase


@dataclass
class Village:
    id: TableId
    play: Play
    awaits: Phase | None = None
    unannounced: list[int] = field(default_factory=list)
    """Entries of its log that belong to the phase that it awaits."""


@dataclass
class Hall:
    room: Room
    tables: Tables
    of_finalists: bool = False
    villages: dict[TableId, Village] = field(default_factory=dict)
    bets: dict[MemberId, dict[TableId, Favourite]] = field(default_factory=dict)
    round: int = 0

    @property
    def phase(self) -> HallPhase:
        return cast(HallPhase, self.room.phase_name)

    @property
    def on_stage(self) -> bool:
        return len(self.villages) == 1

    def running(self) -> list[Village]:
        return [village for village in self.villages.values() if not village.play.ending]

    def active(self) -> list[Village]:
        """Those that have something to do in this phase."""
        return [village for village in self.running() if village.awaits is None]

    def village_of(self, member: MemberId) -> Village | None:
        village = self.villages.get(self.tables.at.get(member, ""))
        return village if village and member in village.play.cast else None

    def watches(self, member: MemberId) -> bool:
        village = self.village_of(member)
        return bool(self.villages) and (village is None or village.play.ending is not None)

    def evolve(self, event: Event) -> None:
        match event:
            case _ if isinstance(event, Tapped | MemberKicked | MemberReadmitted):
                if village := self.village_of(event.member):
                    evolve(village.play, event)
            case events.InVillage():
                evolve(self.villages[event.table].play, event.event)
            case events.VillageWaits():
                self._wait(self.villages[event.table], event.phase)
            case PhaseOpened():
                self.round += event.name == "night"
                for village in self.running():
                    if village.awaits == event.name:
                        self._go_on(village, village.awaits)
            case events.VillageFounded():
                self.villages[event.table] = Village(
                    event.table, Play(self.room, event.setup, in_a_hall=True)
                )
            case events.BetPlaced():
                self.bets.setdefault(event.member, {})[event.table] = event.on
            case _:
                self.tables.evolve(event)

    def _wait(self, village: Village, phase: Phase) -> None:
        log, village.awaits = village.play.log, phase
        village.unannounced = [index for index in range(len(log)) if log[index].phase > self.room.phase]
        enter_phase(village.play, "final" if phase == "final" else "waiting")

    def _go_on(self, village: Village, phase: Phase) -> None:
        log, village.awaits = village.play.log, None
        for index in village.unannounced:
            log[index] = replace(log[index], phase=self.room.phase)
        enter_phase(village.play, phase)
