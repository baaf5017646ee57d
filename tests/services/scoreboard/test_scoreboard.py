import csv
import io

import pytest

from tests import quiz_hall
from tests.hall import FIVE
from tests.registry import GAMES
from vampir_common.contracts.room import commands as room
from vampir_gateway.sheet import standings_sheet


def rows(standings):
    return [(row["rank"], row["name"], row["points"], row["gained"]) for row in standings["rows"]]


async def test_points_follow_the_seat_through_a_rematch_a_rename_and_a_kick(hall):
    first = await hall.play_five()
    await hall.order(room.Rematch())
    await hall.order(room.Rename(member=hall.member("Gül"), name="Çiçek"))
    for command in (room.Kick, room.Readmit):
        await hall.order(command(member=hall.member("Can")))
    await hall.start({"Ali": "vampire"} | dict.fromkeys(["Can", "Çiçek", "Fatma", "Mehmet"], "villager"))
    assert hall.desk.view["show"]["game"] == first
    await hall.order(room.RemoveSeat(seat=hall.seat("Ali")))

    second = await hall.host.finished(hall.desk.view["show"]["game"], "standings")
    assert second["games"] == 2
    assert rows(second) == [
        (1, "Çiçek", 2, 1),
        (1, "Fatma", 2, 1),
        (3, "Can", 2, 1),
        (4, "Ali", 1, 0),
        (4, "Mehmet", 1, 1),
    ]
    winners = [(1, "Çiçek", 1, 1), (1, "Fatma", 1, 1), (3, "Ali", 1, 1), (3, "Can", 1, 1)]
    assert rows(await hall.host.finished(first, "standings")) == [*winners, (5, "Mehmet", 0, 0)]


async def test_the_sheet_is_as_turkish_excel_expects_it(hall):
    game = await hall.play_five()
    await hall.host.finished(game, "standings")
    sheet = await hall.host.http.get(f"games/{game}/standings.csv")
    assert sheet.content.startswith("\ufeffSıra;İsim;Puan;Son oyun\r\n1;Fatma;1;1\r\n".encode())


@pytest.mark.parametrize(
    ("name", "guarded"),
    [
        *(
            (name, True)
            for name in ["=1+1", "+90 5", "-a", "@a", "007", "3.5", "1-2", "#N/A", "Mart 3", "DOĞRU", "true"]
        ),
        *((name, False) for name in ["#12", "Şule", "Masa 3", 'Ali; "Can"', "Eylül", "a,b"]),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, guarded):
    row = {"id": "a", "name": name, "rank": 1, "points": 1, "gained": 1}
    standings = {"in_wins": True, "played": [], "bonuses": [], "rows": [row]}
    sheet = standings_sheet(GAMES, standings, "tr").decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(sheet), delimiter=";"))[1] == ["1", "'" * guarded + name, "1", "1"]


async def test_a_quizs_thousands_weigh_as_much_as_one_game_of_vampir(hall):
    await hall.join(*FIVE)
    await quiz_hall.play_three(hall)
    for command in (room.Rematch(), room.ChooseGame(game="vampir")):
        await hall.order(command)
    await hall.start({"Ali": "vampire"} | dict.fromkeys(["Can", "Gül", "Fatma", "Mehmet"], "villager"))
    await hall.order(room.RemoveSeat(seat=hall.seat("Ali")))
    standings = await hall.host.finished(game := hall.desk.view["show"]["game"], "standings")
    assert standings["kinds"] == ["quiz", "vampir"]
    assert [
        (row["rank"], row["name"], row["merit"], row["by_game"]["vampir"]) for row in standings["rows"][:3]
    ] == [(1, "Gül", 145, 1), (2, "Ali", 100, 0), (3, "Can", 70, 1)]
    sheet = (await hall.host.http.get(f"games/{game}/standings.csv?lang=en")).content.decode("utf-8-sig")
    assert sheet.splitlines()[0::3][:2] == [
        "Rank,Name,Quiz,Vampir,Overall,Last game",
        "3,Can,0,1,70,70",
    ]
