"""Adds a finished game to a room's standings. Pure."""

from vampir_common import names
from vampir_common.contracts.room.events import GameFinished
from vampir_common.contracts.standings import Standing, Standings


def standings_after(before: Standings | None, finished: GameFinished) -> Standings:
    rows = {row["id"]: Standing(**{**row, "gained": 0}) for row in (before["rows"] if before else [])}
    for seat, score in finished.scores.items():
        points = score.points + (rows[seat]["points"] if seat in rows else 0)
        rows[seat] = Standing(id=seat, name=score.name, rank=0, points=points, gained=score.points)

    ranked = sorted(rows.values(), key=lambda row: (-row["points"], names.alphabetical(row["name"])))
    first_with: dict[int, int] = {}
    for place, row in enumerate(ranked, start=1):
        row["rank"] = first_with.setdefault(row["points"], place)
    return Standings(game=finished.game, games=(before["games"] if before else 0) + 1, rows=ranked)
