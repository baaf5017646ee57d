"""A deleted account leaves nothing, also if the server stops first; and a backup holds the rest."""

import pytest

from tests.colleagues import new_host
from tests.defender import CLASSES
from tests.registry import GAMES
from tests.site import new_member, ok, picture, refusal, switch, visitor
from tests.venue import PASSWORD, open_venue
from tests.waiting import eventually
from vampir_cli import backup_values
from vampir_common.adapters import laptop
from vampir_common.shell.members import ERASURES
from vampir_gateway.address import Address
from vampir_gateway.app import new_gateway
from vampir_gateway.deletion import delete_account


async def delete(client, password=PASSWORD):
    return refusal(await client.http.post("site/account/deletion", json={"password": password}))


async def test_deleting_needs_the_password_and_neither_founder_nor_owner_of_rooms(site):
    host = await new_host(site, "Odalı")
    room = await host.open_room(12)
    assert [await delete(host, "yanlış şifre"), await delete(host)] == ["wrong_password", "owns_rooms"]
    assert await delete(site.host) == "founder_stays"
    ok(await host.http.delete(f"rooms/{room.id}"))
    cookie = {"Cookie": host.cookie}
    assert await delete(host) is None
    assert ok(await host.http.get("site", headers=cookie))["me"] is None
    assert (await (await new_member(site, "Odalı")).me())["standing"] == "player"


async def leave_traces(venue, one, friend):
    """Each text of theirs has the word Gizli in it."""
    admin = venue.host.http
    topic = ok(await one.post("Gizli soru", title="Gizli konu"))["topic"]
    reply = ok(await friend.post("Yanıt", topic))["post"]
    ok(await one.post("Gizli yanıt", topic))
    ok(await one.post("Gizli ve yalnız"))
    ok(await one.http.post(f"site/forum/posts/{reply}/reports", json={"reason": "Gizli neden"}))
    order = ok(await one.http.post("site/order", json={"number": "Gizli-1"}))["id"]
    ok(await admin.put(f"site/admin/orders/{order}", json={"grant": True}))
    ok(await one.http.post("site/tier-request", json={"tier": "king", "note": "Gizli dilek"}))
    founder = {"type": "join", "name": "", "hero": "knight", "classes": CLASSES}
    ok(await one.http.post("defence/lobbies", json={"difficulty": "easy", "founder": founder}))
    ok(await admin.patch(f"accounts/{one.id}", json={"standing": "crew"}))
    questions = ok(await one.http.get("library/sets/starter-tr"))["questions"]
    ok(
        await one.http.put(
            "library/sets/a", json={"title": "Gizli set", "questions": questions, "revision": 0}
        )
    )
    plan = ok(await one.http.get("show-template"))["plan"] | {"name": "Gizli gösteri"}
    ok(await one.http.put("shows/a", json={"plan": plan}))
    ok(await one.http.put("decks/saved", json={"name": "Gizli deste", "deck": {"vampire": 1, "seer": 2}}))
    await one.start()
    page = await one.open()
    assert await page.order("give_up") is None
    await page.aclose()
    await one.start()
    return topic


@pytest.mark.slow
async def test_an_erasure_that_was_only_noted_is_finished_even_from_a_backup(tmp_path):
    (tmp_path / "new").mkdir()
    async with open_venue(tmp_path) as old:
        await switch(old)
        one, friend = await new_member(old, "Gizli Oyuncu"), await new_member(old, avatar="bard")
        topic = await leave_traces(old, one, friend)
        ad = {"picture": picture(), "text": "Çay", "link": "https://tea.example"}
        ok(await old.host.http.put("site/admin/ads/top", json=ad))
        cookie = {"Cookie": old.host.cookie}

    # As if the process had been killed right after the gateway's write.
    async with laptop.open_ports(old.data) as ports, laptop.open_ports(tmp_path / "new" / "data") as new:
        gateway = new_gateway(ports, GAMES, Address("127.0.0.1", 0, None))
        player = await delete_account(gateway, await gateway.accounts.required(one.id))
        await backup_values.write(new, [line async for line in backup_values.read(ports)])

    async with open_venue(tmp_path / "new", founded=False) as venue:
        guest = await visitor(venue)
        page = ok(await guest.http.get(f"site/forum/topics/{topic}"))
        assert [post["text"] for post in page["posts"]] == ["", "Yanıt", ""]
        assert (page["topic"]["title"], page["posts"][1]["author"]["avatar"]) == ("", "bard")
        (ad,) = ok(await guest.http.get("site"))["ads"]
        assert (await guest.http.get(venue.url + ad["picture"])).is_success

        async with laptop.open_ports(venue.data, alone=False) as ports:

            async def finished():
                return not await ports.store.get_all(ERASURES)

            await eventually(finished)
            left = [
                f"{namespace} {name} {value}"
                async for namespace in ports.store.namespaces("")
                for name, value in (await ports.store.get_all(namespace)).items()
            ]
        assert [line for line in left if "gizli" in line.lower() or one.id in line or player in line] == []
        counts = ok(await guest.http.get("site/admin/summary", headers=cookie))
        assert {name: n for name, n in counts.items() if n} == {
            "users": 2,
            "admins": 1,
            "topics": 1,
            "posts": 1,
        }
