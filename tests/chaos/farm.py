"""NATS, Redis and two copies of each service, on loopback. Only the chaos run starts and stops them."""

import asyncio
import signal
import sys
from contextlib import suppress

import httpx

from tests.ports import free_port
from tests.waiting import eventually
from vampir_cli import brokers
from vampir_cli.supervision import Child

SERVICES = ["gateway", "engine", "timer", "scoreboard", "story", "arena", "community"]
BROKERS = ["nats", "redis"]


class Node:
    def __init__(self, child, port):
        self.child, self.port, self.process = child, port, None

    async def start(self):
        self.process = await self.child.spawn()
        await eventually(self._ready, seconds=90)

    def signal(self, number):
        with suppress(ProcessLookupError):
            self.process.send_signal(number)

    async def _ready(self):
        assert self.process.returncode is None, f"{self.child.name} did not start; see {self.child.output}"
        with suppress(OSError, httpx.HTTPError):
            _, writer = await asyncio.open_connection("127.0.0.1", self.port)
            writer.close()
            if not self.child.ops:
                return True
            async with httpx.AsyncClient(trust_env=False, verify=False, timeout=30) as http:
                return (await http.get(f"{self.child.ops}/readyz")).is_success
        return False


class Farm:
    def __init__(self, data, program="vampir_cli", services=SERVICES):
        self._services = services
        local = {"nats": brokers.nats_server(data), "redis": brokers.redis_server(data)}
        self.urls = [broker.url for broker in local.values()]
        self.nodes = {
            name: [
                Node(
                    Child(name, broker.command, output=data / f"{name}.log"),
                    int(broker.url.rpartition(":")[2]),
                )
            ]
            for name, broker in local.items()
        }
        settings = dict(zip(["VAMPIR_NATS_URL", "VAMPIR_REDIS_URL"], self.urls, strict=True))
        for name in services:
            self.nodes[name] = []
            for port in (free_port(), free_port()):
                command = [
                    sys.executable,
                    "-m",
                    program,
                    "service",
                    name,
                    "--host=127.0.0.1",
                    f"--port={port}",
                ]
                child = Child(
                    name, command, settings, output=data / f"{name}.log", ops=f"http://127.0.0.1:{port}"
                )
                self.nodes[name].append(Node(child, port))
        self.gateways = [node.child.ops for node in self.nodes["gateway"]]
        self.everything = [node for nodes in self.nodes.values() for node in nodes]

    async def start(self):
        for names in (BROKERS, self._services):
            await asyncio.gather(*(node.start() for name in names for node in self.nodes[name]))

    async def aclose(self):
        started = [node for node in self.everything if node.process]
        for node in started:
            node.signal(signal.SIGKILL)
        await asyncio.gather(*(node.process.wait() for node in started))
