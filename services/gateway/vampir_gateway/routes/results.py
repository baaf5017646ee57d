"""Standings and stories. A game's id is the key to its own: nobody learns it before the game ends."""

import json
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic_core import to_json

from vampir_common.contracts.base import GameId, RoomId, SeatId
from vampir_common.contracts.bus import STANDINGS_SUBJECT, STORY_SUBJECT
from vampir_common.contracts.standings import Standings
from vampir_common.languages import Language
from vampir_gateway.context import CurrentGateway
from vampir_gateway.sheet import standings_sheet

_FILE_NAMES = {"tr": "puan-tablosu", "en": "standings", "de": "rangliste"}

routes = APIRouter(default_response_class=Response)


@routes.get("/games/{game}/standings")
async def standings(game: GameId, gateway: CurrentGateway) -> Response:
    return Response(await gateway.results.public(STANDINGS_SUBJECT, game), media_type="application/json")


@routes.get("/games/{game}/standings.csv")
async def standings_csv(game: GameId, gateway: CurrentGateway, lang: Language = "tr") -> Response:
    return _sheet(gateway, json.loads(await gateway.results.public(STANDINGS_SUBJECT, game)), lang)


@routes.get("/rooms/{room}/standings")
async def evening(
    room: RoomId,
    gateway: CurrentGateway,
    top: Annotated[int | None, Query(ge=0)] = None,
    seat: SeatId | None = None,
) -> Response:
    """A phone asks for the `top` rows and its own `seat`'s, so that a full hall's answers stay small."""
    whole = await gateway.results.evening(room)
    rows = [row for index, row in enumerate(whole["rows"]) if top is None or index < top or row["id"] == seat]
    return Response(to_json(whole | {"rows": rows}), media_type="application/json")


@routes.get("/rooms/{room}/standings.csv")
async def evening_csv(room: RoomId, gateway: CurrentGateway, lang: Language = "tr") -> Response:
    return _sheet(gateway, await gateway.results.evening(room), lang)


@routes.get("/games/{game}/story")
async def story(game: GameId, gateway: CurrentGateway) -> Response:
    return Response(await gateway.results.public(STORY_SUBJECT, game), media_type="application/json")


def _sheet(gateway: CurrentGateway, standings: Standings, language: Language) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={_FILE_NAMES[language]}.csv"}
    return Response(
        standings_sheet(gateway.games, standings, language), media_type="text/csv", headers=headers
    )
