"""What each audience is told of the room's channels, hands and reactions."""

from collections.abc import Iterator

from vampir_common.contracts.room.talk import ChannelRow, HandRow, MessageRow, ReactionRow
from vampir_common.room.audiences import EVERYONE, FLOOR, STAGE, of_member
from vampir_common.room.game import Game, ViewEntry
from vampir_common.room.state import Room
from vampir_common.room.talk import access


def channel_entries(room: Room, game: Game) -> Iterator[ViewEntry]:
    for channel in access.open_channels(room, game):
        row = ChannelRow(id=channel.id, kind=channel.kind)
        if channel.name:
            row["name"] = channel.name
        if channel.overheard == "screens" or (channel.overheard and not room.settings.host_plays):
            row["overheard"] = channel.overheard
        if channel.alone:
            row["alone"] = True
        yield access.readers_of(channel.id), f"channels/{channel.id}", row
        yield access.writers_of(channel.id), f"writable/{channel.id}", True
    yield access.HUSHED, "hushed", True
    if access.is_quiet(room, game):
        yield EVERYONE, "quiet", True


def message_entries(room: Room, channel: str) -> Iterator[ViewEntry]:
    log, readers = room.talk.logs.get(channel), access.readers_of(channel)
    for n, message in log.messages.items() if log else ():
        row = MessageRow(channel=channel, n=n, by=room.seats[message.member].named(), text=message.text)
        if group := room.groups.get(message.group or ""):
            row["group"] = group.name
        yield readers, f"messages/{channel}.{n}", row


def hand_entries(room: Room, game: Game) -> Iterator[ViewEntry]:
    for member in room.talk.muted:
        yield FLOOR, f"muted/{member}", True
        yield of_member(member), "silenced", True
    for member, n in room.talk.hands.items():
        # Whoever is taken out of the game in the middle of a phase has no more say in it.
        if access.may_signal(room, game, room.members[member]):
            row = HandRow(id=member, name=room.seats[member].name, n=n)
            if group := room.groups.get(room.members[member].seat or ""):
                row["group"] = group.name
            yield STAGE, f"hands/{member}", row
            yield of_member(member), "hand", True


def reaction_entries(room: Room) -> Iterator[ViewEntry]:
    for n, reaction in room.talk.reactions.latest.items():
        row = ReactionRow(emote=reaction.emote, name=room.seats[reaction.member].name, at=reaction.at)
        yield access.REACTIONS, f"reactions/{n}", row
