from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import Event, MemberId
from vampir_common.contracts.room.tables import TableEvent, TableId
from vampir_werewolf.contracts.events import Tapped, WerewolfEvent
from vampir_werewolf.contracts.terms import Phase, Setup
from vampir_werewolf.villages.contracts.terms import Favourite, VillagesSetup


class VillagesConfigured(Event):
    type: Literal["villages_configured"] = "villages_configured"
    setup: VillagesSetup


class FinalCalled(Event):
    type: Literal["final_called"] = "final_called"
    called: bool


class VillageFounded(Event):
    type: Literal["village_founded"] = "village_founded"
    table: TableId
    name: str
    setup: Setup


class InVillage(Event):
    """A tap needs none, since its seat names its village."""

    type: Literal["in_village"] = "in_village"
    table: TableId
    event: Annotated[WerewolfEvent, Field(discriminator="type")]


class VillageWaits(Event):
    """Until the hall opens that phase."""

    type: Literal["village_waits"] = "village_waits"
    table: TableId
    phase: Phase


class BetPlaced(Event):
    type: Literal["bet_placed"] = "bet_placed"
    member: MemberId
    table: TableId
    on: Favourite


class VillagesRanked(Event):
    type: Literal["villages_ranked"] = "villages_ranked"
    players: dict[TableId, list[MemberId]]
    """Each village's, the best first."""


VillagesEvent = (
    VillagesConfigured
    | FinalCalled
    | VillageFounded
    | InVillage
    | VillageWaits
    | BetPlaced
    | VillagesRanked
    | TableEvent
    | Tapped
)
