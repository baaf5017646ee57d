"""The words of a show: its running order as a host writes it, and as a room holds it."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, JsonValue, StringConstraints
from typing_extensions import TypedDict

from vampir_common.contracts.base import Frozen, Id, Millis
from vampir_common.contracts.media import Picture
from vampir_common.contracts.room.evening import Weight
from vampir_common.contracts.room.terms import MOST_GROUPS, Branding, Capacity, Heading, RoomSettings

MOST_ITEMS = 40
LONGEST_SLIDE_TEXT = 240
LONGEST_BREAK_MINUTES = 120

SlideKind = Literal["welcome", "break", "sponsor", "standings", "ceremony"]
Json = dict[str, JsonValue]


class SlideItem(Frozen):
    """Whatever holds the stage between games. An empty heading stands for the usual one."""

    id: Id
    kind: SlideKind
    heading: Heading = ""
    text: Annotated[str, StringConstraints(max_length=LONGEST_SLIDE_TEXT)] = ""
    picture: Picture | None = None
    minutes: Annotated[int, Field(ge=1, le=LONGEST_BREAK_MINUTES)] = 5
    """A break counts them down. Of any other, they only add to the show's length."""


class GameItem(Frozen):
    id: Id
    kind: Literal["game"] = "game"
    game: Id
    weight: Weight = 1
    settings: Json = Field(default_factory=dict)
    """Of the type that the game's manifest gives."""


class PreparedGame(Frozen):
    """A game item with all that it needs from its author's library. No view may show its `material`."""

    id: Id
    kind: Literal["game"] = "game"
    game: Id
    weight: float
    label: str
    material: Json


class ShowFrame(Frozen):
    """All of a show but its running order."""

    name: Heading = ""
    branding: Branding = Branding()
    capacity: Capacity
    tables: Annotated[list[Heading], Field(max_length=MOST_GROUPS)] = Field(default_factory=list)
    """With none, everyone plays alone."""
    customs: RoomSettings = RoomSettings()


class RoomShow(ShowFrame):
    """A room's own copy."""

    id: Id
    changed_at: Millis
    """When the show, or anything that it draws on, had last been saved."""
    items: Annotated[
        list[Annotated[SlideItem | PreparedGame, Field(discriminator="kind")]], Field(min_length=1)
    ]


class ShowRow(TypedDict):
    id: Id
    kind: Literal[SlideKind, "game"]
    label: str
    """A slide's heading, or what a game says of itself, such as its set's title. It may be empty."""
    game: NotRequired[str]
    weight: NotRequired[float]
    minutes: NotRequired[int]
    """Of a break."""
    played: NotRequired[Literal[True]]


class RunningOrder(TypedDict):
    show: Id
    changed_at: Millis
    items: list[ShowRow]
    at: Id | None
    """The item last stepped to."""
    on_stage: bool
    """That item is a slide that is up, or a game that has been set up and not started."""
