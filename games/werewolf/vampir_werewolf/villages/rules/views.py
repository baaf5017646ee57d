"""What each screen is told of the hall. A village's own entries go only to its table."""

from collections.abc import Iterable, Iterator

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.room.tables import TableId
from vampir_common.room.audiences import DESK, EVERYONE, MODERATOR, SCREENS, STAGE, of_member
from vampir_common.room.game import ViewEntry
from vampir_common.room.tables import of_table
from vampir_werewolf.contracts.views import House
from vampir_werewolf.rules import deck, public_views, secret_views
from vampir_werewolf.villages.contracts.views import HallPhaseView, OwnTable, VillageRow
from vampir_werewolf.villages.rules import flow, scoring
from vampir_werewolf.villages.rules.hall import Hall, Village

WATCHING = "watching"
LATEST_NEWS = 3


def audiences(hall: Hall, seat: SeatId) -> Iterator[str]:
    yield from hall.tables.audiences(seat)
    if hall.watches(seat):
        yield WATCHING
    if village := hall.village_of(seat):
        yield from (_in(village, audience) for audience in secret_views.audiences(village.play, seat))


def game_entries(hall: Hall) -> Iterator[ViewEntry]:
    phase = HallPhaseView(id=hall.room.phase, name=hall.phase, round=hall.round)
    if hall.on_stage:
        phase["on_stage"] = True
    if hall.of_finalists:
        phase["finalists"] = True
    yield EVERYONE, "phase", phase
    if any(village.play.extra_time for village in hall.active()):
        yield DESK, "extra", True
    for table in hall.tables.all:
        if village := hall.villages.get(table):
            yield from _village_entries(hall, village)
        elif hall.phase == "gathering":
            yield from _gathering_entries(hall, table)


def seat_entries(hall: Hall, seat: SeatId) -> Iterator[ViewEntry]:
    if village := hall.village_of(seat):
        yield from _addressed(hall, village, public_views.seat_entries(village.play, seat))
        yield from _addressed(hall, village, secret_views.seat_entries(village.play, seat))


def choice_entries(hall: Hall, seat: SeatId) -> Iterator[ViewEntry]:
    if village := hall.village_of(seat):
        yield from _addressed(hall, village, public_views.choice_entries(village.play, seat))
        yield from _addressed(hall, village, secret_views.choice_entries(village.play, seat))
    if bets := hall.bets.get(seat):
        yield SCREENS, f"wagers/{seat}", dict(bets)
        for table, on in bets.items():
            yield of_member(seat), f"bets/{table}", on


def _gathering_entries(hall: Hall, table: TableId) -> Iterator[ViewEntry]:
    seats = sorted((hall.room.seats[one] for one in flow.at_table(hall, table)), key=lambda seat: seat.order)
    if seats:
        houses = [House(id=seat.id, name=seat.name, alive=True) for seat in seats]
        yield from _table_entries(hall, _row(hall, table, houses), houses)


def _village_entries(hall: Hall, village: Village) -> Iterator[ViewEntry]:
    play, seats = village.play, hall.room.seats
    yield from _addressed(hall, village, public_views.game_entries(play))
    yield from _addressed(hall, village, secret_views.game_entries(play))
    houses = [public_views.house(play, seat) for seat in play.by_name(play.cast)]
    row = _row(hall, village.id, houses)
    row["phase"], row["vampires"] = play.phase, deck.vampires_in(play.deck)
    row["caught"] = sum(
        not one.alive and one.is_vampire and play.is_public(seat) for seat, one in play.cast.items()
    )
    if play.day.accused and play.phase != "waiting":
        row["accused"] = seats[play.day.accused].named()
    if play.ending:
        row["winner"] = play.ending.winner
        if play.ending.winner:
            row["best"] = seats[scoring.best_first(play)[0]].named()
    yield from _table_entries(hall, row, houses)
    latest = range(len(play.log))[-LATEST_NEWS:]
    yield SCREENS, f"village_news/{village.id}", [public_views.news(play, index) for index in latest]


def _table_entries(hall: Hall, row: VillageRow, houses: list[House]) -> Iterator[ViewEntry]:
    table = row["id"]
    mates = [hall.room.seats[house["id"]].named() for house in houses]
    yield (
        of_table(table),
        "own_table",
        OwnTable(id=table, name=row["name"], number=row["number"], mates=mates),
    )
    yield STAGE, f"villages/{table}", row
    yield WATCHING, f"villages/{table}", row
    yield SCREENS, f"village_houses/{table}", houses


def _row(hall: Hall, table: TableId, houses: list[House]) -> VillageRow:
    return VillageRow(
        id=table,
        name=hall.tables.named(table)["name"],
        number=hall.tables.all[table].number,
        seats=len(houses),
        living=sum(house["alive"] for house in houses),
        vampires=0,
        caught=0,
        phase="gathering",
    )


def _addressed(hall: Hall, village: Village, entries: Iterable[ViewEntry]) -> Iterator[ViewEntry]:
    """Whatever a game by itself would tell its desk is dropped."""
    for audience, key, value in entries:
        if audience in (EVERYONE, STAGE):
            to = audience if hall.on_stage else of_table(village.id)
            yield to, "village_phase" if key == "phase" else key, value
        elif audience not in (DESK, MODERATOR):
            yield (
                audience if audience.startswith(("seat:", "member:")) else _in(village, audience),
                key,
                value,
            )


def _in(village: Village, audience: str) -> str:
    return f"{audience}@{village.id}"
