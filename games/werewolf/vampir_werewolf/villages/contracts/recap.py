"""A hall of villages, retold."""

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId
from vampir_common.contracts.room.views import Named
from vampir_werewolf.contracts.story import Story


class VillageTale(TypedDict):
    table: Named
    rounds: int
    best: Named | None
    story: Story


class VillagesRecap(TypedDict):
    game: GameId
    villages: list[VillageTale]
