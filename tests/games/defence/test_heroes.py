"""A hero's walking, experience, chests and powers."""

import pytest

from tests.games.defence.stage import BOSS, GAME, MIDDLE, MINI_BOSS, POST, Stage, fx, lost, x_of
from vampir_defence.rules.experience import DAMAGE_EACH_LEVEL, THRESHOLDS, level_of
from vampir_defence.rules.terrain import cell_of, centre

ROAD = (9, 5)


@pytest.fixture
def stage():
    return Stage()


def use(stage, power, at=None):
    stage.player.bag[power] = 1
    denial = stage.order("UsePower", power=power, at=at)
    assert stage.player.bag[power] == bool(denial)
    return denial


def test_a_hero_walks_round_towers_and_over_the_road(stage):
    hero = stage.hero()
    stage.order("Walk", to=centre((9, 2)))
    stage.play()
    stage.buy("fighter")
    cells = set()
    while hero.way:
        stage.play()
        cells.add(cell_of((hero.x, hero.y)))
    assert (hero.x, hero.y) == centre((9, 2))
    assert POST not in cells


@pytest.mark.parametrize("cell", [(1, 0), (2, 0), (3, 0), (4, 0), POST, (-1, 3), (18, 3), (17, 10)])
def test_a_hero_does_not_walk_into_things_or_between_two_corners(stage, cell):
    for at in (POST, (16, 10), (17, 9)):
        stage.tower(at=at)
    assert stage.order("Walk", to=centre(cell)) == "cannot_walk_there"


@pytest.mark.parametrize(("by", "x", "experience"), [("hero", 500, 12), ("tower", 500, 4), ("tower", 620, 0)])
def test_a_hero_learns_from_its_kills_and_less_from_others_in_its_range(stage, by, x, experience):
    hero = stage.hero(range=100, damage=100 if by == "hero" else 1)
    stage.tower()
    stage.enemy(x=x, health=100)
    stage.play()
    assert hero.experience == experience * 100


def test_a_hero_learns_from_a_death_by_its_poison_and_from_each_wave():
    stage = Stage(first_wave=4)
    stage.hero(fx("poison", damage=100, ms=1000, most=1), ms=60_000)
    stage.enemy(health=150)
    stage.play(1)
    stage.finish()
    assert stage.player.hero.experience == (12 + 12 + 1.5 * 4) * 100


def test_each_level_takes_three_tenths_more_up_to_the_tenth():
    experience = [8000, 8000 + 10_400, 8000 + 10_400 + 13_520]
    assert [(level_of(one - 1), level_of(one)) for one in experience] == [(1, 2), (2, 3), (3, 4)]
    assert level_of(10**9) == 10


def test_a_level_makes_a_hero_stronger(stage):
    stage.hero()
    stage.enemy(x=500, health=1, bounty=100)
    assert stage.blows(stage.enemy(), 2) == [0, 100 + DAMAGE_EACH_LEVEL]


def test_nine_points_buy_one_branch_and_two_small_nodes(stage):
    assert stage.order("Learn", branch=0) == "not_enough_points"
    stage.player.hero.experience = THRESHOLDS[-1]
    stage.finish()
    denials = [stage.order("Learn", branch=branch) for branch in (0, 0, 0, 0, 0, 1, 2, 1)]
    assert denials == [None, None, None, None, "branch_complete", None, None, "not_enough_points"]


def test_an_ability_is_not_wasted_on_nobody(stage):
    stage.hero()
    assert stage.order("UseAbility") == "no_target"
    stage.enemy(x=0)
    assert stage.order("UseAbility") == "no_target"
    stage.enemy()
    assert stage.order("UseAbility") is None


@pytest.mark.parametrize(("figures", "chests"), [({}, 0), (MINI_BOSS, 1), (BOSS, 1)])
def test_a_boss_drops_a_chest_that_the_hero_opens_by_walking_over_it(stage, figures, chests):
    stage.tower()
    stage.enemy(health=1, **figures)
    stage.play()
    stage.finish()
    assert ([*stage.battle.chests.values()], stage.player.bag) == ([(MIDDLE, 264)] * chests, {})
    stage.order("Walk", to=(MIDDLE + 99, 264))
    stage.play(9)
    assert (stage.battle.chests, sum(stage.player.bag.values())) == ({}, chests)


