import pytest

from tests.games.werewolf.villages.scene import PLAIN, HallScene
from tests.scene import DESK, TV
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.show import PreparedGame, RoomShow, SlideItem
from vampir_werewolf.contracts import commands
from vampir_werewolf.villages.contracts.commands import CallFinal, ConfigureVillages
from vampir_werewolf.villages.contracts.terms import VillagesSetup


def sizes(scene):
    return sorted(len(village.play.cast) for village in scene.hall.villages.values())


@pytest.mark.parametrize(
    ("guests", "size"), [(5, 5), (9, 5), (11, 5), (11, 10), (14, 5), (16, 16), (17, 16), (21, 10), (47, 6)]
)
def test_loose_guests_sit_at_the_tables_that_the_lobby_foretold(guests, size):
    scene = HallScene.seated(guests, size=size)
    foretold = scene.plan()["sizes"]
    scene.deal()
    assert sizes(scene) == foretold
    assert sum(foretold) == guests
    assert 5 <= foretold[0] <= foretold[-1] <= min(foretold[0] + 1, 16)


@pytest.mark.parametrize("loose", [1, 4, 5, 12])
def test_guests_with_no_group_join_one_or_make_their_own(loose):
    scene = HallScene.seated({"A": 5, "B": 7})
    scene.join(*(f"Loose {number}" for number in range(loose)))
    foretold = scene.plan()["sizes"]
    scene.deal()
    assert sizes(scene) == foretold
    assert sum(foretold) == 12 + loose


def test_no_table_is_filled_beyond_sixteen():
    scene = HallScene.seated({"A": 16, "B": 15})
    scene.join("One", "Two", "Three")
    assert scene.send(DESK, room.Start()) == "table_size"


def test_a_table_that_is_too_small_or_too_large_is_named():
    scene = HallScene.seated({"A": 4, "B": 5, "C": 17})
    assert scene.plan()["misfits"] == [scene.seat("A"), scene.seat("C")]
    assert scene.send(DESK, room.Start()) == "table_size"
    assert HallScene.seated(4).send(DESK, room.Start()) == "too_few_for_a_village"


def test_each_table_gets_the_deck_for_its_size():
    own = {"vampire": 1, "witch": 1, "villager": 4}
    scene = HallScene.dealt({"A": 6, "B": 16}, decks=[own])
    assert scene.views["A1"]["deck"] == own
    assert sum(scene.views["B1"]["deck"].values()) == 16


def test_a_deck_that_makes_no_game_is_refused():
    setup = VillagesSetup(decks=[{"villager": 5}])
    assert HallScene.seated(5).send(DESK, ConfigureVillages(setup=setup)) == "no_vampire"


def test_whoever_comes_before_the_deal_plays_and_whoever_comes_after_watches():
    scene = HallScene.seated(10, size=5)
    scene.order(room.Start())
    scene.join("Early")
    assert "card" not in scene.views["Guest 0"]
    scene.order(commands.ClosePhase())
    scene.join("Late")
    assert sizes(scene) == [5, 6]
    assert "card" in scene.views["Early"]
    assert len(scene.views["Late"]["villages"]) == 2
    assert scene.send("Late", commands.Ready()) == "not_playing"


def test_a_latecomer_for_whom_no_table_has_room_watches():
    scene = HallScene.seated(16, size=16)
    scene.order(room.Start())
    scene.join("Late")
    scene.order(commands.ClosePhase())
    assert sizes(scene) == [16]
    assert "card" not in scene.views["Late"]


def test_a_table_that_outgrows_a_game_while_gathering_holds_up_the_deal():
    scene = HallScene.seated({"A": 16, "B": 5})
    scene.order(room.Start())
    scene.join("Late")
    scene.order(room.Move(members=[scene.member("Late")], seat=scene.seat("A")))
    assert scene.send(DESK, commands.ClosePhase()) == "table_size"
    scene.order(room.Move(members=[scene.member("Late")], seat=scene.seat("B")))
    scene.order(commands.ClosePhase())
    assert sizes(scene) == [6, 16]


def test_each_table_sends_its_best_to_a_final_on_the_stage():
    scene = HallScene.seated(dict.fromkeys("ABCDEF", 5), decks=[PLAIN])
    assert scene.send(DESK, CallFinal(called=True)) == "no_finished_game"
    scene.deal()
    scene.play_out()
    best = {row["best"]["name"] for row in scene.views[TV]["villages"].values()}
    scene.order(room.Rematch())
    scene.order(CallFinal(called=True))
    scene.deal()
    assert {name for name in scene.guests if "card" in scene.views[name]} == best
    assert {house["name"] for house in scene.views[TV]["houses"].values()} == best
    scene.play_out()
    scene.order(room.Rematch())
    scene.deal()
    assert sizes(scene) == [5] * 6


def test_two_tables_send_enough_for_a_game_and_twenty_send_one_each():
    for tables, finalists in [(2, 6), (20, 20)]:
        scene = HallScene.dealt(5 * tables, size=5)
        scene.until("discussion")
        scene.order(room.EndEarly())
        scene.order(room.Rematch())
        scene.order(CallFinal(called=True))
        scene.deal()
        assert sizes(scene) == [finalists]


def test_loose_guests_are_shuffled_anew_for_each_game():
    def tables(scene):
        return {frozenset(village.play.cast) for village in scene.hall.villages.values()}

    scene = HallScene.dealt(15, size=5)
    first = tables(scene)
    scene.order(room.EndEarly())
    scene.order(room.Rematch())
    scene.deal()
    assert tables(scene) != first


def test_a_show_carries_the_finalists_across_a_break():
    def villages(id, final):
        material = {"setup": {"decks": [PLAIN]}, "final": final}
        return PreparedGame(id=id, game="villages", weight=1, label="", material=material)

    scene = HallScene.seated(dict.fromkeys("ABCDEF", 5))
    items = [villages("heats", False), SlideItem(id="break", kind="break"), villages("final", True)]
    show = RoomShow(id="cup", changed_at=1, capacity=30, tables=[*"ABCDEF"], items=items)
    scene.order(room.ApplyShow(show=show))
    scene.deal()
    scene.play_out()
    for item in ("break", "final"):
        scene.order(room.StepShow(to=item))
    scene.deal()
    assert sizes(scene) == [6]
    scene.play_out()
    assert sum("played" in row for row in scene.views[DESK]["running_order"]["items"]) == 2
