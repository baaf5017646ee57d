from collections import Counter

import pytest

from tests.games.quiz.scene import QuizScene, questions
from tests.registry import GAMES, told
from tests.scene import DESK, TIMER, TV
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts import commands
from vampir_quiz.contracts.terms import QuizRules

THREE = ["Ali", "Can", "Ece"]


def happened(scene):
    return [event for commit in scene.journal for event in GAMES.commit.model_validate_json(commit).events]


def finished(scene):
    return next(event for event in happened(scene) if event.type == "game_finished")


@pytest.mark.parametrize(
    ("base", "after", "points"),
    [
        (1000, 0, 1000),
        (1000, 500, 1000),
        (1000, 539, 999),
        (1000, 10_250, 750),
        (1000, 20_000, 500),
        (2000, 10_250, 1500),
        (2000, 20_000, 1000),
        (0, 0, 0),
    ],
)
def test_a_right_answer_earns_the_base_for_half_a_second_and_then_falls_to_half(base, after, points):
    scene = QuizScene.asking(THREE, questions(1, base=base))
    scene.ask({"Ali": "right", "Can": "wrong"}, after)
    assert [scene.mine(name)["outcome"] for name in THREE] == [
        {"verdict": "right", "points": points, "elapsed": after},
        {"verdict": "wrong", "points": 0, "elapsed": after},
        {"verdict": "silent", "points": 0, "elapsed": None},
    ]


@pytest.mark.parametrize(
    ("rules", "earned"),
    [
        ({}, [500, 600, 700, 800, 900, 1000, 1000, 0, 500]),
        ({"speed": False}, [1000, 1100, 1200, 1300, 1400, 1500, 1500, 0, 1000]),
        ({"streak": False}, [500] * 7 + [0, 500]),
    ],
)
def test_a_streak_adds_100_for_each_earlier_right_answer_up_to_500(rules, earned):
    scene = QuizScene.asking(THREE, **rules)
    for points in earned:
        scene.ask({"Ali": "right"} if points else {}, after=20_000)
        assert scene.earned("Ali") == points


def test_any_of_several_right_options_is_right():
    scene = QuizScene.asking(THREE, questions(1, correct=[1, 3]))
    scene.ask({"Ali": "right", "Can": "wrong", "Ece": "worse"})
    assert [scene.earned(name) for name in THREE] == [1000, 0, 1000]


def test_the_first_answer_stands_and_an_option_must_exist():
    scene = QuizScene.asking(THREE, questions(1, options=["right", "wrong"]))
    assert scene.send("Ali", commands.Answer(option="c")) == "bad_target"
    assert [scene.try_answer("Ali", text) for text in ("wrong", "right", "wrong")] == [
        None,
        "already_answered",
        None,
    ]
    scene.ask({})
    assert (scene.earned("Ali"), sum(scene.views[TV]["solution"]["split"].values())) == (0, 1)


def test_a_pause_does_not_count_and_takes_no_answers():
    scene = QuizScene.asking(THREE)
    scene.now += 250
    scene.order(room.Pause(paused=True))
    scene.now += 60_000
    assert scene.try_answer("Ali", "right") == "paused"
    scene.order(room.Pause(paused=False))
    scene.ask({"Ali": "right"}, after=10_000)
    assert scene.earned("Ali") == 750


def test_extra_time_stretches_the_line_for_everyone():
    scene = QuizScene.asking(THREE)
    scene.now += 17_750
    scene.try_answer("Ali", "right")
    scene.order(room.AddTime(seconds=15))
    scene.ring()
    scene.ask({"Can": "right"}, after=17_250)
    assert (scene.earned("Ali"), scene.earned("Can")) == (750, 500)


def test_an_answer_after_an_outage_is_never_faster_than_one_before_it():
    scene = QuizScene.asking(THREE, questions(1, seconds=10))
    scene.now += 9_000
    scene.try_answer("Ali", "right")
    scene.ring(late=60_000)
    scene.order(room.Pause(paused=False))
    scene.ask({"Can": "right"})
    assert scene.earned("Ali") > scene.earned("Can") > 500


def test_a_question_closes_once_at_the_last_answer_whatever_else_asks_for_it():
    scene = QuizScene.asking(THREE)
    alarm = room.DeadlineReached(revision=scene.room.clock.revision)
    letters = [scene.envelope(name, scene.tap("right")) for name in THREE]
    update = scene.turn(*letters, scene.envelope(DESK, commands.Advance()), scene.envelope(TIMER, alarm))
    assert [refusal for *_, refusal in update.answers] == [None, None, None, "too_late", None]
    assert scene.phase == "answer"
    assert Counter(event.type for event in happened(scene))["question_closed"] == 1


