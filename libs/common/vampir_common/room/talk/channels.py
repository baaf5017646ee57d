"""The terms in which a game says who may talk to whom."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal

from vampir_common.contracts.room.talk import ChannelKind
from vampir_common.contracts.room.views import Named


@dataclass(frozen=True, slots=True)
class Channel:
    """Whoever may read it gets its latest messages, so one that must start clean needs a new id."""

    id: str
    kind: ChannelKind
    name: str = ""
    overheard: Literal["screens", "moderator"] | None = "moderator"
    """The audience that reads it besides its members."""
    alone: bool = False


ROOM = Channel("room", "room", overheard="screens")
_TABLE = "table."


def of_table(table: Named) -> Channel:
    return Channel(_TABLE + table["id"], "table", table["name"])


def outlasts_games(channel: str, groups: Container[str]) -> bool:
    return channel == ROOM.id or (channel.startswith(_TABLE) and channel.removeprefix(_TABLE) in groups)


@dataclass(frozen=True, slots=True)
class Voice:
    """What a member may do now. It must follow from what that member knows."""

    writes: tuple[Channel, ...] = ()
    only_reads: tuple[Channel, ...] = ()

    @property
    def reads(self) -> tuple[Channel, ...]:
        return self.writes + self.only_reads

    @property
    def at_table(self) -> tuple[Channel, ...]:
        return tuple(channel for channel in self.writes if channel.kind == "table")
