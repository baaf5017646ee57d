"""NATS and Redis for a cluster on this machine."""

import re
import secrets
import shutil
import socket
import subprocess
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import nats

from vampir_cli.data_folder import URLS as URLS
from vampir_cli.supervision import Child, Supervisor
from vampir_common.adapters import folder
from vampir_common.errors import Unavailable
from vampir_common.shell.logs import log

TIMEOUT = 2.0
"""Seconds for a broker to answer a probe."""
_SYSTEM_PROGRAMS = "/usr/sbin"
_HOW_TO_INSTALL = {
    "nats-server": "`sudo apt install nats-server` or `brew install nats-server`, or pass --nats-url",
    "redis-server": "`sudo apt install redis-server` or `brew install redis`, or pass --redis-url",
}


@dataclass(frozen=True)
class LocalBroker:
    """It listens on loopback, behind a password that is new at each start."""

    command: list[str]
    url: str
    disk: Path
    probe: Callable[[], Awaitable[bool]] | None = None
    caveat: str | None = None


@asynccontextmanager
async def running(
    data: Path, nats_url: str | None = None, redis_url: str | None = None
) -> AsyncIterator[tuple[str, str]]:
    """Runs whichever has no URL, and gives both URLs."""
    with folder.claim(data):
        async with aclosing(Supervisor()) as supervisor:

            def start(name: str, broker: LocalBroker) -> str:
                if broker.caveat:
                    log.warning("broker_outdated", name=name, advice=broker.caveat)
                output = data / f"{name}.log"
                supervisor.keep(
                    Child(name, broker.command, output=output, disk=broker.disk, probe=broker.probe)
                )
                return broker.url

            urls = (
                nats_url or start("nats", nats_server(data)),
                redis_url or start("redis", redis_server(data)),
            )
            _private(data / URLS, "\n".join(urls))
            yield urls


def already_running(data: Path) -> tuple[str, str] | None:
    try:
        with folder.claim(data):
            return None
    except Unavailable:
        if not (data / URLS).exists():
            raise
    nats_url, redis_url = (data / URLS).read_text().split()
    return nats_url, redis_url


def nats_server(data: Path) -> LocalBroker:
    program, port, token = _find("nats-server"), free_port(), secrets.token_hex(16)
    version = subprocess.run([program, "--version"], capture_output=True, text=True, check=True).stdout
    # Older servers refuse the setting, and sync once a minute.
    syncing = "sync_interval: always" if tuple(map(int, re.findall(r"\d+", version)[:2])) >= (2, 10) else ""
    caveat = None if syncing else "A power cut may lose a minute of play. Use NATS 2.10 or later."
    # The limit is otherwise a share of what was free at the start, which after a full disk is too little.
    jetstream = f"jetstream {{\nmax_file_store: 1TB\n{syncing}\n}}"
    settings = f'listen: "127.0.0.1:{port}"\nauthorization {{ token: "{token}" }}\n{jetstream}\n'
    store, url = data / "nats", f"nats://{token}@127.0.0.1:{port}"
    store.mkdir(exist_ok=True)
    command = [program, "--config", _private(data / "nats.conf", settings), "--store_dir", str(store)]
    return LocalBroker(command, url, store, partial(_jetstream_works, url), caveat)


def redis_server(data: Path) -> LocalBroker:
    program, port, password = _find("redis-server"), free_port(), secrets.token_hex(16)
    settings = (
        f'bind 127.0.0.1\nport {port}\nrequirepass {password}\nappendonly yes\nappendfsync always\nsave ""\n'
    )
    command = [program, _private(data / "redis.conf", settings), "--dir", str(data)]
    return LocalBroker(command, f"redis://:{password}@127.0.0.1:{port}", data)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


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


def _find(program: str) -> str:
    # Debian puts nats-server where only root's PATH looks.
    found = shutil.which(program) or shutil.which(program, path=_SYSTEM_PROGRAMS)
    if found is None:
        raise Unavailable(f"{program} is not on PATH. Install it with {_HOW_TO_INSTALL[program]}.")
    return found


def _private(path: Path, text: str) -> str:
    path.touch(mode=0o600)
    path.write_text(text)
    return str(path)
