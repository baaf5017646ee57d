import asyncio

import httpx
import pytest

from tests.venue import HOST_NAME, PASSWORD
from vampir_gateway.address import Address, likeliest


def refusal(response):
    return response.status_code, response.json()["refusal"]


async def register(venue, link, name, password=PASSWORD):
    form = {"invitation": link.partition("#invite=")[2], "name": name, "password": password}
    return await (await venue.client()).http.post("accounts", json=form)


async def test_the_founding_link_works_once_and_survives_a_typing_mistake(new_venue):
    link = new_venue.server.founding_link
    assert refusal(await register(new_venue, "#invite=guess", "Ali")) == (403, "bad_invitation")
    assert refusal(await register(new_venue, link, "Ali", "short")) == (422, "weak_password")
    racing = await asyncio.gather(*(register(new_venue, link, name) for name in ("Ali", "Can", "Ece")))
    assert sorted(response.status_code for response in racing) == [200, 403, 403]
    winner = next(response for response in racing if response.is_success)
    assert winner.json()["founder"]
    assert "HttpOnly" in winner.headers["set-cookie"]


async def test_an_invitation_makes_one_ordinary_host(venue, unique):
    link = (await venue.host.http.post("invitations")).json()["url"]
    assert refusal(await register(venue, link, HOST_NAME.upper())) == (409, "name_taken")
    assert (await register(venue, link, unique)).json() == {"name": unique, "founder": False}
    assert refusal(await register(venue, link, f"{unique}2")) == (403, "bad_invitation")


@pytest.mark.parametrize(("method", "path"), [("POST", "rooms"), ("GET", "rooms"), ("POST", "invitations")])
async def test_a_guest_cannot_do_a_hosts_work(venue, method, path):
    assert refusal(await (await venue.client()).http.request(method, path, json={})) == (401, "signed_out")


async def test_guessing_is_rate_limited_but_the_qr_code_and_a_session_keep_working(new_venue):
    await new_venue.found()
    card, guest = await new_venue.host.open_room(5), (await new_venue.client()).http

    wrong = {"name": HOST_NAME, "password": "not this one"}
    tries = await asyncio.gather(*(guest.post("session", json=wrong) for _ in range(12)))
    assert [response.status_code for response in tries].count(401) == 5
    assert refusal(await guest.post("session", json=wrong | {"password": PASSWORD})) == (
        429,
        "too_many_tries",
    )

    assert {(await guest.get(f"codes/{card.code.lower()}")).status_code for _ in range(200)} == {200}
    assert 429 in {(await guest.get(f"codes/AAA{number}")).status_code for number in range(200)}
    assert (await guest.get(f"rooms/{card.id}")).json()["code"] == card.code
    mine = {"duty": "owner", "pinned": False, "dormant": False, "erase_at": None, "name": "", "show": None}
    assert (await new_venue.host.http.get("rooms")).json() == [card.model_dump() | mine]


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ({"content": b"{"}, (422, "malformed")),
        ({"content": b"\xff"}, (400, "malformed")),
        ({"content": b"[" * 9000}, (400, "malformed")),
        ({"json": {"capacity": 2}}, (422, "malformed")),
        ({"content": b" " * 20_000}, (413, "too_large")),
        ({"json": {}, "headers": {"Origin": "http://elsewhere.test"}}, (403, "foreign_origin")),
    ],
)
async def test_a_bad_request_is_refused_by_name(venue, request_, expected):
    request_ = {"headers": {"Content-Type": "application/json"}} | request_
    assert refusal(await venue.host.http.post("rooms", **request_)) == expected


async def test_metrics_are_for_this_machine_only(venue):
    async with httpx.AsyncClient(base_url=venue.url, trust_env=False) as http:
        assert [(await http.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 200]
        assert "vampir_sockets" in (await http.get("/metrics")).text
        assert (await http.get("/metrics", headers={"X-Forwarded-For": "192.168.1.23"})).status_code == 403


async def test_the_join_link_holds_the_public_address_whoever_asks(venue, hall):
    assert hall.card.join_url == f"{venue.origin}/j/{hall.card.code}?r={hall.card.id}"


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        ([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.4.0.9")], "10.4.0.9"),
        ([("utun3", "10.8.0.2"), ("en0", "172.20.10.2"), ("en5", "169.254.3.3")], "172.20.10.2"),
        ([("Hyper-V Virtual Ethernet", "192.168.80.1"), ("Intel(R) Wi-Fi 6", "192.168.1.5")], "192.168.1.5"),
        ([("lo", "127.0.0.1"), ("eth0", "203.0.113.7")], "203.0.113.7"),
        ([], "127.0.0.1"),
    ],
)
def test_the_address_is_the_one_that_phones_can_reach(interfaces, chosen):
    assert likeliest(interfaces) == chosen


def test_a_server_on_every_interface_names_one_of_them():
    assert "0.0.0.0" not in Address("0.0.0.0", 8000).url()
