"""The messages that pass between gateways and arenas, and their subjects."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from vampir_common.contracts.bus import DEFERRED, Topic, share_of
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.socket import GiveOrder, Pace, SetPace, Steer

SPECTATOR = -1
"""The seat of a viewer who only looks on."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Watch:
    """A page shows the run. Its gateway, which has checked the seat, repeats this every second."""

    t: Literal["watch"] = "watch"
    run: str
    ticket: str
    seat: int
    page: str
    address: str
    wants_whole: bool
    opening: bool
    """The player has only now come to the run."""
    in_hall: bool = False
    """The run plays whether it is watched or not, so no cap refuses it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Leave:
    t: Literal["leave"] = "leave"
    run: str
    ticket: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Input:
    """What a viewer sent. One with a number is sent again until it is answered."""

    t: Literal["input"] = "input"
    run: str
    ticket: str
    frame: Annotated[GiveOrder | SetPace | Steer, Field(discriminator="t")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Replaced:
    """The run's record is gone from the store."""

    t: Literal["replaced"] = "replaced"
    run: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Direct:
    """From a service, which sends it again until it is answered, so its order must bear repeating.

    With neither order nor pace it only asks for the summary, and keeps the run in play.
    """

    t: Literal["direct"] = "direct"
    run: str
    ticket: str
    seat: int = 0
    order: dict[str, Any] | None = None
    pace: Pace | None = None


RunMessage = Annotated[Watch | Leave | Input | Replaced | Direct, Field(discriminator="t")]
Answer = tuple[str, int, str | None]
"""A ticket, a number and a refusal."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RunUpdate:
    """Frames are JSON, encoded once for all viewers."""

    epoch: int = 0
    """Rises whenever an arena takes the run up. 0 stands outside the sequence, and only refuses."""
    serial: int = 0
    pace: Pace | None = None
    frame: str = ""
    whole: str = ""
    welcomes: list[str] = field(default_factory=list)
    """The tickets that get `whole` in place of `frame`."""
    answers: list[Answer] = field(default_factory=list)
    rebuffs: dict[str, Refusal] = field(default_factory=dict)
    summary: str = ""
    """`Simulation.summary`, with the answer to a `Direct`."""


_MESSAGES = TypeAdapter(list[RunMessage], config=DEFERRED)
_UPDATES = TypeAdapter(list[RunUpdate], config=DEFERRED)

ARENA_UP = Topic("notice.arena", TypeAdapter(list[int]))
"""A partition that an arena has just begun to serve."""


def arena_inbox(partition: int) -> Topic[RunMessage]:
    return Topic(f"arena.{partition}", _MESSAGES)


def inbox_of(run: str) -> Topic[RunMessage]:
    return arena_inbox(share_of(run))


def run_updates(run: str) -> Topic[RunUpdate]:
    return Topic(f"run.{run}", _UPDATES)
