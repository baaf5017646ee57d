"""Who may talk to whom. Nothing here may carry a word from the dead to the living, or out of the pack."""

from dataclasses import dataclass

from vampir_common.contracts.base import SeatId
from vampir_common.room.talk.channels import ROOM, Channel, Voice
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.secret_views import runs_with_the_pack


@dataclass(frozen=True)
class Channels:
    """One village's."""

    village: Channel = ROOM
    suffix: str = ""
    """Sets its secret channels apart from other villages'."""
    moderated: bool = True

    def pack(self, night: int) -> Channel:
        """A clean one each night, so that a new vampire reads nothing that was said of them."""
        return Channel(
            f"pack.{night}{self.suffix}", "team", overheard="moderator" if self.moderated else None
        )

    def dead(self) -> Channel:
        return Channel(f"dead{self.suffix}", "out", overheard="moderator" if self.moderated else None)


def voice(play: Play, seat: SeatId | None, channels: Channels, table: tuple[Channel, ...] = ()) -> Voice:
    """`table` is for a group, whose members share one role and one life."""
    village = (channels.village,)
    if seat is None:
        return Voice(writes=table, only_reads=village)
    if not play.cast[seat].alive:
        if play.phase == "last_words" and play.day.accused == seat:
            return Voice(writes=village + table)
        among_the_dead = () if _has_a_last_say(play, seat) else (channels.dead(),)
        return Voice(writes=table + among_the_dead, only_reads=village)
    if play.phase != "night":
        return Voice(writes=village + table)
    by_night = () if play.classic else (_by_night(play, seat, channels),)
    return Voice(writes=table + by_night, only_reads=village)


def is_out(play: Play, seat: SeatId | None) -> bool:
    return seat is None or not play.cast[seat].alive


def _by_night(play: Play, seat: SeatId, channels: Channels) -> Channel:
    """Everyone has one, so that neither a tab nor typing gives a vampire away."""
    if runs_with_the_pack(play, seat):
        return channels.pack(play.round)
    return Channel(f"notes.{seat}", "team", overheard=None, alone=True)


def _has_a_last_say(play: Play, seat: SeatId) -> bool:
    """Until a shot or last words are over, what the dead know would reach the living through them."""
    speaks = play.autopilot and play.day.hanged and play.day.accused == seat
    return speaks or seat in play.shots_owed
