"""Once an account keeps a player's progress, only the account opens it."""

from tests.site import new_member, ok, refusal, visitor
from tests.venue import PASSWORD


async def link_of(one):
    return {"secret": ok(await one.http.post("device-links/defence"))["url"].partition("#player=")[2]}


async def test_neither_cookie_nor_link_of_a_guest_opens_what_an_account_has_taken_over(site):
    one, phone, late = await visitor(site), await visitor(site), await visitor(site)
    run = await one.start()
    ok(await phone.http.put("player", json=await link_of(one)))
    unused, form = await link_of(one), {"name": "Ortak Bilgisayar", "password": PASSWORD}
    ok(await one.http.post("site/accounts", json=form))
    assert (await one.profile())["run"]["id"] == run

    ok(await one.http.delete("session"))
    for device in (one, phone):
        assert (await device.profile())["run"] is None
        assert (await device.open(run)).refusal == "no_such_run"
        await device.start()
    assert refusal(await late.http.put("player", json=unused)) == "bad_device_link"

    ok(await one.http.post("session", json=form))
    assert (await one.profile())["run"]["id"] == run


async def test_an_account_gives_out_no_link_that_would_outlast_its_password(site):
    one = await new_member(site)
    assert refusal(await one.http.post("device-links/defence")) == "not_allowed"
