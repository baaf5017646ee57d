"""Two games that differ only in what was said in a channel send whoever may not read it the same bytes."""

import pytest

from tests.games.werewolf.test_secrecy import LEAVINGS, VILLAGERS, same_bytes
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import talk
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Rules, Setup

SIGNALS = [talk.RaiseHand(raised=True), talk.React(emote="doubt")]
PACK = {"V": "vampire", "W": "vampire"}


def talking(roles, **details):
    scene = Scene.playing(roles | VILLAGERS, **details)
    scene.open_channels()
    return scene


def chatter(scene, name, kind, count):
    for n in range(count):
        assert scene.say(name, kind, f"Secret {n}") is None


@pytest.mark.parametrize("group_size", [None, 2])
def test_nobody_else_can_tell_whether_the_pack_the_dead_or_a_table_have_spoken(group_size):
    one = " 1" if group_size else ""

    def world(count):
        scene = talking(PACK | {"T": "thrall"}, group_size=group_size)
        scene.enlist("helper", "helper")
        scene.watch("Stranger")
        scene.join("Latecomer")
        chatter(scene, f"V{one}", "team", count)
        chatter(scene, f"Nur{one}", "team", count)
        chatter(scene, f"W{one}", "table", count if group_size else 0)
        assert len(scene.heard(f"W{one}")) == count * (2 if group_size else 1)
        scene.night({f"V{one}": "Ali"})
        chatter(scene, f"Ali{one}", "out", count)
        assert scene.say(f"Ece{one}", "room", "Good morning") is None
        scene.trial("Can", {f"Ece{one}": "hang"})
        assert len(scene.heard(f"Can{one}")) == count + 1
        return scene

    same_bytes(
        [world(0), world(1), world(5)], TV, "host:helper", "Stranger", "Latecomer", f"Ece{one}", f"T{one}"
    )


def test_every_living_phone_has_the_same_channels_at_night():
    scene = talking(PACK | {"T": "thrall", "S": "seer"})
    for name in ("V", "T", "S", "Ali"):
        view = scene.views[name]
        assert sorted(row["kind"] for row in view["channels"].values()) == ["room", "team"]
        assert [view["channels"][id]["kind"] for id in view["writable"]] == ["team"]


def test_naming_a_channel_gets_nobody_into_it_and_tells_nothing_of_it():
    scene = talking(PACK | {"T": "thrall"})
    pack, notes = scene.channel("V", "team"), scene.channel("Can", "team")
    for name in ("Ali", "T"):
        for channel in (pack, notes, "dead", "room", "nowhere"):
            assert scene.send(name, talk.Say(channel=channel, text="Hello")) == Refusal.CHANNEL_CLOSED
    scene.night({})
    assert scene.send("V", talk.Say(channel=pack, text="Late")) == Refusal.CHANNEL_CLOSED


def test_a_new_vampire_cannot_tell_what_the_pack_said_before():
    def world(count):
        scene = talking(PACK | {"L": "cursed"})
        chatter(scene, "V", "team", count)
        scene.night({"V": "L"})
        scene.close_phase()
        scene.say("W", "team", "Welcome")
        assert scene.heard("L") == ["Welcome"]
        return scene

    same_bytes([world(0), world(3)], "L")


@pytest.mark.parametrize("how", LEAVINGS)
def test_whoever_leaves_the_pack_reads_no_more_of_it(how):
    def world(text):
        scene = talking(PACK, group_size=2)
        saying = scene.envelope("W 1", talk.Say(channel=scene.channel("W 1", "team"), text=text))
        scene.turn(scene.envelope(DESK, LEAVINGS[how](scene)), saying)
        assert scene.heard("W 2") == [text]
        return scene

    same_bytes([world("Ali"), world("Let us take Can")], "V 1")


def test_a_host_who_plays_neither_reads_nor_probes_a_secret_channel():
    def world(count):
        scene = Scene()
        scene.change_settings(host_plays=True)
        scene.open_channels()
        scene.join(*VILLAGERS)
        scene.order(commands.Configure(setup=Setup(rules=Rules(autopilot=True))))
        scene.order(room.Start())
        scene.ring()
        vampire = next(name for name, view in scene.views.items() if "pack" in view)
        chatter(scene, vampire, "team", count)
        probe = talk.DeleteMessage(channel=scene.channel(vampire, "team"), n=1)
        assert scene.send(DESK, probe) == Refusal.CHANNEL_CLOSED
        return scene

    same_bytes([world(0), world(2)], DESK)


def test_a_moderator_reads_the_pack_but_nobodys_notes():
    scene = talking(PACK)
    scene.say("V", "team", "Ali?")
    scene.say("Ali", "team", "I fear V")
    assert scene.heard(DESK) == ["Ali?"]


def test_the_dead_and_the_night_send_the_living_no_word_and_no_sign():
    scene = talking(PACK)
    scene.join("Latecomer")

    def is_silent(name):
        return [scene.say(name, "room", "V!"), *(scene.send(name, one) for one in SIGNALS)] == [
            Refusal.CHANNEL_CLOSED, Refusal.HUSHED, Refusal.HUSHED,
        ]  # fmt: skip

    assert is_silent("Ali")
    scene.night({"V": "Ali"})
    assert (is_silent("Ali"), is_silent("Latecomer"), is_silent("Can")) == (True, True, False)
    assert scene.heard("Ali") == ["V!"]
    scene.order(room.RemoveSeat(seat=scene.seat("Can")))
    assert "hands" not in scene.views[TV]
    scene.say("Ali", "out", "It was V")
    scene.order(room.EndEarly())
    assert (is_silent("Ali"), scene.heard("Ece")) == (False, ["V!", "V!"])


def test_the_hanged_and_a_hunter_meet_the_dead_only_after_their_last_say():
    scene = talking(PACK | {"H": "hunter", "X": "villager"}, autopilot=True)
    scene.night({"V": "Ali"})
    scene.say("Ali", "out", "It is V")
    met = set()
    while scene.phase != "night":
        if scene.phase == "poll":
            scene.pick({"Ece": "H", "Can": "H"})
        if scene.phase == "vote":
            scene.vote({"Ece": "hang"})
        if scene.phase == "last_words":
            assert scene.say("H", "room", "Farewell") is None
        assert "It is V" not in scene.heard("H")
        met.add(scene.phase)
        scene.ring()
    assert met >= {"last_words", "shot"}
    assert "It is V" in scene.heard("H")


def test_each_village_of_a_hall_talks_apart():
    def world(count):
        scene = Scene()
        scene.order(room.ChooseGame(game="villages"))
        scene.seat_groups("AB", 6)
        scene.open_channels()
        scene.order(room.Start())
        scene.order(commands.ClosePhase())
        chatter(scene, "A 1", "room", count)
        assert (len(scene.heard("A 2")), scene.channel("A 1", "table")) == (count, None)
        scene.ring()
        assert scene.phase == "night"
        vampire = next(name for name, view in scene.views.items() if "pack" in view and name[0] == "A")
        chatter(scene, vampire, "team", count)
        assert len(scene.heard(DESK)) == count
        return scene

    same_bytes([world(0), world(3)], TV, *(f"B {n + 1}" for n in range(6)))
