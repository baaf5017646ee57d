import pytest

from tests.hall import FIVE
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Rules, Setup
from vampir_werewolf.rules import deck

SEVEN = FIVE | {"Ece": "hunter", "Nur": "jester"}


@pytest.mark.parametrize("reveal", ["always", "moderator"])
def test_the_recommended_deck_makes_a_game_for_every_size(reveal):
    rules = Rules(reveal=reveal)
    for seats in range(3, 201):
        cards = deck.recommended(seats, rules)
        assert deck.fault_in(cards, seats, rules) is None
        assert min(cards.values()) >= 0


@pytest.mark.parametrize(
    ("cards", "problem"),
    [
        ({"vampire": 1, "villager": 2}, "deck_mismatch"),
        ({"villager": 4}, "no_vampire"),
        ({"vampire": 2, "villager": 2}, "too_many_vampires"),
        ({"vampire": 1, "villager": 3}, "roles_not_dealt"),
    ],
)
def test_a_game_that_cannot_start_says_why(cards, problem):
    scene = Scene()
    scene.join("A", "B", "C", "D")
    scene.order(commands.Configure(setup=Setup(deck=cards)))
    assert scene.send(DESK, room.Start()) == scene.views[DESK]["plan"]["problem"] == problem


def test_a_medium_needs_secrets_and_a_role_can_be_used_up():
    scene = Scene()
    scene.join("A", "B", "C")
    clashing = Setup(deck={"vampire": 1, "medium": 2}, rules=Rules(reveal="always"))
    assert scene.send(DESK, commands.Configure(setup=clashing)) == "medium_needs_secrets"
    scene.order(commands.AssignRole(seat=scene.seat("A"), role="vampire"))
    assert scene.send(DESK, commands.AssignRole(seat=scene.seat("B"), role="vampire")) == "role_used_up"


def test_a_free_vote_ranks_the_named_and_kills_nobody():
    scene = Scene.playing(FIVE)
    scene.night({})
    scene.order(commands.OpenPoll())
    assert scene.try_pick("Ali", "Ali") == "bad_target"
    scene.pick({"Ali": "Mehmet", "Gül": "Mehmet", "Mehmet": "Can", "Can": "pass"})
    scene.ring()
    assert [(rank["name"], rank["votes"]) for rank in scene.views[TV]["ranking"]] == [
        ("Mehmet", 2),
        ("Can", 1),
    ]
    assert (scene.phase, scene.dead) == ("discussion", set())


def test_a_removal_voids_picks_by_and_on_the_seat():
    scene = Scene.playing(SEVEN)
    scene.pick({"Mehmet": "Can", "Fatma": "Can", "Gül": "Ali"})
    scene.order(room.RemoveSeat(seat=scene.seat("Fatma")))
    scene.order(room.RemoveSeat(seat=scene.seat("Ali")))
    assert scene.member("Gül") in scene.views[DESK]["awaited"]
    scene.night({})
    assert scene.dead == {"Fatma", "Ali", "Can"}
    assert scene.views["Gül"]["card"]["notes"] == []


def test_removing_the_accused_cancels_the_vote():
    scene = Scene.playing(SEVEN)
    scene.night({})
    scene.order(commands.Nominate(seat=scene.seat("Nur")))
    scene.order(room.Kick(member=scene.member("Nur")))
    assert scene.phase == "discussion"


def test_removing_the_shooter_ends_his_shot():
    scene = Scene.playing(SEVEN)
    scene.night({"Mehmet": "Ece"})
    scene.pick({"Ece": "Mehmet"})
    scene.order(room.RemoveSeat(seat=scene.seat("Ece")))
    assert (scene.phase, scene.dead) == ("discussion", {"Ece"})


def test_the_desk_knows_which_removal_would_end_the_game():
    scene = Scene.playing(FIVE)
    assert scene.views[DESK]["tipping"] == {"removals": [scene.seat("Mehmet")], "new_vampire": False}
    scene.order(room.RemoveSeat(seat=scene.seat("Mehmet")))
    assert scene.views[TV]["final"]["winner"] == "village"


def test_a_game_ended_early_opens_every_role_and_gives_no_points():
    scene = Scene.playing(SEVEN)
    scene.night({})
    scene.trial("Nur", {"Ali": "hang"})
    scene.order(room.EndEarly())
    assert {house["name"]: house["role"] for house in scene.views[TV]["houses"].values()} == SEVEN
    assert {scene.views[name]["card"]["points"] for name in SEVEN} == {0}
    assert scene.views[TV]["final"]["jesters"] == []


def test_a_rematch_keeps_the_seats_and_the_scoreboard_and_forgets_the_rest():
    scene = Scene.playing(FIVE)
    assert scene.send(DESK, room.ShowScoreboard(shown=True)) == "no_finished_game"
    seats = scene.views[TV]["seats"]
    scene.order(room.EndEarly())
    scene.order(room.CueStory(cut="full", position=0))
    scene.order(room.ShowScoreboard(shown=True))
    scene.order(room.Rematch())
    assert scene.views[TV]["seats"] == seats
    assert (scene.views[TV]["show"]["scoreboard"], scene.views[TV]["show"]["story"]) == (True, None)
    assert scene.views["Mehmet"].keys() == {"room", "customs", "phase", "me", "finished", "evening"}
    scene.start(FIVE)
    assert not scene.views[TV]["show"]["scoreboard"]


def test_the_scoreboard_pauses_the_story_where_it_stands():
    scene = Scene.playing(FIVE)
    scene.order(room.EndEarly())
    scene.order(room.CueStory(cut="full", position=1_000))
    scene.now += 4_000
    scene.order(room.ShowScoreboard(shown=True))
    scene.now += 9_000
    scene.order(room.PauseStory(paused=False))
    show = scene.views[TV]["show"]
    assert (show["scoreboard"], show["story"]) == (
        False,
        {"cut": "full", "position": 5_000, "since": scene.now, "part": 0},
    )
