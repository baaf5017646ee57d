"""Registering, tiers, supporters' orders and advertising."""

import asyncio
import base64
from io import BytesIO

from PIL import Image

from tests.defender import CLASSES
from tests.site import new_member, ok, picture, refusal, switch, visitor
from tests.turnstile import guarded_venue
from tests.venue import PASSWORD
from vampir_defence import content, tiers


def test_the_tiers_open_as_many_classes_and_heroes_as_stated():
    classes, heroes = ({one.id for one in kind} for kind in (content.load().classes, content.load().heroes))
    assert set(tiers.NEEDS) == classes | heroes
    shut = [set(tiers.locked(tier)) for tier in ("guest", "member", "master", "king")]
    assert [(len(classes - one), len(heroes - one)) for one in shut] == [(6, 2), (9, 4), (14, 6), (14, 7)]
    assert ("necromancer" in shut[1], shut[2]) == (False, {"midas"})


async def test_registering_twice_makes_one_account_and_an_admin_finds_it(site):
    first, again = await new_member(site, "Zümrüt 1", avatar="bard"), await new_member(site, "Zümrüt 1")
    assert (first.id, (await again.me())["avatar"]) == (again.id, "bard")
    second, stranger = await new_member(site, "Zümrüt 2"), await visitor(site)
    for wrong, expected in [
        ({"name": "zümrüt 1", "password": "başka bir şifre"}, "name_taken"),
        ({"password": "kısa"}, "weak_password"),
        ({"avatar": "midas"}, "tier_too_low"),
        ({"avatar": "dragon"}, "malformed"),
    ]:
        form = {"name": "Yeni", "password": PASSWORD} | wrong
        assert refusal(await stranger.http.post("site/accounts", json=form)) == expected

    async def users(**query):
        return ok(await site.host.http.get("site/admin/users", params={"limit": 1, **query}))

    found = await users(q="ZÜM")
    rest = await users(q="ZÜM", after=found["next"])
    assert [found["total"], found["users"][0]["id"], rest["users"][0]["id"]] == [2, first.id, second.id]
    assert rest["next"] is None
    assert found["users"][0]["signed_in_at"] > found["users"][0]["registered_at"]
    assert (await users())["users"][0]["id"] == second.id


async def test_registering_is_limited_for_each_address(site):
    http, form = (await visitor(site)).http, {"name": "Sel", "password": "kısa"}

    async def tried(address):
        return refusal(await http.post("site/accounts", json=form, headers={"X-Forwarded-For": address}))

    assert [await tried("192.0.2.1") for _ in range(21)] == [*["weak_password"] * 20, "too_many_tries"]
    assert await tried("192.0.2.2") == "weak_password"


async def test_a_tier_is_asked_for_granted_once_and_checked_when_a_run_starts(site):
    guest, one, admin = await visitor(site), await new_member(site), site.host.http
    dark = [*CLASSES[:5], "necromancer"]
    assert refusal(await guest.ask_to_start(classes=dark)) == "tier_too_low"
    assert refusal(await one.ask_to_start(classes=dark)) is None
    assert refusal(await one.ask_to_start(hero="midas")) == "tier_too_low"
    assert (await one.profile())["locked"]["midas"] == "king"

    wish = {"tier": "king", "note": "Lütfen"}
    sent = await asyncio.gather(*(one.http.post("site/tier-request", json=wish) for _ in range(3)))
    (asked,) = {ok(answer)["id"] for answer in sent}
    assert refusal(await one.http.post("site/tier-request", json={"tier": "master"})) == "still_pending"
    assert asked in [row["id"] for row in ok(await admin.get("site/admin/requests"))["requests"]]
    decided = [
        await admin.put(f"site/admin/requests/{asked}", json={"grant": to}) for to in (True, True, False)
    ]
    assert list(map(refusal, decided)) == [None, None, "already_resolved"]
    assert ok(await admin.get("site/admin/requests?resolved=true"))["requests"][0]["person"]["tier"] == "king"
    assert refusal(await one.http.post("site/tier-request", json={"tier": "master"})) == "tier_held"

    run = await one.start(hero="midas")
    assert ok(await one.http.put("site/avatar", json={"avatar": "midas"}))["avatar"] == "midas"
    assert ok(await admin.patch(f"site/admin/users/{one.id}", json={"tier": "master"}))["avatar"] is None
    assert refusal(await one.ask_to_start(hero="midas")) == "tier_too_low"
    assert [(await one.profile())["run"][field] for field in ("id", "hero")] == [run, "midas"]


