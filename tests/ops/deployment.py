"""docker-compose.yml without Docker: its commands, settings and files, a loopback address to a container."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import httpx
import yaml

from tests.ops.compose import ROOT, SERVICES
from tests.ops.containers import confined
from tests.ops.names import Names
from tests.ports import free_port
from tests.waiting import eventually

# Each is swapped for a free one, since a developer's machine may be using it.
PORTS = ("80", "4222", "6379", "8000", "9090", "9100")


class Deployment:
    def __init__(self, services, folder, stack):
        self._services, self._folder, self._stack = services, folder, stack
        self._addresses = (f"127.0.0.{n}" for n in range(20, 255))
        self.ports = {port: str(free_port()) for port in PORTS}
        self.url = f"http://127.0.0.1:{self.ports['80']}"
        self.copies = defaultdict(dict)
        """Each service's processes, by address."""

    async def start(self):
        self.http = await self._stack.enter_async_context(httpx.AsyncClient(trust_env=False, timeout=30))
        self._start_brokers()
        await self._start_balancer()
        for together in (["engine"], SERVICES[1:]):
            await asyncio.gather(*(self.add(name) for name in together for _ in range(self._replicas(name))))
        self._start_prometheus()
        await self._until_answers(f"{self.url}/readyz")
        await self._until_answers(f"http://127.0.0.1:{self.ports['9090']}/-/ready")

    async def add(self, name):
        """One more copy, as with `--scale`."""
        address = next(self._addresses)
        command = self.command(name, *self._services[name]["command"])
        process = self._run(name, command, self.settings(name) | {"VAMPIR_HOST": address})
        await self._until_answers(f"http://{address}:{self.ports['9100']}/readyz")
        self.copies[name][address] = process
        return address

    async def kill(self, name, address):
        """Returns when it has stopped listening, which is a moment after its sandbox has died."""
        self.copies[name][address].kill()

        async def refuses():
            try:
                await self.http.get(f"http://{address}:{self.ports['9100']}/healthz")
            except httpx.TransportError as error:
                return isinstance(error, httpx.ConnectError)

        await eventually(refuses)

    def command(self, name, *arguments):
        """`vampir`, as that service's container would run it."""
        return confined(self._services[name], [sys.executable, "-m", "vampir_cli", *arguments])

    def settings(self, name):
        given = self._services[name]["environment"] | {"FORWARDED_ALLOW_IPS": "127.0.0.1"}
        return {key: self._here(value) for key, value in given.items()} | {"VAMPIR_PUBLIC_URL": self.url}

    def log(self, name):
        return (self._folder / f"{name}.log").read_text()

    async def prometheus(self, path, **parameters):
        url = f"http://127.0.0.1:{self.ports['9090']}/api/v1/{path}"
        answer = (await self.http.get(url, params=parameters)).json()
        assert answer["status"] == "success", (parameters, answer)
        return answer["data"]

    async def metrics(self, address):
        return (await self.http.get(f"http://{address}:{self.ports['9100']}/metrics")).text

    def _replicas(self, name):
        return self._services[name].get("deploy", {}).get("replicas", 1)

    def _here(self, value):
        value = re.sub(r"@(nats|redis):(\d+)$", lambda found: f"@127.0.0.1:{self.ports[found[2]]}", value)
        return self.ports.get(value, value)

    def _start_brokers(self):
        folder = shutil.copytree(ROOT / "ops/nats", self._folder / "nats")
        text = (folder / "nats.conf").read_text().replace("/data", f'"{folder}"')
        # Debian 12's server is too old for sync_interval.
        (folder / "nats.conf").write_text(re.sub(r"(sync_interval|http):.*", "", text))
        program = shutil.which("nats-server") or "/usr/sbin/nats-server"
        nats = [
            program,
            "--config",
            folder / "nats.conf",
            "--addr",
            "127.0.0.1",
            "--port",
            self.ports["4222"],
        ]
        self._run("nats", nats, self._services["nats"]["environment"])
        redis = self._services["redis"]["command"]
        self._run("redis", [*redis, "--bind", "127.0.0.1", "--port", self.ports["6379"]])

    async def _start_balancer(self):
        dns, _ = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: Names(self.copies), ("127.0.0.1", 0)
        )
        self._stack.callback(dns.close)
        settings = {
            "VAMPIR_PUBLIC_URL": self.url,
            "BALANCER_BIND": "127.0.0.1",
            "BALANCER_GATEWAY_PORT": self.ports["8000"],
            "BALANCER_RESOLVER": "{}:{}".format(*dns.get_extra_info("sockname")),
            "HOME": str(self._folder),
        }
        self._run("balancer", ["caddy", "run", "--config", ROOT / "ops/balancer/Caddyfile"], settings)

    def _start_prometheus(self):
        """It asks only the system's DNS, so each job is given the answer instead. All else is as shipped."""
        folder = shutil.copytree(ROOT / "ops/prometheus", self._folder / "prometheus")
        config = yaml.safe_load((folder / "prometheus.yml").read_text())
        for job in config["scrape_configs"]:
            [asked] = job.pop("dns_sd_configs")
            port = self.ports[str(asked["port"])]
            targets = [f"{address}:{port}" for name in asked["names"] for address in self.copies[name]]
            job["static_configs"] = [{"targets": targets}]
        (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
        listen = f"--web.listen-address=127.0.0.1:{self.ports['9090']}"
        stored = f"--storage.tsdb.path={folder}/data"
        self._run("prometheus", ["prometheus", f"--config.file={folder}/prometheus.yml", stored, listen])

    def _run(self, name, command, settings=None):
        log = self._stack.enter_context((self._folder / f"{name}.log").open("ab"))
        environment = {"PATH": os.environ["PATH"], **(settings or {})}
        process = subprocess.Popen(command, cwd=self._folder, env=environment, stdout=log, stderr=log)
        self._stack.callback(self._stack.enter_context(process).kill)
        return process

    async def _until_answers(self, url):
        async def answers():
            with suppress(httpx.TransportError):
                return (await self.http.get(url)).is_success

        await eventually(answers, 60)


@asynccontextmanager
async def deployed(services, folder, kind=Deployment):
    async with AsyncExitStack() as stack:
        deployment = kind(services, folder, stack)
        await deployment.start()
        yield deployment
