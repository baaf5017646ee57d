"""Times, points and ticks, as people write them."""

import re
from decimal import Decimal

from vampir_quiz.contracts.terms import FEWEST_SECONDS, MOST_SECONDS, Base
from vampir_quiz.importing.cells import folded

_SPAN = re.compile(
    r"(?P<count>\d{1,3}(?:[.,]\d{1,9})?(?:e\+0?\d)?)\s*"
    r"(?:(?P<seconds>s|sn|saniye|secs?|seconds?)|(?P<minutes>dk|dakika|mins?|minutes?))?\.?"
)
_CLOCK = re.compile(r"(?:00?:)?(\d\d?):([0-5]\d)")
_POINTS = re.compile(r"(0|[12][.,\s]?000)(?:[.,]00?)?\s*(?:puan|punkte|points?|pts)?")
_BASES: dict[str, Base] = {"0": 0, "1": 1000, "2": 2000}
_TICKS = dict.fromkeys(("x", "1", "yes", "true", "evet", "dogru", "ja", "wahr"), True) | dict.fromkeys(
    ("", "-", "0", "no", "false", "hayir", "yanlis", "nein", "falsch"), False
)


def seconds_in(text: str, in_minutes: bool) -> int | None:
    seconds = Decimal(0)
    if clock := _CLOCK.fullmatch(text):
        seconds += 60 * int(clock[1]) + int(clock[2])
    elif span := _SPAN.fullmatch(folded(text)):
        minutes = span["minutes"] or (in_minutes and not span["seconds"])
        seconds = Decimal(span["count"].replace(",", ".")) * (60 if minutes else 1)
    return int(seconds) if seconds % 1 == 0 and FEWEST_SECONDS <= seconds <= MOST_SECONDS else None


def points_in(text: str) -> Base | None:
    return _BASES[text[0]] if _POINTS.fullmatch(folded(text)) else None


def tick_in(text: str) -> bool | None:
    return _TICKS.get(folded(text))
