"""Pauses, outages and phones that have gone: no tap is lost to them, and nobody waits in vain."""

from tests.games.quiz.scene import QuizScene, questions
from tests.hall import FIVE
from tests.scene import DESK, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

THREE = ["Ali", "Can", "Ece"]


def wait(scene, seconds):
    """With the gateway's heartbeat."""
    for _ in range(seconds):
        scene.now += 1_000
        scene.turn()


def test_an_answer_that_was_on_its_way_at_a_pause_counts_at_its_own_time():
    scene = QuizScene.asking(THREE)
    scene.now += 4_000
    scene.order(room.Pause(paused=True))
    assert scene.try_answer("Ali", "right", stamp=scene.now - 30) is None
    assert scene.try_answer("Can", "right") == "paused"
    scene.advance_to("answer")
    assert scene.mine("Ali")["outcome"]["elapsed"] == 3_970


def test_the_last_answer_does_not_end_a_pause():
    scene = QuizScene.asking(["Ali"], autoplay=True)
    scene.now += 4_000
    scene.order(room.Pause(paused=True))
    scene.try_answer("Ali", "right", stamp=scene.now - 30)
    assert scene.phase == "question"
    scene.order(room.Pause(paused=False))
    assert scene.phase == "answer"


def test_an_outage_keeps_the_taps_that_came_in_time_and_the_desk_is_told_why_it_paused():
    scene = Scene.playing(FIVE)
    deadline, pick = scene.room.clock.deadline, commands.Pick(target=scene.seat("Ali"))
    assert scene.send("Gül", pick, stamp=deadline + 9_000) == "paused"
    scene.ring(late=9_000)
    assert scene.views[DESK]["clock"]["outage"]
    assert scene.send("Mehmet", pick, stamp=deadline - 1) is None
    scene.order(room.Pause(paused=False))
    scene.order(room.Pause(paused=True))
    assert "outage" not in scene.views[DESK]["clock"]


def test_a_question_waits_ten_seconds_for_a_phone_that_has_gone_and_the_next_not_at_all():
    scene = QuizScene.asking(THREE, questions(2, seconds=60))
    scene.away = {"Ece"}
    for name in ("Ali", "Can"):
        scene.try_answer(name, "right")
    wait(scene, 9)
    assert scene.phase == "question"
    wait(scene, 1)
    assert (scene.phase, scene.mine("Ece")["outcome"]["verdict"]) == ("answer", "silent")

    scene.advance_to("question")
    for name in ("Ali", "Can"):
        scene.try_answer(name, "right")
    assert scene.phase == "answer"


def test_a_phone_that_is_back_and_a_guest_with_none_are_waited_for():
    scene = QuizScene.asking(THREE, questions(2, seconds=60))
    scene.order(room.AddGuest(name="Nine"))
    scene.away = {"Ece"}
    wait(scene, 15)
    scene.away = set()
    for name in ("Ali", "Can"):
        scene.try_answer(name, "right")
    assert scene.phase == "question"

    scene.advance_to("answer")
    scene.advance_to("question")
    for name in THREE:
        scene.try_answer(name, "right")
    wait(scene, 15)
    assert scene.phase == "question"


def test_neither_a_dead_network_nor_a_new_engine_closes_a_question():
    scene = QuizScene.asking(THREE, questions(1, seconds=60))
    scene.away = set(THREE)
    wait(scene, 15)
    assert scene.phase == "question"
    scene.away = set()
    scene.try_answer("Ali", "right")
    scene = scene.restarted()
    wait(scene, 9)
    assert scene.phase == "question"


def test_a_server_that_restarts_an_hour_in_the_past_pauses_the_question_instead_of_holding_it_open():
    scene = QuizScene.asking(THREE)
    scene.now -= 3_600_000
    before = scene.now
    scene.ring()
    assert (scene.now, scene.phase, scene.views[DESK]["clock"]["remaining"]) == (before, "question", 15_000)


def test_a_network_that_dies_after_the_first_answer_puts_nobody_out_before_the_deadline():
    scene = QuizScene.asking(THREE, questions(2, seconds=60), mode="survival")
    scene.try_answer("Ali", "right")
    scene.away = set(THREE)
    wait(scene, 15)
    assert scene.phase == "question"
