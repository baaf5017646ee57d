"""Who stands where. A table scores the mean of its players, and in Survival lasting longer comes first."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from vampir_common import names
from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.ranks import merit_at, ranks
from vampir_common.room.state import Room
from vampir_quiz.contracts.views import Leader
from vampir_quiz.rules.contest import Contest
from vampir_quiz.rules.scoring import rounded

MOST_ON_THE_PODIUM = 10
"""Ties can put a whole room there."""

Ranking = dict[SeatId, Leader]
"""Best first."""


@dataclass(frozen=True)
class Rankings:
    players: Ranking
    seats: Ranking
    tables: dict[MemberId, SeatId]
    """In groups: where each member sits."""

    def renamed(self, room: Room) -> "Rankings":
        """Under the public names of the moment."""
        players, seats = (
            {seat: leader | {"name": room.seats[seat].name} for seat, leader in ranked.items()}
            for ranked in (self.players, self.seats)
        )
        return Rankings(players, seats, self.tables)


def of_contest(contest: Contest) -> Rankings:
    present = contest.room.present.values()
    players = _ranked(contest, ((member.id, [member.id]) for member in present))
    if contest.room.seating != "groups":
        return Rankings(players, players, {})
    return Rankings(players, of_seats(contest), {one.id: one.seat for one in present if one.seat})


def of_seats(contest: Contest) -> Ranking:
    return _ranked(contest, ((seat.id, seat.members) for seat in contest.room.seats.values()))


def best(leaders: Iterable[Leader], count: int) -> list[Leader]:
    """If the list ends within a tie, its last says how many more there are."""
    rest = iter(leaders)
    shown = sorted(islice(rest, count), key=lambda one: (one["rank"], names.alphabetical(one["name"])))
    if more := sum(one["rank"] == shown[-1]["rank"] for one in rest):
        shown[-1] = shown[-1] | {"more": more}
    return shown


def podium(seats: Ranking) -> list[Leader]:
    placed = (seat for seat in seats.values() if seat["rank"] <= 3 and _has_won_anything(seat, seats))
    return best(placed, MOST_ON_THE_PODIUM)


def merit(leader: Leader, seats: Ranking) -> int:
    return merit_at(leader["rank"], len(seats)) if _has_won_anything(leader, seats) else 0


def _has_won_anything(leader: Leader, seats: Ranking) -> bool:
    """Points, or in Survival just a longer life than someone's."""
    return bool(leader["points"]) or leader["rank"] < next(reversed(seats.values()))["rank"]


def _ranked(contest: Contest, sides: Iterable[tuple[SeatId, list[MemberId]]]) -> Ranking:
    gains = contest.closed.gains if contest.closed else {}
    now: dict[SeatId, tuple[float, int]] = {}
    before: dict[SeatId, tuple[float, int]] = {}
    for seat, members in sides:
        if players := {member: contest.players[member] for member in members if member in contest.players}:
            lasted = max(player.out_at or math.inf for player in players.values())
            points = sum(player.points for player in players.values())
            earlier = points - sum(gains.get(member, 0) for member in players)
            now[seat] = lasted, rounded(points, len(players))
            before[seat] = math.inf if lasted == contest.number else lasted, rounded(earlier, len(players))
    seats, rank, was = contest.room.seats, ranks(now), ranks(before)
    return {
        seat: Leader(
            id=seat,
            name=seats[seat].name,
            rank=rank[seat],
            points=now[seat][1],
            gained=now[seat][1] - before[seat][1],
            was=was[seat],
            out=now[seat][0] < math.inf,
        )
        for seat in sorted(now, key=lambda seat: (rank[seat], seats[seat].order))
    }
