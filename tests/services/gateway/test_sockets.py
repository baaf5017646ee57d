"""Bad input gets a named refusal, changes nothing, and harms no other socket."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.hall import crowd
from tests.venue import HOST_NAME, PASSWORD
from vampir_common.contracts.room import commands as room
from vampir_common.errors import Unavailable

JOIN = {"t": "do", "n": 1, "phase": 0, "command": {"type": "join", "name": "Ali"}}


@asynccontextmanager
async def raw(hall, screen="player", room=None, **options):
    async with connect(f"{hall.host.url.replace('http', 'ws')}/api/socket", proxy=None, **options) as socket:
        if screen:
            hello = {
                "t": "hello",
                "room": room or hall.card.id,
                "screen": screen,
                "page": "p",
                "token": "t" * 16,
            }
            with suppress(ConnectionClosed):
                await socket.send(json.dumps(hello))
        yield socket


async def next_of(socket, *kinds):
    while (frame := json.loads(await socket.recv()))["t"] not in kinds:
        pass
    return frame


@pytest.mark.parametrize(
    ("frame", "refusal"),
    [
        ("", "malformed"),
        ("{", "malformed"),
        (b"\xff\x00", "malformed"),
        ("[" * 5000, "malformed"),
        ('{"t":"do","n":0,"phase":0,"command":{"type":"join","name":"\\ud800"}}', "malformed"),
        (json.dumps(JOIN | {"n": 0, "command": {"type": "join", "name": 7}}), "malformed"),
        (json.dumps(JOIN | {"n": 0, "sender": "host:x"}), "malformed"),
        (json.dumps(JOIN | {"n": 0, "command": {"type": "deadline_reached", "revision": 0}}), "malformed"),
        (json.dumps(JOIN | {"n": 0, "command": {"type": "start"}}), "not_allowed"),
        (json.dumps(JOIN | {"n": 0, "command": {"type": "vote", "ballot": "hang"}}), "wrong_phase"),
        (json.dumps({"t": "hello", "room": "other", "screen": "stage", "page": "p"}), "malformed"),
        ("x" * 20_000, "too_large"),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_a_bad_frame_is_refused_and_the_socket_plays_on(hall, frame, refusal):
    async with raw(hall) as socket:
        await socket.send(frame)
        assert (await next_of(socket, "refused", "answer"))["refusal"] == refusal
        await socket.send(json.dumps(JOIN))
        assert await next_of(socket, "answer") == {"t": "answer", "n": 1, "refusal": None}
    await hall.stage.until(lambda view: view["headcount"] == 1)


async def test_a_huge_frame_closes_its_own_socket_only(hall):
    async with raw(hall) as socket:
        with suppress(ConnectionClosed):
            await socket.send("x" * 2_000_000)
        await socket.wait_closed()
    await hall.join("Ali")


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"origin": "http://elsewhere.test"}, "foreign_origin"),
        ({"origin": "null"}, "foreign_origin"),
        ({"room": "never-opened"}, "no_such_room"),
        ({"screen": "desk"}, "signed_out"),
    ],
)
async def test_a_connection_is_turned_away_by_name(hall, options, refusal):
    async with raw(hall, **options) as socket:
        assert json.loads(await socket.recv()) == {"t": "refused", "refusal": refusal}
        await socket.wait_closed()
        assert (socket.close_code, socket.close_reason) == (4400, refusal)


async def test_a_command_before_the_hello_is_refused(hall):
    async with raw(hall, screen=None) as socket:
        await socket.send(json.dumps(JOIN))
        assert (await next_of(socket, "refused"))["refusal"] == "no_hello"


async def test_a_flood_ends_its_own_socket_only(hall):
    async with raw(hall, max_queue=None) as socket:
        with suppress(ConnectionClosed):
            for _ in range(1000):
                await socket.send('{"t":"ping"}')
        await hall.join("Can")
        assert (await next_of(socket, "refused"))["refusal"] == "too_fast"


async def test_a_command_sent_twice_and_again_after_reconnecting_counts_once(hall):
    for _ in range(2):
        async with raw(hall) as socket:
            for _ in range(2):
                await socket.send(json.dumps(JOIN))
            assert [(await next_of(socket, "answer"))["refusal"] for _ in range(2)] == [None, None]
    await hall.order(room.Lock(locked=True))
    assert hall.desk.view["headcount"] == 1


async def test_the_tv_in_the_moderators_browser_is_only_a_tv(hall):
    await hall.start()
    tv = hall.page("stage", cookie=hall.host.cookie)
    assert await tv.do(room.EndEarly()) == "not_allowed"
    assert "roles" not in tv.view


async def test_another_host_has_no_power_over_the_room(venue, hall, unique):
    other = await venue.client()
    await other.register((await venue.host.http.post("invitations")).json()["url"], unique, PASSWORD)
    with pytest.raises(Unavailable, match="not_allowed"):
        await hall.page("desk", cookie=other.cookie).until(bool)


async def test_signing_out_closes_an_open_desk(venue, hall):
    borrowed = await venue.client()
    await borrowed.sign_in(HOST_NAME, PASSWORD)
    desk = hall.page("desk", cookie=borrowed.cookie)
    await desk.until(bool)
    await borrowed.http.delete("session")
    with pytest.raises(Unavailable, match="signed_out"):
        await desk.until(lambda _: False)


async def test_two_hundred_join_and_reconnect_from_one_address(hall):
    await hall.join(*crowd(200))
    await asyncio.gather(*(phone.aclose() for phone in hall.phones.values()))
    await hall.stage.until(lambda view: len(view["absent"]) == 200)
    again = {name: hall.page("player", token=phone.token) for name, phone in hall.phones.items()}
    assert [(await phone.until(bool))["me"]["name"] for phone in again.values()] == list(again)
    await hall.desk.until(lambda view: view["offline"] == [])


async def test_a_guests_talk_leaves_their_whole_allowance_to_the_game(hall):
    async with raw(hall) as socket:
        await next_of(socket, "view")
        for n in range(30):
            await socket.send(json.dumps(JOIN | {"n": n, "command": {"type": "react", "emote": "heart"}}))
        for _ in range(50):
            await socket.send('{"t": "ping"}')
        assert [(await next_of(socket, "pong", "refused"))["t"] for _ in range(50)] == ["pong"] * 50
