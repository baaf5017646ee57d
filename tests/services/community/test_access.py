"""Who is refused what: on a private server, as a player, and as anyone but an admin."""

import re
from types import SimpleNamespace

from tests.colleagues import crew_invitation, new_host, take_up
from tests.services.gateway.test_sockets import next_of, raw
from tests.site import new_member, ok, picture, refusal, switch, visitor

OPEN_TO_PLAYERS = (
    r"/api/(site|defence|session|password|player|device-links|poll|turnstile|codes|games|crew/(offer|accounts)$)"
    r"|POST /api/(accounts|invitations/check|crew)$|PUT /api/venue/checks"
    r"|GET /api/rooms(/\{room\}(/qr.svg|/rehearsal/notice|/standings(.csv)?|/season(/table)?|/media/.*)?)?$"
    r"|/api/rooms/\{room\}/regular$|GET /api/season-links/"
)


def filled(path):
    return re.sub(r"\{\w+\}", "top", path.removeprefix("/api/").replace("{game}", "defence"))


async def answers(venue, http, chosen):
    """Of every route in the API's own description, so that a new one cannot be forgotten."""
    paths = ok(await venue.host.http.get("openapi.json"))["paths"]
    found = [(verb.upper(), path) for path in paths for verb in paths[path]]
    return {
        f"{verb} {path}": refusal(await http.request(verb, filled(path), json={}))
        for verb, path in found
        if chosen(f"{verb} {path}")
    }


def is_admins(route):
    return re.search(r"/admin/|(PATCH|DELETE) /api/site/forum/topics|GET /api/accounts|/api/accounts/", route)


async def test_a_private_server_has_no_tiers_forum_orders_advertising_or_registration(site):
    assert site.at_first["public"] is False
    one = await new_member(site)
    ad = {"picture": picture(), "text": "Çay", "link": "https://tea.example"}
    ok(await site.host.http.put("site/admin/ads/top", json=ad))
    await switch(site, public=False)

    parts = r"/site/(accounts|forum|pictures|applications|tier-request|order|admin/(request|order|report|ad))"
    found = await answers(site, site.host.http, lambda route: re.search(parts, route))
    assert len(found) > 20
    assert set(found.values()) == {"site_private"}
    info = ok(await one.http.get("site"))
    assert (info["ads"], info["product_url"], info["me"]["tier"]) == ([], None, None)
    assert not any(avatar["needs"] for avatar in info["avatars"])
    assert ok(await one.http.put("site/avatar", json={"avatar": "midas"}))["avatar"] == "midas"
    guest = await visitor(site)
    assert [(await guest.profile())[field] for field in ("tier", "locked", "needs")] == [None, {}, {}]
    await guest.start(hero="midas")


async def test_every_admin_route_is_refused_to_everyone_else(site):
    stranger, player, host = await visitor(site), await new_member(site), await new_host(site, "Ev Sahibi")
    for caller, expected in ((stranger, "signed_out"), (player, "admins_only"), (host, "admins_only")):
        found = await answers(site, caller.http, is_admins)
        assert len(found) > 20
        assert {route: why for route, why in found.items() if why != expected} == {}


async def test_a_players_account_gives_no_power_over_rooms(site):
    one = await new_member(site)
    assert [(await one.me())[field] for field in ("standing", "founder")] == ["player", False]
    found = await answers(
        site, one.http, lambda route: not (re.search(OPEN_TO_PLAYERS, route) or is_admins(route))
    )
    assert {"POST /api/rooms", "POST /api/invitations", "GET /api/venue", "GET /api/health"} < set(found)
    assert {route: why for route, why in found.items() if why != "hosts_only"} == {}

    hall = SimpleNamespace(host=site.host, card=await site.host.open_room(12))
    cookie = {"Cookie": one.client.cookie}
    async with raw(hall, "desk", additional_headers=cookie) as desk:
        assert (await next_of(desk, "refused", "view"))["refusal"] == "hosts_only"

    ok(await take_up(one.client, await crew_invitation(site.host, hall.card, "helper")))
    assert (await one.me())["standing"] == "crew"
    async with raw(hall, "desk", additional_headers=cookie) as desk:
        await next_of(desk, "view")
        ok(await site.host.http.patch(f"accounts/{one.id}", json={"standing": "player"}))
        assert (await next_of(desk, "refused"))["refusal"] == "hosts_only"


async def test_admin_is_independent_of_tiers_and_is_taken_back_to_what_was_before(site):
    one, admin = await new_member(site), site.host.http
    before = ok(await admin.get("site/admin/summary"))
    ok(await admin.patch(f"site/admin/users/{one.id}", json={"tier": "king"}))
    for _ in range(2):
        ok(await admin.put(f"site/admin/users/{one.id}/admin", json={"admin": True}))
    after = ok(await one.http.get("site/admin/summary"))
    assert [after[count] - before[count] for count in ("admins", "masters", "kings")] == [1, 1, 1]
    row = ok(await one.http.put(f"site/admin/users/{one.id}/admin", json={"admin": False}))
    assert (row["standing"], row["tier"]) == ("player", "king")
    assert ok(await admin.get("site/admin/summary"))["admins"] == before["admins"]
    founder = site.at_first["me"]["id"]
    assert (
        refusal(await admin.put(f"site/admin/users/{founder}/admin", json={"admin": False}))
        == "founder_stays"
    )
