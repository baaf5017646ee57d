"""The ground that every contract stands on."""

from types import ModuleType
from typing import Annotated, ClassVar

from pydantic import BaseModel, ConfigDict, StringConstraints

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
RoomId = Id
GameId = Id
MemberId = Id
SeatId = Id
Millis = int
"""An instant as Unix time, or a span, in milliseconds."""
DAY: Millis = 86_400_000


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Command(Frozen):
    """A request, named in the imperative."""

    model_config = ConfigDict(strict=True)
    timeless: ClassVar[bool] = False
    """Means the same in any phase, so it is never too late."""
    type: str


class HostCommand(Command):
    """Only the room's owner or a co-host may send it."""


class FloorCommand(HostCommand):
    """A floor helper may send it too."""


class PlayerCommand(Command):
    """Only a phone may send it."""


class TimerCommand(Command):
    """Only a service that keeps time may send it."""

    timeless = True


class Event(Frozen):
    """A fact, named in the past tense. Events are stored, so their shape is a format."""

    transient: ClassVar[bool] = False
    """It is shown and never stored, so nothing but a view may follow from it."""
    type: str


def models_in(module: ModuleType) -> dict[str, type[BaseModel]]:
    """Those that the module defines, by name."""
    return {
        name: model
        for name, model in vars(module).items()
        if isinstance(model, type) and issubclass(model, BaseModel) and model.__module__ == module.__name__
    }
