"""A scene for each thing that an enemy can do."""

import pytest

from tests.games.defence.stage import BOSS, DUMMY, GAME, MIDDLE, Stage, fx, harm, lost, shows, trait, x_of
from vampir_defence.rules import control

DASH = trait("dash", ms=2000, px=60)
SHELL = trait("shell", percent=5, most=10, ms=1000)


@pytest.fixture
def stage():
    return Stage()


@shows("dash")
@pytest.mark.parametrize(("how", "x"), [(None, 360), ("stun", 0), ("freeze", 0), ("root", 0)])
def test_a_dash_leaps_ahead_unless_it_is_held(stage, how, x):
    enemy = stage.enemy(DASH, x=0, walks=True)
    if how:
        control.hold(stage.battle, enemy, how, 3000)
    stage.play(3)
    assert x_of(enemy) == x


@pytest.mark.parametrize(
    ("level", "ms"), [("easy", 2600), ("normal", 2000), ("hard", 1600), ("nightmare", 1300)]
)
def test_abilities_come_sooner_on_a_harder_difficulty(level, ms):
    stage = Stage(difficulty=level)
    enemy = stage.enemy(DASH, x=0, walks=True)
    stage.play(ms / 1000 - 0.1)
    before = x_of(enemy)
    stage.play()
    assert (before, x_of(enemy)) == (ms / 10 - 10, ms / 10 + 60)


@shows("fade")
@pytest.mark.parametrize(("effects", "blows"), [([], [100, 100, 100, 0, 100]), ([fx("sight")], [100] * 5)])
def test_a_fade_hides_it_from_the_blind(stage, effects, blows):
    stage.tower(*effects)
    assert stage.blows(stage.enemy(trait("fade", ms=3000, lasts=1500)), 5) == blows


@shows("phase")
def test_nothing_touches_the_phased_and_it_hurries(stage):
    stage.tower(fx("sight"), fx("burn", damage=10, ms=9000), range=600)
    enemy = stage.enemy(trait("phase", ms=2100, lasts=1900, percent=50), x=0, walks=True)
    assert stage.blows(enemy, 4) == [110, 110, 0, 0]
    assert x_of(enemy) == 500


@shows("heal")
def test_a_healer_heals_others_nearby_by_no_more_than_its_own_measure(stage):
    healer = stage.enemy(trait("heal", ms=1000, radius=80, percent=10), health=1000)
    enemies = [healer, stage.enemy(x=500, health=2000), *stage.row(400, 600)]
    for enemy in enemies:
        enemy.health -= 50_000
    stage.play(1)
    assert lost(*enemies) == [500, 300, 200, 500]


@shows("brood")
def test_a_brood_has_an_end(stage):
    stage.enemy(trait("brood", ms=1000, enemy="dummy", count=2, most=3), x=100)
    counts = []
    for _ in range(3):
        stage.play(1)
        counts.append(len(list(stage.battle.enemies)))
    assert counts == [3, 4, 4]


@shows("breath")
def test_a_breath_silences_the_towers_near_it_and_their_auras(stage):
    stage.tower(fx("bless", stat="damage", percent=50))
    stage.tower(at=(9, 2))
    enemy = stage.enemy(trait("breath", ms=3000, radius=60, lasts=1100))
    assert stage.blows(enemy, 5) == [250, 250, 250, 100, 250]


@shows("quake")
@pytest.mark.parametrize(("x", "traps"), [(MIDDLE - 60, 0), (100, 1)])
def test_a_quake_breaks_the_traps_near_it(stage, x, traps):
    stage.tower(fx("trap", harm(7), name="net", ms=60_000, most=1, charges=2), range=60)
    stage.enemy(trait("quake", ms=1000, radius=110), x=x)
    stage.play(1)
    assert len(stage.battle.snares) == traps


@shows("war_cry")
def test_a_war_cry_hurries_the_others_nearby(stage):
    cry = trait("war_cry", ms=3000, radius=130, percent=50, lasts=1000)
    enemies = [stage.enemy(cry, x=200, walks=True), *stage.row(100, 0, walks=True)]
    stage.play(5)
    assert list(map(x_of, enemies)) == [700, 655, 500]


@shows("regenerate")
def test_regeneration_stops_at_full_health(stage):
    enemy = stage.enemy(trait("regenerate", percent=2))
    enemy.health -= 30_000
    assert stage.blows(enemy, 3) == [-200, -100, 0]


@shows("split")
def test_what_splits_off_goes_on_from_there_and_holds_the_wave_open(stage):
    stage.tower(ms=60_000)
    stage.enemy(trait("split", enemy="dummy", count=2), health=1)
    stage.wave().coming.clear()
    stage.play()
    assert [(one.kind, x_of(one)) for one in stage.battle.enemies] == [(DUMMY, MIDDLE), (DUMMY, MIDDLE - 12)]
    assert stage.battle.cleared == 0


@shows("grudge")
def test_its_death_enrages_its_own_nearby(stage):
    stage.tower(ms=60_000)
    stage.enemy(trait("grudge", enemy="dummy", radius=160, percent=50), health=1)
    enemies = [*stage.row(400, 100, walks=True), stage.enemy(x=380, walks=True, id="stranger")]
    stage.play(1.1)
    assert list(map(x_of, enemies)) == [560, 210, 490]


@shows("frenzy")
def test_a_hurt_boss_runs_and_uses_its_abilities_sooner(stage):
    stage.tower(range=600)
    frenzy = trait("frenzy", below=85, percent=50, haste=100)
    boss = stage.enemy(frenzy, DASH, x=0, walks=True, health=1000, **BOSS)
    stage.play(1.1)
    assert x_of(boss) == 110
    stage.play(2)
    assert x_of(boss) == 110 + 300 + 2 * 60


@shows("shell")
@pytest.mark.parametrize(
    ("effects", "attack", "blows"),
    [
        ([], {}, [100, 95, 90, 90]),
        ([], {"ms": 1100}, [100, 100, 100]),
        ([], {"type": "pure"}, [100, 100, 100]),
        ([fx("burn", damage=20, ms=9000)], {"ms": 60_000}, [119, 20, 20]),
    ],
)
def test_a_shell_grows_with_quick_hits_but_not_with_burns(stage, effects, attack, blows):
    stage.tower(*effects, **attack)
    assert stage.blows(stage.enemy(SHELL, **BOSS), len(blows)) == blows


def test_the_giant_zombie_is_as_the_rulings_say():
    giant = GAME.enemy["giant_zombie"]
    shell = next(one for one in giant.traits if one.kind == "shell")
    assert (giant.health, shell.most, giant.lives) == (1800, 40, 8)
