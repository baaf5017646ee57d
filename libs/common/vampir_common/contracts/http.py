"""The bodies of the HTTP API."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from vampir_common.contracts.base import Frozen, Id, Millis, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.terms import FIRST_GAME, Capacity, Duty, Heading

CODE_LENGTH = 6
LONGEST_SHORT_TEXT = 256

Short = Annotated[str, StringConstraints(max_length=LONGEST_SHORT_TEXT)]
ServiceName = Literal["gateway", "engine", "timer", "scoreboard", "story", "arena", "community"]


class NewRoom(Frozen):
    capacity: Capacity = 12
    game: Id = FIRST_GAME
    name: Heading = ""


class RoomCard(Frozen):
    id: RoomId
    code: str
    opened_at: Millis
    address: str
    """Where guests reach the server."""
    join_url: str


class MyRoom(RoomCard):
    """A room in a host's own list."""

    name: str = ""
    show: str | None = None
    """The one that it runs."""
    duty: Duty
    pinned: bool
    dormant: bool
    erase_at: Millis | None
    """When a dormant room that is not pinned will be erased."""


class RoomNaming(Frozen):
    name: Heading


class Pinning(Frozen):
    pinned: bool


class Vitals(Frozen):
    """One running copy of a service. A figure that is not its business is None."""

    service: ServiceName
    process: str
    started_at: Millis
    ready: bool
    loop_lag: Millis
    """The longest that its process kept work waiting in the last minute."""
    partitions: int | None = None
    rooms: int | None = None
    sockets: int | None = None
    runs: int | None = None


class Health(Frozen):
    now: Millis
    broker: bool
    store: bool
    partitions: int
    """How many the copies of each service but gateway and community should hold between them."""
    services: list[Vitals]


class Refused(Frozen):
    refusal: Refusal
