"""The frames that pass between a page and a gateway."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, StringConstraints
from typing_extensions import TypedDict

from vampir_common.contracts.base import Command, Frozen, Id, MemberId, Millis, RoomId
from vampir_common.contracts.refusals import Refusal

Screen = Literal["player", "stage", "desk"]
Counter = Annotated[int, Field(ge=0, lt=2**53)]


class PageFrameBase(Frozen):
    model_config = ConfigDict(strict=True)


class Hello(PageFrameBase):
    """The first frame. A player proves who they are with `token`; the desk, with its cookie."""

    t: Literal["hello"] = "hello"
    room: RoomId
    screen: Screen
    page: Id
    """Random, and kept for as long as the page counts its commands."""
    token: Annotated[str, StringConstraints(min_length=16, max_length=128)] | None = None
    member: MemberId | None = None
    """With `desk`: sees and acts as that member's phone would."""


class Do(PageFrameBase):
    t: Literal["do"] = "do"
    n: Counter
    """Rises with each command of a page. Sending a number again repeats its answer."""
    phase: Counter
    command: Command
    """`Registry.page_frame` narrows it to those that a page may send."""


class Ping(PageFrameBase):
    t: Literal["ping"] = "ping"


class ViewFrame(TypedDict):
    """`view` starts from nothing and `patch` from the view so far.

    Parts apply in order. A key names a field of the view, or one entry of it as `field/id`; null deletes.
    """

    t: Literal["view", "patch"]
    parts: list[dict[str, Any]]


class AnswerFrame(TypedDict):
    """Follows the patch that the command caused, once the command is in the journal."""

    t: Literal["answer"]
    n: int
    refusal: Refusal | None


class RefusedFrame(TypedDict):
    """Refuses a frame that was no readable command, or the whole connection."""

    t: Literal["refused"]
    refusal: Refusal


class PongFrame(TypedDict):
    t: Literal["pong"]
    now: Millis


ServerFrame = ViewFrame | AnswerFrame | RefusedFrame | PongFrame

CLOSE_REFUSED = 4400
"""The connection was refused for good; the close reason names the refusal."""
CLOSE_TRY_AGAIN = 4429
