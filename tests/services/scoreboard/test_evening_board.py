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
    assert lines[:2] == ["Sıra;İsim;Yarışma;Vampir;Genel;Son oyun", f"1;Ali;{ali};1;170;70"]
    assert lines[-1] == "5;Mehmet;;0;0;0"
    assert {row["points"] for row in (await last_standings(hall))["rows"]} == {0, 1}


async def test_a_bonus_or_a_weight_is_in_the_very_next_answer(hall):
    async def ask(ending=""):
        return await hall.host.http.get(f"rooms/{hall.card.id}/standings{ending}")

    await hall.join("Ali", "Gül", "Can", "Nur")
    await hall.order(room.GiveBonus(id="hat", to=hall.member("Nur"), points=60, reason="The hat"))
    await hall.order(room.ShowNames(ids=[hall.member("Nur")], shown=False))
    early = await ask()
    assert [row["merit"] for row in early.json()["rows"]] == [60]
    assert "Nur" not in early.text

    game = await quiz_hall.play_three(hall)
    await hall.order(room.SetWeight(game=game, weight=0.5))
    lines = (await ask(".csv?lang=en")).content.decode("utf-8-sig").splitlines()
    assert lines[0] == "Rank,Name,Quiz,Overall,Last game,Quiz (1) ×0.5,Bonus"
    assert lines[1].endswith(",0,60,0,0,60")
    assert await last_standings(hall) == (await ask()).json()
    part = (await ask(f"?top=1&seat={hall.member('Can')}")).json()
    assert ([row["merit"] for row in part["rows"]], part["seats"]) == ([60, 0], 4)
