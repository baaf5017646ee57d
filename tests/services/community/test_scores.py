import asyncio
import gzip
import json
import sys
from contextlib import asynccontextmanager
from random import Random

import pytest

from tests.defender import CLASSES, FIRST_MAP, RICH, player
from tests.registry import GAMES
from tests.scoring import board, give_up, grant, lose, near_defeat, sign_up, start_at, wallet
from tests.venue import HOST_NAME, PASSWORD, open_venue
from tests.waiting import eventually
from vampir_arena.repository import RunRepository
from vampir_cli import backup_values
from vampir_common.adapters import laptop
from vampir_common.contracts.base import DAY
from vampir_common.contracts.bus import share_of
from vampir_common.contracts.run.scores import Note, Score, ScoredRun
from vampir_common.contracts.site.score_requests import SpendToken
from vampir_common.shell.clock import now, wall
from vampir_common.shell.indexing import mark_unindexed
from vampir_common.shell.members import Members
from vampir_common.shell.run_notes import NOTES, REVIVED, STRETCHES, entry_of
from vampir_common.shell.run_store import RunStore
from vampir_common.shell.ticking_games import Game
from vampir_common.shell.transactions import Transaction
from vampir_community.handlers import Community
from vampir_community.scores import replays, tokens
from vampir_community.scores.cards import CARDS, Card, week_of
from vampir_community.scores.entries import take_notes
from vampir_community.scores.ranking import PLACES, TALLIES
from vampir_defence.contracts.orders import CallWave, GiveUp, Walk
from vampir_defence.contracts.players import NewRun
from vampir_defence.profiles import first_save
from vampir_defence.rules.terrain import centre

DEFENCE = Game(GAMES.ticking["defence"])


@pytest.fixture(scope="module")
async def own(tmp_path_factory):
    async with open_venue(tmp_path_factory.mktemp("scores")) as venue:
        yield venue


@pytest.fixture
async def stored(own):
    """The server's ports, with empty boards."""
    async with laptop.open_ports(own.data, alone=False) as ports:
        await take_notes(ports.store)
        for namespace in (CARDS, PLACES, TALLIES):
            await ports.store.put({(namespace, name): None for name in await ports.store.get_all(namespace)})
        yield ports


@asynccontextmanager
async def restored(ports, folder):
    """The founder's client of another server, which has what a backup holds."""
    async with laptop.open_ports(folder / "data") as empty:
        await backup_values.write(empty, [line async for line in backup_values.read(ports)])
    async with open_venue(folder, founded=False) as venue:
        client = await venue.client()
        await client.sign_in(HOST_NAME, PASSWORD)
        yield client.http


async def blobs(ports):
    return [key async for key in ports.blobs.listing()]


def shown(page):
    return [
        (row["rank"], row["guest"] or row["person"]["name"], row["score"]["points"]) for row in page["rows"]
    ]


async def test_a_guests_best_is_ranked_under_a_name_and_follows_them_into_an_account(own, stored):
    admin = own.host.http
    async with player(own.url) as one, player(own.url) as other:
        await one.start(sandbox=RICH | {"first_wave": 20})
        await give_up(one)
        assert (await board(one.http))["own"] is None
        run = await start_at(one, stored.store, 7, "normal")
        await (await one.open()).aclose()
        await one.start()
        page = await board(one.http)
        assert (page["rows"], page["own"]["rank"], page["own"]["score"]["points"]) == ([], None, 1050)

        async def named(who, name):
            return ((await who.http.put("site/guest-name", json={"name": name})).json() or {}).get("refusal")

        assert [await named(one, name) for name in ("SUNUCU", "...", " Ada ")] == [
            "name_taken",
            "name_blank",
            None,
        ]
        expiring = await start_at(other, stored.store, 3)
        await (await other.open()).aclose()
        assert [await named(other, name) for name in ("ada", "Efe")] == ["name_taken", None]
        await RunStore(stored.store).expire(share_of(expiring), saved_before=sys.maxsize)
        assert shown(await board(other.http, "week")) == [(1, "Ada", 1050), (2, "Efe", 300)]

        (await admin.put("site/admin/switches", json={"public": True})).raise_for_status()
        assert (shown(await board(one.http)), await named(one, "Ada")) == ([], "not_allowed")
        (await one.http.post("site/accounts", json={"name": "Efe", "password": PASSWORD})).raise_for_status()
        page = await board(one.http)
        assert shown(page) == [(1, "Efe", 1050)]
        await admin.put("site/admin/switches", json={"public": False})
        assert [row["guest"] for row in (await board(admin))["rows"]] == [None, None]

        path = f"site/admin/scores/defence/{page['own']['player']}/{run}"
        assert [(await who.delete(path)).status_code for who in (one.http, admin, admin)] == [403, 200, 200]
        assert [(await board(admin, name))["players"] for name in ("all", "week")] == [1, 1]


