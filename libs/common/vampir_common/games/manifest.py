"""All that the rest of the program may know of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from types import UnionType

    from fastapi import APIRouter
    from typer import Typer

    from vampir_common.contracts.base import Command
    from vampir_common.contracts.run.scores import Outcome
    from vampir_common.contracts.site.terms import MemberTier
    from vampir_common.games.bots import Bots
    from vampir_common.games.reporting import Reporter
    from vampir_common.games.show_items import ShowItems
    from vampir_common.games.story import Storyteller
    from vampir_common.games.ticking import Conducting, Order, Simulation
    from vampir_common.languages import Language
    from vampir_common.ports.store import Store
    from vampir_common.room.game import Game
    from vampir_common.room.state import Room


class BaseManifest:
    """Every process imports every manifest, so each method imports its part only when it is called."""

    id: ClassVar[str]
    """As it is stored and sent."""
    backed_up: ClassVar[Sequence[str]] = ()
    """Its namespaces, of the store or of blobs, that a backup holds. A last `*` stands for any ending."""
    route_prefixes: ClassVar[Sequence[str]] = ()
    """How the paths of its routes start. If it says, a gateway loads them only when one is asked for."""

    @property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    def routes(self) -> Sequence[APIRouter]:
        """A gateway serves them under `/api`."""
        return []

    def avatars(self) -> Mapping[str, MemberTier]:
        """The figures that an account may show as its own, with the tier that each needs on a public site."""
        return {}

    async def erase_account(self, store: Store, account: str, player: str | None) -> None:
        """Deletes what its routes keep for an account that is gone. It may be cut short and repeated."""

    def subcommands(self) -> Typer | None:
        """They are added to `vampir` itself, at every start."""
        return None

    def protocol_types(self) -> Mapping[str, Any]:
        """What its screens need besides its commands, by the name that TypeScript knows each by."""
        return {}

    def protocol_constants(self) -> Mapping[str, object]:
        """The limits and lists that its screens need, for the `constants.ts` in their folder."""
        return {}


class Manifest(BaseManifest, ABC):
    """Of a game that a room plays.

    It lies beside the game's `contracts` and `rules`, the only modules whose classes a snapshot may hold.
    """

    titles: ClassVar[Mapping[Language, str]]
    """The heading of its column in an export."""
    points_are_wins: ClassVar[bool] = False
    """If so, an evening of this game alone is ranked by points, and merit only parts equals."""
    rehearsal_options: ClassVar[Mapping[str, Sequence[str]]] = {}
    """Its own options of `vampir rehearse`, each with its choices. The first is the default."""
    rehearsal_flags: ClassVar[Mapping[str, str]] = {}
    """Its own switches of `vampir rehearse`, each with its help."""
    rehearsal_shorthand: ClassVar[str | None] = None
    """The help of `vampir rehearse --ID N`, if that shall stand for `--game ID --groups N`."""

    @abstractmethod
    def commands(self) -> UnionType:
        """No `type` may be the room's, or that of another class in another game."""

    @abstractmethod
    def events(self) -> UnionType:
        """No `type` may be the room's, or that of another class in another game."""

    @abstractmethod
    def rules(self, room: Room) -> Game: ...

    @abstractmethod
    def storyteller(self) -> Storyteller: ...

    @abstractmethod
    def bots(self) -> Bots: ...

    def reporter(self) -> Reporter:
        from vampir_common.games.reporting import Reporter, scores_only

        return Reporter(scores_only)

    def copied_settings(self) -> Mapping[str, type[Command]]:
        """The commands that set a rehearsal up like the real room, by the event that has their fields."""
        return {}

    def show_items(self) -> ShowItems[Any] | None:
        """None keeps the game out of shows."""
        return None

    def rehearsal_fault(self, players: int, groups: int | None) -> str | None:
        """Why `vampir rehearse` cannot play with so many."""
        return None


class ArenaManifest(BaseManifest, ABC):
    """Of a game that ticks. The arena service plays its runs."""

    quests: ClassVar[Sequence[str]] = ()
    """Each earns an account one Life Token, once."""

    @property
    @abstractmethod
    def tick_ms(self) -> int: ...

    @abstractmethod
    def load(self) -> None:
        """Does at once what makes the first call of the others slow. Any thread may call it, and again."""

    @abstractmethod
    def orders(self) -> UnionType: ...

    @abstractmethod
    def simulation(self, save: str) -> Simulation: ...

    @abstractmethod
    def presence(self, *, present: bool) -> Order:
        """What a run of several players is told when one has been away a while, and when they are back."""

    def conducting(self) -> Conducting:
        """Only if a room's game plans runs of it."""
        raise NotImplementedError

    @abstractmethod
    def recorded(self, progress: str | None, save: str, seat: int) -> str:
        """A player's progress, with what a run has reached. Recording a save twice changes nothing."""

    @abstractmethod
    def outcome(self, save: str) -> Outcome: ...

    @abstractmethod
    def revival(self, receipt: str, after: int) -> Order:
        """Undoes the defeat that follows that many revivals, and no other. A repeat changes nothing."""
