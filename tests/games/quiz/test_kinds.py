"""Each kind of question, played."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from tests.games.quiz.scene import QuizScene, questions
from tests.games.werewolf.test_secrecy import same_bytes
from tests.registry import GAMES
from tests.scene import DESK, TV
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.events import GameFinished
from vampir_quiz.bots.questions import of_every_kind
from vampir_quiz.contracts import questions as q
from vampir_quiz.contracts.commands import Advance, AnswerWith, ApproveTexts
from vampir_quiz.contracts.terms import QuestionKind
from vampir_quiz.kinds import KINDS, kind_of
from vampir_quiz.kinds.texts import folded
from vampir_quiz.recap import recap_of
from vampir_quiz.rounds import rounds_of

NAMES = ["Ali", "Can", "Ece"]
FOUR = {"question": "?", "options": ["w", "x", "y", "z"]}
TYPED = q.TypedQuestion(question="?", accepted=["İstanbul", "Konstantinopolis"])
POLL = q.PollQuestion(**FOUR)
CLOUD = q.CloudQuestion(question="?", words=2)
SLIDE = q.SlideQuestion(question="Welcome", explanation="Round one", seconds=9)


def say(scene, name, value):
    """A list of options is given by their texts."""
    ids = {option["text"]: option["id"] for option in scene.views[TV]["asked"]["options"]}
    return scene.send(
        name, AnswerWith(value=[ids[one] for one in value] if ids and type(value) is list else value)
    )


def play(scene, *values):
    scene.advance_to("question")
    for name, value in zip(NAMES, values, strict=False):
        assert say(scene, name, value) is None, name
    scene.advance_to("answer")


def approve(scene, *texts, approved=True):
    number = scene.views[DESK]["phase"]["round"]
    return scene.send(DESK, ApproveTexts(round=number, texts=list(texts), approved=approved))


def happened(scene):
    return [event for line in scene.journal for event in GAMES.commit.model_validate_json(line).events]


def standing(scene):
    mines = (scene.views[name]["mine"] for name in NAMES)
    return [(mine["points"], mine["streak"], mine["out"]) for mine in mines]


SECRETS = {
    "true_false": ("a", [q.TrueFalseQuestion(question="?", truth=truth) for truth in (True, False)]),
    "select_all": (
        ["w", "x"],
        [q.SelectAllQuestion(**FOUR, correct=key) for key in ([1, 2], [4], [1, 2, 3, 4])],
    ),
    "ordering": (
        list("wxyz"),
        [
            q.OrderingQuestion(question="?", options=list(order), correct=[1, 2, 3, 4])
            for order in ("wxyz", "zxwy")
        ],
    ),
    "typed": (
        "Van",
        [q.TypedQuestion(question="?", accepted=key) for key in (["Van"], ["Afyonkarahisar", "Afyon"])],
    ),
    "estimate": (
        7,
        [q.EstimateQuestion(question="?", **key) for key in ({"target": 7}, {"target": -1e9, "margin": 3})],
    ),
}


@pytest.mark.parametrize("kind", SECRETS)
def test_no_device_can_tell_the_key_of_any_kind_before_the_close(kind):
    value, keys = SECRETS[kind]
    worlds = [QuizScene.asking(NAMES, [question], mode="survival") for question in keys]
    for scene in worlds:
        scene.change_settings(board_on_phones=True)
        for name, given in (("Ali", value), ("Ali", "other"), ("Can", -1e15), ("Can", value)):
            say(scene, name, given)
        approve(scene, "Van")
        scene.watch("Stranger")
    same_bytes(worlds, *worlds[0].views)


@pytest.mark.parametrize(
    ("question", "values"),
    [
        (TYPED, ["Ankara", "a rude word"]),
        (CLOUD, [["tea"], ["a rude word", "two"]]),
        (POLL, ["a", "b"]),
        (q.RatingQuestion(question="?"), [1, 5]),
    ],
)
def test_what_one_guest_gave_reaches_no_other_and_no_tv(question, values):
    worlds = [QuizScene.asking(NAMES, [question]) for _ in values]
    for scene, value in zip(worlds, values, strict=True):
        scene.change_settings(board_on_phones=True)
        assert say(scene, "Ali", value) is None
        if question in (TYPED, CLOUD):
            scene.advance_to("answer")
            approve(scene, *[value] * (question is TYPED))
    same_bytes(worlds, TV, "Can")


def test_an_ordering_starts_in_any_order_alike():
    question = q.OrderingQuestion(question="?", options=list("xyz"), correct=[1, 2, 3])
    chance = Random(1)
    posed = [kind_of(kind_of(question).posed(chance)) for _ in range(600)]
    orders = Counter("".join(one.question.options) for one in posed)
    assert (len(orders), min(orders.values()) > 70) == (6, True)
    assert {one.key_texts("en")[0] for one in posed} == {"x → y → z"}


@pytest.mark.parametrize(
    ("question", "values", "points", "verdicts"),
    [
        (q.TrueFalseQuestion(question="?", truth=False), ["b", "a"], [1000, 0], "right wrong"),
        (
            q.SelectAllQuestion(**FOUR, correct=[1, 2]),
            [["x", "w"], ["w"], list("wxyz")],
            [1000, 500, 0],
            "right partly wrong",
        ),
        (
            q.OrderingQuestion(**FOUR, correct=[1, 2, 3, 4]),
            [list("wxyz"), list("xwyz"), list("zyxw")],
            [1000, 667, 0],
            "right partly wrong",
        ),
        (TYPED, [" ISTAN-BUL! ", "konstantınopolis", "İzmir"], [1000, 1000, 0], "right right wrong"),
        (
            q.EstimateQuestion(question="?", target=200),
            [200, 225, 250.5],
            [1000, 625, 0],
            "right right wrong",
        ),
        (q.EstimateQuestion(question="?", target=0.3, margin=0.1), [0.4, 0], [250, 0], "right wrong"),
        (q.EstimateQuestion(question="?", target=0), [0, 1e15, -1e-300], [1000, 0, 0], "right wrong wrong"),
    ],
)
def test_each_kind_scores_by_its_own_rule(question, values, points, verdicts):
    scene = QuizScene.asking(NAMES, [question])
    play(scene, *values)
    outcomes = [scene.mine(name)["outcome"] for name in NAMES[: len(values)]]
    assert [one["points"] for one in outcomes] == points
    assert [one["verdict"] for one in outcomes] == verdicts.split()
    assert [row["gained"] for row in scene.views[TV]["leaders"]][: len(points)] == points


@pytest.mark.parametrize(
    ("question", "values"),
    [
        (POLL, ["e", 1, []]),
        (q.SelectAllQuestion(**FOUR, correct=[1]), ["a", [], ["w", "w"]]),
        (q.OrderingQuestion(**FOUR, correct=[1, 2, 3, 4]), [list("wxy"), list("wxyy")]),
        (TYPED, ["", " \u202e\x00", 3, ["a"]]),
        (q.EstimateQuestion(question="?", target=1), ["1"]),
        (q.RatingQuestion(question="?"), [0, 6, 2.5, "3"]),
        (CLOUD, [[], [" "], ["a", "b", "c"], ["a" * 31], "a"]),
    ],
)
def test_an_answer_of_the_wrong_shape_is_refused(question, values):
    scene = QuizScene.asking(NAMES, [question])
    assert {say(scene, "Ali", value) for value in values} == {"bad_target"}


def test_spelling_is_forgiven_but_not_meaning():
    for one, other in [
        ("IŞIK", "isik"),
        ("Straße", "STRASSE"),
        ("O’Neil.", "oneil"),
        ("3,5", "3.5"),
        ("1.000", "1000"),
    ]:
        assert folded(one) == folded(other)
    for one, other in [("3.5", "35"), ("-4", "4"), ("C#", "C"), ("C++", "C"), ("1/2", "12"), ("?", "!")]:
        assert folded(one) != folded(other)


def test_accepting_a_spelling_rescores_points_streaks_lives_and_the_lead_and_can_be_undone():
    scene = QuizScene.asking(NAMES, [*questions(1), TYPED, *questions(1)], mode="survival")
    scene.ask(dict.fromkeys(NAMES, "right"))
    play(scene, "Istanbul", "Stambul", "stambul!")
    before = standing(scene)
    assert before == [(2100, 2, False), (1000, 0, True), (1000, 0, True)]
    assert scene.views[TV]["solution"]["last"]
    assert {one["id"] for texts in scene.views[DESK]["written"].values() for one in texts} == {"stambul"}
    assert approve(scene, "Istanbul") == "bad_target"

    scene.now += 60_000
    assert approve(scene, "Stambul") is None
    assert standing(scene) == standing(scene.restarted()) == [(2100, 2, False)] * 3
    assert not scene.views[TV]["solution"]["last"]
    assert [(one.right, one.lead) for one in rounds_of(happened(scene))] == [(3, None), (3, None)]

    assert approve(scene, "stambul!", approved=False) is None
    assert standing(scene) == before
    assert rounds_of(happened(scene))[-1].lead.name == "Ali"


def test_accepting_the_only_right_answer_ends_a_reprieve():
    scene = QuizScene.asking(NAMES, [TYPED, TYPED], mode="survival")
    play(scene, "Stambul", "Ankara")
    approve(scene, "Stambul")
    assert standing(scene) == [(1000, 1, False), (0, 0, True), (0, 0, True)]


def test_a_cloud_shows_only_approved_words_as_the_host_saw_them():
    scene = QuizScene.asking(NAMES, [CLOUD, CLOUD])
    say(scene, "Ali", ["Çay", "çay"])
    assert approve(scene, "Çay") is None
    for name in NAMES[1:]:
        say(scene, name, ["cay", name])
    assert scene.views[TV]["solution"]["cloud"] == [{"text": "Çay", "count": 3}]
    approve(scene, "Can", "Ece")
    approve(scene, "cay", approved=False)
    assert scene.views[DESK]["refused"] == ["cay"]
    scene.order(room.Kick(member=scene.member("Ece")))
    assert scene.views[TV]["solution"]["cloud"] == [{"text": "Can", "count": 1}]
    scene.advance_to("question")
    assert scene.send(DESK, ApproveTexts(round=1, texts=["Can"])) == "too_late"


def test_polls_and_slides_break_no_streak_put_nobody_out_and_have_no_leaderboard():
    scene = QuizScene.asking(NAMES, [SLIDE, *questions(1), POLL, SLIDE, *questions(1), POLL], mode="survival")
    scene.ask({"Ali": "right", "Can": "right"})
    scene.advance_to("question")
    assert say(scene, "Ece", "b") is None
    scene.advance_to("answer")
    assert standing(scene) == [(1000, 1, False), (1000, 1, False), (0, 0, True)]
    assert [scene.mine(name)["outcome"]["verdict"] for name in NAMES] == ["silent", "silent", "counted"]
    scene.order(Advance())
    assert (scene.phase, scene.views["Ali"]["asked"]["body"]) == ("slide", "Round one")
    scene.ask({"Ali": "right", "Can": "right"})
    assert (scene.views[TV]["phase"]["round"], scene.views[TV]["bill"]["questions"]) == (3, 4)
    assert scene.earned("Ali") == 1100
    scene.order(Advance())
    assert scene.phase == "reading"


def test_a_quiz_of_polls_runs_by_itself_and_is_no_game_on_the_board():
    scene, phases = QuizScene.asking(NAMES, [POLL, SLIDE, CLOUD], autoplay=True), []
    while scene.phase != "final":
        scene.ring()
        phases.append(scene.phase)
    assert phases == ["answer", "slide", "reading", "question", "answer", "final"]
    finished = next(one for one in happened(scene) if isinstance(one, GameFinished))
    assert (finished.played, {score.merit for score in finished.scores.values()}) == (False, {0})
    assert [beat["card"]["kind"] for beat in recap_of(happened(scene), finished)["beats"]] == ["opening"]


def test_bots_answer_every_kind_and_every_kind_can_be_told_in_words():
    chance = Random(1)
    asked = of_every_kind(chance)
    assert {one.kind for one in asked} == {*KINDS} == {*get_args(QuestionKind)}
    scene = QuizScene.asking(NAMES, asked)
    for _ in asked[1:]:
        scene.advance_to("question")
        for name in NAMES:
            assert scene.send(name, GAMES["quiz"].bots().move(scene.views[name], chance, 0)) is None
    for one in rounds_of(happened(scene)):
        given = [answer.given for answer in one.answers.values()]
        assert all(one.kind.given_text(each, "tr") for each in given)
        assert bool(one.kind.key_texts("tr")) == one.kind.scored
        assert one.kind.rows(given, "tr") or one.question.kind == "cloud"


def test_an_estimate_is_written_in_the_readers_language_and_a_wild_one_does_not_squeeze_the_line():
    kind = kind_of(q.EstimateQuestion(question="?", target=12500.5, unit="km"))
    assert [kind.key_texts(language) for language in ("tr", "en")] == [["12.500,5 km"], ["12,500.5 km"]]
    line = kind.results([12000.0, 13000.0, 11000.0, 9000.0, 1e15])["line"]
    assert (line["ticks"][-1], line["bars"][-1], sum(line["bars"]), line["closest"]) == (20000, 1, 5, 13000)
