"""Puts a quiz's section together."""

from collections.abc import Iterator, Sequence

from vampir_common.contracts.report import ReportCell, ReportFact, ReportSection
from vampir_common.games.reporting import Played, Reporter, Words, listed
from vampir_common.languages import Language
from vampir_quiz.contracts.events import QuestionsLoaded
from vampir_quiz.report.players import answers_table, players_table
from vampir_quiz.report.questions import QuestionResults, questions_table, spread_table
from vampir_quiz.report.texts import AWARDS, TEXTS
from vampir_quiz.rounds import rounds_of


def _section(played: Played, language: Language) -> ReportSection | None:
    words, rounds = Words(TEXTS, language), rounds_of(played.events)
    if not rounds:
        return None
    results = [QuestionResults(one, played, language) for one in rounds]
    scored = [one for one in rounds if one.kind.scored]
    players = players_table(scored, played, words)
    if len(scored) < len(rounds):
        players["note"] = words["anonymous"]
    groups: list[list[ReportCell]] = [
        [rank, played.name(seat), played.finished.scores[seat].points]
        for seat, rank in played.ranks().items()
        if played.groups and scored
    ]
    return ReportSection(
        title=next((one.title for one in played.before if isinstance(one, QuestionsLoaded)), ""),
        facts=list(_facts(results, played, words)),
        charts=[one.chart() for one in results],
        tables=[
            questions_table(results, words),
            spread_table(results, words),
            words.table("groups", groups, rank="number", group="text", points="number"),
            players,
            answers_table(scored, played, words, language),
        ],
    )


def _facts(results: Sequence[QuestionResults], played: Played, words: Words) -> Iterator[ReportFact]:
    scored = [one for one in results if one.right_share is not None]
    if any(one.round.right for one in scored):
        yield words.fact(
            "winner", listed([played.name(seat) for seat, rank in played.ranks().items() if rank == 1])
        )
    yield words.fact("questions", len(results))
    yield words.fact("players", len({member for one in results for member in one.round.closed.asked}))
    if asked := sum(one.asked for one in results):
        yield words.fact("taking_part", sum(len(one.given) for one in results) / asked, "percent")
    if scored:
        right = sum(one.round.right for one in scored) / sum(one.asked for one in scored)
        yield words.fact("right_share", right, "percent")
    if len(scored) > 1:
        hardest = min(scored, key=lambda one: one.right_share or 0).round
        yield words.fact("hardest", f"{hardest.number}. {hardest.question.question}") | {"authored": True}


REPORTER = Reporter(_section, AWARDS)
