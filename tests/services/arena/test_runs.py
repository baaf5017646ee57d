import json

import pytest
from pydantic_core import to_json

from tests.defender import CLASSES, FIRST_MAP, RICH, SECOND_MAP, assert_goes_on, in_a_wave, player
from tests.registry import GAMES
from tests.venue import open_venue
from tests.waiting import eventually
from vampir_arena import retention
from vampir_common.adapters import laptop
from vampir_common.contracts.bus import PARTITIONS, journal_name, share_of
from vampir_common.contracts.run.journal import Checkpoint, RunCommit
from vampir_common.contracts.run.socket import Pace
from vampir_common.shell.run_journal import runs_in
from vampir_common.shell.run_store import RunStore
from vampir_common.shell.ticking_games import Game
from vampir_defence.contracts.orders import CallWave

DEFENCE = GAMES.ticking["defence"]


@pytest.fixture
async def one(venue):
    async with player(venue.url) as one:
        yield one


@pytest.fixture
async def stored(venue):
    async with laptop.open_ports(venue.data, alone=False) as ports:
        yield ports


async def commits(ports, run):
    entries = await ports.broker.read(journal_name(run))
    return [RunCommit.model_validate_json(entry.payload) for entry in entries]


async def store_a_wave_near_its_end(ports, run, wave):
    """Spares the test the wave's minute. Returns the save that its end must give."""
    save = json.dumps(
        json.loads(await RunStore(ports.store).save(run)) | {"cleared": wave - 1, "lives": 10**6}
    )
    simulation, call = DEFENCE.simulation(save), CallWave(wave=wave)
    simulation.apply(0, call)
    while not simulation.rests:
        simulation.step()
    commit = RunCommit(
        tick=simulation.tick - 2,
        pace=Pace(),
        checkpoint=Checkpoint(fingerprint=Game(DEFENCE).fingerprint, save=save),
        orders=[(0, 0, call.model_dump())],
        receipts=[],
    )
    await ports.broker.append(journal_name(run), to_json(commit), commit.kinds, 0)
    return json.loads(simulation.save())


async def test_a_killed_laptop_goes_on_in_the_wave_and_still_knows_a_repeat(tmp_path):
    async with open_venue(tmp_path, founded=False) as venue, player(venue.url) as one:
        page = await in_a_wave(one)
        venue.server.process.kill()
        await venue.server.process.wait()
        wholes = page.wholes
        await venue.start()
        await assert_goes_on(page, wholes)
        page.n -= 1
        assert (await page.build(), len(page.towers)) == (None, 2)


async def test_a_repeat_gets_the_first_answer_and_changes_nothing(one):
    await one.start(sandbox=RICH)
    page = await one.open()
    await page.set_pace(paused=True)
    assert (await page.build(), len(page.towers)) == (None, 1)
    gold, page.n = page.gold, page.n - 1
    assert (await page.build(), len(page.towers), page.gold) == (None, 1, gold)

    assert await page.order("call_wave", wave=7) == "wave_already_called"
    page.n -= 1
    assert await page.order("call_wave", wave=1) == "wave_already_called"
    page.n -= 2
    assert (await page.order("call_wave", wave=1), page.run["wave"]) == ("superseded", 0)


async def test_orders_that_make_no_sense_are_refused(one):
    await one.start()
    page = await one.open()
    await page.steer("give_up")
    for kind, fields in [("fly", {}), ("build", {"tower": "bard", "at": [1]}), ("walk", {"to": [9, 9]})]:
        assert await page.order(kind, **fields) == "malformed"
    assert await page.order("build", tower="bard", at=[0, 999]) in ("malformed", "cannot_build_there")
    assert page.run["result"] == "playing"


async def test_a_wave_waits_for_its_player_who_may_come_on_another_device(venue, one, stored):
    page = await in_a_wave(one)
    await page.aclose()

    async def left_at():
        last = (await commits(stored, one.run))[-1]
        return last.save and last.tick

    tick = await eventually(left_at)
    link = {"secret": (await one.http.post("device-links/defence")).json()["url"].partition("#player=")[2]}
    async with player(venue.url) as phone:
        assert (await phone.http.put("player", json=link)).is_success
        there = await phone.open((await phone.profile())["run"]["id"])
        assert (there.tick, len(there.towers), there.pace) == (tick, 2, {"speed": 3, "paused": True})
        assert (await phone.http.put("player", json=link)).json() == {"refusal": "bad_device_link"}

        again = await one.open()
        assert await there.build() is None
        await again.until(lambda: len(again.towers) == 3)
        assert again.tick == tick
    secrets = [one.http.cookies["vampir_player"], link["secret"]]
    files = b"".join(path.read_bytes() for path in venue.data.glob("*.sqlite3*"))
    assert not [secret for secret in secrets if secret.encode() in files]


