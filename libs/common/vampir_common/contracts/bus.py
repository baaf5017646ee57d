"""The messages that pass between services, and their subjects."""

import zlib
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from vampir_common.contracts.base import Frozen, Millis, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.commands import RoomCommand, ServiceCommand
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.vampir.commands import VampirCommand

PARTITIONS = range(16)
"""Part of the journal's format: a room's partition never changes."""

STANDINGS_SUBJECT = "ask.standings"
STORY_SUBJECT = "ask.story"
ENGINE_UP_SUBJECT = "notice.engine"
"""Carries a partition that an engine has just begun to serve, so that nobody waits to repeat a letter."""
ROLL_CALL_SUBJECT = "notice.roll_call"
"""Carries the subject on which every running service is to report."""


def partition_of(room: RoomId) -> int:
    return zlib.crc32(room.encode()) % len(PARTITIONS)


def inbox_subject(partition: int) -> str:
    return f"engine.{partition}"


def update_subject(room: RoomId) -> str:
    return f"room.{room}"


class Order(Frozen):
    """A command on its way to the engine, sent again until it is answered."""

    t: Literal["order"] = "order"
    room: RoomId
    sender: Sender
    command: Annotated[RoomCommand | VampirCommand | ServiceCommand, Field(discriminator="type")]
    stamp: Millis
    """When it reached the gateway."""
    phase: int = 0
    page: str = ""
    n: int = 0
    ticket: str = ""
    """Names the answer. The timer gives none: it reads its answers in the journal."""


class Look(Frozen):
    """Asks for a viewer's whole view."""

    t: Literal["look"] = "look"
    room: RoomId
    viewer: Sender
    gateway: str
    ticket: str


class Attendance(Frozen):
    """Who is online at one gateway. Its answer, an update even if empty, is the room's heartbeat."""

    t: Literal["attendance"] = "attendance"
    room: RoomId
    gateway: str
    online: list[Sender]


Letter = Order | Look | Attendance
LETTERS: TypeAdapter[list[Letter]] = TypeAdapter(list[Annotated[Letter, Field(discriminator="t")]])
"""One message to an engine."""


class Changes(Frozen):
    """How a room's views changed. Each text is one JSON object, encoded once for a whole audience."""

    moves: dict[Sender, list[str]] = Field(default_factory=dict)
    """Viewers whose audiences changed, with all that they now belong to."""
    wipes: dict[str, str] = Field(default_factory=dict)
    """For those who left an audience."""
    patches: dict[str, str] = Field(default_factory=dict)
    """For those who stayed."""
    wholes: dict[str, str] = Field(default_factory=dict)
    """For those who entered, or are being welcomed."""


class Update(Frozen):
    """All that one turn of the engine has to tell the gateways, sent after its commit is stored."""

    epoch: int
    """Rises whenever an engine takes the room up. 0 stands outside the sequence, and only refuses."""
    serial: int
    """Rises by one with each update of an epoch."""
    changes: Changes = Changes()
    welcomes: dict[str, list[str]] = Field(default_factory=dict)
    """A look's ticket, and the viewer's audiences."""
    rebuffs: dict[str, Refusal] = Field(default_factory=dict)
    """A look's ticket, and why it gets no view."""
    answers: list[tuple[str, int, Refusal | None]] = Field(default_factory=list)
    """An order's ticket, number and refusal."""
