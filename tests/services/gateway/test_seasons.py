"""A season and its rooms, on a real server."""

import io

import openpyxl
import pytest

from tests import quiz_hall
from tests.ageing import let_days_pass
from tests.colleagues import new_host
from tests.site import ok, refusal
from tests.venue import PASSWORD, open_venue
from tests.waiting import eventually
from vampir_cli import backup
from vampir_common.adapters import laptop
from vampir_common.contracts.room import commands as room


async def new_season(host, *halls, name="Salı Ligi"):
    path = f"seasons/{ok(await host.http.post('seasons', json={'name': name}))['id']}"
    for hall in halls:
        ok(await host.http.put(f"{path}/evenings/{hall.card.id}"))
    return path


async def score(hall, **points):
    await hall.join(*(name for name in points if name not in hall.phones))
    for name, given in points.items():
        await hall.order(room.GiveBonus(id=f"{hall.member(name)}{given}", to=hall.member(name), points=given))


async def shows(client, path, **points):
    async def check():
        return {row["name"]: row["points"] for row in ok(await client.http.get(path))["rows"]} == points

    await eventually(check)


async def recognise(client, hall, name):
    form = {"token": hall.phones[name].token}
    return ok(await client.http.put(f"rooms/{hall.card.id}/regular", json=form))["account"]


async def test_a_season_follows_its_rooms_scores_names_and_erasure(venue):
    host = venue.host
    async with venue.hall() as first, venue.hall() as second:
        await quiz_hall.play_three(first)
        season = await new_season(host, first, second)
        await score(second, Ali=10, Gül=40)
        await eventually(lambda: _suggests(host, season, 2))
        ok(await host.http.post(f"{season}/merges/suggested"))
        await shows(host, f"{season}/table", Gül=150, Ali=125, Can=0)

        await score(second, Ali=70)
        await first.order(room.ShowNames(ids=[first.member("Gül")], shown=False))
        await shows(host, f"{season}/table", **{"Ali": 200, "#2": 100, "Can": 0})
        assert "Gül" not in (await host.http.get(f"{season}/regulars")).text
        sheet = openpyxl.load_workbook(
            io.BytesIO((await host.http.get(f"{season}/table.xlsx")).content)
        ).active
        assert list(sheet.values)[1] == (1, "Ali", 200, 2, 2, 100, 100)

        ok(await host.http.delete(f"rooms/{first.card.id}"))
        assert ok(await host.http.get(season))["card"]["rooms"] == [second.card.id]
        await shows(host, f"{season}/table", Ali=100, Gül=50)


async def _suggests(host, season, count):
    return ok(await host.http.get(f"{season}/regulars"))["suggested"] == count


async def test_others_see_the_table_only_by_a_live_link_or_while_it_is_on_the_tv(venue, hall, unique):
    host, stranger, rival = venue.host, await venue.client(), await new_host(venue, unique)
    season, on_tv = await new_season(host, hall), f"rooms/{hall.card.id}/season/table"
    await score(hall, Ali=1)
    assert refusal(await rival.http.get(f"{season}/table")) == "no_such_season"
    assert refusal(await rival.http.put(f"{await new_season(rival)}/evenings/{hall.card.id}")) == "owner_only"
    assert (
        refusal(await host.http.put(f"{await new_season(host)}/evenings/{hall.card.id}"))
        == "in_another_season"
    )

    ok(await host.http.put(f"{season}/link"))
    link = f"season-links/{ok(await host.http.get(season))['card']['link']}"
    await shows(stranger, link, Ali=100)
    assert hall.card.id not in (await stranger.http.get(link)).text
    ok(await host.http.delete(f"{season}/link"))
    assert refusal(await stranger.http.get(link)) == "no_such_season"

    await hall.order(room.ShowSeason(shown=True))
    await shows(stranger, on_tv, Ali=100)
    await hall.order(room.ShowScoreboard(shown=True))
    assert refusal(await stranger.http.get(on_tv)) == "not_allowed"


async def test_an_account_is_recognised_backed_up_and_gone_with_all_its_seasons(venue, unique, tmp_path):
    host, guest = venue.host, await new_host(venue, unique)
    account = ok(await host.http.get("accounts", params={"prefix": unique}))[0]["id"]
    async with venue.hall() as first, venue.hall() as second:
        season, _ = await new_season(host, first, second), await new_season(guest)
        await score(first, Ali=5, Can=1)
        await score(second, Kral=5)
        assert await recognise(await venue.client(), first, "Ali") is None
        assert await recognise(guest, first, "Ali") == await recognise(guest, second, "Kral") == unique
        assert await recognise(guest, first, "Can") is None
        await shows(host, f"{season}/table", Kral=200, Can=20)

    async def stored(ports):
        names = [name async for name in ports.store.namespaces("seasons:")]
        derived = ("seasons:checkpoints", "seasons:played", "seasons:stale")
        return {name: await ports.store.get_all(name) for name in names if name not in derived}

    async with laptop.open_ports(venue.data, alone=False) as live, laptop.open_ports(tmp_path) as copy:
        await backup.back_up(live, file := io.BytesIO())
        await backup.restore(copy, file)
        assert await stored(copy) == await stored(live)
        assert account in str(await stored(live))
        ok(await guest.http.post("site/account/deletion", json={"password": PASSWORD}))
        assert account not in (left := str(await stored(live)))
        assert "Kral" not in left
    assert [
        (row["name"][0], row["points"]) for row in ok(await host.http.get(f"{season}/table"))["rows"]
    ] == [("#", 200), ("C", 20)]


@pytest.mark.slow
async def test_a_season_outlives_a_room_that_ages(tmp_path):
    async with open_venue(tmp_path, "serve", "--ageing-speed=21") as venue:
        async with venue.hall() as hall:
            season = await new_season(venue.host, hall)
            await score(hall, Ali=4, Zümrüdüanka=2)
            await hall.order(room.ShowNames(ids=[hall.member("Zümrüdüanka")], shown=False))
            await shows(venue.host, f"{season}/table", **{"Ali": 100, "#2": 50})
        for days in (4, 1):
            await let_days_pass(venue, days)
        assert ok(await venue.host.http.get("rooms")) == []
        assert ok(await venue.host.http.get(season))["evenings"][0]["aged"]
        await shows(venue.host, f"{season}/table", **{"Ali": 100, "#2": 50})
    assert "Zümrüdüanka".encode() not in b"".join(path.read_bytes() for path in venue.data.iterdir())
