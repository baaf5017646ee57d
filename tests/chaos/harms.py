"""What can be done to a farm. Each harm lasts for its `with`, and is mended at the end of it."""

import asyncio
import os
import signal
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from tests.clocks import HOUR
from vampir_cli.supervision import kill_when_stuck

_SPINNER = "import time\nend = time.monotonic() + 20\nwhile time.monotonic() < end: pass"


@asynccontextmanager
async def _ended(number, farm, nodes):
    for node in nodes:
        node.signal(number)
    yield
    await asyncio.gather(*(node.process.wait() for node in nodes))
    await farm.start(nodes)


@asynccontextmanager
async def _frozen(_farm, nodes):
    for node in nodes:
        node.signal(signal.SIGSTOP)
    yield
    for node in nodes:
        node.signal(signal.SIGCONT)


@asynccontextmanager
async def _lost(farm, nodes):
    """Falls silent with no connection closed, and loses its disk. An empty one takes its place later."""
    # Guests would find a silent gateway only by their own time-out, which a frozen one measures.
    for node in nodes:
        node.signal(signal.SIGKILL if node.child.name == "gateway" else signal.SIGSTOP)
    yield
    for node in nodes:
        await node.kill()
        node.wipe()
    await farm.start(nodes)


@asynccontextmanager
async def _cut(farm, nodes, *, from_services):
    """A machine's brokers cannot reach their peers. If services still reach them, they go on answering."""
    hosts = farm.brokers.hosts
    index = next(index for index in range(3) if farm.nodes["nats"][index] in nodes)
    own, others = hosts[index], _set(set(hosts) - {hosts[index]})
    routes = [at.rpartition(":")[2] for at in farm.brokers.at["routes"]]
    dialled = _set([routes[index], *farm.sandbox.ports_dialled_by(farm.nodes["nats"][index].process.pid)])
    rules = [f"tcp sport {dialled}", f"tcp dport {dialled}", f"tcp dport {_set(routes)} tcp flags & syn != 0"]
    if from_services:
        rules += [f"ip saddr {own}", f"ip daddr {own}"]
    else:
        rules += [f"ip saddr {own} ip daddr {others}", f"ip saddr {others} ip daddr {own}"]
    async with farm.sandbox.dropping(rules):
        yield


@asynccontextmanager
async def _supervised(node, harm):
    """As under the supervisor, it is killed if it sticks, and started again afterwards."""
    watching = asyncio.create_task(kill_when_stuck(node.child, node.process, started=True))
    try:
        async with harm:
            yield
    finally:
        watching.cancel()
    await node.restart_if_stuck()


def _filled(farm, nodes):
    [node] = nodes
    return _supervised(node, farm.sandbox.full(node.child.disk))


def _stalled(farm, nodes):
    [node] = nodes
    return _supervised(node, farm.sandbox.stalled(node.process.pid))


def _jammed(farm, nodes):
    """Only the journal's own files stall. Its leader goes on with its heartbeats, so none is elected."""
    [node] = nodes
    [folder] = node.child.disk.glob("jetstream/*/streams/JOURNAL/msgs")
    last = max(int(block.stem) for block in folder.glob("*.blk"))
    blocks = [folder / f"{number}.blk" for number in (last, last + 1)]
    return _supervised(node, farm.sandbox.stalled(node.process.pid, only=blocks))


@asynccontextmanager
async def _stepped(farm, _nodes):
    farm.clock.step(HOUR)
    yield
    farm.clock.step(-2 * HOUR)
    await asyncio.sleep(1)
    farm.clock.step(HOUR)


@asynccontextmanager
async def _busy(_farm, _nodes):
    """Four programs to a core, each of which would use all of it."""
    async with AsyncExitStack() as spinners:
        for _ in range(4 * os.cpu_count()):
            spinner = await asyncio.create_subprocess_exec(sys.executable, "-S", "-c", _SPINNER)
            spinners.push_async_callback(spinner.wait)
            spinners.callback(lambda one=spinner: one.returncode is None and one.kill())
        yield


def _set(members):
    return f"{{ {', '.join(members)} }}"


HARMS = {
    "kill": partial(_ended, signal.SIGKILL),
    "restart": partial(_ended, signal.SIGTERM),
    "freeze": _frozen,
    "lose": _lost,
    "cut off": partial(_cut, from_services=True),
    "split": partial(_cut, from_services=False),
    "fill": _filled,
    "stall": _stalled,
    "jam": _jammed,
    "step": _stepped,
    "busy": _busy,
}
