"""Who may talk to whom in a hall: each village by itself, and those who have finished with each other."""

from vampir_common.contracts.base import MemberId
from vampir_common.room.talk.channels import ROOM, Channel, Voice
from vampir_werewolf.rules import voices
from vampir_werewolf.villages.rules.hall import Hall, Village


def voice(hall: Hall, member: MemberId, usual: Voice) -> Voice:
    """While a village plays, its table has no channel: the living and the dead both sit there."""
    village = hall.village_of(member)
    if village and not village.play.ending:
        return voices.voice(village.play, member, _channels(hall, village))
    return Voice(only_reads=(ROOM,)) if hall.on_stage else usual


def is_out(hall: Hall, member: MemberId) -> bool:
    village = hall.village_of(member)
    return village is not None and not village.play.ending and voices.is_out(village.play, member)


def _channels(hall: Hall, village: Village) -> voices.Channels:
    """The compère is told no role, and so reads neither the pack nor the dead."""
    own = Channel(f"village.{village.id}", "room", hall.tables.named(village.id)["name"])
    return voices.Channels(ROOM if hall.on_stage else own, f".{village.id}", moderated=False)
