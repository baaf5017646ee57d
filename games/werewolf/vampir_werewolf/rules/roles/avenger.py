"""Kindar: picks a seat on the first night, and scores if it is ever hanged."""

from vampir_common.contracts.base import SeatId
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import Action, RoleSpec, Step


def _is_avenged(play: Play, seat: SeatId) -> bool:
    return any(play.cast[grudge.targets[0]].is_hanged for grudge in play.cast[seat].did("grudge"))


ROLE = RoleSpec(
    "avenger",
    "loner",
    Action("grudge", Step.BIND, first_night_only=True, despite={"jailed", "blocked"}, unseen=True),
    bound_to="grudge",
    scores=_is_avenged,
)
