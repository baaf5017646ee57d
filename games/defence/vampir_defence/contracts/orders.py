"""All that a player can do in a run. Orders are stored with their ticks, so their shape is a format."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import Id
from vampir_common.games.ticking import Order
from vampir_defence.contracts.terms import LAST_WAVE, BookId, Cell, Point, PowerId, Priority

Third = Annotated[int, Field(ge=0, le=2)]


class Build(Order):
    type: Literal["build"] = "build"
    tower: Id
    """Its class."""
    at: Cell


class Sell(Order):
    type: Literal["sell"] = "sell"
    at: Cell


class Move(Order):
    type: Literal["move"] = "move"
    at: Cell
    to: Cell


class Upgrade(Order):
    type: Literal["upgrade"] = "upgrade"
    at: Cell
    path: Third


class BuyBook(Order):
    type: Literal["buy_book"] = "buy_book"
    at: Cell
    book: BookId


class Aim(Order):
    type: Literal["aim"] = "aim"
    at: Cell | None = None
    """None is the hero."""
    priority: Priority


class Walk(Order):
    """The hero goes there by the shortest way. A page steers by sending where it shows the hero."""

    batched = True
    type: Literal["walk"] = "walk"
    to: Point


class UseAbility(Order):
    type: Literal["use_ability"] = "use_ability"


class Learn(Order):
    type: Literal["learn"] = "learn"
    branch: Third


class UsePower(Order):
    type: Literal["use_power"] = "use_power"
    power: PowerId
    at: Cell | None = None
    """For a trap or the meteor."""


class CallWave(Order):
    type: Literal["call_wave"] = "call_wave"
    wave: int
    """The one that the player means, so that a second tap calls no other. In an arena: "I am ready"."""


class Wait(Order):
    """In an arena: "I am not ready after all"."""

    type: Literal["wait"] = "wait"


class GoEndless(Order):
    type: Literal["go_endless"] = "go_endless"


class GiveUp(Order):
    """In an arena the others play on."""

    type: Literal["give_up"] = "give_up"


class ServerOrder(Order):
    by_server = True


class SetPresence(ServerOrder):
    """Of the player whose order it is. Nobody waits for one who is away."""

    type: Literal["set_presence"] = "set_presence"
    present: bool


class Revive(ServerOrder):
    """After a defeat, for a Life Token. A receipt that has been used changes nothing."""

    type: Literal["revive"] = "revive"
    receipt: Id
    after: int = 0
    """How many tokens the run has used. So one that comes late cannot undo the next defeat."""


class HallWave(ServerOrder):
    type: Literal["hall_wave"] = "hall_wave"
    wave: Annotated[int, Field(ge=1, le=LAST_WAVE)]


class HallSeat(ServerOrder):
    """Adds the next seat to a siege's table."""

    type: Literal["hall_seat"] = "hall_seat"
    seat: int


class HallEnd(ServerOrder):
    type: Literal["hall_end"] = "hall_end"


DefenceOrder = (
    Build
    | Sell
    | Move
    | Upgrade
    | BuyBook
    | Aim
    | Walk
    | UseAbility
    | Learn
    | UsePower
    | CallWave
    | GoEndless
    | GiveUp
    | Wait
    | SetPresence
    | Revive
    | HallWave
    | HallSeat
    | HallEnd
)
