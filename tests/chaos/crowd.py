"""The bots, who keep every frame and every answer as evidence."""

import asyncio
from collections import Counter
from contextlib import aclosing
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

import httpx

from tests.waiting import eventually
from vampir_cli.rehearsal.game import Rehearsal
from vampir_client.host import HostClient
from vampir_client.sockets import SocketClient
from vampir_common.contracts.bus import PARTITIONS, partition_of
from vampir_common.contracts.room import commands as room
from vampir_common.errors import Unavailable
from vampir_common.games.bots import Script
from vampir_quiz.contracts.commands import Answer
from vampir_werewolf.contracts import commands

PACE = 0.25


class Witness(SocketClient):
    """It goes to the other gateway at each reconnection, as behind a balancer with no sticky routing."""

    def __init__(self, crowd, _url, *arguments, **options):
        super().__init__("", *arguments, **options)
        self._crowd, self._servers = crowd, cycle(crowd.chance.sample(crowd.gateways, 2))
        self.frames, self.answers = set(), {}
        crowd.witnesses.append(self)

    def server(self):
        return next(self._servers)

    def receive(self, data):
        if not data.startswith(b'{"t":"answer"'):
            self.frames.add(self._crowd.texts.setdefault(data, data))
        super().receive(data)

    async def do(self, command, phase=None):
        n = self._count + 1
        refusal = await super().do(command, phase)
        self.answers[n] = (command, refusal)
        if isinstance(command, commands.Vote | Answer):
            self._crowd.voting.set()
        return refusal

    def lock_screen(self):
        if self._socket:
            self._socket.transport.abort()


class RestlessGame(Rehearsal):
    """Each round two guests are moved to other tables, so that audiences change under the faults."""

    def __init__(self, crowd, card, script):
        super().__init__(crowd.host, card, script, crowd.witness)
        self._crowd = crowd

    async def _linger(self):
        view, chance = self.desk.view, self.moderator.chance
        if view["phase"]["name"] in ("night", "board") and self._script.groups:
            for member in chance.sample(sorted(view["members"]), 2):
                tables = [seat for seat in sorted(view["seats"]) if seat != view["members"][member]["seat"]]
                await self.moderator.order(room.Move(members=[member], seat=chance.choice(tables)))
        if not self._crowd.hurrying:
            await asyncio.sleep(PACE)


class BalancedHost(HostClient):
    def __init__(self, gateways):
        super().__init__(gateways[0])
        self._gateways = cycle(gateways)

    async def _call(self, method, path, body=None):
        async def answer():
            self.http.base_url = f"{next(self._gateways)}/api"
            try:
                return [await super(BalancedHost, self)._call(method, path, body)]
            except Unavailable as error:
                if not isinstance(error.__cause__, httpx.TransportError):
                    raise

        return (await eventually(answer, seconds=90))[0]


@dataclass
class Crowd:
    gateways: list
    chance: Random
    players: int
    witnesses: list = field(default_factory=list)
    texts: dict = field(default_factory=dict)
    voting: asyncio.Event = field(default_factory=asyncio.Event)
    hurrying: bool = False
    games: Counter = field(default_factory=Counter)

    def __post_init__(self):
        self.host = BalancedHost(self.gateways)
        self._probes = {}

    def witness(self, *arguments, **options):
        return Witness(self, *arguments, **options)

    async def gather(self, invitation):
        """Opens a room on every partition, each waiting in its introduction, and finishes one small game."""
        await self.host.register(f"#invite={invitation}", "Chaos", "only on loopback")
        self._finished = await self._play(Script(3, seed=0))
        while len(self._probes) < len(PARTITIONS):
            card = await self.host.open_room(3)
            if partition_of(card.id) not in self._probes:
                self._probes[partition_of(card.id)] = await self._waiting_room(card)

    async def keep_playing(self, game, groups):
        while not self.hurrying:
            await self._play(Script(self.players, groups, seed=self.chance.randrange(10**6), game=game))
            self.games[game] += 1

    async def probe(self):
        """Returns once every partition has had a clock moved, and standings and story are served."""

        async def add_time(desk):
            length = desk.view["clock"]["length"]
            await desk.do(room.AddTime(seconds=15))
            await desk.until(lambda view: view["clock"]["length"] > length)

        results = (self.host.finished(self._finished, what) for what in ("standings", "story"))
        await asyncio.gather(*map(add_time, self._probes.values()), *results)

    def lock_some_screens(self):
        for witness in self.witnesses:
            if self.chance.random() < 0.3:
                witness.lock_screen()

    async def aclose(self):
        await asyncio.gather(*(witness.aclose() for witness in self.witnesses), self.host.aclose())

    async def _play(self, script):
        async with aclosing(RestlessGame(self, await self.host.open_room(script.players), script)) as game:
            await game.play()
            for page in [game.stage, *game.phones.values()]:
                await page.until(lambda view: view["phase"]["name"] == "final")
            return game.desk.view["show"]["game"]

    async def _waiting_room(self, card):
        desk = self.witness("", card.id, "desk", cookie=self.host.cookie)
        for name in "ABC":
            async with aclosing(SocketClient(self.gateways[0], card.id, "player")) as phone:
                await phone.do(room.Join(name=name))
        for command in (commands.Deal(), room.Start()):
            await desk.do(command)
        return desk
