"""The bodies of the HTTP API for shows, and where the store keeps them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from vampir_common.contracts.base import Frozen, Id, Millis, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.show import MOST_ITEMS, GameItem, Json, ShowFrame, SlideItem
from vampir_common.contracts.room.terms import Branding

MOST_SHOWS = 100
"""For each account."""
LARGEST_SHOW = 768 * 1024
"""Bytes of a room's copy, questions and all. It travels and is stored as one message."""

SHOWS = "shows:"
"""Followed by an account's id."""
NEWEST_SHOW = "newest_show"


class ShowPlan(ShowFrame):
    items: Annotated[
        list[Annotated[SlideItem | GameItem, Field(discriminator="kind")]], Field(max_length=MOST_ITEMS)
    ]

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        if len({item.id for item in self.items}) < len(self.items):
            raise ValueError("each item needs an id of its own")
        return self


class ShowEdit(Frozen):
    plan: ShowPlan
    revision: Annotated[int, Field(ge=0)] = 0
    """The revision that was edited, or 0 for a new show."""
    save_id: Id | None = None
    """Kept with the show, so that a client that got no reply can tell its own save from another's."""


class Show(ShowEdit):
    id: Id
    saved_at: Millis


class ShowCard(Frozen):
    """A show in a host's list."""

    id: Id
    name: str
    branding: Branding
    games: list[str]
    saved_at: Millis


class ShowTemplate(Frozen):
    plan: ShowPlan
    """What a new show begins from."""
    settings: dict[str, Json]
    """What a new item of each game begins from."""


class ShowItemCheck(Frozen):
    label: str = ""
    minutes: int | None = None
    problem: Refusal | None = None
    """No room takes the show until it is mended."""
    warning: Refusal | None = None
    """The game would not start with the show's tables, or with a full room."""


class ShowCheck(Frozen):
    items: dict[Id, ShowItemCheck]


class ShowApplying(Frozen):
    room: RoomId
