"""What the journal holds of a run."""

from typing import Any, Literal

from vampir_common.contracts.base import Frozen
from vampir_common.contracts.run.socket import Pace

CHECKPOINT = "checkpoint"
"""The kind of a commit that has one. Nothing before such a commit is needed."""


class Checkpoint(Frozen):
    fingerprint: str
    """Of the game's code and content. Orders are replayed only under the same."""
    save: str


class RunCommit(Frozen):
    """One with nothing else in it records how far the run has come."""

    format: Literal[1] = 1
    tick: int
    pace: Pace
    checkpoint: Checkpoint | None = None
    orders: list[tuple[int, int, dict[str, Any]]]
    """Each with its tick and seat. They all follow the checkpoint."""
    save: str | None = None
    """Later than the checkpoint, but not exact. It is for another fingerprint to go on from."""
    receipts: list[tuple[str, str, int, str | None]]
    """A seat, page, number and refusal. With a checkpoint, all that are still kept."""

    @property
    def kinds(self) -> set[str]:
        return {CHECKPOINT if self.checkpoint else "progress"}

    @property
    def last_save(self) -> str | None:
        return self.save or (self.checkpoint.save if self.checkpoint else None)
