"""What is done to the farm, and how long play takes to resume."""

import asyncio
import signal
import time
from dataclasses import dataclass
from itertools import product

from tests.chaos.farm import BROKERS, SERVICES
from vampir_common.shell.partitions import LEASE

FREEZE = LEASE + 1
EVERYTHING = "everything"
FAULTS = [
    *product(["kill", "freeze", "restart"], SERVICES + BROKERS),
    ("kill", EVERYTHING),
    ("freeze", EVERYTHING),
]
TARGETS = {("kill", "engine"): 3, ("kill", "arena"): 3, ("kill", "gateway"): 2} | {
    ("restart", name): 1 for name in SERVICES
}


@dataclass(frozen=True)
class Outage:
    pause: float
    """From the fault until play had resumed."""
    recovery: float
    """The part of the pause in which all that play needs was there to be used."""


def faults_in_turn(chance):
    while True:
        yield from chance.sample(FAULTS, len(FAULTS))


async def strike(farm, crowd, kind, target, chance):
    nodes = farm.everything if target == EVERYTHING else [chance.choice(farm.nodes[target])]
    # A phone cannot tell a frozen gateway from a quiet one for some seconds, and NATS asks a frozen
    # responder as readily as its twin.
    has_spare = target in SERVICES and not (kind == "freeze" and target not in ("engine", "timer", "arena"))

    async def come_back():
        if kind == "freeze":
            await asyncio.sleep(struck + FREEZE - time.monotonic())
            for node in nodes:
                node.signal(signal.SIGCONT)
        else:
            await asyncio.gather(*(node.process.wait() for node in nodes))
            await (farm if target == EVERYTHING else nodes[0]).start()

    struck = back = time.monotonic()
    for node in nodes:
        node.signal({"kill": signal.SIGKILL, "freeze": signal.SIGSTOP, "restart": signal.SIGTERM}[kind])
    await asyncio.sleep(0.02)  # For the signal to land, so that the probe does not slip by before it.
    if not has_spare:
        await come_back()
        back = time.monotonic()
    await crowd.probe()
    resumed = time.monotonic()
    outage = Outage(resumed - struck, resumed - back)
    if has_spare:
        # Probing goes on until it has taken its share back, and the slowest probe counts.
        returning, done = asyncio.create_task(come_back()), False
        while not done:
            done = bool((await asyncio.wait([returning], timeout=0.1))[0])
            outage = max(outage, await _probe(crowd), key=lambda one: one.recovery)
        await returning
    return outage


async def _probe(crowd):
    began = time.monotonic()
    await crowd.probe()
    return Outage(*[time.monotonic() - began] * 2)
