"""A room on a real server, scripted by name through real sockets."""

import asyncio
from collections import Counter
from itertools import islice

from vampir_client.names import bot_names
from vampir_client.sockets import SocketClient
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import CURE, PAIR, PASS, Durations, Rules, Setup

FIVE = {"Mehmet": "vampire", "Fatma": "doctor", "Gül": "seer", "Ali": "villager", "Can": "villager"}


def crowd(size):
    """Names for that many guests."""
    return list(islice(bot_names(), size))


class Hall:
    def __init__(self, host, card):
        self.host, self.card = host, card
        self._pages = []
        self.desk = self.page("desk", cookie=host.cookie)
        self.stage = self.page("stage")
        self.phones = {}

    def page(self, screen, **options):
        self._pages.append(SocketClient(self.host.url, self.card.id, screen, **options))
        return self._pages[-1]

    @property
    def phase(self):
        return self.desk.view["phase"]

    def seat(self, name):
        seats = self.desk.view.get("houses", {}) | self.desk.view["seats"]
        return next(seat for seat, row in seats.items() if row["name"] == name)

    def member(self, name):
        return next(member for member, row in self.desk.view["members"].items() if row["name"] == name)

    async def order(self, command):
        """As the moderator. It must not be refused."""
        assert await self.desk.do(command) is None, command

    async def until_phase(self, name):
        await self.desk.until(lambda view: view["phase"]["name"] == name)

    async def join(self, *names):
        self.phones |= {name: self.page("player") for name in names}
        assert not any(await asyncio.gather(*(self.phones[name].do(room.Join(name=name)) for name in names)))
        await self._until_listed("members", names)

    async def make_groups(self, groups):
        """Takes each group's members. Those who are not in the room yet join as bots."""
        await self.order(room.SetSeating(seating="groups", expected_groups=max(3, len(groups))))
        await self.order(room.MakeGroups(names=list(groups)))
        await self.join(*self._missing("members", [name for names in groups.values() for name in names]))
        for group, names in groups.items():
            await self.order(room.Move(members=[self.member(name) for name in names], seat=self.seat(group)))

    async def deal(self, roles, durations=None, **rules):
        """Takes each seat's role. Clocks are long unless given, so that only the test moves the game on."""
        await self.join(*self._missing("seats", roles))
        seconds = dict.fromkeys(Durations.model_fields, 600) | (durations or {})
        setup = Setup(deck=Counter(roles.values()), rules=Rules(**rules), durations=Durations(**seconds))
        await self.order(commands.Configure(setup=setup))
        for name, role in roles.items():
            await self.order(commands.AssignRole(seat=self.seat(name), role=role))

    async def start(self, roles=FIVE, durations=None, **rules):
        """Deals, and opens the role introduction."""
        await self.deal(roles, durations, **rules)
        await self.order(room.Start())

    async def close_phase(self):
        """A night's extra time too."""
        if "extra" not in self.desk.view:
            await self.order(commands.ClosePhase())
        if "extra" in self.desk.view:
            await self.order(commands.ClosePhase(extra=True))

    async def begin_extra_time(self):
        await self.order(commands.ClosePhase())
        assert "extra" in self.desk.view

    async def act(self, name, command):
        """As that bot, once its phone has caught up with the desk. Returns the refusal, if any."""
        phase = self.phase["id"]
        await self.phones[name].until(lambda view: view["phase"]["id"] >= phase)
        return await self.phones[name].do(command)

    async def pick(self, name, target):
        """Takes a name, a pair as "Ali+Can", "pass" or "cure"."""
        first, *second = [target] if target in (PASS, CURE) else map(self.seat, target.split(PAIR))
        assert await self.act(name, commands.Pick(target=first, second=next(iter(second), None))) is None

    async def vote(self, ballots):
        votes = (self.act(name, commands.Vote(ballot=ballot)) for name, ballot in ballots.items())
        assert not any(await asyncio.gather(*votes))

    async def night(self, picks):
        """From the night to its morning."""
        for name, target in picks.items():
            await self.pick(name, target)
        await self.close_phase()

    async def trial(self, accused, ballots):
        """From the discussion to the verdict, or the revote."""
        await self.order(commands.Nominate(seat=self.seat(accused)))
        await self.vote(ballots)
        await self.close_phase()

    async def play_five(self):
        """A whole game: Ali dies in the night, Gül finds Mehmet out, and the village hangs him."""
        await self.start(FIVE)
        await self.close_phase()
        await self.night({"Mehmet": "Ali", "Fatma": "Can", "Gül": "Mehmet"})
        await self.close_phase()
        await self.trial("Mehmet", {"Fatma": "hang", "Gül": "hang", "Can": "spare"})
        await self.close_phase()
        return self.desk.view["final"]["game"]

    async def aclose(self):
        await asyncio.gather(*(page.aclose() for page in self._pages))

    def _missing(self, field, names):
        listed = {row["name"] for row in self.desk.view.get(field, {}).values()}
        return [name for name in names if name not in listed]

    async def _until_listed(self, field, names):
        await self.desk.until(lambda _: not self._missing(field, names))
