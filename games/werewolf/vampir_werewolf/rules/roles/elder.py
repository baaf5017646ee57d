"""İhtiyar: has a spare life against one bite."""

from vampir_common.contracts.base import SeatId
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import Defence, Layer, RoleSpec


def _spare_life(play: Play, seat: SeatId) -> Defence | None:
    lost = any(wound.outcome == "spare_life" for wound in play.cast[seat].wounds)
    return None if lost else Defence(Layer.NATURE, {"bite"}, "spare_life")


ROLE = RoleSpec("elder", "village", defence=_spare_life)
