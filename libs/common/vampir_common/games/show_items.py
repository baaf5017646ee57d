"""What a game provides to stand in a show's running order."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel

from vampir_common.contracts.base import Millis
from vampir_common.contracts.room.terms import RoomSettings
from vampir_common.contracts.shows import ShowItemCheck
from vampir_common.languages import Language
from vampir_common.ports import Ports

Settings = TypeVar("Settings", bound=BaseModel)


@dataclass(frozen=True)
class Occasion:
    """Whose show it is, and for what room."""

    ports: Ports
    account: str
    seats: int
    """Its tables, or else its capacity."""
    customs: RoomSettings


@dataclass(frozen=True)
class Material:
    content: BaseModel
    """The room keeps it, and hands it to the game's `set_up_commands` when the item's turn comes."""
    media: Collection[str] = ()
    """The pictures and sounds that it names."""


async def _as_it_is(settings: BaseModel, _occasion: Occasion) -> Material:
    return Material(settings)


async def _never(_settings: BaseModel, _occasion: Occasion) -> Millis:
    return 0


@dataclass(frozen=True)
class ShowItems(Generic[Settings]):
    settings: type[Settings]
    """Saved with the show, so a new field needs a default."""
    first: Callable[[Language], Settings]
    check: Callable[[Settings, Occasion], Awaitable[ShowItemCheck]]
    """It changes nothing, since the editor asks after each edit."""
    prepare: Callable[[Settings, Occasion], Awaitable[Material]] = _as_it_is
    changed_at: Callable[[Settings, Occasion], Awaitable[Millis]] = _never
    """When what it draws from the account's library was last saved. Desks poll it, so it must be cheap."""
    usual_place: int | None = None
    """Where a new show has one among its games, the lowest first. None leaves it out."""
