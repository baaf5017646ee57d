"""What each screen is told. Nothing here reads the seed."""

from collections.abc import Iterable, Iterator
from typing import cast

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.room.views import RunSeat
from vampir_common.contracts.run.bus import SPECTATOR
from vampir_common.room.audiences import EVERYONE, SCREENS, STAGE, of_member
from vampir_common.room.game import ViewEntry
from vampir_common.room.tables import of_table
from vampir_defence.contracts.terms import MOST_GUESTS
from vampir_defence.siege.contracts.terms import CLASSES, HERO, SiegePhase
from vampir_defence.siege.contracts.views import OwnTable, SiegeInfo, SiegePhaseView, TableRank, TableRow
from vampir_defence.siege.rules.hall import Hall

LEADERS = 10


def game_entries(hall: Hall) -> Iterator[ViewEntry]:
    room, tables, sizes = hall.room, hall.tables, hall.tables.sizes()
    phase = cast("SiegePhase", room.phase_name)
    yield EVERYONE, "phase", SiegePhaseView(id=room.phase, name=phase, round=hall.wave)
    yield (
        EVERYONE,
        "siege",
        SiegeInfo(rules=hall.rules, waves=hall.rules.waves, hero=HERO, classes=[*CLASSES]),
    )
    if phase == "lobby":
        return
    rows = [
        TableRank(
            **tables.named(table), rank=rank, score=hall.status[table].score, falls=hall.status[table].falls
        )
        for table, rank in hall.ranked().items()
    ]
    for row in rows:
        table, status = tables.all[row["id"]], hall.status[row["id"]]
        yield of_table(table.id), "team", OwnTable(**row, of=len(rows))
        yield of_table(table.id), "team_names", [room.seats[member].name for member in table.seats]
        live = TableRow(
            **row,
            number=table.number,
            run=hall.run_of(table) if status.seats else None,
            guests=sizes[table.id],
            cleared=status.cleared,
            lives=status.lives,
            enemies=status.enemies,
            bosses=status.bosses,
            danger=status.danger,
        )
        yield SCREENS, f"tables/{table.id}", live
    yield STAGE, "leaders", rows[:LEADERS]
    if hall.featured in sizes:
        yield SCREENS, "featured", hall.featured
    if phase == "final":
        yield EVERYONE, "game", room.game
        yield EVERYONE, "podium", podium(rows)


def seat_entries(hall: Hall, seat: SeatId) -> Iterator[ViewEntry]:
    """Of the member whose own seat it is. One for whom a crowded table has no room looks on."""
    if place := hall.tables.place_of(seat):
        table, index = place
        if min(index, MOST_GUESTS - 1) < hall.status[table.id].seats:
            run = RunSeat(id=hall.run_of(table), seat=index if index < MOST_GUESTS else SPECTATOR)
            yield of_member(seat), "run", run


def podium(rows: Iterable[TableRank]) -> list[TableRank]:
    return [row for row in rows if row["rank"] <= 3 and row["score"]][:LEADERS]
