"""The site's words and limits."""

import re
import unicodedata
from typing import Annotated, Literal, get_args
from urllib.parse import urlsplit

from pydantic import AfterValidator, StringConstraints

Tier = Literal["guest", "member", "master", "king"]
"""Each has all that those before it have."""
MemberTier = Literal["member", "master", "king"]
WantedTier = Literal["master", "king"]
Verdict = Literal["pending", "granted", "dismissed"]
ApplicationKind = Literal["request", "order"]
AdSlot = Literal["top", "left", "right"]
TIERS: tuple[Tier, ...] = get_args(Tier)

LONGEST_TITLE = 100
LONGEST_POST = 2000
LONGEST_NOTE = 300
LONGEST_ORDER_NUMBER = 64
LONGEST_URL = 500
LARGEST_AD_BYTES = 512 * 1024
LARGEST_AD_PIXELS = 2_000_000
AD_SIZES: dict[AdSlot, tuple[int, int]] = {"top": (728, 90), "left": (160, 600), "right": (160, 600)}
"""In CSS pixels. A picture is kept at up to twice that."""
PICTURES_PATH = "/api/site/pictures/"
PAGE = 20
"""Topics, or posts, on one page of the forum."""
SUPPORTER_TOKENS = 10

_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""Control characters, and those that turn the direction of the text around them."""


def reaches(tier: Tier, needed: Tier) -> bool:
    return TIERS.index(tier) >= TIERS.index(needed)


def _paragraphs(typed: str) -> str:
    return re.sub(r"\n\s*\n", "\n\n", _UNSEEN.sub("", unicodedata.normalize("NFC", typed))).strip()


def _line(typed: str) -> str:
    return " ".join(_paragraphs(typed).split())


def _filled(text: str) -> str:
    if not text:
        raise ValueError("It is blank.")
    return text


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or "@" in parts.netloc:
        raise ValueError("It is no plain http or https address.")
    return url


_LINE, _FILLED = AfterValidator(_line), AfterValidator(_filled)

Title = Annotated[str, StringConstraints(max_length=LONGEST_TITLE), _LINE, _FILLED]
PostText = Annotated[str, StringConstraints(max_length=LONGEST_POST), AfterValidator(_paragraphs), _FILLED]
Note = Annotated[str, StringConstraints(max_length=LONGEST_NOTE), _LINE]
OrderNumber = Annotated[
    str, StringConstraints(max_length=LONGEST_ORDER_NUMBER, pattern=r"^[ -~]*[A-Za-z0-9][ -~]*$"), _LINE
]
WebAddress = Annotated[
    str,
    StringConstraints(max_length=LONGEST_URL, pattern=r"^[^\s\x00-\x1f\\]+$"),
    AfterValidator(_web_address),
]
Proof = Annotated[str, StringConstraints(max_length=2048)]
"""Turnstile's token."""
Cursor = Annotated[str, StringConstraints(max_length=512)]
"""A list's `next`, given back as `after`."""
