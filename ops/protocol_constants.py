"""Writes the limits and lists that the pages share with the server. With --check, only compares them."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from vampir_cli.games import registry
from vampir_common import names
from vampir_common.contracts import http, media, seasons, socket, venue
from vampir_common.contracts.room import evening, show, talk, terms
from vampir_common.contracts.site import terms as site
from vampir_common.contracts.site.scores import MOST_GRANTED
from vampir_common.games.manifest import BaseManifest
from vampir_common.room import rescue
from vampir_gateway.passwords import SHORTEST_PASSWORD

SOURCES = Path(__file__).parent.parent / "web" / "src"
BANNER = "// Generated from the Python contracts by `make protocol`. Do not edit.\n\n"

ROOM: Mapping[str, object] = {
    "CLOSE_REFUSED": socket.CLOSE_REFUSED,
    "CODE_LENGTH": http.CODE_LENGTH,
    "DUTIES": get_args(terms.Duty),
    "EMOTES": get_args(talk.Emote),
    "EXTRA_SECONDS": get_args(terms.ExtraSeconds),
    "FEWEST_SEATS": terms.FEWEST_SEATS,
    "LARGEST_ARCHIVE": media.LARGEST_ARCHIVE,
    "LARGEST_BONUS": evening.LARGEST_BONUS,
    "LONGEST_REASON": evening.LONGEST_REASON,
    "LARGEST_MEDIA_FILE": media.LARGEST_MEDIA_FILE,
    "LATEST_CLIP_START": media.LATEST_CLIP_START,
    "LONGEST_CLIP_SECONDS": media.LONGEST_CLIP_SECONDS,
    "LONGEST_DESCRIPTION": media.LONGEST_DESCRIPTION,
    "LONGEST_BREAK_MINUTES": show.LONGEST_BREAK_MINUTES,
    "LONGEST_SLIDE_TEXT": show.LONGEST_SLIDE_TEXT,
    "MOST_ITEMS": show.MOST_ITEMS,
    "LONGEST_HEADING": terms.LONGEST_HEADING,
    "LONGEST_MESSAGE": talk.LONGEST_MESSAGE,
    "LONGEST_PASSWORD": http.LONGEST_SHORT_TEXT,
    "LONGEST_SEASON_NAME": seasons.LONGEST_SEASON_NAME,
    "LONGEST_SLOT_MINUTES": terms.LONGEST_SLOT_MINUTES,
    "LONGEST_SPAN_MS": venue.LONGEST_SPAN,
    "LOUDEST": terms.LOUDEST,
    "MAX_NAME_LENGTH": names.MAX_LENGTH,
    "MOST_BOTS": venue.MOST_BOTS,
    "MOST_EVENINGS": seasons.MOST_EVENINGS,
    "MOST_GROUPS": terms.MOST_GROUPS,
    "MOST_PEOPLE": terms.MOST_PEOPLE,
    "OFFER_LIFE_MS": rescue.OFFER_LIFE,
    "PINGS": venue.PINGS,
    "SEASON_PAGE": seasons.SEASON_PAGE,
    "SHORTEST_SLOT_MINUTES": terms.SHORTEST_SLOT_MINUTES,
    "WINNERS_POINTS": seasons.WINNERS_POINTS,
}
SITE: Mapping[str, object] = {
    "AD_SIZES": site.AD_SIZES,
    "LARGEST_AD_BYTES": site.LARGEST_AD_BYTES,
    "LONGEST_NOTE": site.LONGEST_NOTE,
    "LONGEST_ORDER_NUMBER": site.LONGEST_ORDER_NUMBER,
    "LONGEST_POST": site.LONGEST_POST,
    "LONGEST_TITLE": site.LONGEST_TITLE,
    "LONGEST_URL": site.LONGEST_URL,
    "MOST_GRANTED": MOST_GRANTED,
    "SHORTEST_PASSWORD": SHORTEST_PASSWORD,
    "SUPPORTER_TOKENS": site.SUPPORTER_TOKENS,
    "TIERS": site.TIERS,
}


def folder_of(game: BaseManifest) -> Path:
    """The package `vampir_quiz` has its screens in `games/quiz`."""
    package = type(game).__module__.partition(".")[0]
    return SOURCES / "games" / package.removeprefix("vampir_")


def as_typescript(constants: Mapping[str, object]) -> str:
    lines = (f"export const {name} = {json.dumps(value)} as const;\n" for name, value in constants.items())
    return BANNER + "".join(lines)


def main() -> None:
    folders = {SOURCES / "platform": {**ROOM, **SITE}}
    for game in registry().all:
        folders.setdefault(folder_of(game), {}).update(game.protocol_constants())
    for folder, constants in folders.items():
        if not constants:
            continue
        file, text = folder / "constants.ts", as_typescript(constants)
        if "--check" not in sys.argv:
            file.write_text(text)
        elif not file.exists() or file.read_text() != text:
            sys.exit(f"{file} differs from the contracts. Run `make protocol`.")


if __name__ == "__main__":
    main()
