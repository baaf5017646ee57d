"""Runs that end within a second of play, and what tests of scores and Life Tokens do with them."""

import json
from secrets import token_hex

from pydantic_core import to_json

from tests.registry import GAMES
from tests.venue import PASSWORD
from vampir_common.contracts.bus import journal_name
from vampir_common.contracts.run.journal import Checkpoint, RunCommit
from vampir_common.contracts.run.socket import Pace
from vampir_common.shell.run_store import SAVES
from vampir_common.shell.ticking_games import Game
from vampir_defence import content
from vampir_defence.contracts.orders import CallWave
from vampir_defence.contracts.saves import Save
from vampir_defence.run import Run


async def sign_up(venue, one):
    invitation = (await venue.host.http.post("invitations")).json()["url"]
    await one.client.register(invitation, token_hex(6), PASSWORD)
    return (await one.http.get("site")).json()["me"]


async def start_at(one, store, cleared, difficulty="easy", **fields):
    """A ranked run, as if it had been played so far."""
    run = await one.start(difficulty=difficulty)
    save = json.loads(await store.get((SAVES, run))) | {"cleared": cleared} | fields
    await store.put({(SAVES, run): json.dumps(save)})
    return run


async def give_up(one):
    page = await one.open()
    assert await page.order("give_up") is None
    await page.aclose()


async def near_defeat(ports, run):
    """Journals a wave up to just before it takes the last life. Returns its enemies at the defeat."""
    save = await ports.store.get((SAVES, run))
    saved = Save.model_validate_json(save)
    played, call = Run(content.load(), saved), CallWave(wave=saved.cleared + 1)
    played.apply(0, call)
    while not played.over:
        played.step()
    commit = RunCommit(
        tick=played.tick - 1,
        pace=Pace(speed=4),
        checkpoint=Checkpoint(fingerprint=Game(GAMES.ticking["defence"]).fingerprint, save=save),
        orders=[(saved.tick, 0, call.model_dump())],
        receipts=[],
    )
    await ports.broker.append(journal_name(run), to_json(commit), commit.kinds, 0)
    return {enemy.id for enemy in played.battle.enemies}


async def lose(one):
    """Plays the end of `near_defeat`'s wave, and pauses, so that a revived run stays as it is."""
    page = await one.open()
    await page.set_pace(4)
    await page.until(lambda: page.run["result"] == "lost")
    await page.set_pace(paused=True)
    return page


async def board(http, name="all", **query):
    return (await http.get(f"site/boards/defence/{name}", params=query)).raise_for_status().json()


async def wallet(http):
    return (await http.get("site/tokens")).raise_for_status().json()


async def grant(admin, account, tokens, receipt=None):
    body = {"receipt": receipt or token_hex(8), "tokens": tokens}
    return await admin.post(f"site/admin/users/{account}/tokens", json=body)
