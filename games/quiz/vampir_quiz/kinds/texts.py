"""What guests type: made fit to show, and compared forgivingly."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from vampir_common.names import searchable, tidy

_THOUSANDS = re.compile(r"(?<=[1-9])[.,](?=\d{3}(?!\d))|(?<=\d0)[.,](?=\d{3}(?!\d))")
_MARKS_THAT_COUNT = re.compile(r"((?<=\d)[.,/:](?=\d)|^-(?=\d)|#)")
"""Without them 3.5 would be 35, -4 would be 4, and C# would be C."""
_IGNORED = ("P", "Z", "C", "Sk")
"""Unicode's punctuation, spaces, controls and loose accents."""
_JOINER = "\u200d"


def tidied(typed: str, longest: int) -> str | None:
    """On one line, with no control characters. None if that leaves nothing, or too much."""
    visible = (one for one in tidy(typed) if one == _JOINER or unicodedata.category(one) not in ("Cc", "Cf"))
    text = tidy("".join(visible))
    return text if text.strip(_JOINER) and len(text) <= longest else None


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Equal for texts that differ only in case, accents, spacing and punctuation."""
    plain = searchable(text).replace("\u2212", "-")
    parts = _MARKS_THAT_COUNT.split(_THOUSANDS.sub("", plain))
    kept = (part.replace(",", ".") if place % 2 else _letters(part) for place, part in enumerate(parts))
    return "".join(kept) or plain


def grouped(texts: Iterable[str]) -> list[tuple[str, int]]:
    """Each group's commonest spelling and its size, the largest first."""
    groups = defaultdict[str, Counter[str]](Counter)
    for text in texts:
        groups[folded(text)][text] += 1
    counted = ((group.most_common(1)[0][0], group.total()) for group in groups.values())
    return sorted(counted, key=lambda pair: -pair[1])


def _letters(text: str) -> str:
    return "".join(one for one in text if not unicodedata.category(one).startswith(_IGNORED))
