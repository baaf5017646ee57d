"""The brokers and two copies of each service, on loopback. Only the chaos run starts and stops them."""

import asyncio
import sys

from tests import clocks
from tests.chaos.broker_nodes import ReplicatedBrokers, SingleBrokers
from tests.chaos.nodes import Node
from tests.ports import free_port
from vampir_cli.supervision import Child

SERVICES = ["gateway", "engine", "timer", "scoreboard", "story", "arena", "community"]
HOSTS = ("127.0.0.11", "127.0.0.12", "127.0.0.13")


class Farm:
    """Each service's first copy counts as running on the first machine, and its second on the second."""

    def __init__(self, data, program="vampir_cli", services=SERVICES, replicas=1, sandbox=None):
        self._data, self._services, self.replicated, self.sandbox = data, services, replicas > 1, sandbox
        if not self.replicated:
            self.brokers = SingleBrokers(data)
        else:
            self.brokers = ReplicatedBrokers(data, HOSTS) if sandbox else ReplicatedBrokers(data)
        self.urls, self.nodes = self.brokers.urls, dict(self.brokers.nodes)
        self.clock = clocks.Machine(data / "clock")
        """The first machine's."""
        settings = dict(zip(["VAMPIR_NATS_URL", "VAMPIR_REDIS_URL"], self.urls, strict=True))
        for name in services:
            self.nodes[name] = []
            for own in (self.clock.environment if sandbox else {}, {}):
                port = free_port()
                command = [
                    sys.executable,
                    "-m",
                    program,
                    "service",
                    name,
                    "--host=127.0.0.1",
                    f"--port={port}",
                ]
                output, address = data / f"{name}.log", f"127.0.0.1:{port}"
                child = Child(name, command, settings | own, output=output, ops=f"http://{address}")
                self.nodes[name].append(Node(child, address))
        self.gateways = [node.child.ops for node in self.nodes["gateway"]]
        self.everything = [node for nodes in self.nodes.values() for node in nodes]
        if sandbox and self.replicated:
            for node in self.everything:
                if node.child.disk:
                    sandbox.give_disk(node.child.disk)

    async def start(self, nodes=None):
        nodes = nodes or self.everything
        await asyncio.gather(*(node.start() for node in nodes if not node.child.ops))
        await asyncio.gather(*(node.start() for node in nodes if node.child.ops))

    def machine(self, index):
        return [nodes[index] for nodes in self.nodes.values() if index < len(nodes)]

    def handovers(self):
        logs = (self._data / f"{name}.log" for name in self._services)
        return sum(log.read_bytes().count(b'"share_changed"') for log in logs)

    async def aclose(self):
        await asyncio.gather(*(node.kill() for node in self.everything if node.process))
