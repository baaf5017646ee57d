"""Times a bank of 5,000 in each format, and a room's replies meanwhile: `python -m bench.imports`."""

import asyncio
import json
import tempfile
from collections.abc import Awaitable
from itertools import cycle
from pathlib import Path

from httpx import Response

from bench.hall import Hall, hall, laptop, report, timed
from vampir_cli import process
from vampir_common.contracts.room.commands import SetCapacity
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.contracts.sets import MOST_IN_SET
from vampir_quiz.exporting import as_csv, as_xlsx

GUESTS = 20
_CAPACITIES = cycle([GUESTS + 1, GUESTS])
ASK_EVERY = 0.06
"""Just within the pace that a gateway allows one page."""
BANK = [
    ChoiceQuestion(
        question=f"{number}. çınarın gölgesinde oturanlar, aşağıdakilerden hangisini konuşmuş olabilir?",
        options=[f"{word} üzerine {number} söz" for word in ("Düğün", "Harman", "Yağmur", "Değirmen", "Göç")],
        correct=[1 + number % 5],
    )
    for number in range(MOST_IN_SET)
]


def files() -> dict[str, bytes]:
    aiken, gift, records = [], [], []
    for one in BANK:
        right = one.options[one.correct[0] - 1]
        lettered = (f"{letter}) {text}" for letter, text in zip("ABCDE", one.options, strict=True))
        aiken.append("\n".join([one.question, *lettered, f"ANSWER: {one.key[0].upper()}"]))
        gift.append(f"{one.question} {{{' '.join('~='[text == right] + text for text in one.options)}}}")
        wrong = [text for text in one.options if text != right]
        records.append({"question": one.question, "correct_answer": right, "incorrect_answers": wrong})
    texts = {"Aiken": "\n\n".join(aiken), "GIFT": "\n\n".join(gift), "JSON": json.dumps({"results": records})}
    tables = {".csv": as_csv(BANK, "tr"), ".xlsx": as_xlsx(BANK, "tr")}
    return tables | {name: text.encode() for name, text in texts.items()}


async def beside(room: Hall, what: str, request: Awaitable[Response]) -> Response:
    """Prints how long the request takes, and the slowest of the room's stored commands meanwhile."""
    task, replies = asyncio.ensure_future(request), list[float]()
    took = asyncio.create_task(timed(task))
    while not task.done():
        replies.append(await timed(room.order(SetCapacity(capacity=next(_CAPACITIES)))))
        await asyncio.wait([task], timeout=ASK_EVERY)
    report(what, await took, max(replies))
    return task.result().raise_for_status()


async def main() -> None:
    made, path = files(), "library/sets/bank"
    with tempfile.TemporaryDirectory() as data:
        async with laptop(Path(data)) as at, hall(at, GUESTS) as room:
            http = at.host.http
            print("| | Milliseconds | The room's slowest reply |\n|---|---|---|")
            await beside(room, "Start the worker", http.get("library/template.csv"))
            for name, file in made.items():
                read = await beside(room, f"Import {name}", http.post("library/import", content=file))
                questions = read.json()["questions"]
                if len(questions) != MOST_IN_SET:
                    raise RuntimeError(f"{name}: {read.json()['faults']}")
            edit = json.dumps({"title": "Bank", "questions": questions}, ensure_ascii=False)
            await beside(room, "Save", http.put(path, content=edit))
            await beside(room, "List the sets", http.get("library/sets"))
            await beside(room, "Open", http.get(path))
            for format in ("csv", "xlsx"):
                await beside(room, f"Export .{format}", http.get(f"{path}/questions.{format}"))


if __name__ == "__main__":
    process.run(main())
