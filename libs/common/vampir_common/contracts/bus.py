"""The messages that pass between services, and their subjects."""

import zlib
from dataclasses import dataclass, field
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import ConfigDict, Field, SerializeAsAny, TypeAdapter

from vampir_common.contracts.base import Command, Millis, RoomId
from vampir_common.contracts.http import Vitals
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.senders import Sender

T = TypeVar("T")

PARTITIONS = range(16)
"""Part of the journal's format: a room's partition never changes."""
RUN_MARK = "~"
"""Begins a run's name in the journal. No room's id has it."""

STANDINGS_SUBJECT = "ask.standings"
STORY_SUBJECT = "ask.story"


def share_of(name: str) -> int:
    """The partition whose lease covers a room or a run."""
    return zlib.crc32(name.encode()) % len(PARTITIONS)


def journal_name(run: str) -> str:
    return RUN_MARK + run


def partition_of(room: RoomId) -> int:
    """In the journal. Runs lie in as many partitions again, where nothing that walks rooms looks."""
    return share_of(room.removeprefix(RUN_MARK)) + len(PARTITIONS) * room.startswith(RUN_MARK)


@dataclass(frozen=True, slots=True, kw_only=True)
class Envelope:
    """A command on its way to the engine, sent again until it is answered."""

    t: Literal["order"] = "order"
    room: RoomId
    sender: Sender
    command: SerializeAsAny[Command]
    stamp: Millis
    """When it reached the gateway."""
    phase: int = 0
    page: str = ""
    n: int = 0
    ticket: str = ""
    """Names the answer. The timer gives none: it reads its answers in the journal."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Subscribe:
    """Asks for a viewer's whole view."""

    t: Literal["look"] = "look"
    room: RoomId
    viewer: Sender
    gateway: str
    ticket: str


@dataclass(frozen=True, slots=True, kw_only=True)
class PresenceReport:
    """Who is online at one gateway. Its answer, an update even if empty, is the room's heartbeat."""

    t: Literal["attendance"] = "attendance"
    room: RoomId
    gateway: str
    online: list[Sender]


Message = Annotated[Envelope | Subscribe | PresenceReport, Field(discriminator="t")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Changes:
    """How a room's views changed. Each text is one JSON object, encoded once for a whole audience."""

    moves: dict[Sender, list[str]] = field(default_factory=dict)
    """Viewers whose audiences changed, with all that they now belong to. With none, they are sent away."""
    wipes: dict[str, str] = field(default_factory=dict)
    """For those who left an audience."""
    patches: dict[str, str] = field(default_factory=dict)
    """For those who stayed."""
    wholes: dict[str, str] = field(default_factory=dict)
    """For those who entered, or are being welcomed."""
    routine: bool = False
    """Only taps and arrivals, so whoever is sent many such patches may get them a few at a time."""
    may_wait: list[str] = field(default_factory=list)
    """Audiences whose patch is not worth waking a hall for."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Update:
    """All that one turn of the engine has to tell the gateways, sent after its commit is stored."""

    epoch: int
    """Rises whenever an engine takes the room up. 0 stands outside the sequence, and only refuses."""
    serial: int
    """Rises by one with each update of an epoch."""
    changes: Changes = field(default_factory=Changes)
    welcomes: dict[str, list[str]] = field(default_factory=dict)
    """A subscription's ticket, and the viewer's audiences."""
    rebuffs: dict[str, Refusal] = field(default_factory=dict)
    """A subscription's ticket, and why it gets no view."""
    answers: list[tuple[str, int, Refusal | None]] = field(default_factory=list)
    """An envelope's ticket, number and refusal."""
    gone: bool = False
    """There is no such room, so every viewer is sent away."""


@dataclass(frozen=True, slots=True)
class Topic(Generic[T]):
    """A subject, and the type of its messages. They are encoded only to leave the process."""

    subject: str
    batch: TypeAdapter[list[T]]
    held_for: float = 0
    """Seconds: a message that follows another so soon waits for company."""


DEFERRED = ConfigDict(defer_build=True)
_MESSAGES = TypeAdapter(list[Message], config=DEFERRED)
_UPDATES = TypeAdapter(list[Update], config=DEFERRED)
_VITALS = TypeAdapter(list[Vitals], config=DEFERRED)
_TEXTS = TypeAdapter(list[str])

ENGINE_UP = Topic("notice.engine", TypeAdapter(list[int]))
"""A partition that an engine has just begun to serve, so that nobody waits to repeat a message."""
VITALS_REQUEST = Topic("notice.roll_call", _TEXTS)
"""An id, under which every running service is to say that it is `present`."""


def inbox(partition: int, messages: TypeAdapter[list[Message]] = _MESSAGES) -> Topic[Message]:
    """Anyone can publish to it. Only `Registry.inbox` knows the commands well enough to listen."""
    return Topic(f"engine.{partition}", messages)


def updates(room: RoomId) -> Topic[Update]:
    return Topic(f"room.{room}", _UPDATES)


def vitals_replies(request_id: str) -> Topic[Vitals]:
    return Topic(f"notice.present.{request_id}", _VITALS)


def alive(copy: str) -> Topic[str]:
    """Nothing is said on it. A copy listens while it runs, by which the others notice its death."""
    return Topic(f"notice.alive.{copy}", _TEXTS)


def leases_changed(service: str) -> Topic[str]:
    """Names the copy that changed its share, so that the others renew at once."""
    return Topic(f"notice.leases.{service}", _TEXTS)
