from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, get_args

from vampir_common.games.manifest import Manifest
from vampir_quiz.contracts.namespaces import CARDS, DRAWN, NEWEST_SET, SETS

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from types import UnionType

    from fastapi import APIRouter
    from typer import Typer

    from vampir_common.contracts.base import Command
    from vampir_common.games.bots import Bots
    from vampir_common.games.reporting import Reporter
    from vampir_common.games.show_items import ShowItems
    from vampir_common.games.story import Storyteller
    from vampir_common.languages import Language
    from vampir_common.ports.store import Store
    from vampir_common.room.game import Game
    from vampir_common.room.state import Room


class QuizManifest(Manifest):
    id = "quiz"
    route_prefixes = ("/library",)
    titles: ClassVar[Mapping[Language, str]] = {"tr": "Yarışma", "en": "Quiz", "de": "Quiz"}
    backed_up = (f"{SETS}*", f"{DRAWN}*")

    def commands(self) -> UnionType:
        from vampir_quiz.contracts.commands import QuizCommand

        return QuizCommand

    def events(self) -> UnionType:
        from vampir_quiz.contracts.events import QuizEvent

        return QuizEvent

    def rules(self, room: Room) -> Game:
        from vampir_quiz.rules.game import Quiz

        return Quiz(room)

    def storyteller(self) -> Storyteller:
        from vampir_common.games.story import Storyteller
        from vampir_quiz.recap import recap_of

        return Storyteller(recap_of, skipped={"answer_given"})

    def reporter(self) -> Reporter:
        from vampir_quiz.report.section import REPORTER

        return REPORTER

    def bots(self) -> Bots:
        from vampir_common.games.bots import Bots
        from vampir_quiz.bots import moderator, player

        return Bots(player.move, moderator.QuizModerator)

    def show_items(self) -> ShowItems[Any]:
        from vampir_quiz.show_items import ITEMS

        return ITEMS

    def copied_settings(self) -> Mapping[str, type[Command]]:
        from vampir_quiz.contracts.commands import ConfigureQuiz, LoadQuestions

        return {"questions_loaded": LoadQuestions, "quiz_configured": ConfigureQuiz}

    async def erase_account(self, store: Store, account: str, player: str | None) -> None:
        from vampir_common.shell.indexing import built_key

        spaces = [prefix + account for prefix in (SETS, CARDS, DRAWN)]
        sets = [(space, name) for space in spaces async for batch in store.scan(space) for name in batch]
        await store.put(dict.fromkeys([*sets, (NEWEST_SET, account), built_key(SETS + account)]))

    def routes(self) -> Sequence[APIRouter]:
        from vampir_quiz.archive.routes import routes as archive_routes
        from vampir_quiz.routes import routes

        return [routes, archive_routes]

    def subcommands(self) -> Typer:
        from vampir_quiz.subcommands import app

        return app

    def protocol_types(self) -> Mapping[str, Any]:
        from vampir_common.contracts.base import models_in
        from vampir_quiz.contracts import imports, questions, recap, sets, show_items, terms, views

        return {
            "QuizView": views.QuizView,
            "QuizItem": show_items.QuizItem,
            "QuizPhase": terms.QuizPhase,
            "OptionId": terms.OptionId,
            "QuestionKind": terms.QuestionKind,
            "Question": questions.Question,
            "Recap": recap.Recap,
            "RecapCard": recap.RecapCard,
            **models_in(sets),
            **models_in(imports),
        }

    def protocol_constants(self) -> Mapping[str, object]:
        from vampir_quiz import importing
        from vampir_quiz.contracts import sets, terms

        return {
            "BASES": get_args(terms.Base),
            "FEWEST_OPTIONS": terms.FEWEST_OPTIONS,
            "FEWEST_SECONDS": terms.FEWEST_SECONDS,
            "LARGEST_AMOUNT": terms.LARGEST_AMOUNT,
            "LARGEST_FILE": importing.LARGEST_FILE,
            "LONGEST_EXPLANATION": terms.LONGEST_EXPLANATION,
            "LONGEST_LABEL": terms.LONGEST_LABEL,
            "LONGEST_OPTION": terms.LONGEST_OPTION,
            "LONGEST_QUESTION": terms.LONGEST_QUESTION,
            "LONGEST_SPELLING": terms.LONGEST_SPELLING,
            "LONGEST_TITLE": terms.LONGEST_TITLE,
            "LONGEST_WORD": terms.LONGEST_WORD,
            "MOST_IN_SET": sets.MOST_IN_SET,
            "MOST_APPROVED_AT_ONCE": terms.MOST_APPROVED_AT_ONCE,
            "MOST_OPTIONS": terms.MOST_OPTIONS,
            "MOST_QUESTIONS": terms.MOST_QUESTIONS,
            "MOST_SECONDS": terms.MOST_SECONDS,
            "MOST_SETS": sets.MOST_SETS,
            "MOST_SPELLINGS": terms.MOST_SPELLINGS,
            "MOST_WORDS": terms.MOST_WORDS,
            "OPTION_IDS": terms.OPTION_IDS,
            "USUAL_BASE": terms.USUAL_BASE,
            "USUAL_DRAW": sets.USUAL_DRAW,
            "USUAL_MARGIN": terms.USUAL_MARGIN,
            "USUAL_SECONDS": terms.USUAL_SECONDS,
        }
