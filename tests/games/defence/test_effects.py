"""A scene for each effect that shapes a unit's own attacks."""

from collections import Counter

import pytest

from tests.games.defence.stage import BOSS, MIDDLE, MINI_BOSS, ROAD_Y, Stage, fx, harm, lost, shows
from vampir_defence.rules import control

CLAW = {"look": "claw", "reach": "melee", "type": "magic", "damage": 40, "ms": 500, "range": 99}


@pytest.fixture
def stage():
    return Stage()


@shows("damage", "rate", "range", "pierce", "sight", "form", "bane", "distance", "last_light")
@shows("every", "charge", "magazine", "focus", "rage", "patience")
@pytest.mark.parametrize(
    ("effects", "enemy", "blows"),
    [
        ([fx("damage", percent=50), fx("damage", percent=20)], {}, [180]),
        ([fx("rate", percent=100)], {}, [200, 200]),
        ([], {"x": 700}, [0]),
        ([fx("range", percent=30)], {"x": 700}, [100]),
        ([fx("pierce", percent=50), fx("pierce", percent=25)], {"physical": 60}, [70]),
        ([fx("sight")], {"camouflaged": True}, [100]),
        ([fx("damage", percent=50), fx("form", attack=CLAW)], {"physical": 80}, [120]),
        ([fx("bane", against="undead", percent=60)], {}, [100]),
        ([fx("bane", against="undead", percent=60)], {"undead": True}, [160]),
        ([fx("bane", against="boss", percent=200)], MINI_BOSS, [300]),
        ([fx("bane", against="elite", percent=40)], BOSS, [140]),
        ([fx("bane", against="unhurt", percent=100)], {}, [200, 100]),
        ([fx("bane", against="slowed", percent=50), fx("slow", percent=10, ms=2000)], {}, [100, 150]),
        ([fx("bane", against="gilded", percent=50), fx("gild", percent=10, ms=2000)], {}, [100, 150]),
        ([fx("distance", percent=20)], {"x": MIDDLE + 64}, [133]),
        ([fx("last_light", percent=60)], {"x": 432}, [130]),
        ([fx("every", harm(7), name="blow", nth=3, percent=200)], {}, [100, 100, 207, 100, 100, 207]),
        ([fx("charge", nth=5, percent=150)], {}, [100, 100, 100, 100, 150, 100]),
        ([fx("charge", harm(1), harm(2), nth=1, percent=100, in_turn=True)], {}, [101, 102, 101]),
        ([fx("magazine", count=4, rate=100, ms=2000)], {}, [200, 200, 0, 0, 200]),
        ([fx("focus", percent=10, most=2)], {}, [100, 110, 120, 120]),
        ([fx("rage", percent=10, rate=100, most=1, ms=4000)], {}, [100, 220, 220]),
        ([fx("patience", percent=10, most=30)], {}, [101, 111, 121, 130, 130]),
    ],
)
def test_what_a_tower_deals_in_each_second(stage, effects, enemy, blows):
    stage.tower(*effects)
    assert stage.blows(stage.enemy(**enemy), len(blows)) == blows


@shows("targets", "splash", "no_splash", "chain")
@pytest.mark.parametrize(
    ("effects", "losses"),
    [
        ([fx("targets", count=3)], [100, 100, 100, 0, 0]),
        ([fx("splash", radius=50, most=9)], [100, 100, 100, 0, 0]),
        ([fx("splash", radius=99, most=2)], [100, 100, 0, 0, 0]),
        ([fx("splash", radius=99, most=9), fx("no_splash")], [100, 0, 0, 0, 0]),
        ([fx("chain", count=2, percent=50, radius=60)], [100, 50, 25, 0, 0]),
        ([fx("chain", count=9, percent=100, radius=60)], [100, 100, 100, 100, 0]),
    ],
)
def test_who_else_is_hit(stage, effects, losses):
    stage.tower(*effects)
    enemies = stage.row(520, 500, 480, 440, 340)
    stage.play()
    assert lost(*enemies) == losses


@shows("line")
def test_a_line_hits_those_between_and_none_behind(stage):
    stage.hero(fx("line", count=3), at=(MIDDLE, ROAD_Y))
    enemies = stage.row(640, 600, 560, 520, 400)
    stage.play()
    assert lost(*enemies) == [100, 0, 100, 100, 0]


def test_a_line_misses_those_beside_it(stage):
    stage.tower(fx("line", count=3))
    enemies = stage.row(640, 600, 500)
    stage.play()
    assert lost(*enemies) == [100, 100, 0]


