"""The hall round the tables. One table's rules are in test_together.py."""

from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from tests.games.defence.siege_scene import SiegeScene
from tests.hall import crowd
from tests.random_play import random_step
from tests.registry import GAMES, told
from tests.scene import DESK, TIMER, TV
from vampir_common.contracts.room import commands as room
from vampir_defence import content
from vampir_defence.contracts.terms import MOST_GUESTS
from vampir_defence.siege.contracts.commands import ConfigureSiege, NextWave
from vampir_defence.siege.contracts.terms import PRIMER, WAVE, SiegeMap, SiegeRules
from vampir_defence.siege.rules import featuring
from vampir_engine.snapshot import freeze, thaw


def test_the_host_may_choose_any_map_of_the_campaign():
    assert list(get_args(SiegeMap)) == [one.id for one in content.load().campaign]


def test_individuals_are_dealt_into_even_teams_and_each_gets_their_teams_result():
    scene = SiegeScene()
    assert scene.send(DESK, room.Start()) == scene.views[DESK]["problem"] == "no_players"
    scene.join(*(names := crowd(13)))
    assert scene.views[DESK]["tables_foreseen"] == 3
    scene.begin()
    assert scene.teams() == {"Vega": 5, "Altair": 4, "Rigel": 4}
    for name in names:
        assert scene.views[name]["team_names"][scene.views[name]["run"]["seat"]] == name

    vega = [name for name in names if scene.views[name]["team"]["name"] == "Vega"]
    for name in vega:
        scene.build(name)
    scene.play_wave()
    scene.end()
    merits = scene.merits()
    assert (len(merits), {name for name in merits if merits[name] == 100}) == (13, set(vega))


def test_late_individuals_fill_the_smallest_team_and_then_open_another():
    scene = SiegeScene()
    scene.join("Ali")
    scene.begin()
    scene.play_wave()
    scene.join(*(late := [f"Guest {number}" for number in range(10)]))
    assert "run" not in scene.views[late[0]]
    scene.conduct()
    assert sorted(scene.teams().values()) == [2, 9]
    place = scene.views[late[-1]]["run"]
    battle = scene.runs[place["id"]].battle
    assert (battle.wave, battle.waves) == (1, [])
    assert battle.players[place["seat"]].account.gold > 300


def test_guests_with_no_group_become_a_group_or_if_few_join_one():
    for loose, teams in [(4, {"A": 2, "Vega": 4}), (2, {"A": 4})]:
        scene = SiegeScene()
        scene.seat_groups(["A"], 2)
        scene.join(*crowd(loose))
        scene.begin()
        assert scene.teams() == teams
        scene.play_wave()
        scene.end()
        assert scene.merits().keys() == teams.keys()


def test_a_seat_follows_moves_and_kicks_and_is_kept_for_a_return():
    scene = SiegeScene.at_tables("A", "B")
    guest, view = scene.member("A 2"), lambda: scene.views["A 2"]
    home, away = view()["run"], scene.views["B 1"]["run"]["id"]
    scene.order(room.Move(members=[guest], seat=scene.seat("B")))
    assert "run" not in view()
    scene.conduct()
    assert (view()["run"], view()["team_names"]) == ({"id": away, "seat": 2}, ["B 1", "B 2", "A 2"])
    scene.order(room.Kick(member=guest))
    assert not view().keys() & {"run", "team", "team_names"}
    assert "A 2" not in scene.views["B 1"]["team_names"]
    scene.order(room.Readmit(member=guest))
    scene.order(room.Merge(seat=scene.seat("B"), into=scene.seat("A")))
    assert (view()["run"], scene.teams()) == (home, {"A": 4})


def test_a_guest_beyond_a_tables_last_seat_looks_on():
    scene = SiegeScene.at_tables("A", size=MOST_GUESTS + 1)
    seats = [scene.views[f"A {number}"]["run"]["seat"] for number in (MOST_GUESTS, MOST_GUESTS + 1)]
    assert seats == [MOST_GUESTS - 1, -1]


def test_waves_follow_the_halls_clock_to_the_end():
    scene = SiegeScene.at_tables("A")
    assert scene.views[TV]["clock"]["length"] == PRIMER
    scene.ring()
    assert (scene.plan.terms["wave"], scene.views[TV]["clock"]["length"]) == (1, WAVE)
    scene.order(room.Pause(paused=True))
    assert scene.plan.state == "paused"
    scene.order(room.Pause(paused=False))
    scene.ring(late=10_000)
    assert (scene.plan.state, scene.plan.terms["wave"]) == ("paused", 1)
    assert scene.send(DESK, ConfigureSiege(rules=SiegeRules())) == "wrong_phase"
    assert scene.send(DESK, NextWave(), phase=scene.room.phase - 1) == "too_late"
    assert scene.send("A 1", room.RunsReported(summaries={})) == "not_allowed"
    scene.order(NextWave())
    while scene.phase == "wave":
        scene.ring()
    assert (scene.phase, scene.plan.terms["wave"]) == ("tally", 12)
    scene.conduct()
    assert (scene.phase, scene.plan.state) == ("final", "over")


