"""Who answered what, and how fast. Only questions with a right answer: an opinion is tied to no name."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from vampir_common.contracts.base import MemberId
from vampir_common.contracts.report import PARTLY, RIGHT, SILENT, WRONG, ReportCell, ReportTable
from vampir_common.games.reporting import Played, Words
from vampir_common.languages import Language
from vampir_common.ranks import ranks
from vampir_quiz.rounds import Round


def marks_of(one: Round) -> dict[MemberId, str]:
    return (
        dict.fromkeys(one.closed.asked, SILENT)
        | dict.fromkeys(one.answers, WRONG)
        | dict.fromkeys(one.closed.partial, PARTLY)
        | dict.fromkeys(one.closed.points, RIGHT)
    )


def players_table(scored: Sequence[Round], played: Played, words: Words) -> ReportTable:
    marks, points = [marks_of(one) for one in scored], Counter[MemberId]()
    for one, marked in zip(scored, marks, strict=True):
        points.update(dict.fromkeys(marked, 0) | one.closed.gains)
    ranked = played.ranks() if not played.groups else ranks(points)
    rows: list[list[ReportCell]] = []
    for member in sorted(points, key=lambda one: (ranked.get(one, len(points)), played.order(one))):
        own = [marked[member] for marked in marks if member in marked]
        times = [one.answers[member].elapsed / 1000 for one in scored if member in one.answers]
        rows.append(
            [
                *(ranked.get(member), played.name(member), played.group_name(member), points[member]),
                *(own.count(RIGHT), own.count(RIGHT) / len(own), round(fmean(times), 2) if times else None),
                "".join(marked.get(member, SILENT) for marked in marks),
            ]
        )
    return words.table(
        "players",
        rows,
        rank="number",
        name="text",
        group="text",
        points="number",
        right_count="number",
        right_share="percent",
        mean_seconds="seconds",
        marks="marks",
    )


def answers_table(scored: Sequence[Round], played: Played, words: Words, language: Language) -> ReportTable:
    marks = [marks_of(one) for one in scored]
    members = sorted({member for marked in marks for member in marked}, key=played.order)
    people = {member: (played.name(member), played.group_name(member)) for member in members}
    rows: list[list[ReportCell]] = []
    for one, marked in zip(scored, marks, strict=True):
        gains, asked = one.closed.gains, (one.number, one.question.question)
        for member in filter(marked.__contains__, members):
            answer = one.answers.get(member)
            text = one.kind.given_text(answer.given, language) if answer else None
            seconds = answer.elapsed / 1000 if answer else None
            rows.append([*asked, *people[member], text, words[marked[member]], seconds, gains.get(member, 0)])
    return words.table(
        "answers",
        rows,
        number="number",
        question="text",
        name="text",
        group="text",
        answer="text",
        outcome="text",
        seconds="seconds",
        points="number",
    ) | {"only": "workbook"}
