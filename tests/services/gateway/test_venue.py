"""The venue check's server side: the address, and rehearsals."""

import asyncio
import sqlite3
from contextlib import aclosing, closing

import httpx

from tests import quiz_hall
from tests.hall import Hall
from tests.networks import ADAPTERS, open_laptop
from tests.waiting import eventually
from vampir_common.adapters import laptop as laptop_ports
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings
from vampir_gateway import address
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Rules, Setup


async def rehearse(hall, bots):
    started = await hall.host.http.post(f"rooms/{hall.card.id}/rehearsal", json={"bots": bots})
    return Hall(hall.host, RoomCard(**started.raise_for_status().json()["room"]))


async def test_the_chosen_address_and_a_rehearsal_outlive_a_restart(tmp_path):
    async with open_laptop(tmp_path) as laptop, laptop.hall() as hall:
        http = laptop.host.http

        async def in_the_qr():
            return httpx.URL((await http.get(f"rooms/{hall.card.id}")).json()["join_url"]).host

        assert await in_the_qr() == "192.168.8.100"
        assert (await http.put("venue/address", json={"ip": "10.9.9.9"})).json() == {"refusal": "bad_target"}
        await http.put("venue/address", json={"ip": "10.1.4.20"})
        await hall.order(commands.Configure(setup=Setup(rules=Rules(truce=True))))
        await hall.order(room.SetRoomSettings(customs=RoomSettings(wording="workplace")))
        async with aclosing(await rehearse(hall, 20)) as rehearsal:
            laptop.server.process.kill()
            await laptop.server.process.wait()
            await laptop.start()
            assert await in_the_qr() == "10.1.4.20"
            laptop.plug({"wlan0": ADAPTERS["wlan0"]})
            assert await in_the_qr() == "192.168.8.100"
            laptop.plug(ADAPTERS)
            assert await in_the_qr() == "10.1.4.20"

            view = await rehearsal.desk.until(lambda view: view["headcount"])
            assert (view["plan"]["setup"]["rules"]["truce"], view["customs"]["wording"]) == (
                True,
                "workplace",
            )
            run_out_the_hour(laptop.data)
            await eventually(lambda: rehearsal.stage.turned_away == "no_such_room")


def run_out_the_hour(data):
    with closing(sqlite3.connect(data / laptop_ports.DATABASE)) as database, database:
        database.execute(
            "UPDATE store SET value = json_set(value, '$.ends_at', 0) WHERE shelf = 'rehearsals'"
        )


async def test_every_gateway_learns_the_choice_and_the_public_url_outranks_it(tmp_path, monkeypatch):
    monkeypatch.setattr(address, "interfaces", lambda: list(ADAPTERS.items()))
    here, there = address.Address("0.0.0.0", 80), address.Address("0.0.0.0", 80)
    async with laptop_ports.open_ports(tmp_path) as ports:
        keeping_up = asyncio.create_task(there.keep_up(ports.store))
        await here.choose(ports.store, "10.8.0.2")
        await eventually(lambda: there.url() == "http://10.8.0.2:80")
        keeping_up.cancel()
    assert address.Address("0.0.0.0", 80, "https://hall.test", "10.8.0.2").url() == "https://hall.test"


async def test_bots_take_tables_and_answer_in_a_copy_that_leaves_no_trace(hall):
    await hall.make_groups({"Bahçe": ["Gül"], "Avlu": []})
    await quiz_hall.load(hall, [quiz_hall.THREE[0].model_copy(update={"seconds": 120})], streak=False)
    async with aclosing(await rehearse(hall, 40)) as copy, aclosing(await rehearse(hall, 9)) as repeat:
        assert repeat.card == copy.card
        view = await copy.desk.until(lambda view: sum(seat["size"] for seat in view["seats"].values()) >= 8)
        assert {seat["name"] for seat in view["seats"].values()} == {"Bahçe", "Avlu"}
        assert view["bill"] == hall.desk.view["bill"]
        await copy.order(room.Start())
        await quiz_hall.advance_to(copy, "question")
        await copy.desk.until(lambda view: any(view.get("answered", {}).values()))

        await hall.host.http.delete(f"rooms/{hall.card.id}/rehearsal")
        await eventually(lambda: copy.stage.turned_away == "no_such_room")
    assert copy.card.id not in (await hall.host.http.get("rooms")).text
    assert (await hall.host.http.get(f"rooms/{hall.card.id}/rehearsal")).json() is None
    assert [member["name"] for member in hall.desk.view["members"].values()] == ["Gül"]


async def test_the_venue_check_is_for_hosts_and_rehearsals_are_few(venue, hall):
    stranger, http = (await venue.client()).http, venue.host.http
    path = f"rooms/{hall.card.id}/rehearsal"
    for method, where in [
        ("GET", "venue"),
        ("PUT", "venue/address"),
        ("POST", "venue/checks"),
        ("POST", path),
    ]:
        assert (await stranger.request(method, where, json={})).json() == {"refusal": "signed_out"}
    made_up = await stranger.put("venue/checks/made-up", json={"loaded_in": 1, "speeds": None})
    assert made_up.json() == {"refusal": "bad_invitation"}
    assert (await http.post(path, json={"bots": 201})).json() == {"refusal": "malformed"}

    paths = [f"rooms/{(await venue.host.open_room(5)).id}/rehearsal" for _ in range(4)]
    assert [(await http.post(one, json={"bots": 1})).status_code for one in paths] == [200, 200, 200, 429]
    for one in paths:
        await http.delete(one)
