"""A finished game's standings and story. Its id is the key: nobody learns it before the game ends."""

import json

from fastapi import APIRouter, Response

from vampir_common.contracts.base import GameId
from vampir_common.contracts.bus import STANDINGS_SUBJECT, STORY_SUBJECT
from vampir_gateway.context import Here
from vampir_gateway.sheet import Language, standings_sheet

routes = APIRouter(default_response_class=Response)


@routes.get("/games/{game}/standings")
async def standings(game: GameId, here: Here) -> Response:
    return Response(await here.results.public(STANDINGS_SUBJECT, game), media_type="application/json")


@routes.get("/games/{game}/standings.csv")
async def standings_csv(game: GameId, here: Here, lang: Language = "tr") -> Response:
    sheet = standings_sheet(json.loads(await here.results.public(STANDINGS_SUBJECT, game)), lang)
    name = "puan-tablosu" if lang == "tr" else "standings"
    return Response(
        sheet, media_type="text/csv", headers={"Content-Disposition": f"attachment; filename={name}.csv"}
    )


@routes.get("/games/{game}/story")
async def story(game: GameId, here: Here) -> Response:
    return Response(await here.results.public(STORY_SUBJECT, game), media_type="application/json")
