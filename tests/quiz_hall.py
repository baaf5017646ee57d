"""A quiz in a hall, scripted by name."""

import asyncio

from tests.site import ok
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts import commands
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.contracts.sets import SetEdit
from vampir_quiz.contracts.terms import QuizRules

THREE = [
    ChoiceQuestion(
        question="Which is a tree?", options=["Cypress", "Lantern", "Roof", "Well"], correct=[1], seconds=240
    ),
    ChoiceQuestion(
        question="Is 7 even?", options=["Yes", "No"], correct=[2], seconds=240, explanation="It leaves 1."
    ),
    ChoiceQuestion(
        question="Which are fruit?", options=["Fig", "Salt", "Quince"], correct=[1, 3], seconds=240
    ),
]


async def load(hall, questions=THREE, title="Warm-up", **rules):
    await hall.order(room.ChooseGame(game="quiz"))
    await hall.order(commands.LoadQuestions(title=title, questions=questions))
    await hall.order(commands.ConfigureQuiz(rules=QuizRules(**rules)))


async def load_as_set(hall, questions, title="Warm-up"):
    """By way of the host's library, which alone lends a room pictures and sounds."""
    path = f"library/sets/{hall.card.code}"
    ok(await hall.host.http.put(path, json=SetEdit(title=title, questions=questions).model_dump()))
    await hall.order(room.ChooseGame(game="quiz"))
    ok(await hall.host.http.post(f"{path}/load", json={"room": hall.card.id}))
    ok(await hall.host.http.delete(path))


async def advance_to(hall, name):
    """The reading ends by itself after a few seconds, so it cannot be counted on to be there."""
    while hall.phase["name"] != name:
        assert await hall.desk.do(commands.Advance()) in (None, "too_late")


async def answer(hall, texts):
    """Takes the text of each bot's option."""
    ids = {option["text"]: option["id"] for option in hall.desk.view["asked"]["options"]}
    answers = (hall.act(name, commands.Answer(option=ids[text])) for name, text in texts.items())
    assert not any(await asyncio.gather(*answers))


async def play_three(hall):
    """A whole quiz of `THREE`: Ali is always right, Gül twice, and Can never. Others stay silent."""
    await hall.join(*(name for name in ("Ali", "Gül", "Can") if name not in hall.phones))
    await load(hall)
    await hall.order(room.Start())
    for texts in (("Cypress", "Cypress", "Roof"), ("No", "Yes", "Yes"), ("Fig", "Quince", "Salt")):
        await advance_to(hall, "question")
        await answer(hall, dict(zip(("Ali", "Gül", "Can"), texts, strict=True)))
        await hall.desk.until(lambda view: "solution" in view or sum(view["answered"].values()) == 3)
        await advance_to(hall, "answer")
    await advance_to(hall, "final")
    return hall.desk.view["show"]["game"]
