import json
import os
import signal
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.defender import assert_goes_on, in_a_wave, player
from tests.hall import FIVE
from tests.siege_hall import in_the_primer
from tests.venue import HOST_NAME, PASSWORD, open_venue
from tests.waiting import eventually
from vampir_cli import brokers
from vampir_common.contracts.room import commands as room
from vampir_common.errors import Unavailable
from vampir_defence.siege.contracts.commands import NextWave


@pytest.fixture(scope="module")
async def cluster(tmp_path_factory):
    async with open_venue(
        tmp_path_factory.mktemp("cluster"), "cluster", "--gateways=2", "--engines=2", "--apart"
    ) as venue:
        yield venue


def processes(cluster):
    """The cluster's own children that are still running, as its log tells."""
    lines = [json.loads(line) for line in cluster.log.read_text().splitlines()]
    dead = {line["pid"] for line in lines if line["event"] == "process_died"}
    return [line for line in lines if line["event"] == "process_started" and line["pid"] not in dead]


async def test_every_service_answers_for_its_health(cluster):
    services = [process for process in processes(cluster) if process["ops"]]
    names = sorted(service["name"] for service in services)
    assert names == [
        "arena",
        "community",
        "engine",
        "engine",
        "gateway",
        "gateway",
        "scoreboard",
        "story",
        "timer",
    ]
    async with httpx.AsyncClient(trust_env=False) as http:
        for url in (
            f"{service['ops']}/{path}" for service in services for path in ("healthz", "readyz", "metrics")
        ):
            assert (await http.get(url)).status_code == 200


@pytest.mark.parametrize(
    "victims", [{"engine", "timer"}, {"gateway", "story", "scoreboard"}, {"nats", "redis"}]
)
async def test_a_game_goes_on_when_processes_are_killed(cluster, victims):
    async with cluster.hall() as hall:
        await hall.start(FIVE)
        await hall.close_phase()
        await hall.pick("Mehmet", "Ali")
        for process in processes(cluster):
            if process["name"] in victims:
                os.kill(process["pid"], signal.SIGKILL)
        await hall.night({"Gül": "Mehmet"})
        await hall.close_phase()
        await hall.trial("Mehmet", {"Can": "hang"})
        await hall.close_phase()
        story = await hall.host.finished(hall.desk.view["final"]["game"], "story")
        scenes = [beat["scene"] for chapter in story["cuts"]["full"]["chapters"] for beat in chapter["beats"]]
        assert [(scene["kind"], scene["target"]["name"]) for scene in scenes] == [
            ("attack", "Ali"),
            ("query", "Mehmet"),
            ("trial", "Mehmet"),
        ]


@pytest.mark.parametrize("victim", ["arena", "gateway"])
async def test_a_wave_goes_on_when_its_process_is_killed(cluster, victim):
    async with player(cluster.url) as one:
        page = await in_a_wave(one)
        for process in processes(cluster):
            if process["name"] == victim:
                os.kill(process["pid"], signal.SIGKILL)
        await assert_goes_on(page, page.wholes)


async def test_a_siege_goes_on_when_its_arena_is_killed(cluster):
    async with cluster.hall() as hall, in_the_primer(hall) as siege:
        ali = await siege.open("Ali")
        assert await ali.build() is None
        await hall.order(NextWave())
        await ali.until(lambda: ali.born)
        wholes = ali.wholes
        for process in processes(cluster):
            if process["name"] == "arena":
                os.kill(process["pid"], signal.SIGKILL)
        await hall.order(room.Move(members=[hall.member("Banu")], seat=hall.seat("A")))
        await hall.order(NextWave())

        await ali.until(lambda: ali.wholes > wholes and ali.run["wave"] == 2)
        assert (len(ali.players), len(ali.towers), (await siege.open("Banu")).seat) == (3, 1, 2)
        opening = (await siege.finish())["opening"]
        assert [opening[key] for key in ("waves", "tables", "built")] == [2, 1, 1]


async def test_one_id_follows_a_command_through_every_services_log(cluster):
    await assert_logged_by_every_service(cluster)


async def assert_logged_by_every_service(cluster):
    async with cluster.hall() as hall:
        await hall.start(FIVE)
        await hall.order(room.EndEarly())

    def logged():
        lines = [json.loads(line) for line in cluster.log.read_text().splitlines()]
        own = [line for line in lines if line.get("room") == hall.card.id]
        ending = [line["commands"][0] for line in own if line.get("command") == "end_early"]
        return {line["service"] for line in lines if set(ending) & set(line.get("commands", []))}

    await eventually(lambda: logged() == {"gateway", "engine", "timer", "scoreboard", "story"})


@pytest.mark.parametrize(("broker", "fault"), [("redis", signal.SIGSTOP), ("nats", signal.SIGKILL)])
async def test_readiness_follows_the_brokers(cluster, broker, fault):
    running = {process["name"]: process for process in processes(cluster)}

    async def readiness():
        return (await cluster.host.http.get(f"{running['engine']['ops']}/readyz")).status_code

    async def becomes(status):
        while await readiness() != status:
            pass

    await becomes(200)
    os.kill(running[broker]["pid"], fault)
    try:
        await becomes(503)
    finally:
        if fault == signal.SIGSTOP:
            os.kill(running[broker]["pid"], signal.SIGCONT)
    await becomes(200)


def test_a_missing_broker_comes_with_advice(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Unavailable, match="apt install redis-server"):
        brokers.redis_server(tmp_path)


async def test_a_cluster_that_is_killed_leaves_no_process_on_its_files(tmp_path):
    async with open_venue(tmp_path, "cluster") as venue:
        children = [Path(f"/proc/{process['pid']}/fd") for process in processes(venue)]
        assert len(children) == 5
        await assert_logged_by_every_service(venue)  # Though the light ones share a process.
        venue.server.process.kill()

        def gone(child):
            with suppress(OSError):
                return not any(child.iterdir())
            return True

        await eventually(lambda: all(map(gone, children)))
        await venue.start()
        await (await venue.client()).sign_in(HOST_NAME, PASSWORD)


async def test_a_cluster_with_replicas_keeps_them_and_its_accounts_when_it_starts_again(tmp_path):
    async with open_venue(tmp_path, "cluster", "--replicas=3", "--gateways=1", "--engines=1") as venue:
        running = [process["name"] for process in processes(venue)]
        assert {"nats-3", "redis-3", "sentinel-3"} <= set(running)
        venue.server.process.terminate()
        await venue.server.process.wait()
        await venue.start()
        await (await venue.client()).sign_in(HOST_NAME, PASSWORD)
