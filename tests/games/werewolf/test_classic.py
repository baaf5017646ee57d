from tests.scene import DESK, Scene
from vampir_common.contracts.room import commands as room
from vampir_timer.alarm import alarm_for
from vampir_werewolf.contracts import commands

CAST = {"M": "medium", "F": "fool", "S": "seer", "V": "vampire", "W": "vampire", "D": "doctor", "E": "escort"}
CAST |= {"Ali": "villager", "L": "cursed"}


def classic(seed=0):
    return Scene.playing(CAST, night="classic", seed=seed)


def call(scene, name):
    return next(call for call in scene.views[DESK]["calls"] if scene.seat(name) in call["seats"])


def record(scene, name, target):
    return scene.send(DESK, commands.RecordPick(call=call(scene, name)["id"], target=scene.seat(target)))


def test_roles_are_called_in_order_and_the_night_waits_for_the_moderator():
    scene = classic()
    called = [(call["role"], call["sign"]) for call in scene.views[DESK]["calls"]]
    assert called == [
        ("escort", None),
        ("doctor", None),
        ("vampire", None),
        ("seer", "A"),
        ("seer", "B"),
        ("medium", None),
    ]
    assert alarm_for(scene.room.clock, scene.now) is None


def test_the_fools_sign_is_drawn_at_random():
    assert {classic(seed).views["F"]["card"]["sign"] for seed in range(8)} == {"A", "B"}


def test_phones_get_no_lists_and_no_results_but_the_cursed_reads_that_he_turned():
    scene = classic()
    assert scene.try_pick("S", "V") == "no_action"
    assert "task" not in scene.views["S"]
    record(scene, "S", "V")
    record(scene, "V", "L")
    scene.night({})
    assert scene.views["S"]["card"]["notes"] == []
    assert scene.views["L"]["card"]["notes"][0]["finding"] == "turned"


def test_the_moderator_is_told_when_to_pretend():
    scene = classic()
    record(scene, "E", "D")
    record(scene, "V", "S")
    assert [call(scene, name)["pretend"] for name in "EDVSM"] == [None, "blocked", None, "killed", "idle"]
    scene.night({})
    scene.close_phase()
    assert [call(scene, name)["pretend"] for name in "DSM"] == [None, "dead", None]
    assert record(scene, "S", "V") == "no_action"


def test_a_target_can_be_corrected_until_a_result_rests_on_it():
    scene = classic()
    assert record(scene, "V", "W") == "bad_target"
    assert [record(scene, "V", "S"), record(scene, "V", "Ali"), record(scene, "S", "W")] == [None] * 3
    scene.order(commands.ShowResult(call=scene.seat("S")))
    assert call(scene, "S")["result"]["finding"] == "vampire"
    assert [record(scene, name, "S" if name != "S" else "V") for name in "EVS"] == ["result_shown"] * 3
    assert record(scene, "F", "V") is None
    scene.night({})
    assert scene.dead == {"Ali"}


def test_the_coin_that_the_fool_was_shown_is_the_one_that_counts():
    for seed in range(8):
        scene = classic(seed)
        record(scene, "F", "V")
        scene.order(commands.ShowResult(call=scene.seat("F")))
        shown = call(scene, "F")["result"]["finding"]
        scene.night({})
        assert [note.finding for note in scene.play.cast[scene.seat("F")].learned] == [shown]


def test_a_target_that_is_removed_can_be_replaced_even_after_a_result():
    scene = classic()
    record(scene, "V", "Ali")
    record(scene, "S", "V")
    scene.order(commands.ShowResult(call=scene.seat("S")))
    scene.order(room.RemoveSeat(seat=scene.seat("Ali")))
    assert [record(scene, "V", "M"), record(scene, "V", "D")] == [None, "result_shown"]


def test_a_lone_seer_among_groups_has_a_sign_that_a_later_one_will_not_share():
    scene = Scene.playing({"V": "vampire", "S": "seer", "Ali": "villager"}, group_size=1, night="classic")
    scene.join("Late")
    scene.order(commands.AddGroup(name="New", role="fool", members=[scene.member("Late")]))
    assert [scene.views[name]["card"]["sign"] for name in ("S 1", "Late")] == ["A", "B"]
