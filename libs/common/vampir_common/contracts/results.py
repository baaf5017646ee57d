"""What the scoreboard and the story service store for a finished game, and answer with."""

from dataclasses import dataclass

from vampir_common.contracts.base import RoomId

OF_ROOM = "room:"
"""Before a room's id, in place of a game's: asks the scoreboard for the standings as they are now."""


@dataclass(frozen=True, slots=True)
class Result:
    """Its names are those of the game's end, and the gateway replaces them with the room's present ones.

    So whatever has an `id` and a `name` must be a seat, and a list of seats must be in the order of their
    `number` or `rank`, if they have one, and then of their names.
    """

    room: RoomId
    json: str

    def encode(self) -> str:
        return f"{self.room} {self.json}"

    @classmethod
    def decode(cls, stored: str) -> "Result":
        return cls(*stored.split(" ", 1))