async def test_ranks_pages_and_weeks_agree_with_sorting(own, stored):
    chance, last_week, bests, admin = Random(1), wall() - 7 * DAY, {}, own.host.http
    values = {(CARDS, f"p{n}"): Card(guest=f"p{n}").model_dump_json() for n in range(40)}
    for run in range(80):
        who, points = f"p{run % 40}", chance.choice([100, 127, 128, 16383, 16384, chance.randrange(400_000)])
        score = Score(points=points, waves=1, map="m", difficulty="easy", hero="h", won=False, revived=False)
        scored = ScoredRun(game="defence", run=f"r{run}", score=score, quests=[], tick=1, at=last_week)
        values |= entry_of(Note(player=who, game="defence", run=scored.run, scored=scored))
        bests[who] = max(points, bests.get(who, 0))
    await stored.store.put(values)
    wanted = {(1 + sum(other > best for other in bests.values()), who, best) for who, best in bests.items()}

    async def all_taken():
        return not await stored.store.count(NOTES)

    async def assert_ranked(http):
        first = await board(http, week_of(last_week))
        second = await board(http, week_of(last_week), after=first["next"])
        rows = shown(first) + shown(second)
        assert (set(rows), len(rows), first["players"], second["next"]) == (wanted, 40, 40, None)
        assert rows == sorted(rows, key=lambda row: row[0])
        weeks = (await http.get("site/admin/weeks/defence")).json()["weeks"]
        assert weeks == [{"week": week_of(wall()), "players": 0}, {"week": week_of(last_week), "players": 40}]

    await eventually(all_taken)
    await assert_ranked(admin)
    await mark_unindexed(stored.store)  # So that all is listed again, which must count nobody twice.
    await assert_ranked(admin)
    async with player(own.url) as one:
        assert (await one.http.get(f"site/boards/defence/{week_of(last_week)}")).status_code == 403


async def test_a_token_revives_once_and_the_replay_shows_it_until_the_account_goes(own, stored):
    admin = own.host.http
    async with player(own.url) as one:
        account = (await sign_up(own, one))["id"]
        run = await start_at(one, stored.store, 8, lives=1)
        enemies = await near_defeat(stored, run)
        page = await lose(one)

        async def spend(receipt):
            answer = await one.http.post("site/revivals", json={"run": run, "receipt": receipt})
            return answer.json().get("refusal")

        assert (await spend("a"), (await one.profile())["run"]) == ("no_tokens", None)
        answers = [await grant(admin, account, tokens, "gift") for tokens in (0, 101, 5, 5)]
        assert [one.status_code for one in [*answers, await grant(one.http, account, 5)]] == [
            422,
            422,
            200,
            200,
            403,
        ]
        assert (await one.profile())["run"]["id"] == run

        own.server.process.kill()
        await own.server.process.wait()
        wholes, gold = page.wholes, page.gold
        await own.start()
        await page.until(lambda: page.wholes > wholes)
        assert page.run["revivable"]
        refusals = await asyncio.gather(*map(spend, "aabb"))
        assert refusals in ([None] * 2 + ["not_revivable"] * 2, ["not_revivable"] * 2 + [None] * 2)
        assert [await spend(receipt) for receipt in "aabb"] == refusals
        await page.until(lambda: page.run["result"] == "playing")
        assert (page.run["lives"], page.gold - gold, page.born) == (10, 3000, len(enemies))
        assert (await wallet(one.http))["tokens"] == 4

        async def watchable():
            return (await board(one.http))["own"]["replay"]

        await eventually(watchable)
        (part,) = (await admin.get(f"site/replays/{run}")).json()["parts"]
        sent = await admin.get(f"site/replays/{run}/{part['id']}", headers={"Accept-Encoding": ""})
        assert sent.headers.get("Content-Encoding") == "gzip"
        frames = sent.json()
        assert [frame["tick"] for frame in frames] == list(range(page.tick + 1))
        assert (part["wave"], frames[-1]["scene"]["run"]["result"]) == (9, "lost")
        async with restored(stored, own.data.parent / "restored") as copy:
            assert (await copy.get(f"site/replays/{run}/{part['id']}")).json() == frames
            assert (await board(copy))["rows"] == (await board(admin))["rows"] != []

        who = (await board(one.http))["own"]["player"]
        (await one.http.post("site/account/deletion", json={"password": PASSWORD})).raise_for_status()

        async def erased():
            kept = [await stored.store.count(STRETCHES, prefix=who), await stored.store.count(replays.LEDGER)]
            return not (any(kept) or await blobs(stored) or await stored.store.get_all(CARDS))

        await eventually(erased)
        assert ((await board(admin))["players"], (await admin.get(f"site/replays/{run}")).status_code) == (
            0,
            404,
        )


