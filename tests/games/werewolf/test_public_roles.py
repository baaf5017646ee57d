"""What screens are told of Mayors, lovers and loners."""

from tests.scene import TV, Scene
from vampir_werewolf.contracts import commands

VILLAGE = {"Volkan": "vampire", "Ali": "villager", "Can": "villager", "Nur": "villager"}


def names(houses):
    return [house["name"] for house in houses]


def test_every_phone_may_declare_until_the_decks_mayors_are_known():
    scene = Scene.playing(VILLAGE | {"Gül": "mayor", "Ece": "mayor"})
    assert "declarable" not in scene.views["Ali"]
    scene.night({"Volkan": "Ece"})
    assert scene.send("Gül", commands.Declare()) is None
    assert scene.views["Ali"]["declarable"], "Ece's role is still a secret."
    scene.order(commands.Reveal(seat=scene.seat("Ece")))
    assert "declarable" not in scene.views["Ali"]


def test_the_final_names_the_loners_who_score_apart_from_the_winners():
    scene = Scene.playing(VILLAGE | {"Gül": "avenger", "Ece": "wanderer", "Oya": "wanderer"})
    scene.night({"Volkan": "Oya", "Gül": "Volkan"})
    scene.trial("Volkan", {"Ali": "hang"})
    final = scene.views[TV]["final"]
    assert (final["winner"], names(final["loners"])) == ("village", ["Ece", "Gül"])
    assert "victors" not in final


def test_the_final_names_the_lovers_and_their_cupid():
    scene = Scene.playing({"Volkan": "vampire", "Ece": "cupid", "Gül": "wanderer", "Ali": "villager"})
    assert scene.send("Ece", commands.Pick(target=scene.seat("Volkan"), second=scene.seat("Gül"))) is None
    scene.night({"Volkan": "Ece"})
    scene.trial("Ali", {"Gül": "hang"})
    final = scene.views[TV]["final"]
    assert (final["winner"], names(final["victors"])) == ("lovers", ["Ece", "Gül", "Volkan"])
    assert "loners" not in final


def test_a_mornings_notes_do_not_tell_who_picked_first():
    def notes(first, second, **roles):
        scene = Scene.playing(VILLAGE | roles)
        partner = {"cupid": scene.seat("Can"), "hypnotist": None}
        for name in (first, second):
            assert (
                scene.send(name, commands.Pick(target=scene.seat("Ali"), second=partner[roles[name]])) is None
            )
        scene.night({})
        return [note["finding"] for note in scene.views["Ali"]["card"]["notes"]]

    for order in (("Ece", "Oya"), ("Oya", "Ece")):
        assert notes(*order, Ece="cupid", Oya="hypnotist") == ["entranced", "lover"]
        assert notes(*order, Ece="hypnotist", Oya="cupid") == ["entranced", "lover"]
