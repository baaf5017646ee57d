from tests.hall import FIVE
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands


def lobby(*guests):
    scene = Scene()
    scene.order(room.SetSeating(seating="groups", expected_groups=10))
    scene.join(*guests)
    return scene


def sizes(scene):
    return {seat["name"]: seat["size"] for seat in scene.views[TV]["seats"].values()}


def test_the_recommendation_follows_the_groups_expected():
    assert sum(lobby().views[DESK]["plan"]["recommended"].values()) == 10


def test_guests_found_join_and_switch_and_an_abandoned_group_closes():
    scene = lobby("Ali", "Can")
    scene.order(room.MakeGroups(names=["Bahçe"]))
    assert scene.send("Ali", room.FoundGroup(name="BAHÇE")) == "group_name_taken"
    scene.send("Ali", room.FoundGroup(name="Teras"))
    scene.send("Can", room.JoinGroup(seat=scene.seat("Teras")))
    assert [mate["name"] for mate in scene.views["Can"]["mates"].values()] == ["Ali", "Can"]
    for name in ("Ali", "Can"):
        scene.send(name, room.JoinGroup(seat=scene.seat("Bahçe")))
    assert sizes(scene) == {"Bahçe": 2}


def test_a_list_of_groups_may_hold_blanks_and_repeats():
    scene = lobby()
    scene.order(room.MakeGroups(names=["Masa 1", " ", "masa  1", "Işık"]))
    scene.order(room.MakeGroups(names=["IŞIK", "Masa 2"]))
    assert sizes(scene).keys() == {"Masa 1", "Işık", "Masa 2"}


def test_scattering_fills_the_groups_evenly():
    scene = lobby(*(f"Guest {number}" for number in range(11)))
    scene.order(room.MakeGroups(names=["Masa 2"]))
    scene.order(room.Scatter(groups=3, label="Masa"))
    assert sizes(scene) == {"Masa 2": 4, "Masa 1": 4, "Masa 3": 3}


def test_an_empty_group_gets_no_role():
    scene = lobby("A", "B", "C")
    scene.order(room.Scatter(groups=4, label="Masa"))
    scene.order(commands.Deal())
    scene.order(room.Start())
    assert len(scene.views[TV]["houses"]) == 3


def test_mates_see_each_pick_and_the_decision_as_it_stands():
    scene = Scene.playing(FIVE, group_size=3)
    scene.pick({"Gül 1": "Ali", "Gül 2": "Can"})
    assert scene.views["Gül 3"]["decision"] == "pass"
    scene.pick({"Gül 3": "Can"})
    assert scene.views["Gül 1"]["decision"] == scene.seat("Can")
    assert len(scene.views["Gül 1"]["choices"]) == 3


def test_the_tv_shows_a_groups_ballot_only_at_the_close():
    scene = Scene.playing(FIVE, group_size=2)
    scene.night({})
    scene.order(commands.Nominate(seat=scene.seat("Ali")))
    assert scene.send("Ali 2", commands.Vote(ballot="spare")) == "accused_cannot_vote"
    scene.vote({"Can 1": "spare"})
    assert scene.views[TV]["votes"] == {scene.seat("Can"): "voted"}
    scene.close_phase()
    assert scene.views[TV]["votes"] == {scene.seat("Can"): "spare"}


def test_a_moved_member_takes_the_new_role_and_loses_the_old_pick():
    scene = Scene.playing(FIVE, group_size=2)
    scene.pick({"Mehmet 1": "Ali"})
    assert scene.send("Mehmet 1", room.JoinGroup(seat=scene.seat("Gül"))) == "wrong_phase"
    scene.order(room.Move(members=[scene.member("Mehmet 1")], seat=scene.seat("Gül")))
    assert scene.views["Mehmet 1"]["card"]["role"] == "seer"
    assert not scene.views["Mehmet 1"].keys() & {"pack", "bites", "choices"}
    scene.night({})
    assert scene.dead == set()


def test_a_merged_or_deleted_group_counts_as_removed():
    scene = Scene.playing(FIVE, group_size=2)
    scene.order(room.Merge(seat=scene.seat("Ali"), into=scene.seat("Fatma")))
    scene.order(room.DeleteGroup(seat=scene.seat("Can")))
    assert scene.dead == {"Ali", "Can"}
    assert scene.views["Ali 1"]["card"]["role"] == "doctor"
    assert scene.views["Can 1"]["me"]["seat"] is None


def test_late_arrivals_are_spread_over_the_smallest_living_groups():
    scene = Scene.playing(FIVE, group_size=2)
    scene.order(room.Move(members=[scene.member("Ali 1"), scene.member("Gül 1")], seat=scene.seat("Mehmet")))
    scene.night({"Mehmet 1": "Ali"})
    scene.join("X", "Y", "Z")
    assert "card" not in scene.views["X"]
    scene.order(room.SeatWaiting())
    assert sizes(scene) == {"Mehmet": 4, "Fatma": 3, "Gül": 2, "Ali": 1, "Can": 3}


def test_a_group_added_in_a_game_acts_from_the_next_phase():
    scene = Scene.playing(FIVE, group_size=1)
    scene.join("Late")
    assert scene.send(DESK, commands.AddGroup(name="New", role="seer", members=[])) == "empty_group"
    scene.order(commands.AddGroup(name="New", role="seer", members=[scene.member("Late")]))
    assert scene.try_pick("Late", "Ali") == "no_action"
    assert scene.try_pick("Mehmet 1", "New") == "bad_target"
    scene.night({})
    scene.trial("Ali", {"Late": "hang"})
    assert scene.dead == {"Ali"}


def test_a_new_vampire_group_can_end_the_game_and_the_desk_is_warned():
    scene = Scene.playing({"V": "vampire", "A": "villager", "B": "villager"}, group_size=1)
    scene.join("Late")
    assert scene.views[DESK]["tipping"]["new_vampire"]
    scene.order(commands.AddGroup(name="New", role="vampire", members=[scene.member("Late")]))
    assert scene.views[TV]["final"]["winner"] == "vampires"
