"""The ceremony's steps. They follow from the standings of the moment, so a late change shows in them too."""

from collections.abc import Iterator

from vampir_common import names
from vampir_common.contracts.room.evening import CeremonyStep, Named, Place
from vampir_common.contracts.standings import Standings
from vampir_common.room.state import Room

_ORDER = ("opening", "award", "third", "second", "drumroll", "champion", "everyone")


def script(room: Room, standings: Standings) -> list[CeremonyStep]:
    return list(_steps(room, standings))


def revealed(steps: list[CeremonyStep], cued: str) -> list[CeremonyStep]:
    """Up to the cued step. If a kick or a new weight has done away with that, those before its sort."""
    ids = [step["id"] for step in steps]
    if cued in ids:
        return steps[: ids.index(cued) + 1]
    return [step for step in steps if _sort(step["id"]) < _sort(cued)]


def _sort(step: str) -> int:
    return _ORDER.index(step.partition(":")[0])


def _steps(room: Room, standings: Standings) -> Iterator[CeremonyStep]:
    yield {"id": "opening"}
    for award in standings["awards"]:
        winners = _public(room, award["winners"])
        yield {"id": f"award:{award['game']}:{award['feat']}", "award": award | {"winners": winners}}
    for step, rank in (("third", 3), ("second", 2), ("champion", 1)):
        if place := _place(room, standings, rank):
            if rank == 1:
                yield {"id": "drumroll"}
            yield {"id": step, "place": place}
    yield {"id": "everyone"}


def _place(room: Room, standings: Standings, rank: int) -> Place | None:
    rows = [row for row in standings["rows"] if row["place"] == rank]
    total = rows[0]["points" if standings["in_wins"] else "merit"] if rows else 0
    if total <= 0:
        return None
    place = Place(
        rank=rank,
        seats=_public(room, [Named(id=row["id"], name=row["name"]) for row in rows]),
        total=total,
        members=_public(room, rows[0]["members"]) if rank == len(rows) == 1 else [],
    )
    others = (row for row in standings["rows"] if row["place"] not in (rank, None))
    if standings["in_wins"] and any(row["points"] == total for row in others):
        place["merit"] = rows[0]["merit"]
    return place


def _public(room: Room, seats: list[Named]) -> list[Named]:
    now = [room.seats[seat["id"]].named() if seat["id"] in room.seats else seat for seat in seats]
    return sorted(now, key=lambda seat: names.alphabetical(seat["name"]))
