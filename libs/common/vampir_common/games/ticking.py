"""What a game that ticks must provide to the arena service."""

from collections.abc import Sequence
from typing import ClassVar, Protocol

from vampir_common.contracts.base import Frozen
from vampir_common.contracts.room.tables import RunsPlanned


class Order(Frozen):
    """A player's input to a simulation."""

    batched: ClassVar[bool] = False
    """It is steering: nobody waits for its answer, and it is stored with whatever is stored next."""
    by_server: ClassVar[bool] = False
    """No page may give it."""
    type: str


class Conducting(Protocol):
    """How the runs of a room's tables follow its plan. Pure."""

    def first_save(self, plan: RunsPlanned, run: str) -> str: ...

    def next_order(self, plan: RunsPlanned, run: str, summary: str) -> Order | None:
        """None once the run is as planned. Giving an order twice must change nothing."""


class Simulation(Protocol):
    """Pure: one save and the same orders at the same ticks give the same state on any machine."""

    @property
    def tick(self) -> int: ...

    @property
    def over(self) -> bool:
        """It stands still, unless an order takes it further."""

    @property
    def busy(self) -> bool:
        """Whether anything would be lost if the last ticks were."""

    @property
    def rests(self) -> int:
        """Rises at each moment at which `save` is exact: what is loaded from it then goes on alike."""

    @property
    def stage(self) -> int:
        """Rises whenever a later release should continue from here, and not from the last save.

        It or `rests` rises whenever `over` changes.
        """

    @property
    def wave(self) -> int:
        """The last that was called. A replay has a part for each."""

    @property
    def presence(self) -> Sequence[bool]:
        """By seat, as it was last told."""

    def summary(self) -> str:
        """A little JSON on how it stands, for a service that follows it."""

    def apply(self, player: int, order: Order) -> str | None:
        """Between two ticks. Returns why it is refused, in which case nothing has changed."""

    def step(self) -> None:
        """One tick."""

    def save(self) -> str:
        """Opens in every later release. Unless `rests` has just risen, it goes back to its stage's start."""

    def frame(self) -> bytes:
        """What has changed since the last call, as JSON for every viewer. If nothing: `{"tick":N}`."""

    def whole(self) -> bytes:
        """What a new viewer needs in place of all the frames so far. Ask right after `frame`."""
