"""A siege on a real server. test_cluster.py kills its arena."""

from contextlib import aclosing
from io import BytesIO
from types import SimpleNamespace
from zipfile import ZipFile

from tests.defender import player
from tests.services.arena.test_runs import commits
from tests.services.gateway.test_venue import rehearse
from tests.siege_hall import Siege, in_the_primer
from vampir_arena.service import Arena
from vampir_arena.viewers import MOST_OF_A_SEAT
from vampir_common.adapters import laptop
from vampir_common.contracts.room import commands as room
from vampir_defence.siege.contracts.commands import NextWave

SECRET = "a secret of some length"


async def test_a_token_opens_its_own_seat_for_as_long_as_it_is_the_guests(hall):
    async with in_the_primer(hall) as siege:
        ali, ayse = await siege.open("Ali"), await siege.open("Ayşe")
        assert {ali.seat, ayse.seat} == {0, 1}
        run, token = await siege.run_of("Ali"), hall.phones["Ali"].token
        assert (await siege.knock(await siege.run_of("Banu"), token)).refusal == "no_such_run"
        assert (await siege.knock(run, "a token that nobody has")).refusal == "no_such_run"
        assert await ali.order("hall_end") == "malformed"

        await hall.order(room.Kick(member=hall.member("Ayşe")))
        await hall.order(room.OfferRescue(member=hall.member("Ali"), secret=SECRET))
        hall.phones["Ali"] = hall.page("player")
        assert await hall.phones["Ali"].do(room.Rescue(secret=SECRET)) is None
        for page in (ali, ayse):
            await page.until(lambda page=page: page.refusal == "no_such_run")
        assert (await siege.knock(run, token)).refusal == "no_such_run"
        assert (await siege.open("Ali")).seat == ali.seat


async def test_any_number_may_look_on_at_a_rooms_tables_and_at_no_other_run(venue, hall):
    async with in_the_primer(hall) as siege, player(venue.url) as alone:
        run = await siege.run_of("Ali")
        tv, *_ = [await siege.knock(run) for _ in range(MOST_OF_A_SEAT + 2)]
        assert (tv.seat, await tv.build(), tv.refusal) == (-1, "not_allowed", None)
        async with laptop.open_ports(venue.data, alone=False) as ports:
            assert not [commit for commit in await commits(ports, run) if commit.receipts]
        assert (await siege.knock(run, room="another")).refusal == "no_such_run"
        await alone.start()
        assert (await siege.knock(alone.run)).refusal == "no_such_run"


def test_an_arena_that_is_short_of_time_plays_a_halls_tables_and_lets_the_other_runs_take_turns():
    arena, played = Arena(None, None, None), []

    def keeper(run):
        return SimpleNamespace(plays_in_hall=run.isupper(), ticks_due=1, beat=lambda: played.append(run) or 1)

    def late_beats(runs, count):
        arena._keepers = {run: keeper(run) for run in runs}
        played.clear()
        for _ in range(count):
            list(arena._beats(until=0))
        return "".join(played)

    assert late_beats("aXbY", 3) == "XYaXYbXYa"
    assert late_beats("ab", 1) == "ab"


async def test_the_desk_paces_the_tables_and_a_rematch_erases_their_runs(hall):
    async with in_the_primer(hall) as siege:
        run, ali = await siege.run_of("Ali"), await siege.open("Ali")
        assert await ali.build() is None
        await hall.order(NextWave())
        await ali.until(lambda: ali.born)
        await hall.order(room.Pause(paused=True))
        await ali.until(lambda: ali.pace["paused"])
        await ali.set_pace(paused=False)
        assert ali.pace["paused"]

        assert (await siege.finish())["opening"]["built"] == 1
        await ali.until(lambda: ali.run["result"] == "won")
        export = await hall.host.http.get(f"rooms/{hall.card.id}/export.zip", params={"lang": "en"})
        with ZipFile(BytesIO(export.raise_for_status().content)) as files:
            assert any(b"Siege" in files.read(name) for name in files.namelist() if name.endswith(".csv"))
        await hall.order(room.Rematch())
        await ali.until(lambda: ali.refusal)
        while (await siege.knock(run)).refusal != "no_such_run":
            pass


async def test_the_bots_of_a_desks_rehearsal_build(hall):
    await hall.order(room.ChooseGame(game="defence"))
    async with aclosing(await rehearse(hall, 3)) as copy, aclosing(Siege(copy)) as siege:
        await copy.desk.until(lambda view: view["headcount"])
        await copy.order(room.Start())
        view = await copy.desk.until(lambda view: "featured" in view)
        tv = await siege.knock(view["tables"][view["featured"]]["run"])
        await tv.until(lambda: tv.towers)
        await hall.host.http.delete(f"rooms/{hall.card.id}/rehearsal")
        await tv.until(lambda: tv.refusal == "no_such_run")
