"""What holds of any run, whatever its player does."""

import os
import subprocess
import sys

import pytest

from tests.games.defence.random_run import record, replay
from tests.games.defence.stage import GAME, Stage, fx
from tests.games.defence.viewer import Viewer
from vampir_defence.rules.economy import wave_reward
from vampir_defence.rules.numbers import STEPS
from vampir_defence.viewing.frames import EXACT_EVERY, THOROUGH_EVERY

seeded = pytest.mark.parametrize("seed", range(7))


@seeded
def test_a_replay_from_any_rest_equals_the_live_run(seed):
    recording = record(seed)
    for rest in range(1, len(recording.rests)):
        *_, run = replay(recording, rest)
        assert run.digest() == recording.digest


@seeded
def test_gold_damage_and_waves_add_up_at_every_tick_without_the_refused_orders(seed):
    recording, enemies, cleared = record(seed), set(), []
    for run in replay(recording):
        battle, player = run.battle, run.battle.players[0]
        account = player.account
        assert account.start + sum(account.earned.values()) - sum(account.spent.values()) == account.gold >= 0
        assert all(unit.takings <= unit.kit.purse for unit in battle.units)
        enemies.update(battle.enemies)
        cleared.append(battle.cleared)
    assert run.digest() == recording.digest
    assert cleared == sorted(cleared)
    assert account.earned["waves"] == sum(map(wave_reward, range(cleared[0] + 1, cleared[-1] + 1)))
    assert all(0 <= enemy.health <= enemy.full and enemy.left <= enemy.road.length for enemy in enemies)


@pytest.mark.parametrize("kind", GAME.tower)
def test_the_damage_that_is_counted_is_the_health_that_was_lost(kind):
    stage = Stage(classes=[kind, *(one for one in GAME.tower if one != kind)][:6])
    for path in range(3):
        stage.buy(kind, *[0] * path, 4, at=(8 + path, 4))
    enemies = [stage.enemy(x=x, health=x - 290, walks=True, physical=20) for x in range(300, 500, 10)]
    stage.play(4)
    tally = stage.player.tallies[kind]
    assert tally.damage == sum(enemy.full - enemy.health for enemy in enemies)
    assert tally.kills == sum(not enemy.health for enemy in enemies) == stage.earned("bounties") / 10 > 0


@seeded
def test_viewers_agree_with_the_battle_and_change_nothing_at_any_speed(seed):
    recording, speed, viewers = record(seed), seed % 4 + 1, []
    for step, run in enumerate(replay(recording)):
        count, between = divmod(step, speed)
        if between:
            continue
        frame = run.frame()
        for viewer in viewers:
            viewer.take(frame)
        if count % 40 == 1 or not viewers:
            viewers[1:] = [Viewer(run.whole())]
        if count % EXACT_EVERY == 0:
            truth = Viewer(run.whole())
            enemies = {enemy.id: enemy for enemy in run.battle.enemies}
            assert truth.scene["gold"] == [run.battle.players[0].account.gold]
            for viewer in viewers:
                assert viewer.picture() == truth.picture()
                assert viewer.enemies.keys() == enemies.keys()
                for key, enemy in enemies.items():
                    assert abs(viewer.lefts[key] - enemy.left / STEPS) < 4
                    assert 0 <= viewer.enemies[key]["health"] - enemy.health / 100 < 1
    assert run.digest() == recording.digest


def test_a_viewer_who_joins_during_a_short_stun_sees_it_end():
    stage = Stage()
    stage.enemy()
    stage.run.frame()
    stage.tower(fx("hold", how="stun", ms=100), ms=60_000)
    stage.play()
    stage.run.frame()
    viewer = Viewer(stage.run.whole())
    for _ in range(2 * THOROUGH_EVERY):
        stage.play()
        viewer.take(stage.run.frame())
    assert [enemy["signs"] for enemy in viewer.enemies.values()] == [0]


def test_a_minion_is_shown_whole_from_the_tick_at_which_it_rises():
    stage = Stage()
    stage.tower(fx("raise", name="dead", creature="wall", most=1, corpses=1))
    stage.enemy().health = 1
    viewer = Viewer(stage.run.frame())
    stage.play()
    viewer.take(stage.run.frame())
    for one in (viewer, Viewer(stage.run.whole())):
        assert [minion["attack"]["damage"] for minion in one.scene["minions"].values()] == [10]


def test_a_late_wave_ends_against_the_most_controlling_defence():
    paths = {"fighter": 2, "wizard": 1, "bard": 0, "monk": 1, "warlock": 2, "druid": 0}
    stage = Stage(classes=[*paths], hero="chronomancer", first_wave=30, gold=10**6, lives=999)
    stage.player.hero.x, stage.player.hero.y = 100, 264
    for x, (kind, path) in enumerate(paths.items()):
        for y, tier in ((4, 4), (6, 2), (3, 2)):
            stage.buy(kind, *[0] * path, tier, at=(x, y))
    stage.wave().coming.clear()
    stage.row(0, 10, 20, walks=True, health=10**9, speed=60)
    for _ in range(70):
        stage.order("UseAbility")
        stage.play(1)
    assert (stage.battle.cleared, stage.battle.lives) == (30, 996)


def test_another_process_with_another_hash_seed_gives_the_same_digest():
    command = [sys.executable, "-m", "tests.games.defence.random_run"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "12345"}, text=True)
    assert printed.strip() == record(0).digest
