import asyncio

import pytest

from tests.registry import GAMES
from tests.waiting import eventually
from vampir_common.adapters import laptop
from vampir_common.contracts.room import commands, senders
from vampir_common.shell.engine_client import send_command
from vampir_engine import service, snapshot_schedule
from vampir_engine.repository import SNAPSHOTS
from vampir_engine.retention import Calendar
from vampir_engine.snapshot_schedule import LONG_TAIL, LONGEST_WAIT, MANY_EVENTS, TAIL_EVERY, SnapshotSchedule


def test_many_events_call_for_a_snapshot_that_cannot_be_put_off_for_long():
    schedule = SnapshotSchedule(remote=False)
    schedule.count(MANY_EVENTS - 1, MANY_EVENTS - 1, now=100)
    assert not schedule.due
    schedule.count(1, 1, now=200)
    schedule.count(1, 1, now=201)
    assert schedule.due
    assert [schedule.overdue(now) for now in (201, 200 + LONGEST_WAIT)] == [False, True]


def test_a_long_tail_calls_for_one_only_some_time_after_the_last():
    schedule = SnapshotSchedule(remote=True)
    schedule.restart(now=100)
    schedule.count(LONG_TAIL, LONG_TAIL, now=101)
    assert not schedule.due
    schedule.count(1, 1, now=100 + TAIL_EVERY)
    assert schedule.due


@pytest.mark.parametrize(
    ("lull", "longest_wait", "saved"), [(0.01, 600, True), (600, 0, True), (600, 600, False)]
)
async def test_an_engine_saves_one_in_a_lull_or_when_it_is_overdue(
    tmp_path, unique, monkeypatch, lull, longest_wait, saved
):
    monkeypatch.setattr(service, "LULL", lull)
    monkeypatch.setattr(snapshot_schedule, "LONGEST_WAIT", longest_wait)
    monkeypatch.setattr(snapshot_schedule, "MANY_EVENTS", 5)
    async with laptop.open_ports(tmp_path) as ports, asyncio.TaskGroup() as tasks:
        engine = tasks.create_task(service.run(ports, GAMES, Calendar()))
        orders = [commands.OpenRoom(code="KDRMZT", capacity=9)]
        orders += [commands.NameRoom(name=f"Hall {number}") for number in range(10)]
        for order in orders:
            assert await send_command(ports.broker, unique, senders.host("one"), order) is None
        if saved:
            await eventually(lambda: ports.store.get((SNAPSHOTS, unique)))
        else:
            assert await ports.store.get((SNAPSHOTS, unique)) is None
        engine.cancel()
