"""`backup`, `restore` and `rebuild`, on a laptop's data, a local cluster's, or any NATS and Redis."""

import os
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from vampir_arena import halls
from vampir_cli import backup, brokers
from vampir_cli.games import registry
from vampir_common.adapters import cluster, laptop
from vampir_common.contracts.bus import PARTITIONS
from vampir_common.errors import Unavailable
from vampir_common.ports import Ports
from vampir_common.shell.clock import wall
from vampir_common.shell.read_models import checkpoints
from vampir_engine import repository, retention
from vampir_scoreboard import service as scoreboard
from vampir_story import service as story
from vampir_timer import service as timer

STANDARD = Path("-")

READ_MODELS = [
    *map(checkpoints, ("directory", "seasons", "timer", halls.MODEL, scoreboard.MODEL, story.MODEL)),
    *map(timer.clocks_namespace, PARTITIONS),
    *map(halls.plans_namespace, PARTITIONS),
    *(scoreboard.BY_GAME, scoreboard.BY_ROOM, repository.SNAPSHOTS),
    *story.namespaces(registry()),
]


@dataclass(frozen=True)
class Place:
    data: Path
    cluster: bool
    nats_url: str | None
    redis_url: str | None
    replicas: int | None = None

    @asynccontextmanager
    async def opened(self, *, existing: bool) -> AsyncIterator[Ports]:
        """What exists may be opened beside a running game."""
        if bool(self.nats_url) != bool(self.redis_url):
            raise Unavailable("Give both --nats-url and --redis-url, or neither.")
        has_laptop, has_cluster = (self.data / laptop.DATABASE).exists(), (self.data / brokers.URLS).exists()
        of_cluster = self.cluster or (has_cluster and not has_laptop)
        if existing and not self.nats_url and not (has_cluster if of_cluster else has_laptop):
            raise Unavailable(
                f"No {'cluster' if of_cluster else 'game'} has run in {self.data}. Check --data."
            )
        async with AsyncExitStack() as stack:
            if self.nats_url and self.redis_url:
                opening = cluster.open_ports(self.nats_url, self.redis_url)
            elif of_cluster:
                urls = brokers.already_running(self.data) or await stack.enter_async_context(
                    brokers.running(self.data, replicas=self.replicas)
                )
                opening = cluster.open_ports(*urls)
            else:
                opening = laptop.open_ports(self.data, alone=not existing)
            yield await stack.enter_async_context(opening)


async def back_up(place: Place, path: Path) -> str:
    if not path.parent.is_dir():
        raise Unavailable(f"There is no folder {path.parent}.")
    async with place.opened(existing=True) as ports:
        if path == STANDARD:
            return f"Backed up {await backup.back_up(ports, sys.stdout.buffer)}."
        # An older backup is replaced only by a whole one, which only its owner may read.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
                contents = await backup.back_up(ports, file)
                file.flush()
                os.fsync(file.fileno())
            shutil.move(file.name, path)
    return f"Backed up {contents}."


async def restore(place: Place, path: Path) -> str:
    with tempfile.TemporaryFile() if path == STANDARD else path.open("rb") as file:
        if path == STANDARD:
            shutil.copyfileobj(sys.stdin.buffer, file)
        async with place.opened(existing=False) as ports:
            contents = await backup.restore(ports, file)
            await ports.store.put({retention.RESTORED: str(wall())})
    return f"Restored {contents}."


async def rebuild(place: Place) -> str:
    async with place.opened(existing=True) as ports:
        await ports.store.put(
            {
                (namespace, name): None
                for namespace in READ_MODELS
                for name in await ports.store.get_all(namespace)
            }
        )
    return "Wiped the read models. The services rebuild them from the journal."
