"""Who may read and write which channel now. A channel's messages go to its own audience, and to no other."""

from collections.abc import Container, Iterator

from vampir_common.room.game import Game
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_common.room.talk import channels
from vampir_common.room.talk.channels import Channel, Voice

HUSHED = "hushed"
REACTIONS = "reactions"
"""The TV and the phones that stand in for it. No desk, which each reaction would redraw."""

_ANYWHERE = Voice(writes=(channels.ROOM,))


def readers_of(channel: str) -> str:
    return f"reads:{channel}"


def writers_of(channel: str) -> str:
    return f"writes:{channel}"


def voice_of(room: Room, game: Game, member: Member) -> Voice:
    """What the game allows, of the channels that the host has switched on."""
    on, usual = room.settings.channels, _ANYWHERE
    if "table" in on and member.seat in room.groups:
        usual = Voice(writes=(channels.ROOM, channels.of_table(room.groups[member.seat].named())))
    voice = game.voice(member, usual) if room.status == "playing" else usual
    return Voice(
        writes=tuple(channel for channel in voice.writes if channel.kind in on),
        only_reads=tuple(channel for channel in voice.only_reads if channel.kind in on),
    )


def is_quiet(room: Room, game: Game) -> bool:
    return room.status == "playing" and game.is_quiet()


def is_hushed(room: Room, game: Game, member: Member) -> bool:
    return room.status == "playing" and game.hushes(member)


def may_signal(room: Room, game: Game, member: Member) -> bool:
    """Raise a hand, or react."""
    return not (is_quiet(room, game) or is_hushed(room, game, member))


def open_channels(room: Room, game: Game) -> list[Channel]:
    on = room.settings.channels
    found = {channels.ROOM} if "room" in on else set()
    for member in room.present.values() if on else ():
        found.update(voice_of(room, game, member).reads)
    return sorted(found, key=lambda channel: channel.id)


def members_audiences(room: Room, game: Game, member: Member) -> Iterator[str]:
    if room.settings.channels:
        voice = voice_of(room, game, member)
        yield from (readers_of(channel.id) for channel in voice.reads)
        yield from (writers_of(channel.id) for channel in voice.writes)
    if is_hushed(room, game, member):
        yield HUSHED
    if room.settings.board_on_phones:
        yield REACTIONS


def overheard_by(room: Room, game: Game, audiences: Container[str]) -> list[str]:
    """For a TV or a desk that is in these."""
    return [readers_of(one.id) for one in open_channels(room, game) if one.overheard in audiences]