def test_500_answers_in_one_turn_are_all_counted():
    scene = QuizScene.asking([f"P{n}" for n in range(500)], questions(1))
    scene.turn(*(scene.envelope(f"P{n}", scene.tap("right" if n % 5 else "wrong")) for n in range(500)))
    assert sorted(scene.views[TV]["solution"]["split"].values()) == [0, 0, 100, 400]
    scene.watch("One more")
    assert scene.send("One more", room.Join(name="One more")) == "room_full"


def test_an_answer_is_sent_to_its_player_the_tv_and_the_desk_alone():
    scene = QuizScene.asking(["A", "B"], group_size=16)
    scene.change_settings(board_on_phones=True)
    scene.frames.clear()
    scene.try_answer("A 1", "right")
    assert scene.frames.keys() == {"A 1", TV, DESK}


def test_kicking_the_last_awaited_player_closes_the_question_and_an_undo_restores_their_score():
    scene = QuizScene.asking(THREE)
    scene.ask(dict.fromkeys(THREE, "right"))
    scene.advance_to("question")
    for name in ("Ali", "Can"):
        scene.try_answer(name, "wrong")
    scene.order(room.Kick(member=scene.member("Ece")))
    assert (scene.phase, len(scene.leaders())) == ("answer", 2)
    scene.order(room.Readmit(member=scene.member("Ece")))
    scene.ask({"Ece": "right"})
    assert scene.leaders()[0] == (1, "Ece", 2100)


@pytest.mark.parametrize(
    ("mode", "late", "refusal"),
    [
        ("classic", 0, None),
        ("classic", 1, "too_late"),
        ("survival", 250, None),
        ("survival", 251, "too_late"),
    ],
)
def test_only_survival_has_a_grace_and_it_earns_the_lowest_speed_score(mode, late, refusal):
    scene = QuizScene.asking(THREE, mode=mode)
    stamp = scene.room.clock.deadline + late
    assert scene.try_answer("Ali", "right", stamp=stamp) == refusal
    scene.ring()
    assert scene.now >= stamp + 249
    assert scene.earned("Ali") == (0 if refusal else 500)


def test_in_survival_a_miss_puts_a_player_out_unless_it_would_put_out_everyone():
    scene = QuizScene.asking([*THREE, "Nur"], mode="survival")
    scene.ask({"Ali": "right", "Can": "right", "Ece": "wrong"})
    assert [scene.mine(name)["out"] for name in [*THREE, "Nur"]] == [False, False, True, True]
    scene.advance_to("question")
    assert scene.try_answer("Ece", "right") == "knocked_out"
    scene.ask({"Ali": "wrong"})
    solution = scene.views[TV]["solution"]
    assert [solution[key] for key in ("reprieve", "left", "last", "silent")] == [True, 2, False, 1]


def test_the_last_one_standing_wins_even_with_fewer_points():
    scene = QuizScene.asking(["Ali", "Can"], mode="survival", streak=False)
    for _ in range(3):
        scene.advance_to("question")
        scene.try_answer("Can", "right")
        scene.ask({"Ali": "right"}, after=20_000)
    scene.ask({"Ali": "right"}, after=20_000)
    scene.order(commands.Advance())
    assert (scene.phase, scene.leaders()) == ("final", [(1, "Ali", 2000), (2, "Can", 3000)])
    assert [score.merit for score in finished(scene).scores.values()] == [100, 0]


@pytest.mark.parametrize(
    ("rules", "refusal"),
    [({}, None), ({"late_join": False}, "not_playing"), ({"mode": "survival"}, "not_playing")],
)
def test_a_latecomer_plays_from_the_next_question_if_at_all(rules, refusal):
    scene = QuizScene.asking(THREE, **rules)
    scene.join("Late")
    assert scene.try_answer("Late", "right") == "not_playing"
    for name in THREE:
        scene.try_answer(name, "right")
    assert scene.phase == "answer"
    scene.advance_to("question")
    assert scene.try_answer("Late", "right") == refusal


def test_a_table_scores_the_mean_of_its_members_and_a_latecomer_may_sit_down_once():
    scene = QuizScene.asking(["A", "B"], group_size=3, streak=False)
    scene.ask({"A 1": "right", "A 2": "right", "A 3": "wrong", "B 1": "right"})
    assert scene.leaders() == [(1, "A", 667), (2, "B", 333)]
    assert scene.views["B 3"]["table"]["points"] == 333
    scene.join("Late")
    assert [scene.send("Late", room.JoinGroup(seat=scene.seat(name))) for name in "BA"] == [
        None,
        "wrong_phase",
    ]
    scene.ask(dict.fromkeys(["B 1", "B 2", "B 3", "Late"], "right"))
    assert [(row["name"], row["points"], row["was"]) for row in scene.views[TV]["leaders"]] == [
        ("B", 1250, 2),
        ("A", 667, 1),
    ]


