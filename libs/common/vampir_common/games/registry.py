"""The games of a deployment, and the contracts that take in the commands and events of them all."""

from collections.abc import Iterable, Iterator
from dataclasses import make_dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, create_model

from vampir_common.contracts import bus, socket
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.room.commands import RoomCommand, ServiceCommand
from vampir_common.contracts.room.events import RoomEvent
from vampir_common.contracts.room.talk import TalkEvent
from vampir_common.contracts.run.socket import RunPageFrame
from vampir_common.games.manifest import ArenaManifest, BaseManifest, Manifest


class Registry:
    """Each contract is built once, by a process that needs it."""

    def __init__(self, manifests: Iterable[BaseManifest]) -> None:
        self.all = list(manifests)
        self.ticking = {game.id: game for game in self.all if isinstance(game, ArenaManifest)}
        self._manifests = {game.id: game for game in self.all if isinstance(game, Manifest)}
        self.win_kinds = frozenset(game.id for game in self if game.points_are_wins)

    def __iter__(self) -> Iterator[Manifest]:
        """The games that a room plays."""
        return iter(self._manifests.values())

    def __getitem__(self, game: str) -> Manifest:
        return self._manifests[game]

    @cached_property
    def page_command(self) -> Any:
        """The type of whatever a page may ask."""
        return _tagged("type", RoomCommand, *(game.commands() for game in self))

    @cached_property
    def page_frame(self) -> TypeAdapter[socket.Hello | socket.Do | socket.Ping | RunPageFrame]:
        do = create_model("Do", __base__=socket.Do, command=(self.page_command, ...))
        return TypeAdapter(_tagged("t", socket.Hello, do, socket.Ping, RunPageFrame))

    @cached_property
    def commit(self) -> type[Commit]:
        event = _tagged("type", RoomEvent, TalkEvent, *(game.events() for game in self))
        return create_model("Commit", __base__=Commit, events=(list[event], ...))  # type: ignore[valid-type]

    def inbox(self, partition: int) -> bus.Topic[bus.Message]:
        """`bus.inbox`, for listening to."""
        return bus.inbox(partition, self._messages)

    @cached_property
    def _messages(self) -> TypeAdapter[list[bus.Message]]:
        command = _tagged("type", RoomCommand, ServiceCommand, *(game.commands() for game in self))
        envelope = make_dataclass(
            "Envelope", [("command", command)], bases=(bus.Envelope,), frozen=True, slots=True, kw_only=True
        )
        message = _tagged("t", envelope, bus.Subscribe, bus.PresenceReport)
        return TypeAdapter(list[message], config=bus.DEFERRED)  # type: ignore[valid-type]


def _tagged(tag: str, *members: Any) -> Any:
    return Annotated[reduce(or_, members), Field(discriminator=tag)]
