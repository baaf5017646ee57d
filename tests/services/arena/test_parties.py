import asyncio
from contextlib import aclosing

import pytest

from tests.chaos.farm import Farm
from tests.defender import gather, player, start_match


@pytest.fixture
async def gateways(tmp_path):
    """Of one cluster, each on a port of its own."""
    async with aclosing(Farm(tmp_path, services=["gateway", "arena"])) as farm:
        await farm.start()
        yield farm.gateways


async def test_a_party_plays_across_two_gateways(gateways):
    here, there = gateways
    async with player(here) as ayse, player(there) as burak, player(there) as stranger:
        await gather(ayse, burak)
        watching = asyncio.create_task(burak.look(known=(await burak.look())["revision"]))
        run = await start_match(ayse)
        lobby = await watching
        assert (lobby["match"] or (await burak.look())["match"])["run"] == run

        await stranger.start()
        assert (await stranger.open(run)).refusal == "no_such_run"
        hers, his = await ayse.open(run), await burak.open(run)
        start = hers.gold
        assert (hers.seat, his.seat, await his.build()) == (0, 1, None)
        await hers.until(lambda: hers.towers)
        assert hers.gold == start > his.gold == hers.golds[1]
        assert await hers.order("sell", at=next(iter(hers.towers.values()))["at"]) == "not_your_tower"
        of_servers = {"set_presence": {"present": False}, "revive": {"receipt": "r"}, "hall_end": {}}
        for order, fields in of_servers.items():
            await his.steer(order, **fields)
            assert await his.order(order, **fields) == "malformed"

        assert await hers.order("call_wave", wave=1) is None
        await his.aclose()
        his = await burak.open(run)
        assert (his.run["wave"], his.of_each("ready"), his.of_each("present")) == (
            0,
            [True, False],
            [True] * 2,
        )
        assert await his.order("call_wave", wave=1) is None
        await hers.until(lambda: hers.born)

        await his.aclose()
        his = await burak.open(run)
        assert (his.run["wave"], len(his.towers), his.pace["paused"]) == (1, 1, False)
        await hers.until_later()
        await his.set_pace(paused=True)
        await hers.until(lambda: hers.pace["paused"])
