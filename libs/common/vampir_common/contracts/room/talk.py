"""Text channels, raised hands and reactions: their words, commands, events and views."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from vampir_common.contracts.base import Event, FloorCommand, MemberId, Millis, PlayerCommand, SeatId
from vampir_common.contracts.room.evening import Named

LONGEST_MESSAGE = 280
LATEST_MESSAGES = 40
"""Of each channel."""

ChannelKind = Literal["room", "table", "team", "out"]
"""`team` is a secret one. `out` is for those who are out of the game."""
ChannelId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.-]{1,100}$")]
Emote = Literal["heart", "laugh", "gasp", "doubt", "cheer"]


class Say(PlayerCommand):
    """It names its channel, so that words meant for one can never land in another."""

    type: Literal["say"] = "say"
    timeless = True
    channel: ChannelId
    text: str


class RaiseHand(PlayerCommand):
    type: Literal["raise_hand"] = "raise_hand"
    raised: bool


class React(PlayerCommand):
    type: Literal["react"] = "react"
    timeless = True
    emote: Emote


class LowerHand(FloorCommand):
    """With no `member`, everyone's."""

    type: Literal["lower_hand"] = "lower_hand"
    timeless = True
    member: MemberId | None = None


class Mute(FloorCommand):
    """A muted guest still reads, but neither writes, raises a hand nor reacts."""

    type: Literal["mute"] = "mute"
    timeless = True
    member: MemberId
    muted: bool


class DeleteMessage(FloorCommand):
    """In a channel that this desk reads."""

    type: Literal["delete_message"] = "delete_message"
    timeless = True
    channel: ChannelId
    n: Annotated[int, Field(ge=0, lt=2**53)]


GuestsTalk = Say | RaiseHand | React
TalkCommand = GuestsTalk | LowerHand | Mute | DeleteMessage


class MessageSent(Event):
    type: Literal["message_sent"] = "message_sent"
    channel: str
    member: MemberId
    group: SeatId | None = None
    text: str
    at: Millis


class MessageDeleted(Event):
    type: Literal["message_deleted"] = "message_deleted"
    channel: str
    n: int


class MuteSet(Event):
    type: Literal["mute_set"] = "mute_set"
    member: MemberId
    muted: bool


class HandRaised(Event):
    type: Literal["hand_raised"] = "hand_raised"
    member: MemberId
    at: Millis


class HandLowered(Event):
    type: Literal["hand_lowered"] = "hand_lowered"
    member: MemberId


class Reacted(Event):
    type: Literal["reacted"] = "reacted"
    transient = True
    member: MemberId
    emote: Emote
    at: Millis


TalkEvent = MessageSent | MessageDeleted | MuteSet | HandRaised | HandLowered | Reacted


class ChannelRow(TypedDict):
    id: str
    kind: ChannelKind
    name: NotRequired[str]
    """Its table's."""
    overheard: NotRequired[Literal["screens", "moderator"]]
    """Who reads it besides its members."""
    alone: NotRequired[Literal[True]]
    """It reaches no other seat."""


class MessageRow(TypedDict):
    channel: str
    n: int
    """Counts this channel's messages, and no other's."""
    by: Named
    group: NotRequired[str]
    text: str


class HandRow(Named):
    n: int
    """The lowest was raised first."""
    group: NotRequired[str]


class ReactionRow(TypedDict):
    emote: Emote
    name: str
    at: Millis


class TalkView(TypedDict, total=False):
    # Whoever reads a channel
    channels: dict[str, ChannelRow]
    messages: dict[str, MessageRow]

    # Everyone
    quiet: Literal[True]
    """The game allows nobody a hand or a reaction just now."""

    # A member
    writable: dict[str, Literal[True]]
    """By channel."""
    hushed: Literal[True]
    """The game allows them no hand and no reaction just now."""
    silenced: Literal[True]
    """A host has muted them."""
    hand: Literal[True]

    # The stage and the desk
    hands: dict[MemberId, HandRow]

    # The TV, and phones that stand in for it
    reactions: dict[str, ReactionRow]

    # Every desk
    muted: dict[MemberId, Literal[True]]
