"""Sarımsakçı: a bite that kills him costs the vampires their next."""

from vampir_common.contracts.base import SeatId
from vampir_common.room.game import Events
from vampir_werewolf.contracts.events import NextBiteChanged
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import RoleSpec


def _spoil(play: Play, seat: SeatId) -> Events:
    if any(wound.kind in ("bite", "rage") and wound.outcome == "killed" for wound in play.cast[seat].wounds):
        yield NextBiteChanged(seat=seat, change="spoiled")


ROLE = RoleSpec("garlic", "village", on_death=_spoil)
