"""The ground that every contract stands on."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
RoomId = Id
GameId = Id
MemberId = Id
SeatId = Id
Millis = int
"""An instant as Unix time, or a span, in milliseconds."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class Command(Frozen):
    """An order, named in the imperative."""

    model_config = ConfigDict(strict=True)
    type: str


class HostCommand(Command):
    """Only a host of the room may send it."""


class PlayerCommand(Command):
    """Only a phone may send it."""


class TimerCommand(Command):
    """Only the timer service may send it."""


class Event(Frozen):
    """A fact, named in the past tense. Events are stored, so their shape is a format."""

    type: str
