"""Adds a finished game to a room's standings. Pure."""

from vampir_common import names
from vampir_common.contracts.room.events import GameFinished, Score
from vampir_common.contracts.standings import Standing, Standings
from vampir_common.ranks import ranks

FULL_MERIT = 100


def standings_after(before: Standings | None, finished: GameFinished) -> Standings:
    before = before or Standings(game="", games=0, kinds=[], rows=[])
    rows = {row["id"]: row | {"gained": 0, "gained_merit": 0} for row in before["rows"]}
    if not finished.played:
        return before | {"game": finished.game, "rows": list(rows.values())}
    for seat, score in finished.scores.items():
        rows[seat] = _with_score(rows.get(seat), seat, score, finished.kind)
    for seat, rank in ranks({seat: row["merit"] for seat, row in rows.items()}).items():
        rows[seat] |= {"rank": rank, "points": rows[seat]["by_game"].get(finished.kind, 0)}
    return Standings(
        game=finished.game,
        games=before["games"] + 1,
        kinds=list(dict.fromkeys([*before["kinds"], finished.kind])),
        rows=sorted(rows.values(), key=lambda row: (row["rank"], names.alphabetical(row["name"]))),
    )


def _with_score(row: Standing | None, seat: str, score: Score, kind: str) -> Standing:
    merit = FULL_MERIT * bool(score.points) if score.merit is None else score.merit
    by_game = dict(row["by_game"]) if row else {}
    by_game[kind] = by_game.get(kind, 0) + score.points
    return Standing(
        id=seat,
        name=score.name,
        rank=0,
        games=1 + (row["games"] if row else 0),
        merit=merit + (row["merit"] if row else 0),
        by_game=by_game,
        points=0,
        gained=score.points,
        gained_merit=merit,
    )
