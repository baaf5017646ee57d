"""A season's table, from its ledger. Pure."""

from vampir_common import names
from vampir_common.contracts.seasons import (
    SEASON_PAGE,
    WINNERS_POINTS,
    OwnEvening,
    SeasonCard,
    SeasonRow,
    SeasonTable,
)
from vampir_common.ranks import ranks
from vampir_gateway.seasons.ledger import Ledger, name_of


def whole_table(ledger: Ledger, card: SeasonCard) -> SeasonTable:
    evenings = {room: evening for room, evening in ledger.by_date() if evening.results}
    rows = []
    for regular, results in ledger.regulars().items():
        points = {place: results[room].points for place, room in enumerate(evenings) if room in results}
        best_first = sorted(points, key=lambda place: -points[place])
        counted = best_first[: card.best]
        rows.append(
            SeasonRow(
                id=regular,
                name=name_of(regular, results),
                rank=0,
                points=sum(points[place] for place in counted),
                played=len(points),
                wins=[*points.values()].count(WINNERS_POINTS),
                evenings=[*map(points.get, range(len(evenings)))],
                dropped=sorted(best_first[len(counted) :]),
            )
        )
    ranked = ranks({str(row.id): (row.points, row.wins) for row in rows})
    rows = [row.model_copy(update={"rank": ranked[str(row.id)]}) for row in rows]
    return SeasonTable(
        name=card.name,
        best=card.best,
        evenings=[one.at for one in evenings.values()],
        count=len(rows),
        rows=sorted(rows, key=lambda row: (row.rank, names.alphabetical(row.name))),
    )


def table_page(ledger: Ledger, card: SeasonCard, search: str, offset: int) -> SeasonTable:
    table, wanted = whole_table(ledger, card), names.searchable(search)
    rows = [row for row in table.rows if not wanted or wanted in names.searchable(row.name)]
    return table.model_copy(update={"count": len(rows), "rows": rows[offset : offset + SEASON_PAGE]})


def own_evenings(ledger: Ledger) -> list[OwnEvening]:
    return [
        OwnEvening(room=room, name=one.name, at=one.at, results=len(one.results), aged=one.aged)
        for room, one in ledger.by_date()
    ]
