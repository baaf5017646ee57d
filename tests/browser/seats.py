"""Runs of several players that are put straight into the store, in whatever state a test needs."""

from secrets import token_hex

from playwright.async_api import expect

from tests.browser.battles import field, open_menu
from tests.games.defence.stage import GAME, SIX
from tests.venue import DOMAIN
from vampir_common.adapters import laptop
from vampir_common.contracts.bus import share_of
from vampir_common.shell.run_store import RunStore
from vampir_defence.bots import sites
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Loadout, Setup
from vampir_defence.run import Run
from vampir_gateway.runs.players import PLAYER_COOKIE, Players


def begin(where, mode, players, **more):
    heroes = [hero.id for hero in GAME.heroes]
    loadouts = [Loadout(hero=heroes[seat % len(heroes)], classes=SIX) for seat in range(players)]
    setup = Setup(seed=1, map=where, difficulty="normal", loadouts=loadouts, mode=mode, **more)
    return Run.begin(GAME, setup)


def place(run, seat, kind="ranger"):
    cell = sites.ranked(run.battle, 185, seat=seat)[0]
    assert run.apply(seat, orders.Build(tower=kind, at=cell)) is None
    return cell


async def keep(venue, run):
    """Returns a function that opens a seat's page."""
    players = [token_hex(12) for _ in run.battle.players]
    control = "hall" if run.battle.setup.mode == "siege" else "shared"
    async with laptop.open_ports(venue.data, alone=False) as ports:
        store = RunStore(ports.store)
        name, _ = await store.begin("defence", players[0], run.save())
        record = (await store.record(name)).model_copy(update={"players": players, "control": control})
        await ports.store.put({(f"runs:{share_of(name)}", name): record.model_dump_json()})
        secrets = [await Players(ports.store).new_secret(player) for player in players]

    async def open_seat(devices, seat, size, **options):
        page = await open_menu(devices, venue, size, **options)
        cookie = {"name": PLAYER_COOKIE, "value": secrets[seat], "domain": DOMAIN, "path": "/"}
        await page.context.add_cookies([cookie])
        await page.goto(f"{venue.origin}/defence#/battle/{name}")
        await expect(field(page)).to_be_visible()
        return page

    return open_seat
