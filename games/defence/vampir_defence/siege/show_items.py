"""The siege in a show's running order."""

from vampir_common.contracts.shows import ShowItemCheck
from vampir_common.games.show_items import Occasion, ShowItems
from vampir_defence.siege.contracts.terms import SiegeRules


async def _check(rules: SiegeRules, _occasion: Occasion) -> ShowItemCheck:
    return ShowItemCheck(minutes=rules.minutes)


ITEMS = ShowItems(SiegeRules, first=lambda _: SiegeRules(), check=_check)
