"""Villages in a show's running order."""

from vampir_common.contracts.shows import ShowItemCheck
from vampir_common.games.show_items import Occasion, ShowItems
from vampir_werewolf.villages.contracts.terms import VillagesItem
from vampir_werewolf.villages.rules.lobby import fault_in


async def _check(item: VillagesItem, _occasion: Occasion) -> ShowItemCheck:
    return ShowItemCheck(problem=fault_in(item.setup))


ITEMS = ShowItems(VillagesItem, first=lambda _: VillagesItem(), check=_check)
