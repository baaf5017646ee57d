from typing import get_args

import pytest

from vampir_common.languages import Language


@pytest.mark.parametrize("language", get_args(Language))
async def test_every_route_that_takes_a_language_speaks_each(hall, language):
    http, game = hall.host.http, await hall.play_five()
    await hall.host.finished(game, "standings")
    await hall.host.finished(game, "story")
    season = (await http.post("seasons", json={"name": "Lig"})).json()["id"]
    paths = [
        path.removeprefix("/api/").format(
            game=game, room=hall.card.id, season=season, name="starter-en", format=format
        )
        for path, methods in (await http.get("openapi.json")).json()["paths"].items()
        if any(one["name"] == "lang" for one in methods.get("get", {}).get("parameters", []))
        for format in (("csv", "xlsx") if "{format}" in path else ("",))
    ]
    assert len(paths) >= 6
    statuses = {path: (await http.get(path, params={"lang": language})).status_code for path in paths}
    assert statuses == dict.fromkeys(paths, 200)
