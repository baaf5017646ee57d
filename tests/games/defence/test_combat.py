"""The rules of combat, with the figures that the rulings give them."""

import pytest

from tests.games.defence.stage import BOSS, GAME, MIDDLE, MINI_BOSS, POST, Stage, fx, harm, lost, trait, x_of
from vampir_defence.rules import control
from vampir_defence.rules.content import Mutator


@pytest.fixture
def stage():
    return Stage()


def of_rank(stage, rank, **figures):
    if rank == "elite":
        return stage.enemy(wave=stage.wave(Mutator(id="plain")), **figures)
    return stage.enemy(**{"normal": {}, "mini_boss": MINI_BOSS, "boss": BOSS}[rank], **figures)


def stands_for(stage, enemy):
    """In seconds, from now."""
    ticks, left = -1, enemy.left
    while enemy.left == left:
        stage.play()
        ticks += 1
    return ticks / 10


@pytest.mark.parametrize(("kind", "damage"), [("physical", 70), ("magic", 40), ("pure", 100)])
def test_each_type_of_damage_meets_its_own_resistance(stage, kind, damage):
    stage.tower(type=kind)
    assert stage.blows(stage.enemy(physical=30, magic=60), 1) == [damage]


def test_damage_is_counted_to_its_source_without_overkill(stage):
    first, second = stage.tower(), stage.tower(at=(9, 6), kind="wizard")
    stage.enemy(health=130)
    stage.play(2)
    assert [(one.tally.damage, one.tally.kills) for one in (first, second)] == [(10_000, 0), (3000, 1)]
    assert stage.earned("bounties") == 10


def test_missiles_at_an_enemy_that_has_died_do_nothing(stage):
    towers = [stage.tower(reach="missile", at=(x, 4)) for x in (8, 9)]
    enemy = stage.enemy(health=50)
    stage.play(0.3)
    assert lost(enemy) == 0
    stage.play()
    assert (towers[0].tally.damage, towers[0].tally.kills, stage.earned("bounties")) == (5000, 1, 10)


@pytest.mark.parametrize(("ms", "attacks"), [(250, 40), (330, 31), (1600, 7)])
def test_a_rate_need_not_be_a_whole_number_of_ticks(stage, ms, attacks):
    stage.tower(ms=ms)
    enemy = stage.enemy()
    stage.play(10)
    assert lost(enemy) == 100 * attacks


@pytest.mark.parametrize(("priority", "place"), [("first", 3), ("last", 0), ("strongest", 1), ("nearest", 2)])
@pytest.mark.parametrize("at", [POST, None])
def test_a_tower_or_hero_aims_by_its_priority(stage, priority, place, at):
    stage.tower() if at else stage.hero()
    enemies = [stage.enemy(x=300), stage.enemy(x=400, health=20_000), *stage.row(460, 600, 700)]
    assert stage.order("Aim", at=at, priority=priority) is None
    stage.play()
    assert lost(*enemies) == [100 * (one == place) for one in range(5)]


@pytest.mark.parametrize("how", ["stun", "root", "freeze"])
def test_resolve_halves_the_second_hold_and_fails_the_third(stage, how):
    enemy = stage.enemy(x=0, walks=True)

    def held():
        control.hold(stage.battle, enemy, how, 2000)
        return stands_for(stage, enemy)

    assert [held(), held(), held()] == [2, 1, 0]
    stage.play(2.3)
    assert [held(), held()] == [0, 2]  # At 2.4 s and at 2.5 s of its immunity.


def test_resolve_counts_each_kind_of_hold_apart(stage):
    enemy = stage.enemy()
    holds = [control.hold(stage.battle, enemy, how, 1000) for how in ("stun", "root", "freeze") * 2]
    assert holds == [1000, 1000, 1000, 500, 500, 500]


@pytest.mark.parametrize(
    ("kind", "bar"), [("ogre", 150), ("young_dragon", 170), ("giant_zombie", 220), ("great_demon", 260)]
)
def test_control_fills_a_boss_s_bar_by_100_a_second_and_the_bar_grows(stage, kind, bar):
    boss = stage.enemy(x=0, kind=GAME.enemy[kind], walks=True)
    for ms in (bar * 10, bar * 13):
        control.hold(stage.battle, boss, "stun", ms - 1)
        assert stands_for(stage, boss) == 0
        control.hold(stage.battle, boss, "root", 1)
        assert stands_for(stage, boss) == 1.5


def test_a_staggered_boss_takes_a_quarter_more(stage):
    stage.tower()
    boss = stage.enemy(**BOSS)
    control.hold(stage.battle, boss, "stun", 2000)
    assert stage.blows(boss, 3) == [125, 125, 100]


def test_the_bar_drains_a_tenth_a_second_after_six_seconds(stage):
    boss = stage.enemy(**BOSS)
    control.hold(stage.battle, boss, "stun", 1000)
    stage.play(6)
    assert boss.bar.fill / boss.bar.size == 0.5
    stage.play(2)
    assert boss.bar.fill / boss.bar.size == 0.3


@pytest.mark.parametrize(("rank", "damage"), [("normal", 160), ("elite", 160), ("boss", 140)])
def test_exposure_has_a_ceiling(stage, rank, damage):
    stage.tower(fx("mark", percent=90, ms=1000))
    assert stage.blows(of_rank(stage, rank), 1) == [damage]