async def test_an_order_is_rewarded_once_and_an_account_too(site):
    buyers, admin = [await new_member(site), await new_member(site)], site.host.http
    ok(await buyers[0].http.post("site/tier-request", json={"tier": "master"}))
    orders = [
        ok(await one.http.post("site/order", json={"number": number}))["id"]
        for one, number in zip(buyers, ("#AB-12", "ab12"), strict=True)
    ]
    await switch(site, product_url=None)
    assert refusal(await admin.put(f"site/admin/orders/{orders[0]}", json={"grant": True})) == "no_product"
    assert refusal(await buyers[0].http.post("site/order", json={"number": "7"})) == "no_product"
    await switch(site)

    await asyncio.gather(*(admin.put(f"site/admin/orders/{one}", json={"grant": True}) for one in orders * 3))
    now = {(me["tier"], me["tokens"]): one for one in buyers if (me := await one.me())}
    assert set(now) == {("master", 10), ("member", 0)}
    winner, loser = now["master", 10], now["member", 0]
    assert refusal(await winner.http.post("site/order", json={"number": "99"})) == "already_supporter"
    assert refusal(await loser.http.post("site/order", json={"number": "AB 12"})) == "order_used"
    theirs = ok(await winner.http.get("site/applications"))
    assert {one["state"] for one in theirs.values() if one} == {"granted"}


async def test_an_ad_is_a_new_picture_and_a_link_and_masters_get_none(site):
    one, admin = await new_member(site), site.host.http
    form = {
        "picture": picture((640, 2400), tail=b"<script>"),
        "text": "Çay",
        "link": "https://tea.example/?a=1",
    }
    for wrong, expected in [
        ({"link": "javascript:alert(1)"}, "malformed"),
        ({"link": "https://tea.example@other.example"}, "malformed"),
        ({"picture": base64.b64encode(b"<svg xmlns='http://www.w3.org/2000/svg'/>").decode()}, "bad_picture"),
        ({"picture": picture()[:200]}, "bad_picture"),
        ({"picture": picture((2000, 1001), mode="1")}, "bad_picture"),
        ({"picture": "A" * 800_000}, "too_large"),
        ({"picture": None}, "bad_picture"),
    ]:
        assert refusal(await admin.put("site/admin/ads/left", json=form | wrong)) == expected
    ok(await admin.put("site/admin/ads/left", json=form))
    ok(await admin.put("site/admin/ads/left", json=form | {"picture": None, "text": "Demli çay"}))

    (ad,) = [ad for ad in ok(await one.http.get("site"))["ads"] if ad["slot"] == "left"]
    served = await one.http.get(site.url + ad["picture"])
    assert (ad["text"], served.headers["content-type"]) == ("Demli çay", "image/jpeg")
    assert b"<script>" not in served.content
    assert Image.open(BytesIO(served.content)).size == (ad["width"], ad["height"]) == (320, 1200)
    ok(await admin.patch(f"site/admin/users/{one.id}", json={"tier": "master"}))
    assert ok(await one.http.get("site"))["ads"] == []
    ok(await admin.delete("site/admin/ads/left"))
    assert (await one.http.get(site.url + ad["picture"])).status_code == 404


async def test_turnstile_guards_registering_and_posting(tmp_path):
    async with guarded_venue(tmp_path) as venue:
        await switch(venue)
        form, token = {"name": "Betik", "password": PASSWORD}, venue.cloudflare.token
        assert refusal(await (await visitor(venue)).http.post("site/accounts", json=form)) == "check_failed"
        one, proof = await new_member(venue, proof=token()), token()
        sent = [await one.post(key=key, proof=proof) for key in ("a", "a", "b")]
        assert list(map(refusal, sent)) == [None, None, "check_failed"]
        assert refusal(await one.post(topic=ok(sent[0])["topic"])) == "check_failed"
