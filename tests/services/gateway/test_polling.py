"""Long polls, which must keep every promise that a socket makes."""

import asyncio
import json

import httpx
import pytest

from tests.registry import GAMES
from tests.venue import HOST_NAME, PASSWORD
from tests.waiting import eventually
from vampir_common.adapters import cluster, laptop
from vampir_common.contracts.venue import PollRequest
from vampir_gateway import poll_router, polling, transports
from vampir_gateway.address import Address
from vampir_gateway.app import new_gateway
from vampir_gateway.runs.viewer import Browser

PING = '{"t":"ping"}'


def hello(hall, screen="player", token="t" * 16):
    return json.dumps({"t": "hello", "room": hall.card.id, "screen": screen, "page": "p", "token": token})


class Line:
    def __init__(self, http):
        self._http, self.name, self.sent, self.heard = http, None, 0, []

    async def ask(self, *frames, **options):
        """One request, whose response is taken for lost."""
        asked = {"line": self.name, "sent": self.sent, "got": len(self.heard), "frames": frames} | options
        return (await self._http.post("poll", json=asked)).json()

    async def say(self, *frames, until):
        """Returns the closing, or else the frame of that type."""
        while True:
            delivery = await self.ask(*frames)
            news = [json.loads(frame) for frame in delivery["frames"][len(self.heard) - delivery["first"] :]]
            self.name, self.sent, self.heard, frames = (
                delivery["line"],
                delivery["taken"],
                self.heard + news,
                (),
            )
            if found := delivery["closed"] or next((one for one in news if one["t"] == until), None):
                return found


@pytest.fixture
async def http(venue):
    async with httpx.AsyncClient(base_url=f"{venue.url}/api", trust_env=False, timeout=30) as http:
        yield http


async def test_lost_responses_lose_no_frame_and_double_none(hall, http):
    line = Line(http)
    await line.say(hello(hall), until="view")
    frames = [PING, json.dumps({"t": "do", "n": 1, "phase": 0, "command": {"type": "join", "name": "Gül"}})]
    for _ in range(3):
        await line.ask(*frames)
    assert (await line.say(*frames, until="answer"))["refusal"] is None
    await line.say(PING, until="pong")
    assert [frame["t"] for frame in line.heard] == ["view", "pong", "patch", "answer", "pong"]

    await hall.desk.until(lambda view: view.get("members") and view["offline"] == [])
    await http.request("DELETE", "poll", json={"line": line.name})
    await hall.desk.until(lambda view: view["offline"] == [hall.member("Gül")])
    assert (await line.ask())["closed"] == {"code": 4429, "reason": "unavailable"}


async def test_a_polled_desk_needs_a_session_and_ends_with_it(venue, hall, http):
    signed_out = {"code": 4400, "reason": "signed_out"}
    assert await Line(http).say(hello(hall, "desk"), until="view") == signed_out
    await http.post("session", json={"name": HOST_NAME, "password": PASSWORD})
    line = Line(http)
    assert "plan" in str(await line.say(hello(hall, "desk"), until="view"))
    await http.delete("session")
    assert await line.say(until=None) == signed_out


async def test_polls_are_held_to_a_sockets_limits(hall, http):
    foreign = await http.post("poll", json={}, headers={"Origin": "http://elsewhere.test"})
    assert foreign.json() == {"refusal": "foreign_origin"}
    line = Line(http)
    await line.say(hello(hall), until="view")
    assert (await line.say(" " * 17_000 + PING, until="refused"))["refusal"] == "too_large"
    assert (await line.say("\ud7ff", until="refused"))["refusal"] == "malformed"
    assert await line.ask(" " * 140_000) == {"refusal": "too_large"}
    while "code" not in (flooded := await line.say(*[PING] * 64, until="pong")):
        pass
    assert flooded == {"code": 4429, "reason": "too_fast"}

    oldest, *others = [Line(http) for _ in range(9)]
    for one in (oldest, *others):
        await one.say(hello(hall, token="u" * 16), until="view")
    assert await oldest.say(until=None) == {"code": 4400, "reason": "superseded"}
    assert (await others[0].ask(PING, sent=5))["closed"] == {"code": 4400, "reason": "malformed"}


async def test_any_gateway_serves_a_line_until_its_own_is_gone(broker_urls, monkeypatch):
    monkeypatch.setattr(poll_router, "BEAT", 0.1)
    monkeypatch.setattr(poll_router, "GONE_AFTER", 10_000)
    monkeypatch.setattr(polling, "HOLD", 600)
    async with cluster.open_ports(*broker_urls) as one, cluster.open_ports(*broker_urls) as two:
        home, other = (new_gateway(ports, GAMES, Address("127.0.0.1", 0)).poll_router for ports in (one, two))
        async with asyncio.TaskGroup() as tasks:
            running = [tasks.create_task(board.run()) for board in (home, other)]
            name = (await home.exchange(PollRequest(), Browser(), None)).line

            async def ask(**asked):
                return await other.exchange(PollRequest(line=name, **asked), Browser(), None)

            async def reached():
                return not (await ask(wait=False)).closed

            await eventually(reached)
            relieved, pinged = await asyncio.gather(ask(), ask(frames=[PING]))
            assert (pinged.taken, [json.loads(frame)["t"] for frame in pinged.frames]) == (1, ["pong"])
            assert relieved.closed is None

            running[0].cancel()
            monkeypatch.setattr(poll_router, "GONE_AFTER", 1)
            assert (await ask(sent=1, got=1)).closed == polling.LOST
            running[1].cancel()


async def test_lines_that_are_too_many_idle_or_deaf_are_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(transports, "MOST_PER_ADDRESS", 3)
    async with laptop.open_ports(tmp_path) as ports:
        shared, over = new_gateway(ports, GAMES, Address("127.0.0.1", 0)).transports, []
        mute, gone, deaf, surplus = four = [
            polling.PollTransport(shared, name, Browser("a phone"), lambda name=name: over.append(name))
            for name in "abcd"
        ]
        for line in four:
            await line.open(None)
        for _ in range(transports.HELLO_WITHIN):
            mute.age()
        for _ in range(polling.SILENT_FOR_GOOD):
            gone.age()
        deaf.send("x" * (transports.LONGEST_BACKLOG + 1))
        assert over == ["b"]
        reasons = [(await line.exchange(PollRequest())).closed.reason for line in (mute, deaf, surplus)]
        assert reasons == ["no_hello", "unavailable", "too_fast"]
        assert sorted(over) == list("abcd")
