"""The order of things in one tick."""

from vampir_defence.contracts.terms import TICK
from vampir_defence.rules import ailments, auras, ground, heroes, minions, powers, siege, waves
from vampir_defence.rules.attacks import attack_all
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.march import march
from vampir_defence.rules.numbers import PULSE


def tick(battle: Battle) -> None:
    battle.now += TICK
    for hero in battle.heroes:
        if hero.way:
            heroes.walk(battle, hero)
        if battle.chests:
            powers.open_chests(battle, hero.player)
    if battle.waves:
        waves.arrive(battle)
        march(battle)
    if battle.setup.mode == "siege":
        siege.measure_margins(battle)
        if battle.result == "lost":
            siege.fall(battle)
    if battle.result == "lost":
        return
    for tower in battle.towers.values():
        if tower.minions:
            minions.act(battle, tower)
    if battle.refit_at <= battle.now:
        auras.refit(battle)
    if battle.waves:
        _fight(battle)
        waves.clear(battle)
        # A minion or a level from this fight must have its figures before anyone is shown it.
        if battle.refit_at <= battle.now:
            auras.refit(battle)


def _fight(battle: Battle) -> None:
    for unit, effect in battle.tick_hooks:
        effect.on_tick(battle, unit)
    if battle.snares:
        ground.spring_snares(battle)
    if battle.now % PULSE == 0:
        for unit, effect in battle.pulse_hooks:
            effect.on_pulse(battle, unit)
        ground.pulse_patches(battle)
        ailments.pulse(battle)
    attack_all(battle)
