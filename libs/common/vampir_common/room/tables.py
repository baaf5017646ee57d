"""A game at each table: which tables there are, who sits where, and what their results are worth."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, cycle
from typing import Any

from vampir_common.contracts.base import Event, MemberId, SeatId
from vampir_common.contracts.room.events import GroupOpened, MemberMoved, RematchCalled, Score
from vampir_common.contracts.room.tables import GuestSeated, TableId, TableOpened
from vampir_common.contracts.room.terms import MOST_GROUPS
from vampir_common.contracts.room.views import Named
from vampir_common.ranks import merit_at, ranks
from vampir_common.room import groups
from vampir_common.room.game import Events, Moment
from vampir_common.room.people import Member
from vampir_common.room.state import Room

_STARS = "Vega Altair Rigel Deneb Antares Mira Polaris Orion Lyra Atlas Mizar Alkor Elektra Maia Spika Nova"
"""Teams' names, which need no translation."""


def of_table(table: TableId) -> str:
    """The audience of those who sit at it."""
    return f"table:{table}"


@dataclass(slots=True)
class Table:
    id: TableId
    number: int
    team_name: str
    seats: list[MemberId] = field(default_factory=list)
    """Whoever leaves keeps their seat, to come back to."""


@dataclass
class Tables:
    """A game calls `deal` as it starts, `follow_room` as it settles, and `evolve` with every event."""

    room: Room
    team_size: int
    largest_team: float = math.inf
    """Late arrivals stop joining a team at this size, or at half as many again as `team_size`."""
    all: dict[TableId, Table] = field(default_factory=dict)
    at: dict[MemberId, TableId] = field(default_factory=dict)

    def deal(self, moment: Moment) -> Events:
        """Each group with a member is a table. In a room of groups, a new team becomes a group."""
        loose = self._loose()
        moment.chance.shuffle(loose)
        loose.sort(key=moment.waits_for)  # So that the absent are spread evenly.
        by_groups = self.room.seating == "groups"
        teams = []
        for _ in range(self._new_teams(len(loose))):
            teams.append(team := moment.new_id({*self.room.seats, *self.all}))
            name = self._unused_name()
            yield GroupOpened(seat=team, name=name) if by_groups else TableOpened(table=team, name=name)
        for member, team in zip(loose, cycle(teams or self._smallest_groups())):
            if by_groups:
                yield MemberMoved(member=member.id, seat=team)
            else:
                yield GuestSeated(member=member.id, table=team)
        yield from self.follow_room(moment)

    def follow_room(self, moment: Moment) -> Events:
        """After arrivals, moves and kicks. In a room of groups a late guest chooses one, as in the lobby."""
        for member in self.room.members.values():
            if member.kicked or self.room.seating == "groups":
                table = None if member.kicked else member.seat
                if table and table not in self.all:
                    yield TableOpened(table=table)
            elif not (table := self.at.get(member.id) or self._team_for(member.id)):
                table = moment.new_id({*self.room.seats, *self.all})
                yield TableOpened(table=table, name=self._unused_name())
            if table != self.at.get(member.id):
                yield GuestSeated(member=member.id, table=table)

    def evolve(self, event: Event) -> None:
        match event:
            case TableOpened():
                self.all[event.table] = Table(event.table, len(self.all) + 1, event.name)
            case GuestSeated(member=member, table=None):
                del self.at[member]
            case GuestSeated(member=member, table=str(table)):
                self.at[member] = table
                if member not in self.all[table].seats:
                    self.all[table].seats.append(member)
            case RematchCalled():
                self.all, self.at = {}, {}

    def foreseen(self) -> int:
        """How many `deal` would make."""
        return len(self._smallest_groups()) + self._new_teams(len(self._loose()))

    def sizes(self) -> Counter[TableId]:
        """Of those at which anyone sits. No other is ranked."""
        return Counter(self.at.values())

    def named(self, table: TableId) -> Named:
        """Under its public name."""
        return {"id": table, "name": self.all[table].team_name or self.room.seats[table].name}

    def place_of(self, member: MemberId) -> tuple[Table, int] | None:
        if member not in self.at or self.room.members[member].kicked:
            return None
        table = self.all[self.at[member]]
        return table, table.seats.index(member)

    def audiences(self, seat: SeatId) -> Iterator[str]:
        """For `Game.audiences`."""
        if table := seat if seat in self.all else self.at.get(seat):
            yield of_table(table)

    def ranked(self, results: Mapping[TableId, Any]) -> dict[TableId, int]:
        """The best first, and equals in the order of their opening, which no hidden name shows through."""
        rank = ranks({table: results[table] for table in self.sizes()})
        return dict(sorted(rank.items(), key=lambda one: (one[1], self.all[one[0]].number)))

    def scores(self, rank: Mapping[TableId, int], points: Mapping[TableId, int]) -> dict[SeatId, Score]:
        """For `GameFinished`: each group's, or for each individual that of their team."""
        sides = {table: table for table in rank} if self.room.seating == "groups" else self.at
        return {
            seat: Score(
                name=self.room.seats[seat].name,
                points=points[table],
                merit=merit_at(rank[table], len(rank)) if points[table] else 0,
            )
            for seat, table in sides.items()
        }

    def _loose(self) -> list[Member]:
        return [member for member in self.room.present.values() if member.seat not in self.room.groups]

    def _smallest_groups(self) -> list[SeatId]:
        occupied = (group for group in self.room.groups.values() if group.members)
        return [group.id for group in sorted(occupied, key=lambda group: len(group.members))]

    def _new_teams(self, loose: int) -> int:
        """Too few for half a team join the groups that there are."""
        if 2 * loose < self.team_size and self._smallest_groups():
            return 0
        wanted = math.ceil(loose / self.team_size)
        return min(wanted, max(MOST_GROUPS - len(self.room.groups), not self._smallest_groups()))

    def _team_for(self, member: MemberId) -> TableId | None:
        """The one that they had, or else the smallest, unless even that is large."""
        if former := next((table.id for table in self.all.values() if member in table.seats), None):
            return former
        sizes = self.sizes()
        smallest = min(self.all, key=sizes.__getitem__)
        return smallest if sizes[smallest] < min(1.5 * self.team_size, self.largest_team) else None

    def _unused_name(self) -> str:
        taken = {table.team_name for table in self.all.values()}
        names = (f"{star} {lap}" if lap > 1 else star for lap in count(1) for star in _STARS.split())
        return next(name for name in names if name not in taken and not groups.called(self.room, name))
