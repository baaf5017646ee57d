"""NATS and Redis for a cluster on this machine."""

import secrets
import shlex
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import nats

from vampir_cli import replicated
from vampir_cli.broker_ports import free_port
from vampir_cli.data_folder import URLS as URLS
from vampir_cli.programs import TIMEOUT, LocalBroker, find, nats_command, private
from vampir_cli.supervision import Supervisor
from vampir_common.adapters import folder
from vampir_common.errors import Unavailable
from vampir_common.shell.logs import log


@asynccontextmanager
async def running(
    data: Path, nats_url: str | None = None, redis_url: str | None = None, replicas: int | None = None
) -> AsyncIterator[tuple[str, str]]:
    """Runs whichever has no URL, and gives both URLs. A folder keeps the replicas that it began with."""
    with folder.claim(data):
        layout = replicated.Layout.of(data) if _replicas(data, replicas) > 1 else None
        async with aclosing(Supervisor()) as supervisor:

            def start(brokers: dict[str, LocalBroker]) -> str:
                for name, broker in brokers.items():
                    if broker.caveat:
                        log.warning("broker_outdated", name=name, advice=broker.caveat)
                    supervisor.keep(broker.child(name, data))
                return broker.url

            nats_url = nats_url or start(
                replicated.nats_servers(data, layout) if layout else {"nats": nats_server(data)}
            )
            redis_url = redis_url or start(
                replicated.redis_servers(data, layout) if layout else {"redis": redis_server(data)}
            )
            private(data / URLS, f"{nats_url}\n{redis_url}")
            yield nats_url, redis_url


def already_running(data: Path) -> tuple[str, str] | None:
    try:
        with folder.claim(data):
            return None
    except Unavailable:
        if not (data / URLS).exists():
            raise
    nats_url, redis_url = (data / URLS).read_text().split()
    return nats_url, redis_url


def replicas_in(data: Path) -> int | None:
    if (data / replicated.LAYOUT).exists():
        return 3
    return 1 if (data / URLS).exists() else None


def nats_server(data: Path) -> LocalBroker:
    port, token, store = free_port(), secrets.token_hex(16), data / "nats"
    settings = f'listen: "127.0.0.1:{port}"\nauthorization {{ token: "{token}" }}\n'
    command, caveat = nats_command(data / "nats.conf", store, settings)
    url = f"nats://{token}@127.0.0.1:{port}"
    return LocalBroker(command, url, store, partial(_jetstream_works, url), caveat)


def redis_server(data: Path) -> LocalBroker:
    program, port, password = find("redis-server"), free_port(), secrets.token_hex(16)
    settings = (
        f'bind 127.0.0.1\nport {port}\nrequirepass {password}\nappendonly yes\nappendfsync always\nsave ""\n'
    )
    command = [program, private(data / "redis.conf", settings), "--dir", str(data)]
    return LocalBroker(command, f"redis://:{password}@127.0.0.1:{port}", data)


async def _jetstream_works(url: str) -> bool:
    """After a write to a full disk it hangs or turns itself off, and stays so when there is room again."""

    async def ignore(_: Exception) -> None:
        pass

    with suppress(nats.errors.Error, OSError):
        connecting = nats.connect(url, allow_reconnect=False, max_reconnect_attempts=1, error_cb=ignore)
        async with await connecting as client:
            await client.jetstream(timeout=TIMEOUT).streams_info()
            return True
    return False


def _replicas(data: Path, asked: int | None) -> int:
    kept = replicas_in(data)
    if asked and kept and asked != kept:
        raise Unavailable(
            f"{data} holds a cluster with --replicas {kept}. Choose another --data, and copy it over:\n"
            f"  vampir backup - --cluster --data {shlex.quote(str(data))} | "
            f"vampir restore - --replicas {asked} --data NEW_FOLDER"
        )
    return asked or kept or 1
