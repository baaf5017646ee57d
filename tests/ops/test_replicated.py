"""The `replicated` profile, with its commands, settings and files, as `deployment.py` runs the rest."""

import re
import shutil
from contextlib import aclosing

from tests.hall import Hall
from tests.ops.compose import ROOT
from tests.ops.deployment import Deployment, deployed
from tests.ports import free_port
from tests.venue import HOST_NAME, PASSWORD
from tests.waiting import eventually
from vampir_cli.programs import find
from vampir_client.host import HostClient


class Replicated(Deployment):
    def _replicas(self, _name):
        return 1

    def _here(self, value):
        value = re.sub(r"\bnats-(\d):", r"127.0.77.3\1:", value)
        value = re.sub(r"\bsentinel-(\d):", r"127.0.77.2\1:", value)
        return super()._here(re.sub(r"(?<=\d:)\d+", lambda port: self.ports[port[0]], value))

    def _start_brokers(self):
        self.ports |= {port: str(free_port()) for port in ("6222", "26379")}
        self.brokers = {}
        for number in "123":
            self._start_nats(f"nats-{number}", f"127.0.77.3{number}")
            for name in (f"redis-{number}", f"sentinel-{number}"):
                self._start_redis(name)

    def _start_nats(self, name, host):
        folder = shutil.copytree(ROOT / "ops/nats", self._folder / name)
        for file in (folder / "nats.conf", folder / "replicated.conf"):
            text = re.sub(r"(sync_interval|http):.*", "", file.read_text()).replace("/data", f'"{folder}"')
            file.write_text(
                re.sub(r"port: (\d+)", lambda port: f'listen: "{host}:{self.ports[port[1]]}"', text)
            )
        service = self._services[name]
        command = [find("nats-server"), "--config", service["command"][-1].replace("/etc/nats", str(folder))]
        settings = {key: self._here(value) for key, value in service["environment"].items()}
        self.brokers[name] = self._run("nats", command, settings)

    def _start_redis(self, name):
        shell, script, _, *addresses = self._services[name]["command"]
        assert addresses[0].startswith(self._services[name]["networks"]["replicas"]["ipv4_address"] + ":")
        script = script.replace("/scripts", str(ROOT / "cli/vampir_cli/redis_scripts"))
        command = [shell, script, self._folder / name, *map(self._here, addresses)]
        self.brokers[name] = self._run(name, command, self._services[name]["environment"])


async def test_a_game_is_played_with_one_of_each_broker_gone_and_the_metrics_say_so(replicated, tmp_path):
    async with deployed(replicated, tmp_path, Replicated) as deployment:

        async def missing(count):
            page = await deployment.metrics(next(iter(deployment.copies["engine"])))
            return re.findall(r"^vampir_replicas_missing.* (\d)", page, re.MULTILINE) == [str(count)] * 3

        await eventually(lambda: missing(0), 90)
        link = await eventually(lambda: re.search(r"\S+#invite=\S+", deployment.log("gateway")))
        async with aclosing(HostClient(deployment.url)) as host:
            await host.register(link[0], HOST_NAME, PASSWORD)
            card = await host.open_room(12)
            for name in ("nats-3", "redis-3", "sentinel-3"):
                deployment.brokers[name].kill()
            await eventually(lambda: missing(1), 90)
            async with aclosing(Hall(host, card)) as hall:
                await hall.desk.until(bool)
                game = await hall.play_five()
            assert await host.finished(game, "standings")
            assert await host.finished(game, "story")
        assert "Violation" not in deployment.log("nats")
