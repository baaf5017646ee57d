"""Finds a show's quiz its questions."""

from random import Random

from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.shows import ShowItemCheck
from vampir_common.errors import Refuse
from vampir_common.games.show_items import Material, Occasion, ShowItems
from vampir_common.languages import Language
from vampir_quiz import banks
from vampir_quiz.contracts.questions import media_of
from vampir_quiz.contracts.show_items import QuizItem, QuizMaterial
from vampir_quiz.library import Library

TALK_SECONDS, TIME_USED = 25, 0.75
"""Around each question, and the share of its time limit that a room takes."""


def _first(language: Language) -> QuizItem:
    return QuizItem(set="starter-tr" if language == "tr" else "starter-en")


async def _check(item: QuizItem, occasion: Occasion) -> ShowItemCheck:
    if item.set is None:
        return ShowItemCheck(problem=Refusal.NO_QUESTIONS)
    try:
        library = Library(occasion.ports, occasion.account)
        sample, _ = await library.read(item.set, banks.selected, item.selection, list[str](), Random(0))
    except Refuse as refused:
        return ShowItemCheck(problem=refused.refusal)
    if sample is None:
        return ShowItemCheck(problem=Refusal.PICKS_GONE)
    seconds = sum(TALK_SECONDS + TIME_USED * question.seconds for question in sample.questions)
    short = len(sample.questions) < len(set(item.selection.picks or ()))
    return ShowItemCheck(
        label=sample.title, minutes=max(1, round(seconds / 60)), warning=Refusal.PICKS_GONE if short else None
    )


async def _prepare(item: QuizItem, occasion: Occasion) -> Material:
    loaded = await Library(occasion.ports, occasion.account).load_command(item.set or "", item.selection)
    material = QuizMaterial(title=loaded.title, questions=loaded.questions, rules=item.rules)
    return Material(material, media_of(loaded.questions))


async def _changed_at(item: QuizItem, occasion: Occasion) -> Millis:
    cards = await Library(occasion.ports, occasion.account).cards()
    return next((card.saved_at or 0 for card in cards if card.id == item.set), 0)


ITEMS = ShowItems(
    QuizItem, first=_first, check=_check, prepare=_prepare, changed_at=_changed_at, usual_place=1
)
