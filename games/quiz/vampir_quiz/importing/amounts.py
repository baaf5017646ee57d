"""Times, points, ticks, truths and estimates, as people write them."""

import re
from decimal import Decimal

from vampir_common.languages import Language
from vampir_quiz.contracts.terms import FEWEST_SECONDS, LARGEST_AMOUNT, Base
from vampir_quiz.importing.cells import folded

LONGEST_TIME = 900
"""Other programs allow more seconds than a quiz does. Past this, it is a mistake."""
TRUTHS: dict[Language, tuple[str, str]] = {
    "tr": ("Doğru", "Yanlış"),
    "en": ("True", "False"),
    "de": ("Wahr", "Falsch"),
}

_NUMBER = r"\d[\d.,]*(?:e[+-]?\d{1,3})?"
_ESTIMATE = re.compile(rf"([-+]?{_NUMBER})(?:\s*(?:±|\+/?-)\s*({_NUMBER}))?\s*([^\d\s±/:.,-]\D*)?", re.I)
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
    return int(seconds) if seconds % 1 == 0 and FEWEST_SECONDS <= seconds <= LONGEST_TIME else None


def points_in(text: str) -> Base | None:
    return _BASES[text[0]] if _POINTS.fullmatch(folded(text)) else None


def tick_in(text: str) -> bool | None:
    return _TICKS.get(folded(text))


def truth_in(text: str, language: Language) -> bool | None:
    """A lone letter counts only in the file's language: Y is *yanlış*, but also *yes*."""
    word = folded(text).rstrip(".")
    for tongue, pair in TRUTHS.items():
        for truth, name in zip((True, False), map(folded, pair), strict=True):
            if word == name or (word == name[0] and tongue in (language, "en")):
                return truth
    return None


def estimate_in(text: str) -> tuple[float, float | None, str] | None:
    """The target, margin and unit of `1822`, `3,14 ± 0,01` or `40 km`."""
    match = _ESTIMATE.fullmatch(text.replace("−", "-"))
    if not match:
        return None
    target, margin = _amount(match[1]), _amount(match[2] or "0")
    if target is None or margin is None:
        return None
    return target, margin if match[2] else None, match[3] or ""


def estimate_text(target: float, margin: float | None) -> str:
    texts = (f"{Decimal(str(one)).normalize():f}" for one in (target, margin) if one is not None)
    return " ± ".join(re.sub(r"(\.\d{3})$", r"\g<1>0", text) for text in texts)


def _amount(text: str) -> float | None:
    """None for `1.234` and `1,234`, which may be a thousand or one."""
    if grouped := re.fullmatch(r"([-+]?[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?", text):
        if text.count(grouped[2]) == 1 and not grouped[3]:
            return None
        text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    try:
        amount = float(text.replace(",", "."))
    except ValueError:
        return None
    return amount if abs(amount) <= LARGEST_AMOUNT else None
