"""Which faults there are, and how long play takes to resume after each."""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import product

from tests.chaos.farm import SERVICES
from tests.chaos.harms import HARMS
from vampir_common.shell.leases import LEASE

BROKERS = ["nats", "redis"]
EVERYTHING = "everything"
HOLD = 3
"""Seconds, for a fault that lasts and that play may not notice."""

BUSY_FOR = 2 * LEASE

_OF_SERVICES = list(product(["kill", "freeze", "restart"], SERVICES))
_OF_BROKERS = list(product(["kill", "freeze", "restart"], BROKERS))
_OF_ALL = [("kill", EVERYTHING), ("freeze", EVERYTHING), ("busy", "machine")]
_OF_REPLICAS = [*product(["lose"], [*BROKERS, "sentinel", "machine"])]
_IN_SANDBOX = [
    *product(["fill", "stall"], BROKERS),
    *product(["cut off", "split"], BROKERS),
    ("jam", "nats"),
    ("step", "clock"),
]

TARGETS = {
    ("kill", "engine"): 1,
    ("kill", "arena"): 3,
    ("kill", "gateway"): 2,
    **dict.fromkeys(product(["restart"], SERVICES), 1),
    **dict.fromkeys(product(["kill", "lose"], [*BROKERS, "machine"]), 10),
}


@dataclass(frozen=True)
class Outage:
    pause: float
    """From the fault until play had resumed."""
    recovery: float
    """The part of the pause in which all that play needs was there to be used."""


def faults_in_turn(chance, *, replicated, sandboxed):
    """A round has every kind. With replicas, the quick faults of services come three times in it."""
    kinds = [*_OF_SERVICES, *_OF_BROKERS, *_OF_ALL]
    if replicated:
        kinds += [*_OF_SERVICES, *_OF_SERVICES, *_OF_REPLICAS, *(_IN_SANDBOX if sandboxed else [])]
    while True:
        yield from chance.sample(kinds, len(kinds))


async def victims(farm, kind, target, chance):
    """Of brokers, mostly the leader, and only once they are over the last fault."""
    if target in SERVICES:
        return [chance.choice(farm.nodes[target])]
    await farm.brokers.settle()
    if target == EVERYTHING or kind in ("busy", "step"):
        return farm.everything
    index = await farm.brokers.leader(target if target in BROKERS else chance.choice(BROKERS))
    if farm.replicated and chance.random() < 0.2:
        index = (index + 1) % 3
    whole = target == "machine" or kind in ("cut off", "split")
    return farm.machine(index) if whole else [farm.nodes[target][index]]


async def strike(farm, probe, kind, target, nodes):
    if target in SERVICES:
        # A phone cannot tell a frozen gateway from a quiet one for some seconds, and NATS asks a frozen
        # responder as readily as its twin.
        has_spare = kind != "freeze" or target in ("engine", "timer", "arena")
    else:
        has_spare = kind in ("busy", "step") or (farm.replicated and target != EVERYTHING)

    harm = AsyncExitStack()
    struck = time.monotonic()
    await harm.enter_async_context(HARMS[kind](farm, nodes))
    try:
        await asyncio.sleep(0.02)  # For the harm to land, so that the probe does not slip by before it.
        if not has_spare:
            await asyncio.sleep(HOLD if kind == "freeze" else 0)
            await harm.aclose()
            back = time.monotonic()
            await probe()
            outage = Outage(time.monotonic() - struck, time.monotonic() - back)
            await farm.brokers.settle()
            return outage
        await probe()
        outages = [Outage(*[time.monotonic() - struck] * 2)]

        async def mend():
            lasts = {"kill": 0, "restart": 0, "busy": BUSY_FOR}.get(kind, HOLD)
            await asyncio.sleep(struck + lasts - time.monotonic())
            # A harm that bites only at the next write is not lifted before play is over it.
            outages.append(await _timed(probe))
            await harm.aclose()
            if target not in SERVICES:
                await farm.brokers.settle()  # A server that comes back may force one more election.

        # Probing goes on until it has taken its share back, and the slowest probe counts.
        mending, done = asyncio.create_task(mend()), False
        while not done:
            done = bool((await asyncio.wait([mending], timeout=0.2))[0])
            outages.append(await _timed(probe))
        await mending
        return max(outages, key=lambda one: one.recovery)
    except Exception as error:
        error.add_note(f"Play did not resume after: {kind} {target}")
        raise


async def _timed(probe):
    began = time.monotonic()
    await probe()
    return Outage(*[time.monotonic() - began] * 2)
