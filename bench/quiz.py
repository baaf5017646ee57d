"""Times a quiz, each kind of question, and the export and erasure of its room."""

import asyncio
from contextlib import aclosing
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from typing import cast

from bench.hall import Hall, Laptop, laptop, report, timed
from vampir_client.names import bot_names
from vampir_client.sockets import SocketClient
from vampir_common.contracts.room import commands as room
from vampir_quiz.bots.questions import of_every_kind
from vampir_quiz.contracts.commands import Advance, AnswerWith, LoadQuestions
from vampir_quiz.contracts.questions import ChoiceQuestion, Question
from vampir_quiz.contracts.views import QuizView
from vampir_quiz.kinds import KINDS, kind_of

SIZES = [(10, 0), (500, 0), (500, 50)]
"""Phones, and tables."""
ROUNDS = 5
QUESTION: Question = ChoiceQuestion(
    question="Which of these is said to keep vampires away?",
    options=["Garlic", "Ginger", "Mustard", "Parsley"],
    correct=[1],
)


async def quiz(data: Path) -> None:
    async with laptop(data) as at:
        columns = [await _column(at, phones, tables) for phones, tables in SIZES]
    for what in columns[0]:
        report(f"{what}, ms", *(column[what] for column in columns))


async def kinds(data: Path) -> None:
    """For each kind, 500 answers over a second: p99 to confirmation, and the server's CPU with the close."""
    asked = {one.kind: one for one in of_every_kind(Random(1)) if kind_of(one).takes_answers}
    async with laptop(data) as at, aclosing(Hall(at.host, await at.host.open_room(500), 500)) as one:
        await one.order(
            room.ChooseGame(game="quiz"), LoadQuestions(title="Bench", questions=[*asked.values()])
        )
        await asyncio.gather(*map(_arrive, one.phones, bot_names(), range(500)))
        await one.order(room.Start())
        for kind in asked:
            while one.desk.view["phase"]["name"] != "question":
                await one.order(Advance())
            await asyncio.sleep(0.2)  # People read before they answer.
            cpu = at.cpu_ms()
            waits = sorted(await _answers(one, 1))
            report(f"{kind}: p99, and server CPU, ms", waits[int(0.99 * len(waits))], at.cpu_ms() - cpu)


async def _column(at: Laptop, size: int, tables: int) -> dict[str, float]:
    async with aclosing(Hall(at.host, await at.host.open_room(size), size)) as one:
        await one.order(
            room.ChooseGame(game="quiz"), LoadQuestions(title="Bench", questions=[QUESTION] * 2 * ROUNDS)
        )
        if tables:
            await one.order(
                room.SetSeating(seating="groups", expected_groups=tables),
                room.MakeGroups(names=[f"Masa {number}" for number in range(tables)]),
            )
        names, cpu = islice(bot_names(), size), at.cpu_ms()
        await asyncio.gather(*map(_arrive, one.phones, names, range(size)))
        column = {"server CPU for everyone to join and sit down over 5 s": at.cpu_ms() - cpu}
        await one.order(room.Start())
        rounds = [await _round(at, one) for _ in range(ROUNDS)]
        column |= {what: median(figures[what] for figures in rounds) for what in rounds[0]}
        await at.host.finished(one.desk.view["show"]["game"] or "", "story")
        column["export"] = await timed(at.host.http.get(f"rooms/{one.card.id}/export.zip"))
        column["erasure"] = await timed(at.host.http.delete(f"rooms/{one.card.id}"))
    return column


async def _arrive(phone: SocketClient, name: str, place: int) -> None:
    await asyncio.sleep(place / 100)
    await phone.do(room.Join(name=name))
    if tables := sorted(phone.view.get("groups", {})):
        await phone.do(room.JoinGroup(seat=tables[place % len(tables)]))


async def _round(at: Laptop, one: Hall) -> dict[str, float]:
    """Two questions: one answered at once, and one over a second."""
    figures = {"the options reach the last phone": await timed(one.order(Advance()))}
    figures["everyone answers at once, until the last has their result"] = await timed(_answers(one, 0))
    await one.order(Advance(), Advance(), Advance())
    cpu = at.cpu_ms()
    waits = sorted(await _answers(one, 1))
    figures["answers over one second: p99 to confirmation"] = waits[int(0.99 * len(waits))]
    figures["their server CPU, with the close"] = at.cpu_ms() - cpu
    await one.order(*[Advance()] * (1 if cast(QuizView, one.desk.view)["solution"]["last"] else 2))
    return figures


async def _answers(one: Hall, seconds: float) -> list[float]:
    asked, chance = cast(QuizView, one.desk.view)["asked"], Random(1)

    async def answer(place: int, phone: SocketClient) -> float:
        await asyncio.sleep(seconds * place / len(one.phones))
        return await timed(phone.do(AnswerWith(value=KINDS[asked["kind"]].guess(asked, chance))))

    waits = await asyncio.gather(*(answer(place, phone) for place, phone in enumerate(one.phones)))
    for page in [one.desk, *one.phones]:
        await page.until(lambda view: "solution" in view)
    if cast(QuizView, one.desk.view)["solution"]["answers"] != len(one.phones):
        raise RuntimeError("An answer was not counted.")
    return waits
