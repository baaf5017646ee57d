"""A host's saved shows, and the rooms that are made from them."""

from contextlib import aclosing

from tests.colleagues import new_host
from tests.hall import Hall
from tests.media import plain, upload
from tests.registry import GAMES
from tests.site import ok, refusal
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.room.commands import StepShow

SET = {"title": "Us", "questions": [{"question": "Who?", "options": ["Ali", "Can"], "correct": [1]}]}


async def usual_plan(host, **changes):
    return ok(await host.http.get("show-template?lang=en"))["plan"] | changes


async def test_a_show_is_saved_by_revision_and_for_its_account_alone(venue, unique):
    host = await new_host(venue, unique)
    plan = await usual_plan(host, name="Acme")

    async def save(revision, **changes):
        return await host.http.put("shows/acme", json={"plan": plan | changes, "revision": revision})

    assert ok(await save(0)) == ok(await save(0))
    assert ok(await save(1, capacity=180))["revision"] == 2
    assert refusal(await save(1, capacity=90)) == "show_changed"
    assert refusal(await save(2, tables=["#1"])) == "name_taken"
    assert refusal(await save(2, items=plan["items"] * 2)) == "malformed"
    assert refusal(await save(2, items=[plan["items"][1] | {"settings": {"deck": 1}}])) == "malformed"
    assert refusal(await venue.host.http.get("shows/acme")) == "no_such_show"
    assert [card["name"] for card in ok(await host.http.get("shows"))] == ["Acme"]
    ok(await host.http.delete("shows/acme"))
    assert refusal(await save(2, capacity=90)) == "no_such_show"


async def test_a_room_outlives_its_show_and_its_set_and_serves_only_the_pictures_on_stage(venue, unique):
    host, guest = await new_host(venue, unique), await venue.client()
    logo, sponsor = await upload(host, plain()), await upload(host, plain("blue"))
    items = [
        {"id": "hello", "kind": "welcome"},
        {"id": "thanks", "kind": "sponsor", "picture": sponsor},
        {"id": "quiz", "kind": "game", "game": "quiz", "settings": {"set": "ours"}},
    ]
    plan = await usual_plan(host, name="Acme", branding={"title": "Acme", "logo": logo}, items=items)
    ok(await host.http.put("shows/acme", json={"plan": plan}))
    assert ok(await host.http.post("show-check", json=plan))["items"]["quiz"]["problem"] == "no_such_set"
    assert refusal(await host.http.post("shows/acme/rooms")) == "show_unready"
    assert ok(await host.http.get("rooms")) == []

    ok(await host.http.put("library/sets/ours", json=SET))
    card = RoomCard(**ok(await host.http.post("shows/acme/rooms")))
    assert [(room["name"], room["show"]) for room in ok(await host.http.get("rooms"))] == [("Acme", "acme")]
    ok(await venue.host.http.put(f"shows/{unique}", json={"plan": await usual_plan(host)}))
    assert (
        refusal(await venue.host.http.post(f"shows/{unique}/apply", json={"room": card.id})) == "not_allowed"
    )
    ok(await host.http.delete("shows/acme"))
    ok(await host.http.delete("library/sets/ours"))

    async def served(room, picture):
        return (await guest.http.get(f"rooms/{room}/media/{picture['id']}/small")).is_success

    async with aclosing(Hall(host, card)) as hall:
        assert (await served(card.id, logo), await served(card.id, sponsor)) == (True, False)
        await hall.desk.until(bool)
        await hall.order(StepShow(to="thanks"))
        assert await served(card.id, sponsor)
        await hall.order(StepShow(to="quiz"))
        await hall.stage.until(lambda view: view.get("bill", {}).get("title") == SET["title"])

    rehearsal = RoomCard(**ok(await host.http.post(f"rooms/{card.id}/rehearsal", json={"bots": 3}))["room"])
    async with aclosing(Hall(host, rehearsal)) as hall:
        view = await hall.desk.until(lambda view: "slide" in view)
        assert (view["slide"]["id"], view["branding"]["title"]) == ("hello", "Acme")
        assert await served(rehearsal.id, logo)
    ok(await host.http.delete(f"rooms/{card.id}/rehearsal"))


async def test_a_show_has_changed_when_its_set_has_and_a_room_keeps_its_own_if_the_set_is_gone(venue, unique):
    host = await new_host(venue, unique)
    items = [{"id": "quiz", "kind": "game", "game": "quiz", "settings": {"set": "ours"}}]
    ok(await host.http.put("shows/acme", json={"plan": await usual_plan(host, items=items)}))
    ok(await host.http.put("library/sets/ours", json=SET))
    card = RoomCard(**ok(await host.http.post("shows/acme/rooms")))

    async def apply():
        return await host.http.post("shows/acme/apply", json={"room": card.id})

    async with aclosing(Hall(host, card)) as hall:
        ok(await host.http.put("library/sets/ours", json=SET | {"title": "Mended", "revision": 1}))
        changed_at = ok(await host.http.get("shows/acme/changed-at"))
        assert changed_at == ok(await host.http.get("library/sets"))[0]["saved_at"]
        ok(await apply())
        view = await hall.desk.until(lambda view: view["bill"]["title"] == "Mended")
        assert view["running_order"]["changed_at"] == changed_at

        ok(await host.http.delete("library/sets/ours"))
        assert ok(await host.http.get("shows/acme/changed-at")) <= changed_at
        assert refusal(await apply()) == "show_unready"


async def test_every_game_stands_in_a_running_order_with_its_first_settings(venue, unique):
    http = venue.host.http
    firsts = ok(await http.get("show-template"))["settings"]
    assert firsts.keys() == {game.id for game in GAMES}
    items = [{"id": game, "kind": "game", "game": game, "settings": first} for game, first in firsts.items()]
    ok(await http.put(f"shows/{unique}", json={"plan": await usual_plan(venue.host, items=items)}))
    async with aclosing(Hall(venue.host, RoomCard(**ok(await http.post(f"shows/{unique}/rooms"))))) as hall:
        for game in reversed(firsts):
            await hall.order(StepShow(to=game))
            assert hall.desk.view["room"]["game"] == game
            assert hall.desk.view["running_order"]["on_stage"]
