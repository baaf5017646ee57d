"""The sets that come with the game. They are ordinary files, read by the importer."""

from functools import cache
from pathlib import Path

from vampir_backstage.questions.importing import imported
from vampir_backstage.questions.importing.cells import Language
from vampir_common.contracts.quiz.sets import QuestionSet

_TITLES: dict[Language, str] = {"tr": "Panayır ısınması", "en": "Fairground warm-up"}


@cache
def starters() -> dict[str, QuestionSet]:
    sets = (
        QuestionSet(
            id=f"starter-{language}",
            title=title,
            questions=imported(Path(__file__).with_name(f"{language}.csv").read_bytes()).questions,
            starter=language,
        )
        for language, title in _TITLES.items()
    )
    return {one.id: one for one in sets}
