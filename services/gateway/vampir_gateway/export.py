"""A room as one ZIP file: its guests, and each finished game. A game in progress keeps its secrets."""

import asyncio
import io
import json
import zipfile
from typing import Any

from vampir_common.contracts.base import GameId, RoomId
from vampir_common.contracts.bus import STANDINGS_SUBJECT, STORY_SUBJECT
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.standings import Standings
from vampir_common.errors import Unavailable
from vampir_common.games.registry import Registry
from vampir_common.languages import Language
from vampir_common.shell import engine_client
from vampir_gateway.context import Gateway
from vampir_gateway.refusing import Refuse
from vampir_gateway.results import keyed
from vampir_gateway.sheet import guests_sheet, standings_sheet
from vampir_gateway.story_page import story_page


async def exported(gateway: Gateway, room: RoomId, host: Sender, language: Language) -> bytes:
    view = await engine_client.fetch_view(gateway.ports.broker, room, host)
    if isinstance(view, Refusal):
        raise Refuse(view)
    if view["post"]["duty"] == "helper":
        raise Refuse(Refusal.NOT_ALLOWED)
    results = {game: await _results(gateway, game) for game in keyed(view, "finished")}
    evening = await gateway.results.evening(room) if results or view["evening"]["scored"] else None
    return await asyncio.to_thread(_packed, gateway.games, view, results, evening, language)


async def _results(gateway: Gateway, game: GameId) -> tuple[bytes, bytes]:
    try:
        standings = await gateway.results.public(STANDINGS_SUBJECT, game)
        return standings, await gateway.results.public(STORY_SUBJECT, game)
    except Refuse as refused:
        raise Unavailable("A game's results are not ready, and an export must be whole.") from refused


def _packed(
    games: Registry,
    view: dict[str, Any],
    results: dict[GameId, tuple[bytes, bytes]],
    evening: Standings | None,
    language: Language,
) -> bytes:
    seats = {seat: row["name"] for seat, row in keyed(view, "seats").items()}
    files = {"guests.csv": guests_sheet(keyed(view, "members").values(), seats, language)}
    if evening:
        files["standings.csv"] = standings_sheet(games, evening, language)
    if name := view.get("room_name"):
        files["room.json"] = json.dumps(
            {"name": name, "code": view["room"]["code"]}, ensure_ascii=False
        ).encode()
    for game in sorted(keyed(view, "finished").values(), key=lambda game: game["number"]):
        (standings, story), folder = results[game["game"]], f"games/{game['number']}-{game['kind']}"
        files[f"{folder}/standings.json"] = standings
        files[f"{folder}/story.json"] = story
        files[f"{folder}/story.html"] = story_page(story, game["kind"], language, view["customs"]["wording"])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
