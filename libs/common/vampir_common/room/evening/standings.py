"""Ranks an evening from its ledger."""

import math
from collections import defaultdict
from collections.abc import Set

from vampir_common import names
from vampir_common.contracts.base import SeatId
from vampir_common.contracts.room.evening import Named
from vampir_common.contracts.room.events import Score
from vampir_common.contracts.standings import PlayedGame, Share, Standing, Standings
from vampir_common.ranks import ranks
from vampir_common.room.evening.awards import awards_of
from vampir_common.room.evening.ledger import CountedGame, Ledger

FULL_MERIT = 100


def standings_of(ledger: Ledger, win_kinds: Set[str]) -> Standings:
    """`win_kinds` are the kinds of game in which a point is a win."""
    played, bonuses = ledger.played, ledger.in_force
    rows = _rows(ledger)
    in_wins = not bonuses and all(game.finished.kind in win_kinds and game.weight == 1 for game in played)
    # The mean of a table's guests is no number of wins.
    in_wins &= all(game.finished.scores.keys() <= rows.keys() for game in played)
    _rank(rows, ledger.kicked, in_wins=in_wins)
    return Standings(
        game=next(reversed(ledger.games), ""),
        games=len(played),
        played=[
            PlayedGame(game=one.finished.game, kind=one.finished.kind, weight=one.weight) for one in played
        ],
        kinds=list(dict.fromkeys(game.finished.kind for game in played)),
        in_wins=in_wins,
        rows=sorted(rows.values(), key=lambda row: (row["rank"], names.alphabetical(row["name"]))),
        seats=len(rows),
        bonuses=[ledger.bonus(bonus) for bonus in bonuses],
        awards=awards_of(ledger),
        revision=ledger.revision,
    )


def _rows(ledger: Ledger) -> dict[SeatId, Standing]:
    rows: dict[SeatId, Standing] = {}
    by_tables, played = ledger.by_tables, ledger.played

    def row(seat: SeatId) -> Standing:
        return rows.get(seat) or rows.setdefault(seat, _blank(ledger.named(seat)))

    for game in played:
        scores: defaultdict[SeatId, list[Score]] = defaultdict(list)
        for seat, score in game.finished.scores.items():
            scores[ledger.row_of(seat, game.homes.get(seat)) if by_tables else seat].append(score)
        for seat, theirs in scores.items():
            _add(row(seat), game, theirs)
    for bonus in ledger.in_force:
        to = row(ledger.row_of(bonus.given.to, bonus.home) if by_tables else bonus.given.to)
        to["bonus"] += bonus.given.points
        to["merit"] += bonus.given.points
    for member in sorted(ledger.last_homes, key=lambda one: names.alphabetical(ledger.names[one])):
        if member not in ledger.kicked and (table := rows.get(ledger.row_of(member))):
            table["members"].append(ledger.named(member))
    for one in rows.values() if played else ():
        one["points"] = one["by_game"].get(played[-1].finished.kind, 0)
        if last := one["shares"].get(next(reversed(ledger.games))):
            one["gained"], one["gained_merit"] = last["points"], last["counted"]
    return rows


def _blank(seat: Named) -> Standing:
    return Standing(
        **seat,
        rank=0,
        place=None,
        games=0,
        merit=0,
        shares={},
        bonus=0,
        by_game={},
        points=0,
        gained=0,
        gained_merit=0,
        members=[],
    )


def _add(row: Standing, game: CountedGame, scores: list[Score]) -> None:
    merit = _rounded(sum(map(_merit, scores)) / len(scores))
    points = _rounded(sum([one.points for one in scores]) / len(scores))
    share = Share(points=points, merit=merit, counted=_rounded(merit * game.weight))
    row["shares"][game.finished.game] = share
    row["games"] += 1
    row["merit"] += share["counted"]
    row["by_game"][game.finished.kind] = row["by_game"].get(game.finished.kind, 0) + points


def _merit(score: Score) -> int:
    return FULL_MERIT * bool(score.points) if score.merit is None else score.merit


def _rank(rows: dict[SeatId, Standing], kicked: Set[SeatId], *, in_wins: bool) -> None:
    scores = {seat: (row["points"] * in_wins, row["merit"]) for seat, row in rows.items()}
    places = ranks({seat: score for seat, score in scores.items() if seat not in kicked})
    for seat, rank in ranks(scores).items():
        rows[seat]["rank"], rows[seat]["place"] = rank, places.get(seat)


def _rounded(number: float) -> int:
    """Halves go up, as a guest would reckon it."""
    return math.floor(number + 0.5)
