"""The sets that come with the game. They are ordinary files, read by the importer."""

from functools import cache
from pathlib import Path
from typing import Literal

from vampir_quiz.contracts.sets import QuestionSet
from vampir_quiz.importing import imported

_TITLES: dict[Literal["tr", "en"], str] = {"tr": "Panayır ısınması", "en": "Fairground warm-up"}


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
