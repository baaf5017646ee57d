"""The brokers' programs, and what one broker and three have in common."""

import re
import shutil
import subprocess
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path

from vampir_cli.supervision import Child
from vampir_common.errors import Unavailable

TIMEOUT = 2.0
"""Seconds for a broker to answer a probe."""
_SYSTEM_PROGRAMS = "/usr/sbin"
_REDIS = "`sudo apt install redis-server` or `brew install redis`, or pass --redis-url"
_HOW_TO_INSTALL = {
    "nats-server": "`sudo apt install nats-server` or `brew install nats-server`, or pass --nats-url",
    "redis-server": _REDIS,
    "redis-cli": _REDIS,
}


@dataclass(frozen=True)
class LocalBroker:
    """It listens on loopback, behind a password."""

    command: list[str]
    url: str
    disk: Path
    probe: Callable[[], Awaitable[bool]] | None = None
    caveat: str | None = None
    settings: dict[str, str] = field(default_factory=dict)
    has_spare: bool = False
    before_start: Callable[[], Awaitable[None]] | None = None

    def child(self, name: str, logs: Path) -> Child:
        output = logs / f"{name}.log"
        return Child(
            name,
            self.command,
            self.settings,
            output=output,
            disk=self.disk,
            probe=self.probe,
            has_spare=self.has_spare,
            before_start=self.before_start,
        )


def nats_command(config: Path, store: Path, settings: str) -> tuple[list[str], str | None]:
    """Also gives a caveat about the server's version."""
    program = find("nats-server")
    version = subprocess.run([program, "--version"], capture_output=True, text=True, check=True).stdout
    # Older servers refuse the setting, and sync once a minute.
    syncing = "sync_interval: always" if tuple(map(int, re.findall(r"\d+", version)[:2])) >= (2, 10) else ""
    caveat = None if syncing else "A power cut may lose a minute of play. Use NATS 2.10 or later."
    # The limit is otherwise a share of what was free at the start, which after a full disk is too little.
    jetstream = f"jetstream {{\nmax_file_store: 1TB\n{syncing}\n}}\n"
    store.mkdir(exist_ok=True)
    return [program, "--config", private(config, settings + jetstream), "--store_dir", str(store)], caveat


def find(program: str) -> str:
    # Debian puts nats-server where only root's PATH looks.
    found = shutil.which(program) or shutil.which(program, path=_SYSTEM_PROGRAMS)
    if found is None:
        raise Unavailable(f"{program} is not on PATH. Install it with {_HOW_TO_INSTALL[program]}.")
    return found


def private(path: Path, text: str) -> str:
    path.touch(mode=0o600)
    path.write_text(text)
    return str(path)