def test_autoplay_runs_a_quiz_with_no_host_and_scoring_cannot_change_midway():
    scene = QuizScene.asking(THREE, questions(2))
    assert scene.send(DESK, commands.ConfigureQuiz(rules=QuizRules(speed=False))) == "wrong_phase"
    scene.order(commands.ConfigureQuiz(rules=QuizRules(autoplay=True)))
    phases = []
    while scene.room.clock:
        scene.ring()
        phases.append(scene.phase)
    assert phases == ["answer", "board", "reading", "question", "answer", "final"]


def test_ending_early_drops_the_open_question():
    scene = QuizScene.asking(THREE)
    scene.try_answer("Ali", "right")
    scene.order(room.EndEarly())
    assert {(score.points, score.merit) for score in finished(scene).scores.values()} == {(0, 0)}
    assert scene.views[TV]["podium"] == []


def test_the_recap_has_the_lead_changes_the_hardest_question_and_the_fastest_answer():
    scene = QuizScene.asking(THREE, questions(3), streak=False)
    scene.ask({"Ali": "right", "Ece": "wrong"}, after=20_000)
    scene.ask({"Can": "right"}, after=120)
    scene.ask({"Ali": "right", "Ece": "right"}, after=400)
    scene.advance_to("final")
    cards = {beat["card"]["kind"]: beat["card"] for beat in told(happened(scene), finished(scene))["beats"]}
    assert [(lead["number"], lead["name"]) for lead in cards["leads"]["leads"]] == [
        (1, "Ali"),
        (2, "Can"),
        (3, "Ali"),
    ]
    assert [cards["hardest"][key] for key in ("number", "answers", "right", "asked")] == [1, ["right"], 1, 3]
    assert (cards["fastest"]["player"]["name"], cards["fastest"]["elapsed"]) == ("Can", 120)
    assert [(one["rank"], one["name"]) for one in cards["winners"]["winners"]] == [
        (1, "Ali"),
        (2, "Can"),
        (2, "Ece"),
    ]


def test_the_games_change_places_in_the_lobby_and_leave_nothing_of_each_other():
    scene = QuizScene.asking(THREE, questions(1))
    assert scene.send(DESK, room.ChooseGame(game="vampir")) == "wrong_phase"
    scene.advance_to("final")
    scene.order(room.Rematch())
    assert scene.send(DESK, room.ChooseGame(game="chess")) == "no_such_game"
    scene.order(room.ChooseGame(game="vampir"))
    assert scene.views["Ali"].keys() == {"room", "customs", "phase", "me", "finished", "evening"}
    assert scene.send(DESK, room.Start(), phase=scene.room.phase - 1) == "too_late"
    scene.start({"Ali": "vampire", "Can": "seer", "Ece": "villager"})
    assert scene.send("Ali", commands.Answer(option="a")) == "wrong_phase"


def test_an_answer_that_is_held_up_across_a_pause_gains_nothing_by_it():
    scene = QuizScene.asking(THREE)
    stamp = scene.now = scene.now + 10_250
    scene.order(room.Pause(paused=True))
    scene.now += 60_000
    scene.order(room.Pause(paused=False))
    scene.try_answer("Ali", "right", stamp=stamp)
    scene.ask({})
    assert scene.earned("Ali") == 750


def test_a_survivor_wins_even_if_no_question_was_worth_points():
    scene = QuizScene.asking(THREE, questions(2, base=0), mode="survival")
    scene.ask({"Can": "right"})
    scene.advance_to("final")
    assert [(one["name"], one["rank"]) for one in scene.views[TV]["podium"]] == [("Can", 1)]
    assert [score.merit for score in finished(scene).scores.values()] == [100, 0, 0]


def test_a_tie_too_wide_for_the_podium_is_counted():
    names = [f"P{n}" for n in range(14)]
    scene = QuizScene.asking(names, questions(1))
    scene.ask(dict.fromkeys(names[1:], "right"))
    scene.advance_to("final")
    assert (len(scene.views[TV]["podium"]), scene.views[TV]["podium"][-1]["more"]) == (10, 3)
    assert scene.views[TV]["leaders"][-1]["more"] == 3
    assert told(happened(scene), finished(scene))["beats"][-1]["card"]["winners"][-1]["more"] == 3


def test_switching_autoplay_takes_effect_in_the_phase_that_is_waiting():
    scene = QuizScene.asking(THREE)
    scene.ask({})
    scene.order(commands.ConfigureQuiz(rules=QuizRules(autoplay=True)))
    scene.ring()
    scene.order(commands.ConfigureQuiz(rules=QuizRules()))
    assert (scene.phase, scene.room.clock) == ("board", None)


def test_a_quiz_by_tables_needs_someone_at_one():
    scene = QuizScene.asking(THREE)
    for command in (room.EndEarly(), room.Rematch(), room.SetSeating(seating="groups", expected_groups=3)):
        scene.order(command)
    assert scene.send(DESK, room.Start()) == "nobody_seated"
