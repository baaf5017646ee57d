import asyncio
import json
from contextlib import AsyncExitStack

import pytest

from tests.defender import CLASSES, TEAM, gather, player, start_match
from vampir_common.adapters import laptop
from vampir_common.shell.run_store import SAVES, RunStore, values_of
from vampir_defence.contracts.lobbies import JoinLobby, Lobby, StartMatch, StepOut
from vampir_defence.lobbies.store import BY_EXPIRY, LOBBIES, OF_PLAYER, Lobbies
from vampir_defence.rules import lobby as rules


@pytest.fixture
async def five(venue):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(player(venue.url)) for _ in range(5)]


@pytest.fixture
async def store(venue):
    async with laptop.open_ports(venue.data, alone=False) as ports:
        yield ports.store


def each(lobby, fact):
    return [seat[fact] for seat in lobby["seats"]]


async def test_who_gets_a_seat(five, venue):
    ayse, burak, can, deniz, ece = five
    code = (await ayse.open_lobby(" Ayşe "))["code"]
    assert (await ayse.open_lobby("Ayşe"))["code"] == code
    seen = await burak.look(code)
    assert (seen["invitation"], seen["you"]) == (f"{venue.origin}/defence#/arena/{code}", None)
    assert [await burak.join(code, name) for name in ("AYŞE", "!")] == ["name_taken", "name_blank"]
    assert await burak.tell("join", name="Burak", hero="knight", classes=["bard"] * 6) == "malformed"
    assert await burak.get_ready() == "not_in_lobby"
    deniz.http.cookies = venue.host.http.cookies
    for one, name in ((burak, "Burak"), (burak, "Again"), (can, "Can"), (deniz, "Deniz")):
        lobby = await one.join(code, name)
    assert each(lobby, "name") == ["Ayşe", "Burak", "Can", "Sunucu"]
    assert await ece.join(code, "Ece") == "lobby_full"

    assert await burak.tell("remove", seat=lobby["you"]) == "founder_only"
    await ayse.tell("leave")
    assert each(await burak.tell("remove", seat=lobby["you"]), "name") == ["Burak", "Can"]
    assert await deniz.join(code, "Deniz") == "removed_from_lobby"
    assert [await one.look("own") for one in (ayse, deniz)] == [None, None]


async def test_a_change_takes_readiness_back(five):
    ayse, burak = five[:2]
    await gather(ayse)
    assert await ayse.tell("start") == "not_all_ready"
    await gather(ayse, burak)
    assert each(await burak.tell("choose_team", **TEAM), "ready") == [True, True]
    assert each(await burak.tell("choose_team", hero="midas", classes=CLASSES), "ready") == [True, False]
    assert await ayse.tell("start") == "not_all_ready"
    await burak.get_ready()
    assert each(await ayse.tell("choose_difficulty", difficulty="hard"), "ready") == [False, False]
    await ayse.get_ready("hard")
    assert each(await burak.get_ready("easy"), "ready") == [True, False]
    assert (await burak.get_ready("hard"))["may_start"]
    await burak.tell("step_out")
    assert await ayse.tell("start") == "not_all_ready"
    assert (await burak.look())["may_start"]


async def test_a_party_starts_one_run_beside_its_solo_ones_and_plays_again(five, store):
    *party, stranger = five[:4]
    ayse, burak, _ = party
    solo, runs = await burak.start(), RunStore(store)
    (player_id,) = (await runs.record(solo)).players
    await runs.amend_progress("defence", player_id, lambda _: '{"perks": {"gold": 1}}')
    await gather(*party)
    (run,) = set(await asyncio.gather(*(start_match(ayse) for _ in range(5))))
    setup = json.loads(await runs.save(run))["setup"]
    assert (setup["map"], setup["mode"], (await runs.record(run)).control) == (
        "arena_three",
        "arena",
        "shared",
    )
    assert [loadout["perks"] for loadout in setup["loadouts"]] == [{}, {"gold": 1}, {}]
    assert (await burak.profile())["run"]["id"] == solo
    assert (await burak.look("own"))["match"] == {"run": run, "names": ["Ayşe", "Burak", "Can"]}
    assert (await stranger.look(ayse.code))["match"] is None
    assert await stranger.join(ayse.code, "Deniz") == "lobby_playing"

    for one in party:
        page = await one.open(run)
        assert await page.order("give_up") is None
    assert (page.run["result"], each(await ayse.look(), "ready")) == ("lost", [False] * 3)
    await gather(*party)
    assert await start_match(ayse) != run
    assert await runs.record(run) is None


