"""Who may talk to whom in a hall: each village by itself, and those who have finished with each other."""

from dataclasses import replace

from vampir_common.contracts.base import MemberId
from vampir_common.room.talk.channels import ROOM, Channel, Voice
from vampir_werewolf.rules import voices
from vampir_werewolf.villages.rules.hall import Hall, Village


def voice(hall: Hall, member: MemberId, usual: Voice) -> Voice:
    """While a village plays, its table has no channel: the living and the dead both sit there."""
    village, by_day = hall.village_of(member), hall.phase != "night"
    if village and not village.play.ending:
        at_home = voices.voice(village.play, member, _channels(hall, village))
        return at_home if by_day else replace(at_home, signals=False)
    if hall.on_stage:
        return Voice(only_reads=(ROOM,), signals=by_day)
    return replace(usual, signals=by_day)


def _channels(hall: Hall, village: Village) -> voices.Channels:
    """The compère is told no role, and so reads neither the pack nor the dead."""
    own = Channel(f"village.{village.id}", "room", hall.tables.named(village.id)["name"])
    return voices.Channels(ROOM if hall.on_stage else own, f".{village.id}", moderated=False)
