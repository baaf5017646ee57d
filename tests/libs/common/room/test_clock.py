import pytest

from tests.hall import FIVE
from tests.scene import DESK, TIMER, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_timer.alarm import alarm_for
from vampir_werewolf.contracts import commands

SEVEN = FIVE | {"Kaan": "vampire", "Ece": "hunter"}


def test_each_phase_has_its_length_and_only_some_close_by_themselves():
    scene, seen = Scene(), {}

    def note():
        seen[scene.phase] = (
            scene.room.clock.length // 1000,
            alarm_for(scene.room.clock, scene.now) is not None,
        )

    scene.join(*SEVEN)
    scene.start(SEVEN)
    for step in (
        scene.close_phase,
        lambda: (scene.pick({"Mehmet": "Ece"}), scene.ring(), scene.ring()),
        scene.ring,
        scene.ring,
        lambda: scene.order(commands.OpenPoll()),
        lambda: scene.order(commands.Nominate(seat=scene.seat("Ali"))),
        scene.ring,
        lambda: (scene.vote({"Can": "spare"}), scene.ring()),
        scene.ring,
    ):
        note()
        step()
    assert seen == {
        "intro": (30, False),
        "night": (60, True),
        "morning": (10, True),
        "shot": (30, True),
        "discussion": (180, False),
        "poll": (45, True),
        "vote": (45, True),
        "revote": (30, True),
        "verdict": (10, True),
    }


@pytest.mark.parametrize(("offset", "refusal", "dead"), [(-50, None, {"Ali"}), (50, "too_late", set())])
def test_lateness_is_judged_by_when_the_tap_reached_the_gateway(offset, refusal, dead):
    scene = Scene.playing(FIVE)
    deadline = scene.room.clock.deadline
    scene.now = deadline + 200
    assert scene.send("Mehmet", commands.Pick(target=scene.seat("Ali")), stamp=deadline + offset) == refusal
    scene.ring()
    assert scene.dead == dead


def test_a_pause_freezes_the_clock_and_the_phones_and_takes_extra_time():
    scene = Scene.playing(FIVE)
    scene.now += 20_000
    scene.order(room.Pause(paused=True))
    scene.now += 500_000
    assert scene.try_pick("Mehmet", "Ali") == "paused"
    scene.order(room.AddTime(seconds=30))
    scene.ring()
    assert scene.views[TV]["clock"] == {"deadline": None, "remaining": 70_000, "length": 90_000}
    scene.order(room.Pause(paused=False))
    assert scene.views[TV]["clock"]["deadline"] == scene.now + 70_000


def test_extra_time_after_zero_counts_from_now():
    scene = Scene.playing(FIVE)
    scene.night({})
    scene.now += 600_000
    scene.order(room.AddTime(seconds=15))
    scene.ring()
    assert scene.room.clock.deadline == scene.now + 15_000


def test_an_alarm_that_was_overtaken_closes_nothing():
    scene = Scene.playing(FIVE)
    alarm = alarm_for(scene.room.clock, scene.now)
    scene.order(room.AddTime(seconds=15))
    scene.now = alarm.at
    scene.send(TIMER, alarm.command)
    assert scene.phase == "night"


def test_a_deadline_that_was_slept_through_pauses_instead():
    scene = Scene.playing(FIVE)
    scene.ring(late=60_000)
    assert (scene.phase, scene.views[TV]["clock"]["remaining"]) == ("night", 15_000)


@pytest.mark.parametrize(
    ("fixed", "picks", "phase"),
    [(True, {}, "night"), (False, {}, "morning"), (False, {"Mehmet": "Ali", "Kaan": "Can"}, "night")],
)
def test_a_double_tap_ends_one_phase_and_skips_no_extra_time(fixed, picks, phase):
    scene = Scene.playing(SEVEN, fixed_night=fixed)
    scene.pick(picks)
    update = scene.turn(*[scene.envelope(DESK, commands.ClosePhase())] * 2)
    assert [refusal for _, _, refusal in update.answers] == [None, "too_late"]
    assert scene.phase == phase


@pytest.mark.parametrize(("spent", "left"), [(60_000, 120_000), (170_000, 30_000)])
def test_after_an_acquittal_the_discussion_resumes(spent, left):
    scene = Scene.playing(FIVE)
    scene.night({})
    scene.now += spent
    scene.trial("Ali", {"Can": "spare"})
    assert (scene.phase, scene.room.clock.deadline - scene.now) == ("discussion", left)


def test_after_three_ties_the_revote_waits():
    scene = Scene.playing(FIVE)
    scene.night({})
    scene.order(commands.Nominate(seat=scene.seat("Ali")))
    for _ in range(3):
        scene.ring()
    assert (scene.phase, scene.room.clock.deadline) == ("revote", None)


def test_a_pause_outlasts_the_vampires_tie_and_the_removal_of_the_accused():
    scene = Scene.playing(SEVEN)
    scene.pick({"Mehmet": "Ali", "Kaan": "Can"})
    scene.order(room.Pause(paused=True))
    scene.order(commands.ClosePhase())
    assert (scene.phase, scene.room.clock.remaining) == ("night", 30_000)
    scene.night({})
    scene.order(commands.Nominate(seat=scene.seat("Ali")))
    scene.order(room.Pause(paused=True))
    scene.order(room.RemoveSeat(seat=scene.seat("Ali")))
    assert (scene.phase, scene.room.clock.remaining) == ("discussion", 180_000)
