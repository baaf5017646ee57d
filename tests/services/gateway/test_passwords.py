"""Changing a password, reset links, and checking an invitation before its form is filled in."""

import asyncio

from tests.colleagues import change, host_invitation, new_crew, new_host
from tests.services.gateway.test_accounts import sign_in
from tests.services.gateway.test_http import refusal, register
from tests.venue import HOST_NAME, PASSWORD

NEW = "yepyeni bir parola"
DEAD = (403, "bad_invitation")


async def signed_in_as(client):
    host = (await client.http.get("session")).json()["host"]
    return host and host["name"]


async def link_path(venue, name):
    rows = (await venue.host.http.get("accounts")).json()
    return f"accounts/{next(row['id'] for row in rows if row['name'] == name)}/reset-link"


async def reset_link(venue, name, by=None):
    made = await (by or venue.host).http.post(await link_path(venue, name))
    return {"secret": made.raise_for_status().json()["url"].rpartition("=")[2]}


async def test_a_change_needs_the_old_password_and_ends_the_other_sessions(venue, hall, unique):
    here, there = await new_crew(venue, hall.card, unique, "helper"), await venue.client()
    await sign_in(there, unique)

    async def put(old, new):
        return await here.http.put("password", json={"old": old, "new": new})

    assert refusal(await put("yanlış parola", NEW)) == (401, "wrong_password")
    assert refusal(await put(PASSWORD, "kısa"))[1] == "weak_password"
    assert await signed_in_as(there) == unique
    (await put(PASSWORD, NEW)).raise_for_status()
    assert [await signed_in_as(here), await signed_in_as(there)] == [unique, None]
    assert [(await sign_in(there, unique, one)).status_code for one in (PASSWORD, NEW)] == [401, 200]

    tries = await asyncio.gather(*(put("yanlış parola", NEW) for _ in range(5)))
    assert (429, "too_many_tries") in map(refusal, tries)


async def test_a_reset_link_works_once_even_in_a_race(venue, unique):
    old = await new_host(venue, unique)
    link, holders = await reset_link(venue, unique), [await venue.client(), await venue.client()]
    http = holders[0].http
    assert (await http.post("password/reset/check", json=link)).json()["name"] == unique
    assert refusal(await http.post("password/reset", json=link | {"password": "kısa"}))[1] == "weak_password"
    assert await signed_in_as(old) == unique

    await asyncio.gather(*(one.http.post("password/reset", json=link | {"password": NEW}) for one in holders))
    assert {await signed_in_as(one) for one in holders} == {unique, None}
    assert await signed_in_as(old) is None
    assert refusal(await http.post("password/reset/check", json=link)) == DEAD
    assert (await sign_in(old, unique, NEW)).status_code == 200


async def test_who_makes_a_reset_link_and_what_ends_it(venue, unique):
    host, admin = await new_host(venue, unique), await new_host(venue, f"{unique}2")
    path = await link_path(venue, unique)
    for method in ("POST", "DELETE"):
        assert refusal(await admin.http.request(method, path)) == (403, "admins_only")
    await change(venue, f"{unique}2", standing="admin")
    assert refusal(await admin.http.post(await link_path(venue, HOST_NAME))) == (403, "founder_stays")
    assert refusal(await admin.http.post(await link_path(venue, f"{unique}2"))) == (403, "not_allowed")

    for by, end in [
        (admin, lambda: reset_link(venue, unique)),
        (admin, lambda: venue.host.http.delete(path)),
        (admin, lambda: change(venue, f"{unique}2", standing="host")),
        (venue.host, lambda: change(venue, unique, disabled=True)),
    ]:
        link = await reset_link(venue, unique, by)
        await end()
        assert refusal(await host.http.post("password/reset", json=link | {"password": NEW})) == DEAD
    assert refusal(await venue.host.http.post(path))[1] == "account_disabled"


async def test_checking_an_invitation_does_not_use_it_up(venue, unique):
    link, http = await host_invitation(venue.host), (await venue.client()).http
    secret = {"secret": link.rpartition("=")[2]}
    assert (await http.post("invitations/check", json=secret)).status_code == 200
    (await register(venue, link, unique)).raise_for_status()
    assert refusal(await http.post("invitations/check", json=secret)) == DEAD
