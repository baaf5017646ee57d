"""Each abuse is aimed at a server under a memory cap, while a room on it plays a whole game."""

import asyncio
import json
import resource
import socket
from contextlib import AsyncExitStack, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.hall import crowd
from tests.services.gateway.test_sockets import next_of, raw
from tests.venue import HOST_NAME, open_venue
from tests.waiting import eventually
from vampir_cli import process
from vampir_common.contracts.room import commands as room
from vampir_common.errors import Unavailable
from vampir_gateway import connection, transports
from vampir_werewolf.contracts import commands

MEMORY_CAP = 400 * 2**20
"""On all that the process may write to, which includes an argon2 hash's 64 MiB and its threads' stacks."""


@pytest.fixture(scope="module")
async def capped(tmp_path_factory):
    process.allow_many_sockets()
    async with open_venue(tmp_path_factory.mktemp("capped")) as venue:
        resource.prlimit(venue.server.process.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        yield venue


@pytest.fixture
async def hall(capped):
    async with capped.hall() as hall:
        yield hall


async def metric(venue, name):
    async with httpx.AsyncClient(trust_env=False) as http:
        text = (await http.get(f"{venue.url}/metrics")).text
    return sum(float(line.split()[-1]) for line in text.splitlines() if line.startswith(f"{name} "))


async def plays_on(hall):
    assert (await hall.host.finished(await hall.play_five(), "standings"))["games"] == 1


async def test_a_page_that_never_reads_is_cut_off(capped, hall):
    await hall.join(*crowd(200))
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf.connect(("127.0.0.1", capped.port))
    await asyncio.gather(*(phone.aclose() for phone in hall.phones.values()))
    cookie = {"Cookie": hall.host.cookie}
    async with raw(hall, "desk", sock=deaf, additional_headers=cookie, close_timeout=0) as page:
        await next_of(page, "view")
        page.transport.pause_reading()
        for number in range(2000):
            # Each sends the desk some 20 KB.
            await hall.order(room.SetSeating(seating=["groups", "individual"][number % 2], expected_groups=5))
            if number % 20 == 0 and await metric(capped, "vampir_slow_sockets_total"):
                break
        assert await metric(capped, "vampir_slow_sockets_total") == 1
    async with capped.hall() as other:
        await plays_on(other)


async def test_a_guest_gains_nothing_by_reconnecting_to_flood(hall):
    async def flood():
        pongs = 0
        for _ in range(20):
            async with raw(hall, max_queue=None) as page:
                with suppress(ConnectionClosed):
                    for _ in range(200):
                        await page.send('{"t":"ping"}')
                    async for frame in page:
                        pongs += json.loads(frame)["t"] == "pong"
                assert page.close_reason == "too_fast"
        return pongs

    began = asyncio.get_running_loop().time()
    pongs, _ = await asyncio.gather(flood(), plays_on(hall))
    assert pongs <= 60 + 20 * (asyncio.get_running_loop().time() - began)


async def test_a_guests_oldest_socket_makes_way(hall):
    await hall.join("Ece")
    for _ in range(connection.MOST_PER_GUEST):
        await hall.page("player", token=hall.phones["Ece"].token).until(bool)
    with pytest.raises(Unavailable, match="superseded"):
        await hall.phones["Ece"].until(lambda _: False)


async def test_connections_that_say_nothing_are_closed(capped, hall):
    unspoken = [await asyncio.open_connection("127.0.0.1", capped.port) for _ in range(400)]
    for _, writer in unspoken[:200]:
        writer.write(b"GET / HTTP/1.1\r\nHost: ")
    async with AsyncExitStack() as stack:
        pages = await asyncio.gather(*(stack.enter_async_context(raw(hall, screen=None)) for _ in range(400)))
        await plays_on(hall)
        await asyncio.gather(*(page.wait_closed() for page in pages))
    assert {page.close_reason for page in pages} == {"no_hello"}
    for reader, writer in unspoken:
        with suppress(ConnectionError):
            assert await reader.read() == b""
        writer.close()


async def test_one_address_may_hold_ten_halls_of_sockets_and_no_more(capped, hall):
    async with capped.hall() as crowded, AsyncExitStack() as stack:

        async def first_frame():
            opening = raw(
                crowded, "stage", additional_headers={"X-Forwarded-For": "192.168.7.7"}, close_timeout=0
            )
            return json.loads(await (await stack.enter_async_context(opening)).recv())

        for _ in range(transports.MOST_PER_ADDRESS // 200):
            assert {frame["t"] for frame in await asyncio.gather(*(first_frame() for _ in range(200)))} == {
                "view"
            }
        assert await first_frame() == {"t": "refused", "refusal": "too_fast"}
        await plays_on(hall)


@pytest.mark.parametrize(
    "head",
    [
        b"GET / HTTP/1.1\r\nHost: x\r\nCookie: ",
        b"POST /api/session HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n",
        b"POST /api/session HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nffffffff\r\n",
    ],
)
async def test_a_request_larger_than_the_memory_cap_is_not_kept(capped, hall, head):
    reader, writer = await asyncio.open_connection("127.0.0.1", capped.port)
    answer = asyncio.create_task(reader.readline())
    with suppress(ConnectionError):
        writer.write(head)
        for _ in range(MEMORY_CAP // 2**20 + 50):
            writer.write(b"x" * 2**20)
            await writer.drain()
    writer.close()
    with suppress(ConnectionError):
        assert (await answer)[:12] in (b"", b"HTTP/1.1 413")
    await plays_on(hall)


async def test_passwords_guessed_side_by_side_take_turns_at_the_memory(capped, hall):
    guest = (await capped.client()).http

    def guess(number):
        form = {"name": HOST_NAME, "password": f"guess {number}"}
        return guest.post("session", json=form, headers={"X-Forwarded-For": f"192.168.8.{number % 3}"})

    *guesses, _ = await asyncio.gather(*map(guess, range(60)), plays_on(hall))
    assert sorted({response.status_code for response in guesses}) == [401, 429]


async def test_on_a_full_disk_nothing_is_acknowledged_until_there_is_room(capped, hall):
    await hall.start()
    pid, (_, most) = capped.server.process.pid, resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, most))
    ready = asyncio.create_task(hall.act("Ali", commands.Ready()))

    async def unready():
        return (await hall.host.http.get(f"{capped.url}/readyz")).status_code == 503

    await eventually(unready)
    assert not ready.done()
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (most, most))
    assert await ready is None
    await hall.stage.until(lambda view: view.get("votes") == {hall.seat("Ali"): "ready"})
    assert not await unready()
