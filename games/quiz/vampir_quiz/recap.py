"""Recaps a quiz: who led when, the hardest question and the fastest answer. Pure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from vampir_common.contracts.base import Event, Millis
from vampir_common.contracts.room.events import GameFinished
from vampir_quiz.contracts import events, recap
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.recap import Lead, Recap, RecapBeat, RecapCard

LEADS_SHOWN = 6
_LENGTHS: dict[str, Millis] = {
    "opening": 5_000,
    "leads": 9_000,
    "hardest": 9_000,
    "fastest": 7_000,
    "winners": 10_000,
}


@dataclass(frozen=True)
class Round:
    number: int
    question: Question
    closed: events.QuestionClosed

    @property
    def right(self) -> int:
        return len(self.closed.points)

    @property
    def asked(self) -> int:
        return self.right + len(self.closed.missed)


def recap_of(happened: Iterable[Event], finished: GameFinished) -> Recap:
    beats: list[RecapBeat] = []
    clock = 0
    for card in _cards(list(happened)):
        beats.append(RecapBeat(start=clock, card=card))
        clock += _LENGTHS[card["kind"]]
    return Recap(game=finished.game, beats=beats, length=clock)


def _cards(happened: list[Event]) -> Iterator[RecapCard]:
    posed: list[Question] = []
    rounds: list[Round] = []
    leads: list[Lead] = []
    players, podium = 0, list[events.Placing]()
    for event in happened:
        match event:
            case events.PlayersEntered():
                players += len(event.members)
            case events.QuestionPosed():
                posed.append(event.question)
            case events.QuestionClosed():
                rounds.append(Round(len(posed), posed[-1], event))
            case events.LeadTaken():
                leads.append(Lead(id=event.seat, name=event.name, number=len(posed), points=event.points))
            case events.QuizDecided():
                podium = event.podium

    right, asked = sum(one.right for one in rounds), sum(one.asked for one in rounds)
    yield recap.OpeningCard(kind="opening", questions=len(rounds), players=players, right=right, asked=asked)
    if leads:
        yield recap.LeadsCard(kind="leads", changes=len(leads) - 1, leads=leads[-LEADS_SHOWN:])
    yield from _hardest(rounds)
    yield from _fastest(rounds)
    if podium:
        winners = [
            recap.Winner(id=one.seat, name=one.name, rank=one.rank, points=one.points, more=one.more)
            for one in podium
        ]
        yield recap.WinnersCard(kind="winners", winners=winners)


def _hardest(rounds: list[Round]) -> Iterator[RecapCard]:
    """The smallest share of right answers, if anyone ever missed."""
    if missed := [one for one in rounds if one.closed.missed]:
        hardest = min(missed, key=lambda one: (one.right / one.asked, -one.asked))
        yield recap.HardestCard(
            kind="hardest",
            number=hardest.number,
            question=hardest.question.question,
            answers=[hardest.question.options[number - 1] for number in hardest.question.correct],
            right=hardest.right,
            asked=hardest.asked,
        )


def _fastest(rounds: list[Round]) -> Iterator[RecapCard]:
    if timed := [(one, one.closed.quickest) for one in rounds if one.closed.quickest]:
        fastest, answer = min(timed, key=lambda pair: pair[1].elapsed)
        yield recap.FastestCard(
            kind="fastest",
            number=fastest.number,
            question=fastest.question.question,
            player={"id": answer.member, "name": answer.name},
            elapsed=answer.elapsed,
        )
