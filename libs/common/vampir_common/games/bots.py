"""What every game's moderator bot has: a desk, a script and its own chance."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from vampir_cli.rehearsal.page import Page
from vampir_common.contracts.base import Command
from vampir_common.contracts.vampir.views import View
from vampir_common.errors import Unavailable


@dataclass(frozen=True)
class Script:
    players: int
    groups: int | None = None
    night: Literal["phone", "classic"] = "phone"
    seed: int | None = None
    pace: float = 0
    game: Literal["vampir", "quiz"] = "vampir"


class Moderator(ABC):
    summary: str
    """A sentence to format with the rehearsal's result."""

    def __init__(self, desk: Page, script: Script, chance: Random) -> None:
        self.desk, self.script, self.chance = desk, script, chance

    @abstractmethod
    async def prepare(self) -> None:
        """Once everyone is seated."""

    @abstractmethod
    async def move_on(self, view: View) -> None:
        """Once the bots have acted in the view's phase."""

    @abstractmethod
    def result(self, story: Any) -> dict[str, Any]: ...

    async def order(self, command: Command, phase: int | None = None) -> None:
        refusal = await self.desk.do(command, phase)
        if refusal and refusal != "too_late":
            raise Unavailable(f"The moderator's {command.type} was refused: {refusal}.")


def by_name(seats: dict[str, Any]) -> list[str]:
    return sorted(seats, key=lambda seat: seats[seat]["name"])
