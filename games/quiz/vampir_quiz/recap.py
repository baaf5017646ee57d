"""Recaps a quiz: who led when, the hardest question and the fastest answer. Pure."""

from collections.abc import Iterable, Iterator
from typing import get_args

from vampir_common.contracts.base import Event, Millis
from vampir_common.contracts.room.events import GameFinished
from vampir_common.languages import Language
from vampir_quiz.contracts import events, recap
from vampir_quiz.contracts.recap import Lead, Recap, RecapBeat, RecapCard
from vampir_quiz.rounds import Round, rounds_of

LEADS_SHOWN = 6
_LENGTHS: dict[str, Millis] = {
    "opening": 5_000,
    "leads": 9_000,
    "hardest": 9_000,
    "fastest": 7_000,
    "winners": 10_000,
}


def recap_of(happened: Iterable[Event], finished: GameFinished) -> Recap:
    beats: list[RecapBeat] = []
    clock = 0
    for card in _cards(list(happened)):
        beats.append(RecapBeat(start=clock, card=card))
        clock += _LENGTHS[card["kind"]]
    return Recap(game=finished.game, beats=beats, length=clock)


def _cards(happened: list[Event]) -> Iterator[RecapCard]:
    everything = rounds_of(happened)
    rounds = [one for one in everything if one.kind.scored]
    leads = [
        Lead(id=one.lead.seat, name=one.lead.name, number=one.number, points=one.lead.points)
        for one in rounds
        if one.lead
    ]
    players = sum(len(one.members) for one in happened if isinstance(one, events.PlayersEntered))
    podium = next((one.podium for one in happened if isinstance(one, events.QuizDecided)), [])

    right, asked = sum(one.right for one in rounds), sum(one.asked for one in rounds)
    yield recap.OpeningCard(
        kind="opening", questions=len(everything), players=players, right=right, asked=asked
    )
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
        texts = {language: hardest.kind.key_texts(language) for language in get_args(Language)}
        card = recap.HardestCard(
            kind="hardest",
            number=hardest.number,
            question=hardest.question.question,
            answers=texts["en"],
            right=hardest.right,
            asked=hardest.asked,
        )
        yield card if all(one == texts["en"] for one in texts.values()) else card | {"translated": texts}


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
