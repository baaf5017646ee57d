"""Polled guests in a hall of 200, and on a real cluster. Run on demand: `pytest -s` on this file."""

import asyncio
import os
import signal
import statistics
import time
from contextlib import aclosing

import httpx
import pytest

from bench.hall import Laptop
from tests.hall import FIVE, crowd
from tests.polled_page import PolledPage
from tests.system.test_cluster import processes
from tests.venue import open_venue
from tests.waiting import eventually
from vampir_client.sockets import SocketClient
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

GUESTS, VOTING_TAKES, IDLE = 200, 5, 12


@pytest.mark.parametrize("kind", [SocketClient, PolledPage])
async def test_two_hundred_guests(new_venue, monkeypatch, kind):
    monkeypatch.setattr(PolledPage, "sticky", True)
    await new_venue.found()
    cpu_ms = Laptop(new_venue.server, new_venue.host).cpu_ms

    async def measure(what, act):
        async def one(place, name):
            await asyncio.sleep(VOTING_TAKES * place / GUESTS)
            began = time.perf_counter()
            assert await act(name) is None
            return 1000 * (time.perf_counter() - began)

        before = cpu_ms()
        times = await asyncio.gather(*(one(place, name) for place, name in enumerate(hall.phones)))
        cuts = statistics.quantiles(times, n=20)
        print(f"\n{what}: median {cuts[9]:.0f} ms, p95 {cuts[18]:.0f} ms, CPU {cpu_ms() - before:.0f} ms")

    async with new_venue.hall() as hall:
        hall.phones = {name: kind(new_venue.url, hall.card.id, "player") for name in crowd(GUESTS)}
        await asyncio.gather(*(phone.until(bool) for phone in hall.phones.values()))
        await measure("join", lambda name: hall.phones[name].do(room.Join(name=name)))
        await hall.order(commands.Deal())
        await hall.order(room.Start())
        while hall.phase["name"] != "discussion":
            await hall.close_phase()
        await hall.order(commands.OpenPoll())
        await measure("vote", lambda name: hall.act(name, commands.Pick(target="pass")))
        before = cpu_ms()
        await asyncio.sleep(IDLE)
        print(f"idle: CPU {(cpu_ms() - before) / IDLE:.0f} ms a second")
        await asyncio.gather(*(phone.aclose() for phone in hall.phones.values()))


@pytest.mark.parametrize("kind", [SocketClient, PolledPage])
@pytest.mark.parametrize("all_join_first", [False, True])
async def test_seating_five_hundred(new_venue, monkeypatch, kind, all_join_first):
    """A hundred a second, first with no tables and then at fifty."""
    monkeypatch.setattr(PolledPage, "sticky", True)
    await new_venue.found()
    cpu_ms, names = Laptop(new_venue.server, new_venue.host).cpu_ms, crowd(500)

    async def in_turn(act):
        async def one(place):
            await asyncio.sleep(place / 100)
            await act(place)

        before = cpu_ms()
        await asyncio.gather(*map(one, range(len(names))))
        return cpu_ms() - before

    async def join(place):
        hall.phones[names[place]] = phone = kind(new_venue.url, hall.card.id, "player")
        assert await phone.do(room.Join(name=names[place])) is None

    async def sit(place):
        seat = hall.seat(f"Table {place % 50}")
        assert await hall.phones[names[place]].do(room.JoinGroup(seat=seat)) is None

    async def join_and_sit(place):
        await join(place)
        await sit(place)

    costs = []
    for tables in (0, 50):
        async with new_venue.hall(len(names)) as hall:
            await hall.order(room.ChooseGame(game="quiz"))
            if tables:
                await hall.order(room.SetSeating(seating="groups", expected_groups=tables))
                await hall.order(room.MakeGroups(names=[f"Table {number}" for number in range(tables)]))
            if tables and all_join_first:
                await in_turn(join)
            costs.append(await in_turn(join if not tables else sit if all_join_first else join_and_sit))
            await asyncio.gather(*(phone.aclose() for phone in hall.phones.values()))
    what = "sitting down" if all_join_first else "joining and sitting down"
    print(f"\nCPU for joining {costs[0]:.0f} ms, for {what} {costs[1]:.0f} ms")


async def test_polled_guests_play_on_two_gateways_and_through_the_death_of_one(tmp_path):
    async with open_venue(tmp_path, "cluster", "--gateways=2") as venue, venue.hall() as hall:
        hall.phones = {name: PolledPage(venue.url, hall.card.id, "player") for name in FIVE}
        async with asyncio.TaskGroup() as joins:
            for name, phone in hall.phones.items():
                joins.create_task(phone.do(room.Join(name=name)))
        await hall.desk.until(lambda view: len(view.get("seats", {})) == 5)
        await hall.start(FIVE)
        await hall.close_phase()
        await hall.pick("Mehmet", "Ali")

        async with httpx.AsyncClient(trust_env=False) as http:
            for gateway in (one for one in processes(venue) if one["name"] == "gateway"):
                if "vampir_polled_lines 0.0" not in (await http.get(f"{gateway['ops']}/metrics")).text:
                    break
        os.kill(gateway["pid"], signal.SIGKILL)
        await hall.night({"Gül": "Mehmet", "Fatma": "Can"})
        for phone in hall.phones.values():
            async with aclosing(phone):
                await phone.until(lambda view: view["phase"]["name"] == "morning")
        await eventually(lambda: not hall.desk.view["houses"][hall.seat("Ali")]["alive"])
