import pytest

from tests.games.quiz.scene import QuizScene
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import talk

HEART, UP = talk.React(emote="heart"), talk.RaiseHand(raised=True)


@pytest.fixture
def lobby():
    scene = Scene()
    scene.join("Ali", "Can", "Ece")
    scene.open_channels()
    return scene


def queue(scene, viewer=TV):
    return [
        hand["name"] for hand in sorted(scene.views[viewer].get("hands", {}).values(), key=lambda h: h["n"])
    ]


def test_channels_are_off_until_the_host_opens_them():
    scene = Scene()
    scene.join("Ali")
    assert scene.send("Ali", talk.Say(channel="room", text="Hello")) == Refusal.CHANNEL_CLOSED
    assert "channels" not in scene.views["Ali"]


def test_a_message_is_one_small_frame_for_each_reader_and_outlives_a_restart(lobby):
    lobby.watch("Stranger")
    before = {viewer: len(frames) for viewer, frames in lobby.frames.items()}
    assert lobby.say("Ali", "room", "  <b>Merhaba</b>\n\u202edünya ") is None
    for reader in ("Can", TV, DESK):
        (frame,) = lobby.frames[reader][before[reader] :]
        assert len(frame) < 160
        assert lobby.restarted().heard(reader) == ["<b>Merhaba</b> dünya"]
    assert len(lobby.frames["Stranger"]) == before["Stranger"]
    assert lobby.send("Stranger", talk.Say(channel="room", text="Me too")) == Refusal.NO_SUCH_MEMBER


def test_a_view_holds_only_the_latest_messages(lobby):
    for n in range(talk.LATEST_MESSAGES + 5):
        lobby.now += 2000
        assert lobby.say("Ali", "room", str(n)) is None
    assert lobby.heard("Can") == [str(n + 5) for n in range(talk.LATEST_MESSAGES)]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (" \n\u200b\x00", Refusal.MESSAGE_BLANK),
        ("ş" * (talk.LONGEST_MESSAGE + 1), Refusal.MESSAGE_TOO_LONG),
        ("ş" * talk.LONGEST_MESSAGE, None),
        ("?", None),
    ],
)
def test_what_counts_as_a_message(lobby, text, refusal):
    assert lobby.say("Ali", "room", text) == refusal


def test_a_guest_who_floods_is_slowed_and_so_is_a_whole_channel(lobby):
    assert [lobby.say("Ali", "room", "!") for _ in range(7)] == [None] * 6 + [Refusal.SLOW_DOWN]
    lobby.join(*(guests := [f"Guest {n}" for n in range(25)]))
    assert [lobby.say(guest, "room", "!") for guest in guests] == [None] * 24 + [Refusal.CHANNEL_BUSY]
    lobby.now += 2000
    assert lobby.say("Ali", "room", "!") is None


def test_the_crew_deletes_a_message_and_mutes_a_guest(lobby):
    helper, ali = lobby.enlist("helper", "helper"), lobby.member("Ali")
    lobby.say("Ali", "room", "Rude")
    lobby.send("Ali", UP)
    deleting = talk.DeleteMessage(channel="room", n=1)
    assert lobby.send("Can", deleting) == Refusal.NOT_ALLOWED
    for command in (deleting, deleting, talk.Mute(member=ali, muted=True)):
        assert lobby.send(helper, command) is None
    assert (lobby.heard("Can"), queue(lobby), lobby.views["Ali"]["silenced"]) == ([], [], True)
    assert {lobby.say("Ali", "room", "!"), lobby.send("Ali", UP), lobby.send("Ali", HEART)} == {
        Refusal.SILENCED
    }
    lobby.order(talk.Mute(member=ali, muted=False))
    assert lobby.say("Ali", "room", "Sorry") is None


def test_a_hidden_name_is_hidden_on_messages_too_and_a_kick_takes_the_words_away(lobby):
    lobby.say("Ali", "room", "Mine")
    lobby.say("Can", "room", "Yours")
    lobby.order(room.ShowNames(ids=[lobby.member("Ali")], shown=False))
    assert [message["by"]["name"] for message in lobby.views[TV]["messages"].values()] == ["#1", "Can"]
    lobby.order(room.Kick(member=lobby.member("Ali")))
    assert (lobby.heard("Ece"), lobby.restarted().heard(TV), lobby.heard("Ali")) == (["Yours"], ["Yours"], [])


def test_a_host_puts_no_words_in_the_mouth_of_a_guest_who_has_a_phone(lobby):
    assert lobby.say(lobby.stand_in(lobby.member("Ali")), "room", "I resign") == Refusal.NOT_ALLOWED


def test_a_table_confers_on_an_open_question_but_cannot_tell_the_room():
    scene = QuizScene.asking("AB", group_size=2)
    scene.open_channels()
    assert (scene.say("A 1", "table", "It is b"), scene.say("A 1", "room", "b!")) == (
        None,
        Refusal.CHANNEL_CLOSED,
    )
    assert [scene.heard(viewer) for viewer in ("A 2", "B 1", TV)] == [["It is b"], [], []]
    scene.advance_to("answer")
    assert scene.say("A 1", "room", "Told you") is None


def test_hands_queue_in_order_until_a_guest_the_host_or_a_new_phase_lowers_them(lobby):
    for name in ("Ece", "Ali", "Ece", "Can"):
        assert lobby.send(name, UP) is None
    assert queue(lobby) == queue(lobby.restarted(), DESK) == ["Ece", "Ali", "Can"]
    lobby.send("Ali", talk.RaiseHand(raised=False))
    lobby.order(talk.LowerHand(member=lobby.member("Ece")))
    assert (queue(lobby), "hand" in lobby.views["Can"], "hand" in lobby.views["Ece"]) == (
        ["Can"],
        True,
        False,
    )
    lobby.order(room.ChooseGame(game="quiz"))
    assert queue(lobby) == []


def test_reactions_reach_the_tv_alone_and_never_the_journal(lobby):
    lobby.join(*(guests := [f"Guest {n}" for n in range(100)]))
    before = {viewer: len(lobby.frames[viewer]) for viewer in (TV, DESK, "Ali")}
    journal = len(lobby.journal)
    assert {lobby.send(guest, HEART, page="p", n=1) for guest in guests} == {None}
    assert [len(lobby.frames[viewer]) - count for viewer, count in before.items()] == [12, 0, 0]
    assert len(lobby.journal) == journal
    answers = []
    for _ in range(8):
        lobby.now += 150
        answers.append(lobby.send("Ali", HEART))
    assert answers[:6] == [None] * 6
    assert Refusal.SLOW_DOWN in answers


def test_the_host_switches_hands_and_reactions_off(lobby):
    lobby.send("Ali", UP)
    lobby.change_settings(hands=False, reactions=False)
    assert (queue(lobby), lobby.send("Can", UP), lobby.send("Can", HEART)) == (
        [],
        Refusal.HUSHED,
        Refusal.HUSHED,
    )
