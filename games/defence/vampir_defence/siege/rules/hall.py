"""A siege's state. Only `evolve` changes it."""

from dataclasses import dataclass, field

from vampir_common.contracts.base import Event, Millis
from vampir_common.contracts.room.events import RematchCalled
from vampir_common.contracts.room.tables import RunsPlanned, TableId, TableOpened
from vampir_common.room.state import Room
from vampir_common.room.tables import Table, Tables
from vampir_defence.siege.contracts import events
from vampir_defence.siege.contracts.terms import TEAM, SiegeRules


@dataclass
class Hall:
    room: Room
    tables: Tables = field(init=False)
    rules: SiegeRules = field(default_factory=SiegeRules)
    seed: int = 0
    wave: int = 0
    status: dict[TableId, events.Status] = field(default_factory=dict)
    plan: RunsPlanned | None = None
    leader: TableId | None = None
    featured: TableId | None = None
    featured_at: dict[TableId, Millis] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.tables = Tables(self.room, TEAM)

    def run_of(self, table: Table) -> str:
        return f"{self.room.game}-{table.number}"

    def ranked(self) -> dict[TableId, int]:
        return self.tables.ranked({table: (one.score, -one.falls) for table, one in self.status.items()})

    def evolve(self, event: Event) -> None:
        self.tables.evolve(event)
        match event:
            case events.TablesReported():
                self.status |= event.changed
            case events.TableFeatured():
                self.featured, self.featured_at[event.table] = event.table, event.at
            case RunsPlanned():
                self.plan = event
            case TableOpened():
                self.status[event.table] = events.Status()
            case events.WaveCalled():
                self.wave = event.wave
            case events.TableLed():
                self.leader = event.table
            case events.SiegeConfigured():
                self.rules = event.rules
            case events.SiegeBegun():
                self.rules, self.seed = event.rules, event.seed
            case RematchCalled():
                self.wave, self.status, self.featured_at = 0, {}, {}
                self.plan = self.leader = self.featured = None
