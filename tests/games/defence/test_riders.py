"""A scene for each effect that is done to an enemy."""

import pytest

from tests.games.defence.stage import (
    BOSS,
    MIDDLE,
    MINI_BOSS,
    Stage,
    fx,
    harm,
    lost,
    shows,
    skill,
    trait,
    x_of,
)
from vampir_defence.rules.content import Mutator

ONCE = 60_000
POISON = fx("poison", damage=10, ms=3000, most=2)
PURSE = fx("purse", gold=1000)


@pytest.fixture
def stage():
    return Stage()


@shows("strike", "harm", "mark", "sunder", "burn", "poison", "drain", "wound")
@pytest.mark.parametrize(
    ("rider", "enemy", "blows"),
    [
        (fx("strike", percent=50), {"physical": 20}, [120]),
        (fx("harm", damage=30, type="magic"), {"magic": 50}, [115]),
        (fx("mark", percent=20, ms=500), {}, [120]),
        (fx("sunder", percent=20, ms=500), {"physical": 50}, [70]),
        (fx("sunder", percent=90, ms=500), {"physical": 50}, [100]),
        (fx("burn", damage=10, ms=3000), {"magic": 50}, [105, 105]),
        (POISON, {"magic": 50}, [105, 110, 110]),
        (fx("poison", damage=10, ms=3000, most=1, type="pure"), {"magic": 50}, [110, 110]),
        (fx("drain", percent=3, most=30, ms=3000), {"magic": 50}, [400, 400]),
        (fx("drain", percent=3, most=30, ms=3000), BOSS, [130, 130]),
        (fx("wound", percent=10, damage=15, stagger=100), {}, [1100, 990]),
        (fx("wound", percent=10, damage=16, stagger=100), BOSS, [116, 145]),
    ],
)
def test_a_rider_adds_to_each_hit(stage, rider, enemy, blows):
    stage.tower(rider)
    assert stage.blows(stage.enemy(**enemy), len(blows)) == blows


def test_damage_over_time_runs_out(stage):
    stage.tower(fx("burn", damage=10, ms=2000), ms=ONCE)
    assert stage.blows(stage.enemy(), 3) == [110, 10, 0]


@shows("execute")
@pytest.mark.parametrize(("enemy", "blows"), [({}, [100, 100, 200]), (MINI_BOSS, [100, 100, 100])])
def test_an_execution_kills_the_weakened_but_no_boss(stage, enemy, blows):
    stage.tower(fx("execute", percent=50))
    assert stage.blows(stage.enemy(health=400, **enemy), 3) == blows


@shows("finish")
def test_a_finisher_uses_up_the_poison(stage):
    stage.tower(POISON, fx("every", fx("finish", percent=150), name="finisher", nth=2))
    assert stage.blows(stage.enemy(), 2) == [110, 100 + 30 + 10]


@shows("contagion")
def test_poison_passes_from_the_dead_to_the_nearest(stage):
    stage.tower(POISON, fx("contagion", radius=60, most=2), ms=ONCE)
    stage.enemy(x=500, health=50)
    others = stage.row(480, 460, 448, 400)
    stage.play(4)
    assert lost(*others) == [30, 30, 0, 0]


@shows("slow", "hold", "statue", "push", "banish", "rewind", "stagger")
@pytest.mark.parametrize(
    ("rider", "enemy", "behind"),
    [
        (fx("slow", percent=30, ms=2000), {}, 60),
        (fx("hold", how="root", ms=1200), {}, 120),
        (fx("hold", how="stun", ms=1200), BOSS, 0),
        (fx("statue", ms=2200), {}, 220),
        (fx("statue", ms=2200), BOSS, 150),
        (fx("push", px=40), {}, 40),
        (fx("push", px=40), MINI_BOSS, 20),
        (fx("push", px=40), BOSS, 0),
        (fx("banish", px=900), {}, 310),
        (fx("stagger", amount=200), BOSS, 150),
        (fx("stagger", amount=200), {}, 0),
        (fx("rewind", ms=2500, px=48, stagger=30), {}, 250 + 48),
        (fx("rewind", ms=2500, px=48, stagger=30), {"elite": True}, 100 + 24),
        (fx("rewind", ms=2500, px=48, stagger=30), MINI_BOSS, 100 + 24),
        (fx("rewind", ms=2500, px=48, stagger=30), BOSS, 62.5),
        (fx("rewind", ms=1500, px=48, stagger=200), BOSS, 150),
    ],
)
def test_one_hit_leaves_an_enemy_that_many_pixels_behind(stage, rider, enemy, behind):
    stage.tower(rider, ms=ONCE)
    figures = {"wave": stage.wave(Mutator(id="plain"))} if "elite" in enemy else enemy
    walker = stage.enemy(x=300, walks=True, **figures)
    stage.play(4)
    assert 700 - x_of(walker) == behind


