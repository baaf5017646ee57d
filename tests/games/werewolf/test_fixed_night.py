"""A night is as long whether or not the vampires agree."""

import json

import pytest

from tests.games.werewolf.test_secrecy import VILLAGERS, same_bytes
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Rules, Setup

PAIR = {"V": "vampire", "W": "vampire"} | VILLAGERS


def seconds_of_night(scene):
    began = scene.room.clock.length
    while scene.phase == "night":
        length = scene.room.clock.length
        scene.ring()
    assert began == 60_000
    return length // 1000


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("second", ["vampire", "cursed"])
def test_a_tie_cannot_be_told_from_a_night_on_which_the_vampires_passed(second, by_hand):
    def world(bites):
        scene = Scene.playing(PAIR | {"W": second})
        scene.night({"V": "W"} if second == "cursed" else {})
        scene.close_phase()
        scene.pick(bites)
        while scene.phase == "night":
            scene.order(commands.ClosePhase(extra=scene.play.extra_time)) if by_hand else scene.ring()
        return scene

    same_bytes([world({"V": "Ali", "W": "Can"}), world({"V": "pass", "W": "pass"})], TV, "Ali")


@pytest.mark.parametrize(
    ("second", "rules", "seconds"),
    [
        ("vampire", {}, 90),
        ("cursed", {}, 90),
        ("doctor", {}, 60),
        ("vampire", {"truce": True}, 60),
        ("vampire", {"fixed_night": False}, 60),
    ],
)
def test_the_extra_time_runs_wherever_the_room_could_fear_a_tie(second, rules, seconds):
    scene = Scene.playing(PAIR | {"W": second}, **rules)
    assert ("extra_due" in scene.views[DESK]) == (seconds == 90)
    assert seconds_of_night(scene) == seconds


def test_the_night_stays_long_when_one_vampire_is_left():
    scene = Scene.playing(PAIR)
    scene.order(room.RemoveSeat(seat=scene.seat("W")))
    assert seconds_of_night(scene) == 90


@pytest.mark.parametrize("role", ["vampire", "villager"])
def test_any_group_added_to_a_lone_vampires_game_brings_the_extra_time(role):
    scene = Scene.playing({"V": "vampire"} | VILLAGERS, group_size=1)
    scene.night({})
    scene.join("Late")
    scene.order(commands.AddGroup(name="New", role=role, members=[scene.member("Late")]))
    scene.close_phase()
    assert seconds_of_night(scene) == 90


def test_a_room_set_up_when_short_nights_were_the_default_gets_long_ones_until_its_host_says_otherwise():
    scene = Scene()
    scene.order(commands.Configure(setup=Setup(rules=Rules(fixed_night=False, truce=True))))
    assert scene.restarted().views[DESK]["plan"]["setup"]["rules"]["fixed_night"] is False

    commit = json.loads(scene.journal[-1])
    commit["events"] = [{"type": "configured", "setup": commit["events"][0]["setup"]}]
    scene.journal[-1] = json.dumps(commit)
    assert Rules(**scene.restarted().views[DESK]["plan"]["setup"]["rules"]) == Rules(
        fixed_night=True, truce=True
    )
