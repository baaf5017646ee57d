"""An arena's lobby: as it is stored, what a page may ask of it, and what a page is shown."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from vampir_common.contracts.base import Frozen, Id, Millis
from vampir_common.contracts.http import Short
from vampir_defence.contracts.saves import Classes
from vampir_defence.contracts.terms import DifficultyId

FEWEST_IN_ARENA, MOST_IN_ARENA = 2, 4


@dataclass(slots=True)
class Seat:
    id: int
    player: str
    name: str
    hero: str
    classes: list[str]
    seen: Millis
    connected: bool = True
    ready: bool = False


@dataclass(slots=True)
class Match:
    run: str
    players: list[str]
    """By the run's seats, as are the names."""
    names: list[str]
    playing: bool = True


class Lobby(BaseModel):
    """It is stored, so it is a format. Its times are by the steady clock."""

    code: str
    difficulty: DifficultyId
    expires: Millis = 0
    revision: int = 0
    """Rises with each change that a page can see."""
    seats: list[Seat] = Field(default_factory=list)
    """In the order of joining. The first is the founder's."""
    joined: int = 0
    removed: list[str] = Field(default_factory=list)
    match: Match | None = None
    """The latest."""


class JoinLobby(Frozen):
    type: Literal["join"] = "join"
    name: Short
    """An account's own name takes its place."""
    hero: Id
    classes: Classes


class NewLobby(Frozen):
    founder: JoinLobby
    difficulty: DifficultyId


class ChooseTeam(Frozen):
    type: Literal["choose_team"] = "choose_team"
    hero: Id
    classes: Classes


class ChooseDifficulty(Frozen):
    type: Literal["choose_difficulty"] = "choose_difficulty"
    difficulty: DifficultyId


class SetReady(Frozen):
    type: Literal["set_ready"] = "set_ready"
    ready: bool
    difficulty: DifficultyId
    """As the player saw it. Nobody is made ready for another."""


class RemoveSeat(Frozen):
    type: Literal["remove"] = "remove"
    seat: int


class StepOut(Frozen):
    """The page is closing. Its seat is kept."""

    type: Literal["step_out"] = "step_out"


class LeaveLobby(Frozen):
    type: Literal["leave"] = "leave"


class StartMatch(Frozen):
    type: Literal["start"] = "start"


LobbyCommand = (
    JoinLobby | ChooseTeam | ChooseDifficulty | SetReady | RemoveSeat | StepOut | LeaveLobby | StartMatch
)


class SeatView(Frozen):
    id: int
    name: str
    hero: str
    classes: list[str]
    connected: bool
    ready: bool


class MatchView(Frozen):
    run: str
    names: list[str]


class LobbyView(Frozen):
    code: str
    invitation: str
    revision: int
    difficulty: DifficultyId
    seats: list[SeatView]
    """The first is the founder's."""
    you: int | None
    """The id of the asker's seat."""
    removed: bool
    """The founder has sent the asker away."""
    may_start: bool
    playing: bool
    match: MatchView | None
    """The latest, if the asker is in it."""
