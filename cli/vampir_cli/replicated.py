"""Three each of NATS, Redis and Sentinel on this machine."""

import json
import secrets
from dataclasses import asdict, dataclass
from pathlib import Path

from vampir_cli.broker_ports import free_port
from vampir_cli.nats_replica import NatsReplica
from vampir_cli.programs import LocalBroker, find, nats_command, private

LAYOUT = "replicas.json"
SCRIPTS = Path(__file__).with_name("redis_scripts")
PARTS = ("nats", "routes", "monitor", "redis", "sentinel")


@dataclass(frozen=True)
class Layout:
    """It is kept from one start to the next, since the Sentinels remember addresses."""

    password: str
    addresses: dict[str, list[str]]
    """For each of `PARTS`, three of `host:port`."""

    @classmethod
    def of(cls, data: Path) -> "Layout":
        if (data / LAYOUT).exists():
            return cls(**json.loads((data / LAYOUT).read_text()))
        layout = cls(
            secrets.token_hex(16), {part: [f"127.0.0.1:{free_port()}" for _ in "123"] for part in PARTS}
        )
        private(data / LAYOUT, json.dumps(asdict(layout)))
        return layout


def nats_servers(data: Path, layout: Layout) -> dict[str, LocalBroker]:
    at, token, servers = layout.addresses, layout.password, {}
    url = f"nats://{token}@{','.join(at['nats'])}"
    for index, name in enumerate(("nats-1", "nats-2", "nats-3")):
        own = at["routes"][index]
        routes = json.dumps([f"nats://route:{token}@{other}" for other in at["routes"] if other != own])
        settings = f"""
            server_name: {name}
            listen: "{at["nats"][index]}"
            http: "{at["monitor"][index]}"
            authorization {{ token: "{token}" }}
            ping_interval: "2s"
            cluster {{
                name: vampir
                listen: "{own}"
                authorization {{ user: route, password: "{token}" }}
                routes: {routes}
            }}
        """
        command, caveat = nats_command(data / f"{name}.conf", data / name, settings)
        monitor = at["monitor"][index]
        replica = NatsReplica(data / name, monitor, [other for other in at["monitor"] if other != monitor])
        servers[name] = LocalBroker(
            command,
            url,
            data / name,
            replica.probe,
            None if index else caveat,
            has_spare=True,
            before_start=replica.before_start,
        )
    return servers


def redis_servers(data: Path, layout: Layout) -> dict[str, LocalBroker]:
    find("redis-server"), find("redis-cli")
    at, servers = layout.addresses, {}
    url = f"redis://:{layout.password}@{','.join(at['sentinel'])}"
    for part, script in (("redis", "server"), ("sentinel", "sentinel")):
        for number, own in enumerate(at[part], start=1):
            (folder := data / f"{part}-{number}").mkdir(exist_ok=True)
            command = ["sh", str(SCRIPTS / script), str(folder), own, *at["redis"]]
            servers[folder.name] = LocalBroker(
                command, url, folder, settings={"REDISCLI_AUTH": layout.password}
            )
    return servers