@shows("crit", "chance")
@pytest.mark.parametrize(
    ("effect", "lucky"),
    [
        (fx("crit", harm(7), chance=25, percent=200), 207),
        (fx("chance", harm(7), name="luck", chance=25), 107),
    ],
)
def test_luck_comes_as_often_as_it_says(stage, effect, lucky):
    stage.tower(effect)
    blows = Counter(stage.blows(stage.enemy(health=10**6), 200))
    assert blows.keys() == {100, lucky}
    assert 35 < blows[lucky] < 65


@shows("gamble")
def test_a_gamble_covers_its_whole_span(stage):
    stage.tower(fx("gamble", least=99, most=102))
    assert set(stage.blows(stage.enemy(), 40)) == {99, 100, 101, 102}


def test_an_idle_second_gives_a_charge(stage):
    stage.tower(fx("charge", nth=5, percent=150))
    stage.wave()
    stage.play(3)
    assert stage.blows(stage.enemy(), 3) == [100, 100, 150]


def test_focus_starts_again_on_another_target(stage):
    stage.tower(fx("focus", percent=10, most=5))
    stage.enemy(x=500, health=210)
    assert stage.blows(stage.enemy(), 4) == [0, 0, 100, 110]


@pytest.mark.parametrize(("rest", "blow"), [(3, 150), (4, 100)])
def test_rage_is_lost_after_four_idle_seconds(stage, rest, blow):
    stage.tower(fx("rage", percent=50, rate=1, most=1, ms=4000))
    stage.enemy(health=100)
    stage.play(0.1 + rest)
    enemy = stage.enemy()
    stage.play()
    assert lost(enemy) == blow


@shows("comrades")
def test_comrades_are_the_other_classes_nearby(stage):
    stage.tower(fx("comrades", percent=15, radius=100))
    for x, kind in ((7, "wizard"), (8, "wizard"), (10, "fighter"), (11, "bard"), (12, "rogue")):
        stage.tower(at=(x, 4), kind=kind, range=1)
    assert stage.blows(stage.enemy(), 1) == [130]


@shows("vengeance", "last_stand", "shield_fury", "leak_shield")
@pytest.mark.parametrize(
    ("effects", "blows"),
    [
        ([fx("vengeance", percent=10, most=50)], [120, 140, 150]),
        ([fx("last_stand", lives=96, percent=100)], [100, 200, 200]),
        ([fx("shield_fury", percent=30), fx("leak_shield", lives=3)], [160, 190, 190]),
    ],
)
def test_what_a_tower_deals_as_two_lives_leak_each_second(stage, effects, blows):
    stage.tower(*effects)
    enemy = stage.enemy()
    for blow in blows:
        stage.enemy(x=860, walks=True, lives=2)
        assert stage.blows(enemy, 1) == [blow]


@shows("souls")
def test_souls_come_from_deaths_in_range(stage):
    stage.tower(fx("souls", percent=10, most=2))
    stage.tower(at=(1, 4))
    stage.enemy(x=40, health=1)
    assert stage.blows(enemy := stage.enemy(), 2) == [100, 100]
    stage.row(500, 510, 520, health=1)
    assert stage.blows(enemy, 4) == [0, 0, 0, 120]


def test_walking_halves_patience(stage):
    stage.hero(fx("patience", percent=6, most=30))
    enemy = stage.enemy()
    stage.play(6)
    stage.order("Walk", to=(MIDDLE + 100, 312))
    assert stage.blows(enemy, 1) == [115]


@shows("static")
def test_walking_charges_a_jump_to_a_second_enemy(stage):
    stage.hero(fx("static", px=35, most=2, percent=70))
    stage.order("Walk", to=(MIDDLE - 120, 312))
    stage.play(2)
    _, second = stage.row(400, 380)
    assert stage.blows(second, 3) == [70, 70, 0]


@shows("momentum")
def test_momentum_lasts_while_it_walks_and_a_second_more(stage):
    stage.hero(fx("momentum", percent=100))
    enemy = stage.enemy()
    stage.order("Walk", to=(MIDDLE + 100, 312))
    assert stage.blows(enemy, 4) == [200, 200, 100, 100]


@shows("stride")
def test_stride_is_a_hero_s_speed(stage):
    hero = stage.hero(fx("stride", percent=25))
    stage.order("Walk", to=(800, 312))
    stage.play(2)
    assert (hero.x, hero.y) == (MIDDLE + 250, 312)


def test_the_frozen_count_as_slowed(stage):
    stage.tower(fx("bane", against="slowed", percent=50))
    control.hold(stage.battle, enemy := stage.enemy(), "freeze", 500)
    assert stage.blows(enemy, 2) == [150, 100]
