"""A season's results, and whose each is. Pure, and stored as it is, so it is a format."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations

from pydantic import BaseModel, Field

from vampir_common.contracts.base import Millis, RoomId, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.seasons import MOST_EVENINGS, MOST_RESULTS, WINNERS_POINTS
from vampir_common.contracts.standings import Standings
from vampir_common.errors import Refuse

Accounts = Mapping[RoomId, Mapping[SeatId, str]]
"""Of the guests who were signed in. They are kept apart, so that a ledger holds no account."""

_ALIAS = re.compile(r"#\d+")


class Result(BaseModel):
    regular: int
    name: str
    """Empty while the room shows a number in its place."""
    points: int
    recognised: bool = False
    """It has been matched by its account, which happens once, so that a host's split stands."""
    erased: bool = False
    """The season's host has erased the name, and the room's is not taken again."""


class Evening(BaseModel):
    name: str = ""
    at: Millis
    aged: bool = False
    results: dict[SeatId, Result] = Field(default_factory=dict)


class Ledger(BaseModel):
    evenings: dict[RoomId, Evening] = Field(default_factory=dict)
    regulars_made: int = 0
    apart: set[tuple[int, int]] = Field(default_factory=set)
    """Pairs that the host has told apart, the lower first."""

    def by_date(self) -> list[tuple[RoomId, Evening]]:
        return sorted(self.evenings.items(), key=lambda one: one[1].at)

    def regulars(self) -> dict[int, dict[RoomId, Result]]:
        """Each one's results, the earliest first."""
        found = defaultdict[int, dict[RoomId, Result]](dict)
        for room, evening in self.by_date():
            for result in evening.results.values():
                found[result.regular][room] = result
        return dict(found)

    def accounts_by_regular(self, accounts: Accounts) -> dict[int, set[str]]:
        found = defaultdict[int, set[str]](set)
        for room, evening in self.evenings.items():
            for seat, account in accounts.get(room, {}).items():
                if result := evening.results.get(seat):
                    found[result.regular].add(account)
        return found

    def new_regular(self) -> int:
        self.regulars_made += 1
        return self.regulars_made


def name_of(regular: int, results: Mapping[RoomId, Result]) -> str:
    """The latest. A name hidden on one evening must not be told by another."""
    return [*results.values()][-1].name if all(one.name for one in results.values()) else f"#{regular}"


def add_evening(ledger: Ledger, room: RoomId, at: Millis) -> None:
    results = sum(len(evening.results) for evening in ledger.evenings.values())
    if len(ledger.evenings) >= MOST_EVENINGS or results >= MOST_RESULTS:
        raise Refuse(Refusal.SEASON_FULL)
    ledger.evenings[room] = Evening(at=at)


def drop_evening(ledger: Ledger, room: RoomId) -> None:
    ledger.evenings.pop(room, None)


def age_evening(ledger: Ledger, room: RoomId) -> None:
    ledger.evenings[room].aged = True


def record(
    ledger: Ledger, room: RoomId, name: str, at: Millis | None, standings: Standings, accounts: Accounts
) -> None:
    """Takes an evening's standings as they are now, without those who were put out."""
    evening, rows = ledger.evenings[room], [row for row in standings["rows"] if row["place"]]
    totals = {row["id"]: row["points"] if standings["in_wins"] else row["merit"] for row in rows}
    best, before = max(totals.values(), default=0), evening.results
    evening.name, evening.at, evening.results = name, at or evening.at, {}
    for row in rows:
        result = before.get(row["id"]) or Result(regular=ledger.new_regular(), name="", points=0)
        result.name = "" if result.erased or _ALIAS.fullmatch(row["name"]) else row["name"]
        result.points = _points(totals[row["id"]], best, won=row["place"] == 1)
        evening.results[row["id"]] = result
    _recognise(ledger, room, accounts)


def _points(total: int, best: int, *, won: bool) -> int:
    """A share of the winner's, so an evening of one game weighs as much as one of five."""
    if total <= 0:
        return 0
    return WINNERS_POINTS if won else min(WINNERS_POINTS - 1, round(WINNERS_POINTS * total / best))


def _recognise(ledger: Ledger, room: RoomId, accounts: Accounts) -> None:
    regulars, known = ledger.regulars(), defaultdict[str, list[Result]](list)
    for other, evening in ledger.by_date():
        for seat, account in accounts.get(other, {}).items():
            if other != room and seat in evening.results:
                known[account].append(evening.results[seat])
    for seat, account in accounts.get(room, {}).items():
        result = ledger.evenings[room].results.get(seat)
        if result and not result.recognised:
            result.recognised = True
            for earlier in known[account]:
                if regulars[earlier.regular].keys().isdisjoint(regulars[result.regular]):
                    _join(ledger, regulars, {earlier.regular, result.regular})
                    break


def merge(ledger: Ledger, groups: Iterable[Collection[int]]) -> None:
    regulars = ledger.regulars()
    for group in groups:
        # Those that are missing were merged a moment ago, by a second tap or at another desk.
        present = regulars.keys() & group
        rooms = [room for regular in present for room in regulars[regular]]
        if not present:
            raise Refuse(Refusal.NO_SUCH_REGULAR)
        if len(rooms) > len(set(rooms)):
            raise Refuse(Refusal.SAME_EVENING)
        _join(ledger, regulars, present)


def _join(ledger: Ledger, regulars: dict[int, dict[RoomId, Result]], group: set[int]) -> None:
    kept, *others = sorted(group)
    for other in others:
        for room, result in regulars.pop(other).items():
            result.regular, regulars[kept][room] = kept, result
    pairs = ([kept if one in group else one for one in pair] for pair in ledger.apart)
    ledger.apart = {(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]}


def keep_apart(ledger: Ledger, group: Collection[int]) -> None:
    ledger.apart.update(combinations(sorted(ledger.regulars().keys() & group), 2))


def split(ledger: Ledger, regular: int, room: RoomId) -> None:
    """One evening's result becomes a regular of its own."""
    results = _results_of(ledger, regular)
    if room in results and len(results) > 1:
        results[room].regular = ledger.new_regular()
        ledger.apart.add((regular, results[room].regular))


def disown(ledger: Ledger, room: RoomId, seat: SeatId) -> None:
    """The guest says that the account on their phone was not theirs."""
    result = ledger.evenings[room].results.get(seat)
    if result and result.recognised:
        result.regular, result.recognised = ledger.new_regular(), False


def erase_name(ledger: Ledger, regular: int) -> None:
    for result in _results_of(ledger, regular).values():
        result.name, result.erased = "", True


def erase_guest(ledger: Ledger, room: RoomId, seat: SeatId) -> None:
    """On every evening that is known to be theirs."""
    if result := ledger.evenings[room].results.get(seat):
        erase_name(ledger, result.regular)


def _results_of(ledger: Ledger, regular: int) -> dict[RoomId, Result]:
    if results := ledger.regulars().get(regular):
        return results
    raise Refuse(Refusal.NO_SUCH_REGULAR)
