"""A room of bots on a server of the benchmark's own."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from vampir_cli.rehearsal.server import OwnServer, own_server
from vampir_client.host import HostClient
from vampir_client.names import bot_names
from vampir_client.sockets import SocketClient
from vampir_common.contracts.base import Command
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Ballot, Durations, Setup

SERVE = ["serve", "--log-level=error"]


@dataclass
class Laptop:
    server: OwnServer
    host: HostClient

    def cpu_ms(self) -> float:
        threads = Path(f"/proc/{self.server.process.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6

    def memory_mb(self) -> float:
        status = Path(f"/proc/{self.server.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024


@asynccontextmanager
async def laptop(data: Path) -> AsyncIterator[Laptop]:
    async with own_server(SERVE, data) as server, aclosing(HostClient(server.url)) as host:
        await host.register(server.founding_link, "Bench", secrets.token_hex(8))
        yield Laptop(server, host)


def report(what: str, *figures: float) -> None:
    print(
        f"| {what} | {' | '.join(f'{figure:.{2 if figure < 10 else 0}f}' for figure in figures)} |",
        flush=True,
    )


async def timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


class Hall:
    def __init__(self, host: HostClient, card: RoomCard, size: int) -> None:
        self.host, self.card = host, card
        self.desk = SocketClient(host.url, card.id, "desk", cookie=host.cookie)
        self.stage = SocketClient(host.url, card.id, "stage")
        self.phones = [SocketClient(host.url, card.id, "player") for _ in range(size)]

    async def start(self, groups: int | None = None) -> None:
        """Up to the first night."""
        await self.order(
            commands.Configure(setup=Setup(durations=Durations(**dict.fromkeys(Durations.model_fields, 600))))
        )
        names = islice(bot_names(), len(self.phones))
        await asyncio.gather(
            *(phone.do(room.Join(name=name)) for phone, name in zip(self.phones, names, strict=True))
        )
        if groups:
            await self.order(room.SetSeating(seating="groups", expected_groups=groups))
            await self.order(room.Scatter(groups=groups, label="Masa"))
        await self.order(commands.Deal(), room.Start(), commands.ClosePhase())

    async def order(self, *orders: Command) -> None:
        """Returns once every phone has the phase that follows."""
        for command in orders:
            if refusal := await self.desk.do(command):
                raise RuntimeError(f"{command.type}: {refusal}")
        phase = self.desk.view["phase"]["id"]
        for phone in self.phones:
            await phone.until(lambda view: view["phase"]["id"] >= phase)

    async def begin_extra_time(self) -> None:
        if "extra_due" in self.desk.view:
            await self.order(commands.ClosePhase())

    async def end_night(self) -> None:
        await self.order(commands.ClosePhase(extra="extra" in self.desk.view))

    async def open_trial(self) -> None:
        """From the night."""
        accused = next(seat for seat, house in self.desk.view["houses"].items() if house["alive"])
        await self.begin_extra_time()
        await self.end_night()
        await self.order(commands.ClosePhase(), commands.Nominate(seat=accused))

    def voters(self) -> list[SocketClient]:
        return [phone for phone in self.phones if "task" in phone.view]

    async def vote(self, ballot: Ballot) -> None:
        if any(await asyncio.gather(*(phone.do(commands.Vote(ballot=ballot)) for phone in self.voters()))):
            raise RuntimeError("A vote was refused.")

    async def aclose(self) -> None:
        await asyncio.gather(*(page.aclose() for page in [self.desk, self.stage, *self.phones]))


@asynccontextmanager
async def hall(at: Laptop, size: int, groups: int | None = None) -> AsyncIterator[Hall]:
    async with aclosing(Hall(at.host, await at.host.open_room(size), size)) as opened:
        await opened.start(groups)
        yield opened
