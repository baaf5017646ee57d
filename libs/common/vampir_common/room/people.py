"""The members of a room, and the seats that they play in."""

from dataclasses import dataclass, field
from typing import Literal

from vampir_common import names
from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.views import Named


@dataclass(slots=True)
class Member:
    """A person with a phone."""

    id: MemberId
    name: str
    phone: Sender
    seat: SeatId | None = None
    """A kicked member keeps it, to come back to."""
    finished_in: SeatId | None = None
    """Their seat when the last game ended."""
    kicked: bool = False
    phones_replaced: int = 0
    asked_for: SeatId | None = None
    name_overruled: bool = False
    """A host has hidden or changed their name or their group's, so any that they type awaits approval."""

    @property
    def phoneless(self) -> bool:
        return not senders.is_player(self.phone)


@dataclass(slots=True)
class Seat:
    """What holds a role and a score. Its members decide for it together."""

    id: SeatId
    given_name: str
    alias: str
    members: list[MemberId] = field(default_factory=list)
    by_player: bool = False
    mask: Literal["pending", "hidden"] | None = None
    withdrawn: bool = False
    """Its guest has been kicked, or it is a closed group whose name another has taken."""
    name: str = field(init=False)
    """The public name, for every screen and file."""
    order: tuple[str, str] = field(init=False)

    def __post_init__(self) -> None:
        self.publish_name()

    @property
    def shown(self) -> bool:
        return not self.mask and not self.withdrawn

    def publish_name(self) -> None:
        self.name = self.given_name if self.shown else self.alias
        self.order = names.alphabetical(self.name)

    def named(self) -> Named:
        return {"id": self.id, "name": self.name}