@shows("shock")
def test_every_third_shock_stuns(stage):
    stage.tower(fx("shock", count=3, ms=600))
    enemy = stage.enemy(x=300, walks=True)
    stage.play(2)
    assert x_of(enemy) == 500
    stage.play(1)
    assert x_of(enemy) == 540


@shows("wither", "suppress")
@pytest.mark.parametrize("kind", ["wither", "suppress"])
def test_it_does_not_regenerate_for_a_while(stage, kind):
    stage.tower(fx(kind, ms=1000), ms=ONCE)
    assert stage.blows(stage.enemy(trait("regenerate", percent=1), health=1000), 2) == [100, -10]


def test_the_suppressed_neither_summon_nor_split_nor_rage(stage):
    stage.tower(fx("suppress", ms=1500))
    boss = stage.enemy(
        trait("brood", ms=500, enemy="dummy", count=1, most=9),
        trait("split", enemy="dummy", count=2),
        trait("frenzy", below=90, percent=50),
        health=300,
        **BOSS,
    )
    stage.play(3)
    assert (boss.health, boss.enraged, list(stage.battle.enemies)) == (0, 0, [])


@shows("quarry")
def test_the_quarry_is_shot_first_and_the_mark_jumps_once(stage):
    hunt = skill(fx("quarry", percent=50, pierce=50, ms=8000, jumps=1), aim="strongest", most=1)
    stage.hero(ability=hunt)
    first = stage.enemy(x=600, health=110)
    prey = [stage.enemy(x=400 + health // 10, health=health, physical=40) for health in (240, 120, 115)]
    stage.order("UseAbility")
    assert stage.blows(prey[0], 2) + stage.blows(prey[1], 1) + stage.blows(first, 1) == [120, 120, 120, 100]


@shows("burst")
def test_a_burst_reaches_the_nearest_and_pulls_them_in(stage):
    stage.tower(fx("burst", harm(7), name="void", radius=70, most=3, pull=20))
    enemies = stage.row(500, 480, 460, 440)
    stage.play()
    assert lost(*enemies) == [107, 7, 7, 0]
    assert list(map(x_of, enemies)) == [500, 500, 480, 440]


@shows("zone")
def test_a_zone_acts_twice_a_second_while_it_lasts(stage):
    stage.tower(fx("zone", harm(7), name="gas", radius=50, ms=2000), ms=ONCE)
    enemies = stage.row(500, 460, 440)
    stage.play(4)
    assert lost(*enemies) == [128, 28, 0]


@shows("coin", "pilfer", "loot", "gild")
@pytest.mark.parametrize(
    ("effect", "gold"),
    [
        (fx("coin", gold=3), 12),
        (fx("pilfer", gold=3), 6),
        (fx("loot", gold=4), 8),
        (fx("gild", percent=25, ms=1000), 10),
    ],
)
def test_gold_from_two_enemies_of_two_hits_each(stage, effect, gold):
    stage.tower(effect, PURSE)
    stage.row(400, 500, health=200, bounty=20)
    stage.play(4)
    assert stage.earned("skills") == gold


@shows("purse")
def test_a_purse_is_the_most_for_one_wave(stage):
    stage.tower(fx("coin", gold=3), fx("purse", gold=7))
    stage.enemy()
    stage.play(5)
    assert stage.earned("skills") == 7
    stage.wave().coming.clear()
    stage.call()
    stage.play(5)
    assert stage.earned("skills") == 14


@pytest.mark.parametrize(("seconds", "gold"), [(0.5, 50), (1.5, 20), (3, 0)])
def test_the_richest_gilding_pays_whoever_kills(stage, seconds, gold):
    stage.tower(fx("gild", percent=50, ms=1000), PURSE, ms=ONCE)
    stage.tower(fx("gild", percent=20, ms=1000), PURSE, ms=ONCE, at=(9, 6))
    stage.enemy(bounty=100)
    stage.play(seconds)
    if seconds == 1.5:
        stage.battle.towers[9, 6].wait = 0
    stage.tower(damage=10_000, at=(8, 4))
    stage.play()
    assert stage.earned("skills") == gold


@shows("enrich", "gold_chain")
@pytest.mark.parametrize(
    ("effect", "gold"), [(skill(fx("enrich", percent=150)), 60), (fx("gold_chain", radius=70, most=1), 40)]
)
def test_gilding_reaches_those_that_were_not_hit(stage, effect, gold):
    stage.tower(fx("gild", percent=20, ms=4000), effect, PURSE, ms=ONCE)
    stage.row(MIDDLE, MIDDLE - 20, health=100, bounty=100)
    stage.play()
    stage.tower(at=(8, 4))
    stage.play()
    assert stage.earned("skills") == gold
