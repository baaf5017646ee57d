"""A room runs its own copy of a show."""

from tests.scene import DESK, TV, Scene
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.show import PreparedGame, RoomShow, SlideItem
from vampir_common.contracts.room.terms import Branding
from vampir_quiz.contracts.commands import Advance, Answer

SECRET = "Which colleague keeps bees?"
TABLES = ["Sales", "Legal", "Stores", "Design", "Kitchen"]


def quiz(question=SECRET):
    questions = [{"question": question, "options": ["Ali", "Can"], "correct": [1]}]
    material = {"title": "Us", "questions": questions, "rules": {"speed": False}}
    return PreparedGame(id="quiz", game="quiz", weight=2, label="Us", material=material)


def show(**changes):
    items = [
        SlideItem(id="welcome", kind="welcome"),
        quiz(),
        SlideItem(id="standings", kind="standings"),
        SlideItem(id="break", kind="break", minutes=7),
        PreparedGame(id="village", game="vampir", weight=1, label="", material={"rules": {"truce": True}}),
        SlideItem(id="ceremony", kind="ceremony"),
    ]
    fields = {"name": "Acme, December", "branding": Branding(title="Acme"), "tables": TABLES, "items": items}
    return room.ApplyShow(show=RoomShow(id="party", changed_at=1, capacity=180, **fields | changes))


def party():
    scene = Scene()
    scene.order(show())
    for table in TABLES:
        scene.join(guest := f"{table} 1")
        assert scene.send(guest, room.JoinGroup(seat=scene.seat(table))) is None
    return scene


def play_the_quiz(scene):
    scene.order(room.StepShow(to="quiz"))
    scene.order(room.Start())
    scene.order(Advance())
    assert scene.send("Sales 1", Answer(option="a")) is None
    while scene.room.status == "playing":
        scene.order(Advance())


def test_a_show_runs_from_its_welcome_to_its_ceremony_across_a_restart():
    scene = party()
    assert scene.views["Sales 1"]["slide"]["kind"] == "welcome"
    assert scene.views["Sales 1"]["branding"]["title"] == "Acme"
    assert scene.views[DESK]["room_name"] == "Acme, December"
    assert "room_name" not in scene.views[TV]

    scene = scene.restarted()
    play_the_quiz(scene)
    assert [game.weight for game in scene.room.ledger.played] == [2]
    scene.order(room.StepShow(to="standings"))
    assert scene.views[TV]["show"]["scoreboard"]

    scene.order(room.StepShow(to="break"))
    assert not scene.views[TV]["show"]["scoreboard"]
    assert scene.views[TV]["clock"]["deadline"] == scene.now + 7 * 60_000
    scene.join("Late")
    assert scene.send("Late", room.JoinGroup(seat=scene.seat("Legal"))) is None

    scene.order(room.StepShow(to="village"))
    assert not {"slide", "clock"} & scene.views[TV].keys()
    scene.order(room.Start())
    assert scene.play.setup.rules.truce
    scene.order(room.EndEarly())
    scene.order(room.StepShow(to="ceremony"))
    assert scene.views[TV]["ceremony"]["steps"] == [{"id": "opening"}]
    assert scene.restarted().views[DESK] == scene.views[DESK]


def test_no_view_holds_a_question_before_its_turn():
    scene = party()
    for item in ("break", "village", "welcome"):
        scene.order(room.StepShow(to=item))
    assert SECRET not in repr(scene.frames)
    scene.order(room.StepShow(to="quiz"))
    assert SECRET not in repr([frames for viewer, frames in scene.frames.items() if viewer != DESK])


def test_of_two_desks_that_step_at_once_one_comes_too_late():
    scene = party()
    other, phase = scene.enlist("Ece", "cohost"), scene.room.phase
    assert scene.send(other, room.StepShow(to="break"), phase=phase) is None
    assert scene.send(DESK, room.StepShow(to="quiz"), phase=phase) == Refusal.TOO_LATE
    assert scene.send(scene.enlist("Efe", "helper"), room.StepShow(to="quiz")) == Refusal.NOT_ALLOWED
    assert scene.views[DESK]["running_order"]["at"] == "break"


def test_neither_a_step_nor_a_show_ends_a_game():
    scene = party()
    scene.order(room.StepShow(to="quiz"))
    scene.order(room.Start())
    assert scene.send(DESK, room.StepShow(to="break")) == Refusal.GAME_IN_PLAY
    assert scene.send(DESK, show()) == Refusal.GAME_IN_PLAY


def test_applying_again_keeps_the_place_and_the_printed_cards():
    scene = party()
    scene.order(show(tables=[*TABLES, "Spare"]))
    cards = {scene.seat(table) for table in TABLES}
    scene.order(room.NameRoom(name="Hall B"))
    scene.order(room.StepShow(to="quiz"))
    scene.order(
        show(tables=[*TABLES[1:], "Board"], items=[SlideItem(id="new", kind="sponsor"), quiz("Who?")])
    )
    assert scene.room.groups.keys() == {*cards, scene.seat("Board")}  # People sit at the first.
    assert scene.room.name == "Hall B"
    scene.order(room.Start())
    assert scene.runtime.aggregate.game.contest.questions[0].question == "Who?"


def test_a_slide_that_the_show_has_lost_leaves_the_stage():
    scene = party()
    scene.order(room.StepShow(to="break"))
    scene.order(show(items=[item for item in show().show.items if item.id != "break"]))
    assert not {"slide", "clock"} & scene.views[TV].keys()
    assert scene.views[DESK]["running_order"]["at"] == "standings"


def test_a_game_that_is_passed_over_takes_its_weight_along():
    scene = party()
    scene.order(room.StepShow(to="quiz"))
    assert (scene.room.ledger.next_weight, scene.views[DESK]["running_order"]["on_stage"]) == (2, True)
    scene.order(room.StepShow(to=None))
    assert (scene.room.ledger.next_weight, scene.views[DESK]["running_order"]["on_stage"]) == (1, False)


def test_going_back_to_a_played_game_keeps_its_points():
    scene = party()
    play_the_quiz(scene)
    for item in ("ceremony", "quiz"):
        scene.order(room.StepShow(to=item))
    assert "ceremony" not in scene.views[TV]
    assert [row["id"] for row in scene.views[DESK]["running_order"]["items"] if "played" in row] == ["quiz"]
    assert len(scene.room.ledger.played) == 1
