"""How a game is played by bots, who see only what their screens would."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from vampir_common.contracts.base import Command
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.terms import FIRST_GAME
from vampir_common.errors import Unavailable
from vampir_common.games.ticking import Order

AnyView = Any
"""A view of whichever game the room plays. Each has a `phase`, with an `id`, a `name` and a `round`."""


@dataclass(frozen=True)
class Script:
    players: int
    groups: int | None = None
    seed: int | None = None
    pace: float = 0
    game: str = FIRST_GAME
    options: Mapping[str, str | bool] = field(default_factory=dict)
    """See `Manifest.rehearsal_options` and `rehearsal_flags`."""


class Desk(Protocol):
    @property
    def view(self) -> AnyView: ...

    async def until(self, holds: Callable[[AnyView], object]) -> AnyView: ...

    async def do(self, command: Command, phase: int | None = None) -> Refusal | None: ...


class Moderator(ABC):
    """Takes a room from its lobby to the phase called `final`."""

    summary: str
    """A sentence to format with the rehearsal's result."""

    def __init__(self, desk: Desk, script: Script, chance: Random) -> None:
        self.desk, self.script, self.chance = desk, script, chance

    @abstractmethod
    async def prepare(self) -> None:
        """Once the game is chosen and everyone is seated."""

    @abstractmethod
    async def move_on(self, view: AnyView) -> None:
        """Once the bots have acted in the view's phase."""

    @abstractmethod
    def result(self, story: Any) -> dict[str, Any]: ...

    def progress(self, stage: AnyView) -> str:
        return f"Round {stage['phase']['round']}"

    def scored_seats(self, standings: Any) -> int:
        return len(standings["rows"])

    async def wait_out(self, view: AnyView) -> None:
        """Until the phase has closed by itself, or an outage has paused it."""
        phase = view["phase"]["id"]
        await self.desk.until(lambda view: view["phase"]["id"] > phase or not view["clock"]["deadline"])

    async def order(self, command: Command, phase: int | None = None) -> None:
        refusal = await self.desk.do(command, phase)
        if refusal and refusal != "too_late":
            raise Unavailable(f"The moderator's {command.type} was refused: {refusal}.")


class RunPlayer(Protocol):
    """Plays a seat of a run by its frames."""

    def see(self, frame: Any, whole: bool) -> None: ...

    def orders(self, seat: int) -> Iterable[Order]:
        """Asked every second or two."""


@dataclass(frozen=True)
class Bots:
    move: Callable[[AnyView, Random, int], Command | None]
    """From a player's view, their own chance, and a seed that all the players share."""
    moderator: type[Moderator]
    prompt: Callable[[AnyView], Hashable] = lambda view: None
    """Changes whenever a player may have something new to do within one phase."""
    run_player: Callable[[Random], RunPlayer] | None = None
    """For a view that has a `run`. It is called in a thread, so it may load what it needs."""


def by_name(seats: Mapping[str, Any]) -> list[str]:
    return sorted(seats, key=lambda seat: seats[seat]["name"])
