"""A result is decided once."""

import pytest

from tests.games.quiz.scene import QuizScene, questions
from tests.hall import FIVE
from tests.scene import TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts.commands import NameSuspect, Suspect

OF_A_RESULT = ("podium", "leaders", "stars", "mine", "table")


def results(scene):
    return {name: {key: view.get(key) for key in OF_A_RESULT} for name, view in scene.views.items()}


@pytest.mark.parametrize(
    "edit",
    [
        lambda scene: room.Move(members=[scene.member("B 2")], seat=scene.seat("A")),
        lambda scene: room.Move(members=[scene.member("B 2")], seat=None),
        lambda scene: room.Merge(seat=scene.seat("A"), into=scene.seat("B")),
        lambda scene: room.DeleteGroup(seat=scene.seat("A")),
    ],
)
def test_no_change_of_tables_alters_a_finished_quiz(edit):
    scene = QuizScene.asking(["A", "B"], questions(1), group_size=2)
    scene.try_answer("B 1", "right")
    scene.ask({"A 1": "right", "A 2": "right", "B 2": "wrong"}, after=5_000)
    scene.advance_to("final")
    decided = results(scene)
    assert [one["name"] for one in decided[TV]["podium"]] == ["A", "B"]
    scene.order(edit(scene))
    assert results(scene) == results(scene.restarted()) == decided


def test_a_winner_who_is_kicked_afterwards_stays_the_winner_under_a_number():
    scene = QuizScene.asking(["Ali", "Can"], questions(1))
    scene.try_answer("Ali", "right")
    scene.ask({"Can": "right"}, after=5_000)
    scene.advance_to("final")
    scene.order(room.Kick(member=scene.member("Ali")))
    assert [(one["rank"], one["name"]) for one in scene.views["Can"]["podium"]] == [(1, "#1"), (2, "Can")]
    assert (scene.mine("Can")["rank"], scene.mine("Can")["of"]) == (2, 2)


def test_the_honours_of_the_dead_stay_as_they_were_when_one_of_them_is_kicked():
    scene = Scene.playing(FIVE)
    scene.night({"Mehmet": "Ali"})
    scene.send("Ali", Suspect(seats=[scene.seat("Mehmet")]))
    scene.order(room.EndEarly())
    scene.order(room.Kick(member=scene.member("Ali")))
    assert [(one["name"], one["hits"]) for one in scene.views[TV]["final"]["oracles"]] == [("#4", 1)]


def test_no_change_of_names_alters_who_is_honoured():
    scene = Scene.playing({"V": "vampire"} | dict.fromkeys("ABCDEFG", "villager"))
    for name in "ABCDEFG":
        scene.send(name, NameSuspect(target=scene.seat("V")))
    scene.night({})
    scene.order(room.EndEarly())
    scene.order(room.Kick(member=scene.member("G")))
    scene.order(room.Rename(member=scene.member("A"), name="Zeki"))
    assert [one["name"] for one in scene.views[TV]["final"]["oracles"]] == ["B", "C", "D", "E", "Zeki"]


def test_a_hidden_name_keeps_no_place_in_the_alphabet_among_equals():
    scene = QuizScene.asking(["Ali", "Can", "Ece"], questions(1))
    scene.ask(dict.fromkeys(["Ali", "Can", "Ece"], "right"))
    scene.advance_to("final")
    scene.order(room.ShowNames(ids=[scene.member("Can")], shown=False))
    assert [one["name"] for one in scene.views[TV]["podium"]] == ["#2", "Ali", "Ece"]


def test_a_guest_who_changes_tables_after_the_final_keeps_their_own_role_and_result():
    scene = Scene.playing(FIVE, group_size=2)
    scene.order(room.RemoveSeat(seat=scene.seat("Mehmet")))
    card = scene.views["Mehmet 1"]["card"]
    scene.join("Late")
    scene.order(room.Move(members=[scene.member("Mehmet 1"), scene.member("Late")], seat=scene.seat("Ali")))
    assert (scene.views["Mehmet 1"]["card"], card["points"]) == (card, 0)
    assert "card" not in scene.views["Late"]
    assert len(scene.views["Late"]["mates"]) == 4
    assert scene.restarted().views == scene.views
