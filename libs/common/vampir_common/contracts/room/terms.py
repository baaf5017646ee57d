"""The words of a room, whatever game it plays."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen, Millis

MOST_PEOPLE = 200

Capacity = Annotated[int, Field(ge=3, le=MOST_PEOPLE)]
Seating = Literal["individual", "groups"]
CutName = Literal["full", "highlights"]
Level = Annotated[int, Field(ge=0, le=100)]


class Sound(Frozen):
    effects: Level = 80
    ambience: Level = 40
    narration: bool = False


class Playback(Frozen):
    """The story stood at `position` at the server's time `since`, and runs on unless `since` is None.

    It is over once it has run past the end of its cut.
    """

    cut: CutName
    position: Millis
    since: Millis | None
