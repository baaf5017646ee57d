from typing import Literal

from vampir_common.contracts.base import HostCommand, PlayerCommand
from vampir_common.contracts.room.tables import TableId
from vampir_werewolf.contracts import commands
from vampir_werewolf.villages.contracts.terms import Favourite, VillagesSetup


class ConfigureVillages(HostCommand):
    type: Literal["configure_villages"] = "configure_villages"
    setup: VillagesSetup


class CallFinal(HostCommand):
    """In the lobby: the next game is one village on the stage, of each table's best in the last."""

    type: Literal["call_final"] = "call_final"
    called: bool


class Bet(PlayerCommand):
    """By a guest with no game left to play, on a village that plays on. It cannot be changed."""

    type: Literal["bet"] = "bet"
    timeless = True
    table: TableId
    on: Favourite


VillagesCommand = (
    ConfigureVillages
    | CallFinal
    | Bet
    | commands.ClosePhase
    | commands.Ready
    | commands.Pick
    | commands.Declare
    | commands.NameSuspect
    | commands.Vote
    | commands.Suspect
)
