"""Two to four players: each wave waits until all who are present are ready."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import Denial
from vampir_defence.rules import waves

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Player


def get_ready(battle: Battle, player: Player, wave: int) -> Denial | None:
    if wave != battle.wave + 1:
        return "wave_already_called"
    if battle.waves:
        return "field_not_clear"
    player.ready = player.present = True
    begin_if_ready(battle)
    return None


def begin_if_ready(battle: Battle) -> None:
    present = [player for player in battle.players if player.present]
    if present and all(player.ready for player in present) and not battle.waves:
        for player in battle.players:
            player.ready = False
        waves.begin(battle)


def leave(battle: Battle, player: Player) -> None:
    """Their towers fight on. Only the last to give up ends the run."""
    player.present, player.ready, player.left = False, False, True
    if all(one.left for one in battle.players):
        battle.result, battle.record.gave_up = "lost", True
    else:
        begin_if_ready(battle)
