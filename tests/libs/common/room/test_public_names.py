"""One public name for each seat, which results follow."""

from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room

FOUR = {"Mehmet": "vampire", "Ali": "villager", "Can": "villager", "Ece": "villager"}


def finished(**options):
    scene = Scene.playing(FOUR, **options)
    scene.order(room.EndEarly())
    return scene


def test_a_kicked_guest_goes_by_a_number_until_let_back():
    scene = finished()
    ali = scene.member("Ali")
    scene.order(room.Kick(member=ali))
    assert scene.views["Can"]["names"] == {ali: "#2"}
    assert scene.views[TV]["houses"][ali]["name"] == "#2"
    assert "Ali" not in str(scene.restarted().views[TV])
    assert scene.views[DESK]["members"][ali].items() >= {"name": "Ali", "alias": "#2"}.items()

    scene.order(room.Readmit(member=ali))
    assert scene.views["Can"]["names"] == {ali: "Ali"}


def test_a_name_that_was_hidden_stays_hidden_through_a_kick_and_its_undoing():
    scene = finished()
    ali = scene.member("Ali")
    scene.order(room.ShowNames(ids=[ali], shown=False))
    scene.order(room.Kick(member=ali))
    scene.order(room.Readmit(member=ali))
    assert scene.views["Can"]["names"] == {ali: "#2"}


def test_a_closed_group_in_a_result_can_be_hidden_and_yields_its_name_to_a_new_one():
    scene = finished(group_size=1)
    ali, can = scene.seat("Ali"), scene.seat("Can")
    scene.order(room.Rematch())
    scene.order(room.DeleteGroup(seat=ali))
    scene.order(room.DeleteGroup(seat=can))
    assert "names" not in scene.views[TV]

    scene.order(room.ShowNames(ids=[ali], shown=False))
    scene.order(room.MakeGroups(names=["can"]))
    assert scene.views[TV]["names"] == {ali: "#2", can: "#3"}


def test_every_screen_is_told_of_every_finished_game():
    scene = finished()
    scene.order(room.Rematch())
    scene.start(FOUR)
    assert [row["number"] for row in scene.views["Ali"]["finished"].values()] == [1]
    scene.order(room.EndEarly())
    assert list(scene.views["Ali"]["finished"]) == list(scene.room.finished)
