from copy import deepcopy
from itertools import product
from random import Random

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from tests.games.quiz.scene import QuizScene
from tests.random_play import random_game, random_step
from tests.registry import GAMES, told
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.events import GameFinished, GameStarted
from vampir_quiz.contracts.recap import Recap
from vampir_quiz.contracts.views import QuizView
from vampir_werewolf.bots.targets import open_targets
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.story import Story
from vampir_werewolf.contracts.views import View
from vampir_werewolf.rules.asks import ask_of
from vampir_werewolf.rules.roles import escort

SEEDS = range(40)
QUIZ_VIEW, RECAP = TypeAdapter(QuizView), TypeAdapter(Recap)
VIEW, STORY = TypeAdapter(View), TypeAdapter(Story)


def stories_of(scene):
    happened = []
    for event in (
        event for commit in scene.journal for event in GAMES.commit.model_validate_json(commit).events
    ):
        happened = [] if isinstance(event, GameStarted) else [*happened, event]
        if isinstance(event, GameFinished):
            yield told(happened, event)


def after_random_play(seed, steps):
    scene, chance = random_game(seed), Random(seed)
    for _ in range(steps):
        random_step(scene, chance)
    return scene


@pytest.mark.parametrize("seed", SEEDS)
def test_a_replay_gives_the_live_state_and_the_views_that_were_patched_together(seed):
    scene, chance = random_game(seed), Random(seed)
    for _ in range(4):
        for _ in range(120):
            random_step(scene, chance)
        restarted = scene.restarted()
        assert restarted.runtime.aggregate == scene.runtime.aggregate
        assert restarted.views == scene.views
        for view in scene.views.values():
            VIEW.validate_json(to_json(view), strict=True)


@pytest.mark.parametrize("seed", SEEDS[:16])
def test_a_quiz_replays_alike_and_can_be_played_to_its_end_and_retold(seed):
    mode, group_size = ["classic", "survival"][seed % 2], [None, 2][seed // 2 % 2]
    scene, chance = QuizScene.asking("ABCDEF", group_size=group_size, seed=seed, mode=mode), Random(seed)
    for _ in range(6):
        for _ in range(50):
            random_step(scene, chance)
        restarted = scene.restarted()
        assert (restarted.runtime.aggregate, restarted.views) == (scene.runtime.aggregate, scene.views)
        for view in scene.views.values():
            QUIZ_VIEW.validate_json(to_json(view), strict=True)
    if scene.room.status == "playing":
        scene.advance_to("final")
    assert [RECAP.validate_python(recap, strict=True) for recap in stories_of(scene)]


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_refusal_changes_nothing(seed):
    scene, chance = random_game(seed), Random(seed)
    for _ in range(150):
        before = deepcopy(scene.runtime.aggregate)
        if not random_step(scene, chance):
            assert scene.runtime.aggregate == before


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_was_done_the_moderator_can_play_the_game_to_its_end(seed):
    scene = after_random_play(seed, steps=seed * 5)
    for _ in range(200):
        if scene.room.status != "playing":
            return
        if scene.phase == "discussion":
            scene.order(commands.Nominate(seat=scene.play.living()[0]))
            scene.order(room.Pause(paused=False))
            for name in list(scene.views):
                scene.send(name, commands.Vote(ballot="hang"))
        elif scene.phase == "revote":  # Nobody is left who can vote.
            scene.order(room.RemoveSeat(seat=scene.play.day.accused))
        elif scene.room.clock.closes and scene.room.clock.deadline:
            scene.ring()
        else:
            scene.close_phase()
    pytest.fail(f"Stalled in {scene.phase}")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_arrival_does_not_change_a_night(seed):
    def night(shuffler):
        scene, chance = random_game(seed, night="phone"), Random(seed)
        picks = [
            scene.envelope(name, commands.Pick(target=chance.choice(open_targets(view))))
            for name, view in scene.views.items()
            if open_targets(view)
        ]
        shuffler.shuffle(picks)
        for pick in picks:
            scene.turn(pick)
        scene.night({})
        return scene.journal[-2:], scene.views

    first, second = night(Random(1)), night(Random(2))
    assert first[1] == second[1]
    assert [GAMES.commit.model_validate_json(c).events for c in first[0]] == [
        GAMES.commit.model_validate_json(c).events for c in second[0]
    ]


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_the_list_that_a_phone_works_out_is_the_one_that_the_rules_allow(seed):
    scene, chance, lists = random_game(seed, night="phone"), Random(seed), 0
    for _ in range(200):
        random_step(scene, chance)
        for view in scene.views.values():
            if "roll" in (task := view.get("task", {})) and "spent" not in task:
                ask = ask_of(scene.play, view["me"]["seat"]["id"])
                assert {*open_targets(view)} == {
                    seat for seat in scene.play.cast if ask.allows(scene.play, seat)
                }
                lists += 1
    assert lists


def test_a_phone_is_sent_the_names_once_and_under_1500_bytes_in_a_round():
    scene = Scene.playing({f"Guest {n}": "vampire" if n < 9 else "villager" for n in range(200)})
    for victim in (10, 20):
        scene.frames.clear()
        scene.send("Guest 50", commands.NameSuspect(target=scene.seat("Guest 0")))
        scene.night({"Guest 0": f"Guest {victim}"})
        scene.trial(f"Guest {victim + 1}", {"Guest 50": "hang"})
    assert sum(map(len, scene.frames["Guest 50"])) < 1500, scene.frames["Guest 50"]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_tv_is_never_sent_a_role_that_is_not_public(seed):
    scene, chance = random_game(seed), Random(seed)
    for _ in range(300):
        random_step(scene, chance)
        tv = scene.views[TV]
        assert not tv.keys() & {
            "roles",
            "card",
            "pack",
            "bites",
            "awaited",
            "offline",
            "calls",
            "extra",
            "plan",
        }
        for house in tv.get("houses", {}).values():
            character = scene.play.cast[house["id"]]
            made_public = not house["alive"] or character.pardoned or character.weight > 1
            assert "role" not in house or "final" in tv or made_public


@pytest.mark.parametrize("seed", SEEDS)
def test_every_finished_game_has_a_story_that_runs_forwards(seed):
    scene = after_random_play(seed, steps=300)
    scene.send(DESK, room.EndEarly())
    stories = [STORY.validate_python(story, strict=True) for story in stories_of(scene)]
    assert stories
    for cut in (cut for story in stories for cut in story["cuts"].values()):
        starts = [part["start"] for chapter in cut["chapters"] for part in [chapter, *chapter["beats"]]]
        times = [*starts, cut["ending"], cut["length"]]
        assert times == sorted(set(times))


def test_every_web_of_five_escorts_comes_out_as_the_rule_is_worded():
    for hosts in product("ABCDEx", repeat=5):
        wishes = {one: host for one, host in zip("ABCDE", hosts, strict=True) if host != one}
        out, home = set(), set()
        for _ in wishes:
            out = {one for one in wishes if all(other in home for other in wishes if wishes[other] == one)}
            home = {wishes[one] for one in out}
        assert escort.go_out(wishes) == {one: wishes[one] for one in out}


def test_a_vote_is_sent_to_the_voter_the_tv_and_the_desk_alone():
    scene = Scene.playing({f"P{n}": "vampire" if n < 9 else "villager" for n in range(50)})
    scene.night({})
    scene.order(commands.Nominate(seat=scene.seat("P0")))
    scene.frames.clear()
    scene.vote({"P20": "hang"})
    assert scene.frames.keys() == {"P20", TV, DESK}
