"""The only changes to a player's gold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import WRITTEN_WAVES, Earning, Spending
from vampir_defence.rules.modes import GUESTS_SHARE
from vampir_defence.rules.numbers import share

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.units import Player, Tower, Unit
    from vampir_defence.rules.waves import Wave

WAVE_REWARD, REWARD_EACH_WAVE = 40, 6
EARLY_BONUS = 30
"""Percent of the wave's reward."""


def earn(battle: Battle, player: Player, cause: Earning, gold: int) -> None:
    if gold:
        account = player.account
        account.gold += gold
        account.earned[cause] = account.earned.get(cause, 0) + gold
        if cause not in ("sales", "life_tokens") and account.gold > battle.record.most_gold:
            battle.record.most_gold = account.gold


def pay(player: Player, cause: Spending, gold: int) -> bool:
    account = player.account
    if gold > account.gold:
        return False
    account.gold -= gold
    account.spent[cause] = account.spent.get(cause, 0) + gold
    return True


def take(battle: Battle, unit: Unit, gold: int, x: int, y: int) -> None:
    """What a unit makes from enemies, as far as its purse for the wave allows."""
    gold = min(gold, unit.kit.purse - unit.takings)
    if gold > 0:
        unit.takings += gold
        earn(battle, unit.player, "skills", gold)
        battle.cue("gold", x, y, gold, unit.id)


def wave_reward(wave: int) -> int:
    return WAVE_REWARD + REWARD_EACH_WAVE * min(wave, WRITTEN_WAVES)


def reward_each(battle: Battle, wave: int) -> int:
    return share(wave_reward(wave), GUESTS_SHARE if battle.setup.mode == "siege" else 100)


def pay_bounty(battle: Battle, killer: Player, bounty: int) -> None:
    if battle.setup.mode == "siege":
        for player in battle.players:
            earn(battle, player, "bounties", share(bounty, GUESTS_SHARE))
    else:
        earn(battle, killer, "bounties", bounty)


def early_bonus(battle: Battle, player: Player) -> int:
    """It shrinks with the wave that is on the field, so waiting for its last enemy earns next to nothing."""
    wave = battle.waves[-1]
    encore = max(
        (tower.kit.encore for tower in battle.towers.values() if tower.player is player), default=100
    )
    whole = share(share(wave_reward(battle.wave + 1), EARLY_BONUS), encore)
    return whole * min(2 * wave.alive, wave.size) // wave.size


def incomes(battle: Battle) -> dict[Tower, int]:
    return {tower: tower.kit.income for tower in battle.towers.values() if tower.kit.income}


def pay_wave(battle: Battle, player: Player, wave: Wave) -> None:
    earn(battle, player, "waves", reward_each(battle, wave.plan.number))
    due = incomes(battle) if wave.incomes is None else wave.incomes
    earners = [tower for tower in battle.towers.values() if tower.player is player and tower in due]
    # The best pays in full, the next half, the third a quarter.
    for place, tower in enumerate(sorted(earners, key=lambda tower: -due[tower])):
        income = share(due[tower], 100 >> place)
        earn(battle, player, "income", income)
        battle.cue("gold", tower.x, tower.y, income, tower.id)
