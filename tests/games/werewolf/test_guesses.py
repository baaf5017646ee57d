"""The game of the dead, and the first night on which nobody dies."""

import pytest

from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

ROLES = {"V": "vampire", "W": "vampire"} | dict.fromkeys("ABCDEFG", "villager")


def suspect(scene, name, seats):
    return scene.send(name, commands.Suspect(seats=[scene.seat(seat) for seat in seats]))


def test_the_final_honours_the_best_guessers_apart_from_the_points():
    scene = Scene.playing(ROLES)
    assert suspect(scene, "A", "V") == "no_action"
    scene.night({"V": "A"})
    scene.order(room.RemoveSeat(seat=scene.seat("B")))
    assert suspect(scene, "A", "VWC") == suspect(scene, "A", "B") == "bad_target"
    for name, seats in (("A", "CD"), ("A", "VW"), ("B", "VC")):
        assert suspect(scene, name, seats) is None
    scene.trial("V", {"C": "hang"})
    assert scene.views["A"]["hunch"]["seats"] == []
    for name in "ABV":
        assert suspect(scene, name, "W") is None
    scene.order(room.RemoveSeat(seat=scene.seat("W")))
    oracles = scene.views[TV]["final"]["oracles"]
    assert [(one["name"], one["hits"], one["guesses"]) for one in oracles] == [("A", 3, 3), ("B", 2, 3)]
    assert scene.views["A"]["card"]["points"] == scene.views["C"]["card"]["points"] == 1


def test_a_guess_cannot_be_taken_back_once_its_seat_has_died():
    scene = Scene.playing(ROLES, reveal="always")
    scene.night({"V": "A"})
    suspect(scene, "A", "C")
    scene.order(room.RemoveSeat(seat=scene.seat("C")))
    assert suspect(scene, "A", "VW") == "bad_target"
    assert suspect(scene, "A", "V") is None
    assert [seat["name"] for seat in scene.views["A"]["hunch"]["seats"]] == ["C", "V"]


def test_a_guess_is_sent_to_its_guesser_alone():
    scene = Scene.playing(ROLES, group_size=2)
    scene.night({"V 1": "A"})
    scene.frames.clear()
    suspect(scene, "A 1", "V")
    assert scene.frames.keys() == {"A 1"}


@pytest.mark.parametrize("night", ["phone", "classic"])
def test_in_a_truce_nobody_dies_on_the_first_night_and_the_seer_still_looks(night):
    scene = Scene.playing(ROLES | {"A": "escort", "B": "seer", "C": "doctor"}, truce=True, night=night)

    def pick(name, target):
        if night == "phone":
            return scene.try_pick(name, target)
        call = "vampires" if name == "V" else scene.seat(name)
        return scene.send(DESK, commands.RecordPick(call=call, target=scene.seat(target)))

    assert [pick(*pair) for pair in ("VD", "CD", "AV", "BW")] == ["no_action", "no_action", None, None]
    scene.night({})
    assert (scene.dead, scene.play.cast[scene.seat("B")].learned[0].finding) == (set(), "vampire")
    scene.close_phase()
    assert pick("V", "D") is None
    scene.night({})
    assert scene.dead == {"D"}


def honoured(scene):
    scene.order(room.EndEarly())
    return [(one["name"], one["hits"], one["guesses"]) for one in scene.views[TV]["final"]["oracles"]]


@pytest.mark.parametrize("by_day", [["CV"], ["V", "VC"]])
def test_a_guess_keeps_its_first_mark_when_its_seat_turns(by_day):
    scene = Scene.playing(ROLES | {"C": "cursed"})
    scene.order(room.RemoveSeat(seat=scene.seat("A")))
    suspect(scene, "A", "C")
    scene.night({"V": "C"})
    for seats in by_day:
        assert suspect(scene, "A", seats) is None
    assert honoured(scene) == [("A", 1, 2)]


def move(scene, member, seat):
    scene.order(room.Move(members=[scene.member(member)], seat=seat and scene.seat(seat)))


def kick_and_readmit(scene, member):
    scene.order(room.Kick(member=scene.member(member)))
    scene.order(room.Readmit(member=scene.member(member)))


def open_a_vampire_table(scene, member):
    scene.order(commands.AddGroup(name="New", role="vampire", members=[scene.member(member)]))


WAYS_THROUGH_THE_PACK = {
    "moved": ("V 1", lambda scene: None),
    "unseated": ("V 1", lambda scene: move(scene, "V 1", None)),
    "merged": ("V 1", lambda scene: scene.order(room.Merge(seat=scene.seat("V"), into=scene.seat("D")))),
    "deleted": ("V 1", lambda scene: scene.order(room.DeleteGroup(seat=scene.seat("V")))),
    "readmitted": ("V 1", lambda scene: kick_and_readmit(scene, "V 1")),
    "visiting": ("D 1", lambda scene: move(scene, "D 1", "V")),
    "visiting the dead": (
        "D 1",
        lambda scene: (scene.order(room.RemoveSeat(seat=scene.seat("V"))), move(scene, "D 1", "V")),
    ),
    "added": ("D 1", lambda scene: open_a_vampire_table(scene, "D 1")),
    "turned": ("C 1", lambda scene: (scene.close_phase(), scene.night({"V 1": "C"}), scene.close_phase())),
}


@pytest.mark.parametrize("way", WAYS_THROUGH_THE_PACK)
def test_whoever_has_known_the_pack_never_scores(way):
    member, pass_through = WAYS_THROUGH_THE_PACK[way]
    scene = Scene.playing(ROLES | {"C": "cursed"}, group_size=2)
    scene.night({"V 1": "A"})
    pass_through(scene)
    move(scene, member, "A")
    assert suspect(scene, member, "W") is suspect(scene, "A 1", "W") is None
    assert honoured(scene) == [("A 1", 1, 1)]


def test_sitting_down_among_the_vampires_after_the_end_costs_no_honour():
    scene = Scene.playing(ROLES, group_size=2)
    scene.night({"V 1": "A"})
    suspect(scene, "A 1", "W")
    before = honoured(scene)
    move(scene, "A 1", "V")
    assert [one["name"] for one in scene.views[TV]["final"]["oracles"]] == [before[0][0]] == ["A 1"]
