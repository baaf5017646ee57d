"""Each question's results, with no guest's name but the quickest's."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median_low
from typing import Any

from vampir_common.contracts.report import (
    RIGHT,
    WRONG,
    ReportBar,
    ReportCell,
    ReportChart,
    ReportFact,
    ReportTable,
)
from vampir_common.games.reporting import Played, Words
from vampir_common.languages import Language
from vampir_quiz.contracts.questions import CloudQuestion, EstimateQuestion, RatingQuestion, TypedQuestion
from vampir_quiz.kinds.kind import Row
from vampir_quiz.report.texts import TEXTS
from vampir_quiz.rounds import Round

MOST_TYPED_BARS, MOST_WORD_BARS = 7, 12


class QuestionResults:
    def __init__(self, one: Round, played: Played, language: Language) -> None:
        self.round, self._language, self._words = one, language, Words(TEXTS, language)
        self.given: list[Any] = [answer.given for answer in one.answers.values()]
        self.rows = one.kind.rows(self.given, language)
        self.asked = len({*one.closed.asked, *one.answers})
        self.key = " / ".join(one.kind.key_texts(language))
        self.right_share = one.right / self.asked if one.kind.scored and self.asked else None
        times = [answer.elapsed / 1000 for answer in one.answers.values()]
        self.seconds = round(fmean(times), 2) if times and one.kind.scored else None
        self.quickest = played.name(one.closed.quickest.member) if one.closed.quickest else None
        rated = isinstance(one.question, RatingQuestion) and self.given
        self.mean = round(fmean(self.given), 2) if rated else None

    def share(self, row: Row) -> float:
        """Of those who answered."""
        return row.answers / (len(self.given) or 1)

    def chart(self) -> ReportChart:
        question = self.round.question
        return ReportChart(
            number=self.round.number,
            kind=self._words[question.kind],
            title=question.question,
            picture=question.picture,
            authored=not isinstance(question, TypedQuestion | CloudQuestion),
            facts=[fact for fact in self._facts() if fact["value"] is not None],
            bars=[
                ReportBar(label=row.text, count=row.answers, share=self.share(row), right=bool(row.right))
                for row in self._bars()
            ],
        )

    def _facts(self) -> Iterator[ReportFact]:
        words, kind = self._words, self.round.kind
        if isinstance(kind.question, EstimateQuestion | TypedQuestion):
            yield words.fact("key", self.key)
        if isinstance(kind.question, EstimateQuestion) and self.given:
            yield words.fact("median", kind.given_text(median_low(self.given), self._language))
        yield words.fact("mean", self.mean, "decimal")
        yield words.fact("answered", f"{len(self.given)} / {self.asked}")
        yield words.fact("right_share", self.right_share, "percent")
        yield words.fact("mean_seconds", self.seconds, "seconds")
        yield words.fact("quickest", self.quickest)

    def _bars(self) -> list[Row]:
        """A page has no room for every text or number that was typed."""
        words, kind = self._words, self.round.kind
        match kind.question:
            case EstimateQuestion(target=target):
                off = [given for given in self.given if not kind.is_right(given)]
                low = sum(given < target for given in off)
                near = Row(words["near"], len(self.given) - len(off), True)
                return [Row(words["too_low"], low), near, Row(words["too_high"], len(off) - low)]
            case TypedQuestion():
                # One guest's joke stays off a page that goes to a client.
                shown = [row for row in self.rows if row.right or row.answers > 1][:MOST_TYPED_BARS]
                rest = len(self.given) - sum(row.answers for row in shown)
                return [*shown, Row(words["others"], rest)] if rest else shown
            case CloudQuestion():
                return self.rows[:MOST_WORD_BARS]
        return self.rows


def questions_table(results: Sequence[QuestionResults], words: Words) -> ReportTable:
    rows: list[list[ReportCell]] = [
        [
            *(one.round.number, words[one.round.question.kind], one.round.question.question, one.key),
            *(one.asked, len(one.given), one.right_share, one.seconds, one.quickest, one.mean),
        ]
        for one in results
    ]
    return words.table(
        "questions",
        rows,
        number="number",
        kind="text",
        question="text",
        key="text",
        asked="number",
        answered="number",
        right_share="percent",
        mean_seconds="seconds",
        quickest="text",
        mean="decimal",
    ) | {"only": "workbook"}


def spread_table(results: Sequence[QuestionResults], words: Words) -> ReportTable:
    outcomes = {True: words[RIGHT], False: words[WRONG], None: None}
    rows: list[list[ReportCell]] = [
        [
            one.round.number,
            one.round.question.question,
            row.text,
            row.answers,
            one.share(row),
            outcomes[row.right],
        ]
        for one in results
        for row in one.rows
    ]
    return words.table(
        "spread",
        rows,
        number="number",
        question="text",
        answer="text",
        count="number",
        share="percent",
        outcome="text",
    ) | {"only": "workbook"}
