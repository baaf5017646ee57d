"""Each effect of each class, hero, tier and talent matters: the same fight goes otherwise without it."""

from copy import copy
from dataclasses import replace
from itertools import cycle, tee

import pytest

from tests.games.defence.stage import BOSS, DUMMY, GAME, Stage, fx, harm, skill, trait
from vampir_defence.rules.kit import Kit

X = 648
"""Of the road beside the unit, near enough to the end for leaks."""
_KINDS = [
    replace(DUMMY, **{"health": 400, "speed": 50, "bounty": 60} | figures)
    for figures in (
        {"physical": 70, "magic": 70},
        {"health": 20},
        {"undead": True},
        {"health": 3000, "traits": (trait("regenerate", percent=1), trait("dash", ms=1500, px=8))},
        {"health": 60, "camouflaged": True},
        {"health": 90},
    )
]
_BOSS = replace(DUMMY, health=9000, speed=20, **BOSS | {"stagger": 50})
_BREATHER = replace(_BOSS, traits=(trait("breath", ms=1000, radius=999, lasts=500),))
_FODDER = replace(DUMMY, health=4, speed=50, bounty=200)


def fight(kit, kinds, *, spacing, seconds, lives=1000, helped=True, walks=False, wounded=0):
    """Yields how things stand after each tick, among enemies who keep coming, and then after the wave.

    The first of them may be `wounded`, to between 1 and that many percent of their health.
    """
    stage, kinds = Stage(lives=lives, first_wave=5, gold=500), cycle(kinds)
    battle, hero = stage.battle, stage.player.hero
    if kit.ability:
        stage.equip(stage.hero(at=(X, 290)), kit)
        hero.level = 10
    else:
        stage.equip(stage.tower(at=(13, 4)), kit)
        stage.hero(ability=skill(harm(1), ms=1000, radius=999), range=1)
    if helped:
        nova = skill(harm(1), fx("slow", percent=5, ms=900), ms=1000, most=99)
        for x in (12, 16, 17):
            stage.tower(*[nova] * (x == 12), at=(x, 4), kind="bard", damage=2, ms=500, range=150)
    for x in range(X - 250, X + 200, spacing):
        enemy = stage.enemy(x=x, kind=next(kinds), walks=True)
        if wounded:
            enemy.health = enemy.full * (x // spacing % wounded + 1) // 100

    def standing():
        enemies = [(enemy.left, enemy.health) for enemy in battle.enemies]
        return enemies, [one.damage for one in stage.player.tallies.values()], stage.gold, stage.battle.lives

    for tick in range(seconds * 10):
        if tick * 5 % spacing == 0:
            stage.enemy(x=X - 255, kind=next(kinds), walks=True)
        if battle.now >= hero.ready_at:
            stage.order("UseAbility")
        if walks and tick % 20 == 0:
            stage.order("Walk", to=(X + (60 if tick % 40 else -60), 290))
        stage.play()
        yield standing()
    stage.wave().coming.clear()
    stage.call()
    stage.finish()
    yield standing()


FIGHTS = [
    {"kinds": _KINDS, "spacing": 15, "seconds": 4},
    {"kinds": [_FODDER], "spacing": 20, "seconds": 1, "lives": 5},
    {"kinds": [replace(DUMMY, health=10**5, speed=50)], "spacing": 10, "seconds": 6, "wounded": 25},
    {"kinds": [replace(DUMMY, health=10**5, speed=50)], "spacing": 50, "seconds": 1, "wounded": 9},
    {"kinds": [replace(_FODDER, bounty=6)], "spacing": 20, "seconds": 5},
    {"kinds": [_BOSS], "spacing": 150, "seconds": 8, "walks": True, "helped": False},
    {"kinds": [_KINDS[3]], "spacing": 5, "seconds": 4, "lives": 25},
    {"kinds": [_BREATHER], "spacing": 150, "seconds": 3},
    {"kinds": [replace(_FODDER, health=30), _FODDER, _KINDS[2]], "spacing": 20, "seconds": 40},
    {"kinds": _KINDS, "spacing": 25, "seconds": 40, "walks": True},
]


def without_each(effects):
    """Each effect by its name, with the list that lacks it. Riders within riders count too."""
    for place, effect in enumerate(effects):
        before, after = effects[:place], effects[place + 1 :]
        yield effect.slot, (*before, *after)
        riders = getattr(effect, "effects", ())
        for name, fewer in (
            without_each(riders) if len(riders) > 1 or any(hasattr(one, "effects") for one in riders) else ()
        ):
            yield f"{effect.slot} > {name}", (*before, replace(effect, effects=fewer), *after)


def idle_effects(owner, had, effects):
    """Those of `effects` without which every fight goes the same."""

    def kit(these):
        return Kit(owner.attack, [*had, *these], getattr(owner, "ability", None))

    whole = [tee(fight(kit(effects), **one), 1)[0] for one in FIGHTS]

    def matters(fewer):
        pairs = (
            zip(copy(seen), fight(kit(fewer), **one), strict=True)
            for seen, one in zip(whole, FIGHTS, strict=True)
        )
        return any(a != b for pair in pairs for a, b in pair)

    return [name for name, fewer in without_each(effects) if not matters(fewer)]


@pytest.mark.parametrize("owner", [*GAME.classes, *GAME.heroes], ids=lambda owner: owner.id)
def test_every_effect_changes_an_outcome(owner):
    idle = {"base": idle_effects(owner, (), owner.effects)}
    lines = (
        [one.tiers for one in owner.paths] if owner in GAME.classes else [one.nodes for one in owner.branches]
    )
    for line in lines:
        had = owner.effects
        for step in line:
            idle[step.id] = idle_effects(owner, had, step.effects)
            had += step.effects
    assert {(step, name) for step, names in idle.items() for name in names} == set()
