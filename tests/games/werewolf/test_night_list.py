"""One list for every living phone at night, and the suspect of a seat with no pick to make."""

import pytest

from tests.games.werewolf.test_guesses import honoured, move
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

ROLES = {"V": "vampire", "W": "vampire", "D": "doctor", "M": "medium", "L": "cursed"}
ROLES |= dict.fromkeys("ABCEF", "villager")


def name_suspect(scene, name, target, **details):
    return scene.send(name, commands.NameSuspect(target=scene.seat(target)), **details)


def test_every_phone_has_one_list_of_all_seats_and_knows_the_dead():
    scene = Scene.playing(ROLES)
    scene.night({"V": "A"})
    scene.close_phase()
    for name in ROLES:
        assert [seat for _, seat in scene.views[name]["village"]] == sorted(ROLES)
        assert list(scene.views[name]["dead"]) == [scene.seat("A")]


def test_only_a_living_seat_with_nobody_to_pick_names_a_suspect_and_nobody_else_hears():
    scene = Scene.playing(ROLES)
    assert scene.try_pick("A", "V") == name_suspect(scene, "D", "V") == "no_action"
    scene.frames.clear()
    assert name_suspect(scene, "A", "V") is name_suspect(scene, "M", "V") is None
    assert scene.frames.keys() == {"A", "M"}
    assert name_suspect(scene, "A", "A") == "bad_target"
    assert scene.views["A"]["night_suspect"] == scene.seat("V")
    scene.night({"V": "A"})
    assert name_suspect(scene, "B", "V") == "no_action"
    scene.close_phase()
    refusals = [name_suspect(scene, *pair) for pair in ("AV", "MV", "BA")]
    assert refusals == ["not_alive", "no_action", "bad_target"]


@pytest.mark.parametrize(
    ("when", "refusal"), [("paused", "paused"), ("late", "too_late"), ("next phase", "too_late")]
)
def test_a_pick_a_barred_pick_and_a_suspect_are_turned_away_alike(when, refusal):
    scene = Scene.playing(ROLES)
    scene.ring()
    details = {"phase": scene.room.phase, "stamp": scene.room.clock.deadline + (when == "late")}
    if when != "late":
        scene.order(room.Pause(paused=True) if when == "paused" else commands.ClosePhase(extra=True))
    picks = [scene.send("V", commands.Pick(target=scene.seat(name)), **details) for name in "AW"]
    assert {*picks, *(name_suspect(scene, "A", name, **details) for name in "AV")} == {refusal}


def test_a_tap_between_the_night_and_its_extra_time_counts():
    scene = Scene.playing(ROLES)
    scene.now = scene.room.clock.deadline + 100
    assert scene.try_pick("V", "A") is name_suspect(scene, "A", "V") is None


def test_the_final_honours_each_nights_last_suspect_as_it_was_when_the_night_began():
    scene = Scene.playing(ROLES, truce=True)
    for pair in ("AB", "AV", "BV", "VW", "LV"):
        assert name_suspect(scene, *pair) is None
    scene.night({})
    assert scene.dead == set()
    scene.close_phase()
    for pair in ("AW", "BL"):
        assert name_suspect(scene, *pair) is None
    scene.night({"V": "L"})
    assert honoured(scene) == [("A", 2, 2), ("B", 1, 2)]


def test_only_its_maker_is_told_of_a_voided_pick_or_suspect_and_only_until_the_next():
    scene = Scene.playing(ROLES, group_size=2)
    scene.pick({"V 1": "A", "V 2": "B"})
    for name in ("C 1", "E 1"):
        name_suspect(scene, name, "A")
    scene.order(room.RemoveSeat(seat=scene.seat("A")))

    def told():
        return {name: view["voided"]["name"] for name, view in scene.views.items() if "voided" in view}

    assert told() == dict.fromkeys(["V 1", "C 1", "E 1"], "A")
    scene.pick({"V 1": "B"})
    name_suspect(scene, "C 1", "V")
    move(scene, "E 1", "F")
    assert told() == {}


@pytest.mark.parametrize(
    ("rules", "reasons"),
    [
        ({}, {"B": "last_night"}),
        ({"doctor_repeat": "once", "doctor_self": False}, {"A": "already", "B": "already", "D": "self"}),
    ],
)
def test_a_doctor_is_told_why_a_seat_is_barred(rules, reasons):
    scene = Scene.playing(ROLES, **rules)
    for patient in "AB":
        scene.night({"D": patient})
        scene.close_phase()
    assert scene.views["D"]["task"]["reasons"] == {scene.seat(name): why for name, why in reasons.items()}


def test_a_hanged_jester_alone_is_told_of_his_win_and_an_early_end_takes_it_back():
    scene = Scene.playing(ROLES | {"A": "jester", "B": "jester"})
    scene.night({"V": "B"})
    scene.trial("A", {"C": "hang"})
    assert [name for name in ROLES if "won" in scene.views[name]["card"]] == ["A"]
    assert "won" not in str([scene.views[TV]["houses"], scene.views[DESK]["log"]])
    scene.order(room.EndEarly())
    assert ("won" in scene.views["A"]["card"], scene.views["A"]["card"]["points"]) == (False, 0)
