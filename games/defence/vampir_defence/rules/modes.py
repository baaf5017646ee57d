"""The figures in which a siege differs, so that tables of any size have the same task."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.waves import Wave

GUESTS_SHARE = 50
"""Percent of every bounty and reward that each guest gets, whoever killed."""
HEALTH_EACH_GUEST = 45
HELD, LIFE_LOST = 100, 5
"""Points for a wave that is held, and taken from them for each life."""


def toughness(battle: Battle) -> int:
    """Percent of the usual health, for a wave that begins now."""
    if battle.setup.mode != "siege":
        return 100
    return HEALTH_EACH_GUEST * max(1, sum(player.present for player in battle.players))


def score(battle: Battle, wave: Wave) -> int:
    """Half a point more for each percent of the road that none of it reached."""
    return max(0, HELD + wave.margin // 2 - LIFE_LOST * battle.record.leaks_by_wave.get(wave.plan.number, 0))