@pytest.mark.parametrize("ranks", [0, GAME.perk["chests"].ranks])
def test_chests_hold_all_seven_powers_and_more_with_the_perk(ranks):
    stage = Stage(perks={"chests": ranks})
    stage.battle.chests = dict.fromkeys(range(500), centre((0, 0)))
    stage.play()
    assert len(stage.player.bag) == 7
    more = sum(stage.player.bag.values()) - 500
    assert more == pytest.approx(5 * ranks * GAME.perk["chests"].amount, rel=0.2)


@pytest.mark.parametrize("where", GAME.map)
def test_the_hero_can_reach_a_chest_wherever_a_boss_falls(where):
    terrain = GAME.map[where].terrain
    points = {road.point(left) for road in terrain.roads for left in range(0, road.length, 24_000)}
    drops = {cell_of(terrain.nearest_walkable(point, set())) for point in points}
    assert [
        cell
        for cell in drops
        if not any(terrain.way(centre(one), centre(cell), set()) for one in terrain.starts)
    ] == []


def test_a_power_is_used_once(stage):
    assert use(stage, "gold_rain") is None
    assert stage.order("UsePower", power="gold_rain") == "no_such_power"
    assert stage.earned("powers") == GAME.power["gold_rain"].gold


@pytest.mark.parametrize(
    ("power", "at", "denial"),
    [
        ("time_stop", None, "no_target"),
        ("heroic_call", None, "no_target"),
        ("meteor", ROAD, "no_target"),
        ("meteor", None, "no_target"),
        ("spike_trap", POST, "not_on_road"),
        ("glue_trap", None, "not_on_road"),
    ],
)
def test_a_power_that_would_do_nothing_is_kept(stage, power, at, denial):
    assert use(stage, power, at) == denial


def test_time_stops_for_five_seconds_and_for_a_boss_half_as_long(stage):
    enemies = [stage.enemy(x=0, walks=True, **figures) for figures in ({}, {"flying": True}, BOSS)]
    use(stage, "time_stop")
    assert "staggered" in enemies[2].states
    stage.play(6)
    assert list(map(x_of, enemies)) == [100, 100, 350]


def test_a_heroic_call_gives_half_as_many_attacks_again_for_ten_seconds(stage):
    stage.tower(ms=300, damage=1)
    enemy = stage.enemy()
    use(stage, "heroic_call")
    blows = stage.blows(enemy, 13)
    assert (blows[:10], sum(blows[10:])) == ([5] * 10, 10)


def test_a_potion_gives_five_lives(stage):
    use(stage, "healing_potion")
    assert stage.battle.lives == 105


def test_spikes_hurt_twelve_and_last_from_wave_to_wave(stage):
    use(stage, "spike_trap", ROAD)
    losses = []
    for _ in range(2):
        enemies = stage.row(*range(360, 430, 10), walks=True)
        stage.play(2)
        losses += lost(*enemies)
        stage.finish()
    assert sorted(round(loss) for loss in losses) == [0] * 2 + [40] * 12
    assert stage.player.tallies["powers"].damage == 48_000


def test_glue_halves_the_speed_of_fifteen(stage):
    use(stage, "glue_trap", ROAD)
    enemies = stage.row(*range(350, 430, 5), walks=True)
    stage.play(1.5)
    assert [one.step / one.pace for one in enemies] == [1] + [0.5] * 15


def test_a_meteor_deals_300_to_all_near_the_spot(stage):
    enemies = [
        stage.enemy(**figures)
        for figures in ({"magic": 50}, {"flying": True}, {"camouflaged": True}, {"x": 0})
    ]
    use(stage, "meteor", ROAD)
    assert lost(*enemies) == [300, 300, 300, 0]
