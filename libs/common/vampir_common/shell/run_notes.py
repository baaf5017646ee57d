"""What passes through the store between runs and the community service."""

from vampir_common.contracts.run.scores import Note
from vampir_common.ports.indexes import INDEX, sortable
from vampir_common.ports.store import Key, Values

NOTES = f"{INDEX}site:notes"
STRETCHES = f"{INDEX}site:stretches"
REVIVED = "site:revived"
"""By receipt. Each is written with the first save that shows its revival, and deleted when that is paid."""


def of_run(player: str, run: str) -> str:
    """What the names of a run's notes and stretches begin with."""
    return f"{player}:{run}:"


def entry_of(note: Note) -> Values:
    name = of_run(note.player, note.run or "") + sortable(note.scored.score.points if note.scored else 0)
    return {(NOTES, name): note.model_dump_json()}


def stretch_key(player: str, run: str, start: int) -> Key:
    return STRETCHES, of_run(player, run) + sortable(start)


def part_key(run: str, part: str) -> Key:
    """Of a replay's blob."""
    return "site:replays", f"{run}.{part}"