def test_only_the_strongest_exposure_counts_and_the_weaker_outlasts_it(stage):
    stage.tower()
    enemy = stage.enemy()
    control.expose(stage.battle, enemy, 10, 2000)
    control.expose(stage.battle, enemy, 30, 1000)
    assert stage.blows(enemy, 3) == [130, 110, 100]


@pytest.mark.parametrize(("rank", "pixels"), [("normal", 40), ("elite", 60), ("mini_boss", 60), ("boss", 75)])
def test_slowing_has_a_ceiling_and_does_not_add_up(stage, rank, pixels):
    enemy = of_rank(stage, rank, x=0, walks=True)
    for percent in (90, 20):
        control.slow(stage.battle, enemy, percent, 1000)
    stage.play(2)
    assert x_of(enemy) == pixels + 100


def test_the_ice_zombie_alone_cannot_be_slowed(stage):
    assert [kind.id for kind in GAME.enemies if kind.unslowable] == ["ice_zombie"]
    enemy = stage.enemy(x=0, walks=True, unslowable=True)
    control.slow(stage.battle, enemy, 50, 1000)
    stage.play(1)
    assert x_of(enemy) == 100


def test_each_source_pushes_each_target_once_in_three_quarters_of_a_second(stage):
    for x in (8, 9):
        stage.tower(fx("push", px=10), fx("targets", count=2), ms=100, damage=1, at=(x, 4))
    enemies = stage.row(400, 500)
    stage.play(0.8)
    assert list(map(x_of, enemies)) == [380, 480]
    stage.play()
    assert list(map(x_of, enemies)) == [360, 460]


@pytest.mark.parametrize(("reach", "damage"), [("melee", 0), ("missile", 100), ("beam", 100)])
def test_a_flyer_is_out_of_reach_of_melee(stage, reach, damage):
    stage.tower(reach=reach)
    assert stage.blows(stage.enemy(flying=True), 1) == [damage]


@pytest.mark.parametrize(("flying", "held"), [(False, True), (True, False)])
def test_a_flyer_passes_over_traps_and_blockers(stage, flying, held):
    trap = fx("trap", harm(7), name="net", ms=60_000, most=1, charges=1)
    stage.tower(
        trap, fx("raise", name="dead", creature="wall", most=1, corpses=1), reach="melee", ms=60_000, range=60
    )
    stage.enemy(health=1)
    enemy = stage.enemy(x=300, walks=True, flying=flying)
    stage.play(3)
    assert (lost(enemy) > 0, x_of(enemy) < 600) == (held, held)


@pytest.mark.parametrize("where", GAME.map)
def test_flyers_cut_corners(where):
    terrain = GAME.map[where].terrain
    for ground, air in zip(terrain.roads, terrain.roads[terrain.routes :], strict=False):
        assert ground.length / 2 < air.length < ground.length
        assert air.point(0) == ground.point(0)


def test_camouflage_needs_a_seeing_tower(stage):
    blind, seeing = stage.tower(), stage.tower(fx("sight"), at=(9, 6), kind="rogue")
    stage.enemy(camouflaged=True)
    stage.play()
    assert (blind.tally.damage, seeing.tally.damage) == (0, 10_000)


def test_silence_shuts_the_soul_eye(stage):
    stage.tower(fx("soul_eye", radius=150), range=1, at=(7, 4))
    stage.tower(at=(11, 4))
    stage.enemy(trait("breath", ms=2000, radius=60, lasts=1500), x=360, flying=True, camouflaged=True)
    assert stage.blows(stage.enemy(camouflaged=True), 4) == [100, 100, 0, 100]


def test_the_strongest_tower_aura_counts_and_a_hero_s_multiplies_with_it(stage):
    stage.tower()
    for x, percent in ((8, 10), (10, 30)):
        stage.tower(fx("bless", stat="damage", percent=percent, radius=100), at=(x, 4), range=1)
    stage.hero(fx("bless", stat="damage", percent=20, radius=100), range=1)
    assert stage.blows(stage.enemy(), 1) == [156]


def test_leak_shields_save_five_lives_a_wave_in_all(stage):
    for _ in range(2):
        for x in (8, 9):
            stage.tower(fx("leak_shield", lives=4), at=(x, stage.battle.cleared + 1), range=1)
        stage.row(860, 861, walks=True, lives=3)
        stage.play()
        stage.finish()
    assert stage.battle.lives == 98
    assert stage.battle.record.leaks_by_wave == {1: 1, 2: 1}


@pytest.mark.parametrize(("where", "damage"), [("straight", [100, 100]), ("dark", [100, 0])])
def test_darkness_takes_a_fifth_from_every_range(where, damage):
    stage = Stage(where)
    tower = stage.tower(fx("targets", count=2))
    enemies = stage.row(MIDDLE + 150, MIDDLE + 160)
    stage.play()
    assert lost(*enemies) == damage
    assert tower.range == (160 if where == "dark" else 200)


def test_darkness_shrinks_the_soul_eye():
    stage = Stage("dark")
    stage.tower(fx("soul_eye", radius=150), fx("targets", count=2))
    enemies = stage.row(MIDDLE + 100, MIDDLE + 120, camouflaged=True)
    stage.play()
    assert lost(*enemies) == [100, 0]
