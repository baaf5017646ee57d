"""What the journal holds."""

from typing import Literal

from pydantic import SerializeAsAny

from vampir_common.contracts.base import Event, Frozen, Millis
from vampir_common.contracts.room.senders import Sender

ERASED = "room_erased"
"""The kind of event in a room's very last commit."""


class Commit(Frozen):
    """The events of one turn of the engine. One with none records that an engine took the room up.

    `Registry.commit` is the subclass that can read one.
    """

    format: Literal[1] = 1
    version: int
    """Counts a room's commits from 1, with no gaps."""
    at: Millis
    """A date, by the calendar. Deadlines in the events are by the steady clock."""
    events: list[SerializeAsAny[Event]]
    receipts: list[tuple[Sender, str, int]]
    """The sender, page and number of each command behind the events."""
