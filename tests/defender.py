"""A tower defence player's browser, without the browser."""

from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from vampir_client.host import HostClient
from vampir_client.runs import RunClient
from vampir_defence import content

CLASSES = ["fighter", "wizard", "ranger", "cleric", "rogue", "bard"]
FIRST_MAP, SECOND_MAP, *_ = content.load().maps
TEAM = {"hero": "knight", "classes": CLASSES}
RICH = {"gold": 100_000, "lives": 100_000}


def cells_of(where, seat):
    """On which that player may build."""
    ground = content.load().map[where]
    left, top, wide, tall = ground.islands[seat] if ground.islands else (0, 0, 99, 99)
    inside = ((x, y) for x, y in ground.terrain.buildable if 0 <= x - left < wide and 0 <= y - top < tall)
    return [cell for cell in inside if cell not in ground.terrain.starts]


class Page(RunClient):
    """Keeps what the frames have said."""

    def __init__(self, url, run, headers, credentials=None):
        super().__init__(url, run, headers, self._take, credentials)
        self.run, self.towers, self.players, self.golds, self.born = {}, {}, {}, [], 0

    @property
    def gold(self):
        return self.golds[self.seat]

    def of_each(self, fact):
        return [one[fact] for _, one in sorted(self.players.items())]

    def free_cell(self):
        taken = [tuple(tower["at"]) for tower in self.towers.values()]
        return next(cell for cell in cells_of(self.run["map"], self.seat) if cell not in taken)

    async def build(self):
        return await self.order("build", tower=CLASSES[len(self.towers) % len(CLASSES)], at=self.free_cell())

    async def until_later(self, ticks=2):
        then = self.tick + ticks
        await self.until(lambda: self.tick >= then)

    def _take(self, frame, whole):
        scene = frame.get("scene", {})
        towers = ({} if whole else self.towers) | scene.get("towers", {})
        towers |= {key: towers[key] | fields for key, fields in scene.get("tower_changes", {}).items()}
        self.towers = {key: tower for key, tower in towers.items() if tower}
        self.run, self.golds = scene.get("run", self.run), frame.get("gold", self.golds)
        self.players |= scene.get("players", {})
        self.born = (0 if whole else self.born) + len(frame.get("born", [])) // 5


class Player:
    def __init__(self, client, stack):
        self.client, self.http, self._stack = client, client.http, stack

    async def ask_to_start(self, **wanted):
        usual = {"map": FIRST_MAP.id, "difficulty": "easy", "hero": "knight", "classes": CLASSES}
        return await self.http.post("defence/runs", json=usual | wanted)

    async def start(self, **wanted):
        self.run = (await self.ask_to_start(**wanted)).raise_for_status().json()["id"]
        return self.run

    async def open(self, run=None):
        """Until it shows the run, or is refused."""
        headers = {"Cookie": self.client.cookie, "X-Forwarded-For": self.http.headers["X-Forwarded-For"]}
        page = await self._stack.enter_async_context(
            aclosing(Page(self.client.url, run or self.run, headers))
        )
        await page.until(lambda: page.wholes or page.refusal)
        return page

    async def profile(self):
        return (await self.http.get("defence/profile")).raise_for_status().json()

    async def open_lobby(self, name, difficulty="easy"):
        wanted = {"founder": {"name": name, **TEAM}, "difficulty": difficulty}
        return self._lobby(await self.http.post("defence/lobbies", json=wanted))

    async def join(self, code, name):
        self.code = code
        return await self.tell("join", name=name, **TEAM)

    async def tell(self, kind, **fields):
        """Returns the lobby, or the refusal."""
        return self._lobby(
            await self.http.post(f"defence/lobbies/{self.code}", json={"type": kind, **fields})
        )

    async def look(self, code=None, **query):
        return self._lobby(await self.http.get(f"defence/lobbies/{code or self.code}", params=query))

    async def get_ready(self, difficulty="easy"):
        return await self.tell("set_ready", ready=True, difficulty=difficulty)

    def _lobby(self, answer):
        lobby = answer.json()
        if not answer.is_success:
            return lobby["refusal"]
        if lobby:
            self.code = lobby["code"]
        return lobby


@asynccontextmanager
async def player(url, address="127.0.0.1"):
    """A server takes this machine for its proxy, and so believes the address."""
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(aclosing(HostClient(url)))
        client.http.headers["X-Forwarded-For"] = address
        yield Player(client, stack)


async def gather(founder, *others):
    """Into one lobby, all of them ready."""
    code = (await founder.open_lobby("Ayşe"))["code"]
    for one, name in zip(others, ("Burak", "Can", "Deniz"), strict=False):
        await one.join(code, name)
    for one in (founder, *others):
        await one.get_ready()


async def start_match(founder):
    return (await founder.tell("start"))["match"]["run"]


async def in_a_wave(one):
    """With a tower from before the wave, and one bought in it."""
    await one.start(sandbox=RICH)
    page = await one.open()
    await page.set_pace(3)
    assert [await page.build(), await page.order("call_wave", wave=1)] == [None, None]
    await page.until(lambda: page.born)
    assert await page.build() is None
    return page


async def assert_goes_on(page, wholes):
    """After a kill that met `in_a_wave`."""
    await page.until(lambda: page.wholes > wholes)
    assert (len(page.towers), page.run["wave"], page.pace) == (2, 1, {"speed": 3, "paused": False})
    await page.until_later()
