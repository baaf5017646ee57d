"""Waves: what they hold, how they are called, and how a run ends."""

import pytest

from tests.games.defence.stage import BOSS, GAME, Stage, lost, x_of
from vampir_defence.rules import spawning
from vampir_defence.rules.content import Mutator
from vampir_defence.rules.economy import EARLY_BONUS, wave_reward
from vampir_defence.rules.wave_plans import plan
from vampir_defence.viewing.scene import next_wave

MUTATOR = {one.id: one for one in GAME.mutators}


@pytest.fixture
def stage():
    return Stage()


def elite(mutator):
    """An elite wave with that mutator, all on the field."""
    stages = (Stage(elite=100, first_wave=12, seed=seed) for seed in range(99))
    stage = next(one for one in stages if next_wave(one.battle)["mutators"] == [mutator])
    stage.call()
    stage.play(1)
    return list(stage.battle.enemies)


def bosses(planned):
    return {kind.id: size for kind, size, _ in planned.groups if kind.rank != "normal"}


def test_a_wave_comes_when_called_and_pays_once_when_its_last_enemy_is_gone(stage):
    stage.play(3)
    assert (list(stage.battle.enemies), stage.run.busy) == ([], False)
    stage.tower(damage=10_000, ms=100)
    stage.call()
    stage.play_out()
    stage.play(3)
    assert stage.player.account.earned == {"bounties": 100, "waves": wave_reward(1)}
    assert (stage.battle.cleared, stage.battle.lives, stage.run.rests) == (1, 100, 1)


def test_a_leak_costs_its_lives_and_pays_no_bounty(stage):
    stage.call()
    stage.play_out()
    assert (stage.battle.lives, stage.battle.record.leaks_by_enemy) == (90, {"dummy": 10})
    assert stage.player.account.earned == {"waves": wave_reward(1)}


def test_the_last_life_ends_the_run_even_with_the_wave_s_last_enemy():
    stage = Stage(lives=10, difficulty="easy", first_wave=30)
    stage.call()
    stage.play_out()
    digest = stage.run.digest()
    stage.play(1)
    denials = [stage.call(), stage.order("Build", tower="bard", at=(1, 1)), stage.order("GoEndless")]
    assert denials == ["run_over", "run_over", "not_won"]
    assert (stage.battle.result, stage.battle.cleared, stage.run.digest()) == ("lost", 29, digest)


def test_an_early_call_waits_for_the_last_arrival_and_pays_a_bonus(stage):
    stage.call()
    assert stage.call() == "wave_still_coming"
    stage.play(1)
    assert stage.call() is None
    assert stage.earned("early_calls") == int(wave_reward(2) * EARLY_BONUS / 100 + 0.5)
    stage.play_out()
    assert (stage.battle.cleared, stage.earned("waves")) == (2, wave_reward(1) + wave_reward(2))


def test_every_fifth_wave_waits_for_a_clear_field():
    stage = Stage(first_wave=4)
    stage.call()
    stage.play(1)
    assert stage.call() == "field_not_clear"


@pytest.mark.parametrize(("level", "goal"), [("easy", 30), ("normal", 45), ("hard", 60), ("nightmare", 100)])
def test_the_goal_wins_and_endless_play_goes_on_from_there(level, goal):
    stage = Stage(difficulty=level, first_wave=goal - 1)
    stage.finish()
    assert stage.order("GoEndless") == "not_won"
    stage.finish()
    assert (stage.battle.result, stage.call(), next_wave(stage.battle)) == ("won", "run_over", None)
    assert stage.order("GoEndless") is None
    stage.finish()
    assert (stage.battle.result, stage.battle.cleared) == ("playing", goal + 1)


@pytest.mark.parametrize(
    ("level", "demons", "escort"), [("normal", 1, False), ("hard", 1, True), ("nightmare", 3, True)]
)
def test_the_last_wave_brings_the_great_demon(level, demons, escort):
    last = bosses(plan(Stage(difficulty=level).battle, GAME.difficulty[level].waves))
    assert (last["great_demon"], "giant_zombie" in last) == (demons, escort)


def test_generated_waves_bring_the_map_s_bosses_in_turn_at_every_fifth():
    battle = Stage(difficulty="easy").battle
    found = {number: [*bosses(plan(battle, number))] for number in range(31, 46)}
    assert {n: one for n, one in found.items() if one} == {35: ["ogre"], 40: ["young_dragon"], 45: ["ogre"]}


