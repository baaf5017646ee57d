"""The frames that pass between a page and a gateway for a run. Pings and refusals are a room's."""

from typing import Any, Literal

from typing_extensions import TypedDict

from vampir_common.contracts.base import Frozen, Id, RoomId
from vampir_common.contracts.room.commands import Secret
from vampir_common.contracts.socket import Counter, PageFrameBase, PongFrame, RefusedFrame

Control = Literal["solo", "shared", "hall"]
"""Who sets a run's pace: its player, any of its players, or only a service."""


class Pace(Frozen):
    speed: Literal[1, 2, 3, 4] = 1
    paused: bool = False


class Play(PageFrameBase):
    """The first frame, in place of `hello`. A cookie says who the player is."""

    t: Literal["play"] = "play"
    run: Id
    page: Id
    """Random, and kept for as long as the page counts its orders."""
    resuming: bool = False
    """The page showed the run a moment ago, so a wave need not be paused for it."""
    room: RoomId | None = None
    """For the run of a room's table, in place of the cookie."""
    token: Secret | None = None
    """With `room`: a guest's, as in `hello`. With none the page looks on, as a TV or a desk does."""


class GiveOrder(PageFrameBase):
    t: Literal["order"] = "order"
    n: Counter
    """Rises with each order or pace of a page. Sending the last number again repeats its answer."""
    order: dict[str, Any]


class SetPace(PageFrameBase):
    t: Literal["pace"] = "pace"
    n: Counter
    pace: Pace


class Steer(PageFrameBase):
    """A `batched` order. It is never answered."""

    t: Literal["steer"] = "steer"
    order: dict[str, Any]


RunPageFrame = Play | GiveOrder | SetPace | Steer


class WholeFrame(TypedDict):
    """Starts from nothing. The game says what its `frame` holds."""

    t: Literal["whole"]
    seat: int
    """The page's place among the run's players, or -1 if it only looks on."""
    frame: Any


class RunFrame(TypedDict):
    """Builds on those before."""

    t: Literal["frame"]
    frame: Any


class PaceFrame(TypedDict):
    t: Literal["pace"]
    pace: Pace


class RunAnswerFrame(TypedDict):
    """Follows the frame that shows the order, once the order is in the journal."""

    t: Literal["answer"]
    n: int
    refusal: str | None
    """The game's own word, or a `Refusal`."""


class WaitingFrame(TypedDict):
    """No arena plays the run just now. A whole frame follows when one does."""

    t: Literal["waiting"]


RunServerFrame = WholeFrame | RunFrame | PaceFrame | RunAnswerFrame | WaitingFrame | RefusedFrame | PongFrame