async def test_a_token_that_was_taken_before_a_crash_is_spent_only_if_it_revived(own, stored):
    async with player(own.url) as one:
        account = (await sign_up(own, one))["id"]
        await grant(own.host.http, account, 3)
        community = Community(stored, GAMES, Members(stored.store, GAMES))
        for revived, replaced, left in [(False, False, 2), (False, True, 2), (True, True, 1)]:
            run = await start_at(one, stored.store, 8, lives=0, result="lost")
            (who,) = (await RunStore(stored.store).record(run)).players
            wanted = SpendToken(account=account, player=who, run=run, receipt="r")
            tx = Transaction(stored.store)
            debt = await tokens._debit(community, tx, wanted, run)
            if revived:
                simulation = DEFENCE.manifest.simulation(await RunStore(stored.store).save(run))
                simulation.apply(0, DEFENCE.manifest.revival(run, 0))
                await RunStore(stored.store).keep(DEFENCE.manifest, run, simulation.save())
            if replaced:
                await one.start()
            tx.put((tokens.DEBTS, run), debt.model_copy(update={"made_at": now() - DAY}))
            assert await stored.store.put(tx.written, only_if=tx.seen)

            async def settled():
                return not await stored.store.count(tokens.DEBTS)

            await eventually(settled)
            assert (await wallet(one.http))["tokens"] == left
        assert not await stored.store.get_all(REVIVED)


async def test_quests_pay_once_and_never_for_a_revived_run(own, stored):
    async with player(own.url) as one:

        async def paid(cleared, difficulty, **record):
            await start_at(one, stored.store, cleared, difficulty, endless=True, record=record)
            await give_up(one)
            return (await board(one.http))["own"]["score"]

        assert (await paid(100, "nightmare", lost_by_victory=3))["points"] == 3 * (10_000 + 800)
        await sign_up(own, one)
        assert (await paid(150, "nightmare", lost_by_victory=0, tokens=["t"]))["revived"]
        await paid(149, "hard", lost_by_victory=0)
        await paid(150, "normal", lost_by_victory=0)
        quests = [{"id": quest, "done": quest == "nightmare"} for quest in DEFENCE.manifest.quests]
        assert await wallet(one.http) == {"tokens": 1, "quests": quests}
        for _ in range(2):
            await paid(150, "nightmare", lost_by_victory=0)
            assert (await wallet(one.http))["tokens"] == 3


async def test_a_finished_run_is_noted_once_and_its_replay_goes_with_its_week(tmp_path):
    async with laptop.open_ports(tmp_path) as ports:
        runs, community = RunStore(ports.store), Community(ports, GAMES, Members(ports.store, GAMES))
        await ports.store.put({(CARDS, "p"): Card(guest="Ada").model_dump_json()})
        for cleared in (2, 1):
            save = first_save(
                None, NewRun(map=FIRST_MAP.id, difficulty="easy", hero="knight", classes=CLASSES)
            )
            save = json.dumps(json.loads(save) | {"cleared": cleared - 1, "lives": 1000})
            run, _ = await runs.begin("defence", "p", save)
            repository = RunRepository(ports, GAMES, run)
            recorder, live = await repository.load(), []
            for wave in (cleared, cleared + 1):
                recorder.step()
                assert recorder.apply(0, CallWave(wave=wave)) is None
                assert recorder.apply(0, Walk(to=centre(list(FIRST_MAP.terrain.buildable)[wave]))) is None
                while recorder.simulation.busy:
                    recorder.step()
                live.append((recorder.simulation.tick, recorder.simulation.battle.players[0].account.gold))
                commit = recorder.commit()
                await repository.append(commit, commit.last_save)
            recorder.apply(0, GiveUp())
            for notes in (1, 0):
                await runs.keep(DEFENCE.manifest, run, recorder.last_save)
                assert await ports.store.count(NOTES, prefix=f"p:{run}") == notes
                await take_notes(ports.store)
            await replays.review_due(community, wall())
            if cleared == 2:
                parts = [
                    json.loads(gzip.decompress(await ports.blobs.get(key)))
                    for key in sorted(await blobs(ports))
                ]
                ends = [(part[-1]["tick"], [f["gold"] for f in part if "gold" in f][-1][0]) for part in parts]
                assert ends == live
                # From here on it is the best of an earlier week.
                card = Card.read(await ports.store.get((CARDS, "p")))
                del card.bests["defence"][week_of(wall())]
                await ports.store.put({(CARDS, "p"): card.model_dump_json()})
        assert len(await blobs(ports)) == 4
        await replays.review_due(community, wall() + 7 * DAY)
        assert [name.startswith(run) for _, name in await blobs(ports)] == [False, False]