def test_each_template_comes_up_and_holds_only_its_own(stage):
    plans = [plan(stage.battle, number) for number in range(31, 200)]
    for template in GAME.templates:
        groups = [group for one in plans if one.template == template.id for group in one.groups]
        held = {group.kind.id for group in groups if group.kind.rank == "normal"}
        assert held == {*template.enemies, template.escort} - {None}


def test_elites_come_from_the_sixth_wave_and_two_mutators_only_after_the_thirtieth():
    battle = Stage(elite=100).battle
    assert [len(plan(battle, number).mutators) for number in range(1, 34)] == [0] * 5 + [1] * 25 + [2] * 3


@pytest.mark.parametrize("name", ["swift", "armoured", "camouflaged", "regenerating", "swarm"])
def test_a_mutator_changes_its_wave_which_pays_a_fifth_more(name):
    mutator, enemies, stage = MUTATOR[name], elite(name), Stage(first_wave=12)
    usual, one = stage.enemy(walks=True), enemies[0]
    assert (one.rank, one.bounty) == ("elite", 12)
    assert one.wave.size == round(10 * (100 + mutator.count) / 100)
    assert one.full == pytest.approx(usual.full * (100 + mutator.health) / 100, abs=1)
    assert one.step == usual.step * (100 + mutator.speed) / 100
    assert (one.physical, one.magic, one.regeneration) == (*[mutator.resistance] * 2, mutator.regeneration)
    assert sum(enemy.camouflaged for enemy in enemies) == 10 // (mutator.hidden_every or 99)
    assert vars(mutator) != vars(Mutator(id=name))


def test_late_waves_grow_harder_and_pay_no_more():
    at_30, at_31, at_60 = (Stage(first_wave=number).enemy(bounty=100) for number in (30, 31, 60))
    assert at_31.full / at_30.full == pytest.approx(1.035)
    assert at_60.full / at_30.full == pytest.approx(1.035**30)
    assert at_60.bounty < at_31.bounty < at_30.bounty == at_60.worth == 100
    assert wave_reward(29) < wave_reward(30) == wave_reward(31) == wave_reward(100)


def test_bosses_gain_up_to_three_tenths_more_health_from_the_21st_wave():
    stages = [Stage(first_wave=number) for number in (20, 21, 100)]
    at_20, at_21, at_100 = (round(stage.enemy(**BOSS).full / stage.enemy().full, 3) for stage in stages)
    assert 1 == at_20 < at_21 < at_100 == 1.3


def test_difficulty_and_map_scale_health():
    enemy = Stage("last_seal", difficulty="hard").enemy()
    assert enemy.full == 100 * GAME.difficulty["hard"].health * GAME.map["last_seal"].health


@pytest.mark.parametrize(
    ("where", "number"), [(where, 11 + 4 * n) for n, where in enumerate([*GAME.map][::2])]
)
def test_the_warning_tells_what_then_comes(where, number):
    stage = Stage(where, first_wave=number, elite=50)
    warning = next_wave(stage.battle)
    stage.call()
    coming = stage.battle.waves[0].coming
    assert dict(warning["groups"]) == {
        one.kind.id: sum(one.kind is two.kind for two in coming) for one in coming
    }
    assert warning["camouflaged"] == any(one.hidden or one.kind.camouflaged for one in coming)
    assert warning["flying"] == any(one.kind.flying for one in coming)
    assert warning["boss"] == any(one.kind.stagger for one in coming)


def test_two_entrances_take_turns():
    stage = Stage("twin_pass")
    stage.call()
    stage.play(6)
    entrances = [
        one.road.point(one.road.length) for one in sorted(stage.battle.enemies, key=lambda one: one.id)
    ]
    assert entrances[0] == entrances[2] != entrances[1] == entrances[3]


def test_the_teleporter_takes_no_time_and_no_tower_reaches_through_it():
    stage = Stage("portal_cave")
    road = stage.battle.terrain.roads[0]
    legs = GAME.map["portal_cave"].routes[0]
    enemy = spawning.spawn(stage.battle, stage.wave(), stage.battle.content.enemy["dummy"], 0)
    stage.tower(at=legs[1][0], range=20, ms=100, damage=1)
    cells = []
    while not lost(enemy):
        stage.play()
        cells.append(tuple(pixels // 48 for pixels in enemy.point))
    assert cells[-2:] == [legs[0][-1], legs[1][0]]
    assert road.length - enemy.left == len(cells) * 10_000


def test_giving_up_is_a_defeat(stage):
    enemy = stage.enemy(x=0, walks=True)
    stage.order("GiveUp")
    stage.play(1)
    assert (stage.battle.result, x_of(enemy)) == ("lost", 0)
