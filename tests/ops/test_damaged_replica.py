"""A NATS replica whose write has failed, under `vampir cluster`'s supervisor and under Compose's."""

import asyncio
import json
import os
import shutil
from contextlib import AsyncExitStack, aclosing, suppress

import nats.errors
import pytest

from tests.chaos.broker_nodes import ReplicatedBrokers
from tests.ops.compose import ROOT
from tests.waiting import eventually
from vampir_cli.supervision import Child, Supervisor
from vampir_common.adapters.cluster.broker import NatsBroker

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="The write is failed by strace.")


def in_compose(child, brokers, index, programs):
    """With the BusyBox programs that NATS's image has."""
    for program in ("sh", "wget", "df", "awk", "grep", "sleep", "timeout", "nc", "mv", "rm"):
        (programs / program).symlink_to(shutil.which("busybox"))
    script = ["sh", ROOT / "ops/nats/supervise", child.disk, f"http://{brokers.at['monitor'][index]}"]
    routes = json.dumps([f"nats://route:word@{at}" for at in brokers.at["routes"]])
    return Child(
        child.name, [*script, *child.command], {"PATH": str(programs), "ROUTES": routes}, (), child.output
    )


@pytest.mark.parametrize("supervised", [lambda child, *_: child, in_compose], ids=["cluster", "compose"])
async def test_it_comes_back_with_every_commit(tmp_path, supervised):
    brokers = ReplicatedBrokers(tmp_path)
    children = [node.child for node in brokers.nodes["nats"]]
    children[0] = supervised(children[0], brokers, 0, tmp_path)
    async with AsyncExitStack() as stack:
        supervisor = await stack.enter_async_context(aclosing(Supervisor()))
        for child in children:
            supervisor.keep(child)
        broker = await stack.enter_async_context(aclosing(NatsBroker()))
        await broker.connect(brokers.urls[0])

        async def commit():
            with suppress(nats.errors.Error):
                return await broker.jetstream.publish("journal.0.room", b"commit", timeout=1)

        async def all_hold(least):
            held = {
                (await brokers.journal(at)).get("state", {}).get("messages") for at in brokers.at["monitor"]
            }
            return len(held) == 1 and (held.pop() or 0) >= least

        await eventually(commit, 60)
        await eventually(lambda: all_hold(1), 60)
        folder = tmp_path / "nats-1"
        failing = ["-P", folder / "jetstream/$G/streams/JOURNAL/msgs/1.blk", "--inject=pwrite64:error=ENOSPC"]
        pid = children[0].output.read_text().partition("]")[0].removeprefix("[")
        strace = await asyncio.create_subprocess_exec(
            "strace", "-f", "-o", os.devnull, *failing, f"-p{pid}", stderr=asyncio.subprocess.PIPE
        )
        assert b"attached" in await strace.stderr.readline()
        await commit()
        await eventually(lambda: "no space left" in children[0].output.read_text())
        strace.kill()
        await strace.wait()

        last = await eventually(commit, 60)
        await eventually(lambda: all_hold(last.seq), 90)
        assert not (folder / "damaged").exists()