async def test_a_stranger_is_told_of_no_run(venue, one):
    await one.start()
    async with player(venue.url) as stranger:
        first = await stranger.open(one.run)
        await stranger.start()
        for page in (first, await stranger.open(one.run)):
            assert (page.refusal, page.wholes) == ("no_such_run", 0)


async def test_a_reload_as_a_wave_begins_or_ends_neither_skips_it_nor_pays_twice(one, stored):
    end = await store_a_wave_near_its_end(stored, await one.start(), wave=1)
    page = await one.open()
    assert (page.run["wave"], page.run["cleared"], page.pace["paused"]) == (1, 0, True)
    await page.set_pace()
    await page.until(lambda: page.run["cleared"])
    await page.aclose()

    page = await one.open()
    paid = end["players"][0]["account"]["gold"]
    assert (page.run["wave"], page.run["cleared"], page.gold, page.pace["paused"]) == (1, 1, paid, False)
    assert await page.order("call_wave", wave=2) is None
    await page.aclose()

    page = await one.open()
    assert await page.order("call_wave", wave=2) == "wave_already_called"
    assert (page.run["wave"], page.run["cleared"], page.gold, page.pace["paused"]) == (2, 1, paid, True)

    async def begins_with_the_waves_end():
        first = (await commits(stored, one.run))[0]
        return first.checkpoint and json.loads(first.checkpoint.save) == end

    await eventually(begins_with_the_waves_end)


async def test_under_another_fingerprint_a_run_goes_on_from_its_latest_save(one, stored):
    page = await in_a_wave(one)
    await page.set_pace(paused=True)
    played = await commits(stored, one.run)

    name, position = journal_name(await one.start()), 0
    for commit in played:
        if commit.checkpoint:
            older = Checkpoint(fingerprint="an older release", save=commit.checkpoint.save)
            commit = commit.model_copy(update={"checkpoint": older})
        position = await stored.broker.append(name, to_json(commit), commit.kinds, position)
    upgraded = await one.open()
    assert (len(upgraded.towers), upgraded.gold) == (2, page.gold)
    assert (upgraded.run["wave"], upgraded.born) == (0, 0)


async def test_progress_is_stored_before_a_victory_shows_and_opens_the_next_map(venue, one, stored):
    assert (await one.ask_to_start(map=SECOND_MAP.id)).json() == {"refusal": "map_locked"}
    assert (await one.ask_to_start(classes=[*CLASSES[1:], "bard"])).json() == {"refusal": "malformed"}
    assert not one.client.cookie
    await one.start(map=SECOND_MAP.id, sandbox={})
    catalogue = (await one.http.get("defence/catalogue")).json()
    perk = min((perk for perk in catalogue["perks"] if not perk["needs"]), key=lambda perk: perk["cost"])
    perks = {"perks": {perk["id"]: 1}}
    assert (await one.http.put("defence/perks", json=perks)).json() == {"refusal": "perks_not_earned"}

    await store_a_wave_near_its_end(stored, await one.start(), wave=catalogue["difficulties"][0]["waves"])
    page = await one.open()
    await page.set_pace()
    await page.until(lambda: page.run["result"] == "won")
    profile = await one.profile()
    assert (profile["open_maps"], profile["run"]) == ([FIRST_MAP.id, SECOND_MAP.id], None)

    assert (await one.http.put("defence/perks", json=perks)).json()["points"] < profile["points"]
    save = json.loads(await RunStore(stored.store).save(await one.start(map=SECOND_MAP.id)))
    assert save["setup"]["loadouts"][0]["perks"] == perks["perks"]


async def test_a_new_run_replaces_and_erases_the_old(one, stored):
    old, page = await one.start(), await one.open()
    assert old in await runs_in(stored.broker, share_of(old))
    assert not [room for part in PARTITIONS for room in await stored.broker.rooms(part) if old in room]
    await one.start()
    await page.until(lambda: page.refusal == "no_such_run")

    async def erased():
        return not await commits(stored, old) and not await RunStore(stored.store).save(old)

    await eventually(erased)


async def test_a_run_left_alone_is_erased_and_progress_is_kept(ports, unique, monkeypatch, one, stored):
    runs, save = RunStore(ports.store), await RunStore(stored.store).save(await one.start())
    run, _ = await runs.begin("defence", unique, save)
    await runs.keep(DEFENCE, run, save)
    await ports.broker.append(journal_name(run), b"{}", {"progress"}, 0)
    for kept_for, left in [(retention.KEPT_FOR, True), (-retention.KEPT_FOR, False)]:
        monkeypatch.setattr(retention, "KEPT_FOR", kept_for)
        await retention.sweep(ports, share_of(run))
        assert (bool(await runs.save(run)), bool(await ports.broker.read(journal_name(run)))) == (left, left)
    assert await runs.progress("defence", unique)
