"""Setting a server's clock changes its dates, and no span."""

import asyncio
import json
import sys
import time
from contextlib import aclosing

import pytest
from redis.asyncio import Redis
from websockets.asyncio.client import connect

from tests import quiz_hall
from tests.clocks import HOUR, Machine
from tests.ports import free_port
from tests.venue import open_venue
from tests.waiting import eventually
from vampir_cli import brokers, maintenance
from vampir_common.adapters import cluster
from vampir_common.contracts.room import commands as room

QUESTION = 240_000


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path / "clock")
    for name, value in machine.environment.items():
        monkeypatch.setenv(name, value)
    return machine


async def time_at(url):
    """What a page is told that it is."""

    async def pong():
        try:
            async with connect(f"{url.replace('http', 'ws')}/api/socket", proxy=None) as socket:
                await socket.send('{"t": "ping"}')
                return json.loads(await socket.recv())["now"]
        except OSError:
            return None

    return await eventually(pong, 60)


async def ask(hall):
    await hall.join("Ali", "Can")
    await quiz_hall.load(hall, quiz_hall.THREE[:1])
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    return hall.desk.view["clock"]["deadline"]


async def points_for_answering(hall):
    await quiz_hall.answer(hall, {"Ali": "Cypress"})
    await quiz_hall.advance_to(hall, "final")
    standings = await hall.host.finished(hall.desk.view["show"]["game"], "standings")
    return standings["rows"][0]["by_game"]["quiz"]


@pytest.mark.parametrize("step", [-HOUR, HOUR])
async def test_a_step_in_a_question_changes_no_countdown_and_no_score(tmp_path, machine, step):
    async with open_venue(tmp_path) as venue, venue.hall() as hall:
        deadline = await ask(hall)
        machine.sleep(120)
        machine.step(step)
        assert 0 < deadline - await time_at(venue.url) <= QUESTION // 2
        assert 500 < await points_for_answering(hall) <= 751


async def test_a_sleep_past_the_deadline_pauses_the_phase(tmp_path, machine):
    async with open_venue(tmp_path) as venue, venue.hall() as hall:
        await ask(hall)
        machine.sleep(HOUR)
        view = await hall.desk.until(lambda view: view["clock"]["deadline"] is None)
        assert view["phase"]["name"] == "question"


async def test_dates_follow_the_calendar(tmp_path, machine):
    async with open_venue(tmp_path) as venue:
        machine.step(-HOUR)
        card = await venue.host.open_room(12)
        assert card.opened_at <= 1000 * (time.time() - HOUR)


@pytest.mark.parametrize("moved", [False, True], ids=["restarted", "restored elsewhere"])
async def test_time_goes_on_from_where_it_was_if_the_clock_went_back_while_off(tmp_path, machine, moved):
    async with open_venue(tmp_path) as venue, venue.hall() as hall:
        deadline = await ask(hall)
        machine.sleep(120)
        venue.server.process.terminate()
        await venue.server.process.wait()
        if moved:
            await maintenance.back_up(maintenance.Place(venue.data, False, None, None), tmp_path / "backup")
            venue.data = tmp_path / "elsewhere"
            await maintenance.restore(maintenance.Place(venue.data, False, None, None), tmp_path / "backup")
        machine.step(-HOUR)
        await venue.start()
        assert 0 < deadline - await time_at(venue.url) <= QUESTION // 2
        assert 500 < await points_for_answering(hall) <= 751


async def test_a_process_takes_the_clusters_time_whatever_its_own_clock_says(tmp_path):
    async with open_venue(tmp_path, "cluster") as venue:
        nats_url, redis_url = brokers.already_running(venue.data)
        for step in (-HOUR, HOUR):
            other, port = Machine(tmp_path / f"clock{step}"), free_port()
            other.step(step)
            before = await time_at(venue.url)
            gateway = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "vampir_cli", "service", "gateway", "--quiet", "--host=127.0.0.1"),
                *(f"--port={port}", f"--nats-url={nats_url}", f"--redis-url={redis_url}"),
                env=other.environment,
            )
            try:
                told = await time_at(f"http://127.0.0.1:{port}")
                assert before <= told
                assert await time_at(venue.url) - before < 1000 * HOUR // 2
                assert told - before < 1000 * HOUR // 2
            finally:
                gateway.terminate()
                await gateway.wait()


async def test_a_dead_copys_lease_runs_out_though_redis_clock_went_back(broker_urls, unique):
    async with cluster.open_ports(*broker_urls) as ports, aclosing(Redis.from_url(broker_urls[1])) as redis:
        await ports.store.lease(unique, ["1"], "dead", 0.1)
        leases = json.loads(await redis.get(f"vampir:leases:{unique}"))
        leases["1"][1] += 1000 * HOUR
        await redis.set(f"vampir:leases:{unique}", json.dumps(leases))

        async def taken():
            return await ports.store.lease(unique, ["1"], "alive", 60) == {"1": "alive"}

        await eventually(taken, 10)
