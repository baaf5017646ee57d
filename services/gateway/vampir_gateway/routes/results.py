"""A finished game's standings and story. Its id is the key: nobody learns it before the game ends."""

import json

from fastapi import APIRouter, Response

from vampir_common.contracts.base import GameId
from vampir_common.contracts.bus import STANDINGS_SUBJECT, STORY_SUBJECT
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
    sheet = standings_sheet(
        gateway.games, json.loads(await gateway.results.public(STANDINGS_SUBJECT, game)), lang
    )
    name = _FILE_NAMES[lang]
    return Response(
        sheet, media_type="text/csv", headers={"Content-Disposition": f"attachment; filename={name}.csv"}
    )


@routes.get("/games/{game}/story")
async def story(game: GameId, gateway: CurrentGateway) -> Response:
    return Response(await gateway.results.public(STORY_SUBJECT, game), media_type="application/json")
