"""Times the report of 500 players and 100 questions, and what a room that plays meanwhile feels of it."""

import asyncio
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import aclosing, closing
from itertools import cycle, islice
from pathlib import Path
from random import Random

from pydantic_core import to_json

from bench.hall import Hall, laptop, report, timed
from vampir_cli import process
from vampir_client.names import bot_names
from vampir_common.adapters.laptop import DATABASE
from vampir_common.contracts.base import Event, RoomId
from vampir_common.contracts.bus import partition_of
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.room import commands, events
from vampir_common.shell.clock import wall
from vampir_quiz.bots.questions import of_every_kind
from vampir_quiz.contracts import events as quiz
from vampir_quiz.contracts.views import Asked
from vampir_quiz.kinds import kind_of

PLAYERS, TABLES, QUESTIONS = 500, 50, 100


def _evening() -> Iterator[Event]:
    """Every question has a right answer, so that each answer is a row of the workbook."""
    chance, names = Random(1), {f"m{n}": name for n, name in enumerate(islice(bot_names(), PLAYERS))}
    yield events.SeatingSet(seating="groups", expected_groups=TABLES)
    yield from (events.GroupOpened(seat=f"t{n}", name=f"Masa {n}") for n in range(TABLES))
    for number, (member, name) in enumerate(names.items()):
        yield events.MemberJoined(member=member, name=name, phone=f"player:{member}")
        yield events.MemberMoved(member=member, seat=f"t{number % TABLES}")
    yield events.GameStarted(game="bench")
    for kind in islice(cycle(one for one in map(kind_of, of_every_kind(chance)) if one.scored), QUESTIONS):
        yield quiz.QuestionPosed(question=kind.question)
        asked: Asked = kind.form()  # type: ignore[assignment]
        given = {member: kind.checked(kind.guess(asked, chance)) for member in names}
        for member, value in given.items():
            yield quiz.AnswerGiven(member=member, value=value, elapsed=chance.randrange(20_000))
        points = {member: chance.randrange(500, 1000) for member in names if kind.is_right(given[member])}
        yield quiz.QuestionClosed(points=points, missed=[*names.keys() - points], out=[], quickest=None)
    scores = {f"t{n}": events.Score(name=f"Masa {n}", points=n, merit=2 * n) for n in range(TABLES)}
    yield events.GameFinished(game="bench", scores=scores, kind="quiz")


def _store(database: Path, room: RoomId) -> None:
    """A commit for each event, which is the worst that a journal can be."""
    rows = (
        (room, partition_of(room), one.type, to_json(Commit(version=n, at=wall(), events=[one], receipts=[])))
        for n, one in enumerate(_evening(), start=2)
    )
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?)", list(rows))


async def main(data: Path) -> None:
    async with laptop(data) as at, aclosing(Hall(at.host, await at.host.open_room(5), 0)) as other:
        room = (await at.host.open_room(PLAYERS)).id
        await asyncio.to_thread(_store, data / DATABASE, room)
        await other.desk.until(bool)
        for what in ("report", "report", "report.xlsx"):
            asking = asyncio.create_task(at.host.http.get(f"rooms/{room}/{what}", timeout=120))
            taken, taps = asyncio.create_task(timed(asking)), list[float]()
            while not asking.done():
                taps.append(await timed(other.desk.do(commands.TestSound())))
                await asyncio.sleep(0.02)
            size = len(asking.result().raise_for_status().content) / 1000
            taps.sort()
            figures = (await taken, size, taps[len(taps) // 2], taps[-1])
            report(f"{what}: ms; KB; another room's median and slowest tap, ms", *figures)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="vampir-bench-") as folder:
        process.run(main(Path(folder)))
