"""What counts as a game on the evening's board, and which points may be added."""

from tests import quiz_hall
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room


async def last_standings(hall):
    return await hall.host.finished(hall.desk.view["show"]["game"], "standings")


async def sheet(hall, language):
    game = (await last_standings(hall))["game"]
    answer = await hall.host.http.get(f"games/{game}/standings.csv?lang={language}")
    return answer.content.decode("utf-8-sig").splitlines()


async def win_at_once(hall, roles):
    await hall.start(roles)
    await hall.order(room.RemoveSeat(seat=hall.seat("Mehmet")))


async def test_a_row_counts_the_games_that_it_played_and_an_unplayed_game_is_none(hall):
    await hall.start(FIVE)
    await hall.order(room.EndEarly())
    standings = await last_standings(hall)
    assert (standings["games"], standings["kinds"], standings["rows"]) == (0, [], [])

    await hall.order(room.Rematch())
    await win_at_once(hall, FIVE)
    await hall.order(room.Rematch())
    await win_at_once(hall, FIVE | {"Ece": "villager"})
    await hall.order(room.Rematch())
    await hall.join("Nur")
    await quiz_hall.load(hall)
    await hall.order(room.Start())
    await hall.order(room.EndEarly())
    standings = await last_standings(hall)
    assert (standings["games"], standings["kinds"]) == (2, ["vampir"])
    assert {row["name"]: (row["points"], row["games"]) for row in standings["rows"]} == {
        **dict.fromkeys(["Ali", "Can", "Fatma", "Gül"], (2, 2)),
        "Ece": (1, 1),
        "Mehmet": (0, 2),
    }


async def test_the_sheet_has_the_boards_columns_and_no_sum_of_different_games(hall):
    await quiz_hall.play_three(hall)
    ali = (await last_standings(hall))["rows"][0]["points"]
    assert (await sheet(hall, "en"))[:2] == ["Rank,Name,Quiz,Overall,Last game", f"1,Ali,{ali},100,100"]

    for command in (room.Rematch(), room.ChooseGame(game="vampir")):
        await hall.order(command)
    await win_at_once(hall, FIVE)
    lines = await sheet(hall, "tr")
    assert lines[:2] == ["Sıra;İsim;Yarışma;Vampir;Genel;Son oyun", f"1;Ali;{ali};1;200;100"]
    assert lines[-1] == "5;Mehmet;;0;0;0"
    assert {row["points"] for row in (await last_standings(hall))["rows"]} == {0, 1}
