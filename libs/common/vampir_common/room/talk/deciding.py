"""Whether a message, a hand or a reaction gets through, and what the crew may do about it."""

import re
import unicodedata

from vampir_common import names
from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders, talk
from vampir_common.contracts.room.senders import Sender
from vampir_common.room import audiences
from vampir_common.room.game import Decision, Game
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_common.room.talk import access, state
from vampir_common.room.talk.channels import Voice

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")
"""Those that are no white space, and those that turn the text around."""


def decide(room: Room, game: Game, sender: Sender, command: talk.TalkCommand, now: Millis) -> Decision:
    match command:
        case talk.LowerHand(member=whose):
            return [talk.HandLowered(member=one) for one in room.talk.hands if whose in (None, one)]
        case talk.Mute(member=whom, muted=muted):
            return (
                [talk.MuteSet(member=whom, muted=muted)] if whom in room.members else Refusal.NO_SUCH_MEMBER
            )
        case talk.DeleteMessage():
            return _delete(room, game, sender, command)

    member = room.member_behind(sender)
    if member is None:
        return Refusal.NO_SUCH_MEMBER
    if senders.is_host(sender) and not member.phoneless:
        return Refusal.NOT_ALLOWED  # A host may tap for a guest, but not put words in their mouth.
    if member.id in room.talk.muted:
        return Refusal.SILENCED
    signals = access.may_signal(room, game, member)
    match command:
        case talk.Say():
            return _say(room, member, access.voice_of(room, game, member), command, now)
        case talk.RaiseHand(raised=False):
            return [talk.HandLowered(member=member.id)] if member.id in room.talk.hands else []
        case talk.RaiseHand():
            return _raise_hand(room, member, now) if signals and room.settings.hands else Refusal.HUSHED
        case talk.React(emote=emote):
            allowed = signals and room.settings.reactions
            return _react(room, member, emote, now) if allowed else Refusal.HUSHED


def _say(room: Room, member: Member, voice: Voice, say: talk.Say, now: Millis) -> Decision:
    if all(channel.id != say.channel for channel in voice.writes):
        return Refusal.CHANNEL_CLOSED
    text = names.tidy(_CONTROLS.sub("", say.text))
    if len(text) > talk.LONGEST_MESSAGE:
        return Refusal.MESSAGE_TOO_LONG
    if not any(unicodedata.category(char)[0] in "LNPS" for char in text):
        return Refusal.MESSAGE_BLANK
    if not state.GUESTS_MESSAGES.allows(room.talk.messages_settled.get(member.id, 0), now):
        return Refusal.SLOW_DOWN
    log = room.talk.logs.get(say.channel)
    if log and not state.CHANNELS_MESSAGES.allows(log.settled, now):
        return Refusal.CHANNEL_BUSY
    group = member.seat if member.seat in room.groups else None
    return [talk.MessageSent(channel=say.channel, member=member.id, group=group, text=text, at=now)]


def _raise_hand(room: Room, member: Member, now: Millis) -> Decision:
    if member.id in room.talk.hands:
        return []
    if not state.GUESTS_HANDS.allows(room.talk.hands_settled.get(member.id, 0), now):
        return Refusal.SLOW_DOWN
    return [talk.HandRaised(member=member.id, at=now)]


def _react(room: Room, member: Member, emote: talk.Emote, now: Millis) -> Decision:
    shown = room.talk.reactions
    if not state.GUESTS_REACTIONS.allows(shown.guests_settled.get(member.id, 0), now):
        return Refusal.SLOW_DOWN
    # The TV is full of them already, and nobody would miss one more.
    has_room = state.ROOMS_REACTIONS.allows(shown.settled, now)
    return [talk.Reacted(member=member.id, emote=emote, at=now)] if has_room else []


def _delete(room: Room, game: Game, desk: Sender, delete: talk.DeleteMessage) -> Decision:
    """The answer tells nothing of a channel that the desk does not read."""
    if access.readers_of(delete.channel) not in audiences.of_viewer(room, game, desk):
        return Refusal.CHANNEL_CLOSED
    log = room.talk.logs.get(delete.channel)
    return (
        [talk.MessageDeleted(channel=delete.channel, n=delete.n)] if log and delete.n in log.messages else []
    )