def test_a_seat_is_kept_for_a_minute_and_then_another_is_the_founder():
    lobby = Lobby(code="BCDFGH", difficulty="easy")
    for name in ("Ayşe", "Burak"):
        rules.obey(lobby, name, JoinLobby(name=name, **TEAM), 0, "")
    rules.pass_time(lobby, "Ayşe", 3000)
    rules.obey(lobby, "Ayşe", StepOut(), 3000, "")
    rules.pass_time(lobby, "Burak", 63_000)
    assert [seat.connected for seat in lobby.seats] == [False, True]
    rules.pass_time(lobby, "Burak", 64_000)
    assert [seat.name for seat in lobby.seats] == ["Burak"]
    rules.pass_time(lobby, None, 76_000)
    assert not lobby.seats[0].connected


async def test_an_old_lobby_is_erased_with_its_run(five, store):
    ayse, burak, can = five[:3]
    await gather(ayse, burak)
    run, key = await start_match(ayse), (LOBBIES, ayse.code)
    (entry,) = (name for name, code in (await store.get_all(BY_EXPIRY)).items() if code == ayse.code)
    old = json.dumps(json.loads(await store.get(key)) | {"expires": 0})
    await store.put({key: old, (BY_EXPIRY, entry): None, (BY_EXPIRY, "0" + ayse.code): ayse.code})
    unplayed = (await RunStore(store).record(run)).model_copy(update={"saved_at": 0})
    await store.put(values_of(run, unplayed, await RunStore(store).save(run)))
    await can.look("own")
    assert [await store.get(key), await RunStore(store).record(run)] == [None, None]
    assert ayse.code not in [
        *(await store.get_all(BY_EXPIRY)).values(),
        *(await store.get_all(OF_PLAYER)).values(),
    ]


async def lost_match(ayse, burak, store):
    """Its lobby has seen the defeat. Returns the run, and the write that revives it."""
    await gather(ayse, burak)
    run = await start_match(ayse)
    save = await store.get((SAVES, run))
    await store.put({(SAVES, run): json.dumps(json.loads(save) | {"result": "lost"})})
    assert not (await ayse.look())["playing"]
    return run, {(SAVES, run): save}


async def test_a_match_that_went_on_unseen_by_its_lobby_outlasts_the_lobbys_time(five, store):
    ayse, burak = five[:2]
    run, revival = await lost_match(ayse, burak, store)
    key = (LOBBIES, ayse.code)
    await store.put({**revival, key: json.dumps(json.loads(await store.get(key)) | {"expires": 0})})
    await ayse.look()
    assert await RunStore(store).record(run)
    assert (await burak.look("own"))["match"]["run"] == run


async def test_a_new_match_does_not_replace_one_that_is_revived_as_it_starts(venue, five, monkeypatch):
    ayse, burak = five[:2]
    async with laptop.open_ports(venue.data, alone=False) as ports:
        run, revival = await lost_match(ayse, burak, ports.store)
        for one in (ayse, burak):
            await one.get_ready()
        put, founder = ports.store.put, (await RunStore(ports.store).record(run)).players[0]

        async def overtaken(values, only_if):
            await put(revival)
            return await put(values, only_if=only_if)

        monkeypatch.setattr(ports.store, "put", overtaken)
        assert (await Lobbies(ports).obey(ayse.code, founder, StartMatch())).match.run == run


async def test_guessing_codes_shuts_out_only_those_without_a_seat(venue):
    async with player(venue.url, "203.0.113.26") as ayse, player(venue.url, "203.0.113.26") as guesser:
        await gather(ayse)
        answers = await asyncio.gather(*(guesser.look("AAAAAA") for _ in range(100)))
        assert set(answers) == {"no_such_lobby", "too_many_tries"}
        assert (await ayse.look())["you"] == 1