def test_the_end_waits_for_every_table_unless_the_host_insists():
    scene = SiegeScene.at_tables("A", "B")
    scene.build("A 1")
    scene.play_wave()
    scene.order(room.EndEarly())
    unended = {name: run.summary() for name, run in scene.runs.items()}
    for summaries in (unended, {}):
        assert scene.send(TIMER, room.RunsReported(summaries=summaries)) is None
    assert scene.phase == "tally"
    scene.order(room.EndEarly())
    assert scene.merits() == {"A": 100, "B": 0}

    scene.order(room.Rematch())
    assert not scene.views["A 1"].keys() & {"run", "team", "podium"}
    scene.begin()
    assert scene.views["A 1"]["run"]["id"] not in unended
    scene.order(room.EndEarly())
    assert not scene.finished().played


def test_the_recap_tells_who_led_and_who_defended():
    scene = SiegeScene.at_tables("A", "B")
    scene.build("B 2")
    scene.play_wave()
    scene.play_wave()
    scene.end()
    cards = {beat["card"]["kind"]: beat["card"] for beat in told(scene.happened(), scene.finished())["beats"]}
    assert [cards["opening"][key] for key in ("waves", "tables", "players", "built")] == [2, 2, 4, 2]
    assert [(lead["name"], lead["number"]) for lead in cards["leads"]["leads"]] == [("B", 1)]
    best = cards["defenders"]["honours"][-1]
    assert (best["player"], best["table"]["name"]) == ({"id": scene.member("B 2"), "name": "B 2"}, "B")
    assert cards["winners"]["winners"] == scene.views["A 1"]["podium"]
    assert cards["winners"]["winners"][0]["name"] == "B"


def test_the_tv_goes_to_the_table_in_danger_calmly_and_in_time_to_every_table():
    scene = SiegeScene.at_tables("A", "B", "C")
    for name in ("A 1", "A 2", "B 1", "B 2"):
        scene.build(name)
    scene.order(NextWave())
    for _ in range(50):
        scene.now += 2000
        scene.conduct(ticks=20)
    cuts = [event for event in scene.happened() if event.type == "table_featured"]
    assert [cut.table for cut in cuts[:3]] == [scene.seat(name) for name in "ACB"]
    assert min(after.at - before.at for before, after in pairwise(cuts)) >= featuring.SHORTEST


def test_no_device_learns_the_seed_and_no_phone_hears_of_another_table():
    class OtherSeed(Random):
        def getrandbits(self, bits):
            return super().getrandbits(bits) ^ (bits == 31)

    def played(chance):
        scene = SiegeScene()
        scene.seat_groups(["A", "B"], 2)
        scene.chance.__class__ = chance
        scene.begin()
        scene.order(NextWave())
        scene.conduct()
        return scene

    one, other = played(type("SameSeed", (Random,), {})), played(OtherSeed)
    assert one.plan.terms["seed"] != other.plan.terms["seed"]
    assert one.frames == other.frames

    heard = len(one.frames["A 1"]), len(one.frames[TV])
    one.conduct(ticks=30)
    assert (len(one.frames["A 1"]), len(one.frames[TV])) == (heard[0], heard[1] + 1)
    assert one.views["B 1"]["run"]["id"] not in "".join(one.frames["A 1"])


def test_a_hidden_name_leaves_every_view_and_a_restart_shows_the_same():
    scene = SiegeScene.at_tables("Rude", "B")
    scene.build("Rude 1")
    scene.play_wave()
    scene.order(
        room.ShowNames(ids=[scene.seat("Rude"), scene.member("Rude 1"), scene.member("Rude 2")], shown=False)
    )
    scene.end()
    assert "Rude" not in str([scene.views[TV], scene.views["B 1"], scene.views["Rude 1"]["team_names"]])
    assert scene.restarted().views == scene.views
    assert thaw(GAMES, freeze(GAMES, scene.runtime.stored))


@pytest.mark.parametrize("seed", range(4))
def test_whatever_anyone_does_patched_views_are_a_replays_and_no_two_guests_share_a_seat(seed):
    scene, chance = SiegeScene(seed), Random(seed)
    scene.seat_groups(["A", "B", "C"], 2) if seed % 2 else scene.join(*crowd(7))
    for _ in range(250):
        random_step(scene, chance)
        if scene.room.status == "playing" and chance.random() < 0.1:
            scene.send(DESK, chance.choice([NextWave(), NextWave(), room.EndEarly()]))
        if scene.room.status == "playing" and chance.random() < 0.2:
            scene.conduct(ticks=5)
        seats = {(view["me"]["id"], *view["run"].values()) for view in scene.views.values() if "run" in view}
        assert len({seat[1:] for seat in seats}) == len(seats)
    assert scene.room.game
    assert scene.restarted().views == scene.views
