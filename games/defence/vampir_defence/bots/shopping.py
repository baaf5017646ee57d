"""What a bot buys next."""

from collections.abc import Iterator
from random import Random

from vampir_common.games.ticking import Order
from vampir_defence.bots import sites
from vampir_defence.bots.styles import Pick, Style
from vampir_defence.contracts import orders
from vampir_defence.contracts.terms import BOOK_COST, Cell
from vampir_defence.rules import building
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.kit import tower_kit
from vampir_defence.rules.wave_plans import plan

SEEING = 30
"""Percent of a careful player's investment that should see the camouflaged, when they are coming."""

Wish = tuple[int, int, Order | Pick]
"""How long it may wait, what it costs, and the purchase."""


class Shopper:
    def __init__(self, style: Style, roster: list[Pick], chance: Random, seat: int) -> None:
        self._seat = seat
        self._style, self._unbuilt, self._chance = style, roster, chance
        self._built: dict[Cell, Pick] = {}
        self._wish: Wish | None = None

    def next(self, battle: Battle) -> Order | None:
        """None while it saves up."""
        self._wish = self._wish or min(self._wishes(battle), key=lambda wish: wish[0], default=None)
        if self._wish is None or self._wish[1] > battle.players[self._seat].account.gold:
            return None
        purchase, self._wish = self._wish[2], None
        return self._build(battle, purchase) if isinstance(purchase, Pick) else purchase

    def _build(self, battle: Battle, pick: Pick) -> Order | None:
        self._unbuilt.remove(pick)
        kind = battle.content.tower[pick.kind]
        grown = tower_kit(kind, tuple(2 * (path == pick.path) for path in range(3)))
        cells = sites.ranked(battle, grown.attack.range, seat=self._seat, helper=bool(grown.blessings))
        if not cells:
            return None
        cell = cells[0] if self._style.careful else self._chance.choice(cells[: len(cells) // 2 + 1])
        self._built[cell] = pick
        return orders.Build(tower=pick.kind, at=cell)

    def _wishes(self, battle: Battle) -> Iterator[Wish]:
        careful = self._style.careful
        blind = careful and self._lacks_sight(battle)
        watchers = [pick for pick in self._unbuilt if blind and _will_see(battle, pick)]
        for pick in (watchers or self._unbuilt)[:1]:
            cost = building.build_offer(battle, battle.players[self._seat], pick.kind)["cost"]
            yield self._patience((60 + 6 * len(self._built) ** 2) // (3 if watchers else 1)), cost, pick
        for cell, pick in self._built.items():
            tower = battle.towers[cell]
            for path, deepest in ((pick.path, self._style.deepest), (pick.cross, 1)):
                offer = building.upgrade_offer(battle, tower, path)
                if offer and not offer["denial"] and tower.tiers[path] < deepest:
                    early = (
                        tower.kind.paths[path].style == "economy" and path == pick.path and battle.wave < 20
                    )
                    urgent = blind and _will_see(battle, pick)
                    wait = offer["cost"] // (3 if urgent else 2 if early and careful else 1)
                    yield self._patience(wait), offer["cost"], orders.Upgrade(at=cell, path=path)
            for book in ("strength", "agility") if careful else ():
                if not building.book_offer(tower, book)["denial"]:
                    wait = 3 * BOOK_COST - tower.tally.damage * 500 // (1 + self._all_damage(battle))
                    yield wait + 200 * tower.books.get(book, 0), BOOK_COST, orders.BuyBook(at=cell, book=book)

    def _patience(self, usual: int) -> int:
        return usual if self._style.careful else usual * self._chance.randint(30, 200) // 100

    def _all_damage(self, battle: Battle) -> int:
        return sum(tally.damage for tally in battle.players[self._seat].tallies.values())

    def _lacks_sight(self, battle: Battle) -> bool:
        coming = any(
            group.kind.camouflaged for ahead in (1, 2) for group in plan(battle, battle.wave + ahead).groups
        )
        towers = battle.towers.values()
        seeing = sum(tower.investment for tower in towers if tower.kit.sees)
        return coming and 100 * seeing < SEEING * sum(tower.investment for tower in towers)


def _will_see(battle: Battle, pick: Pick) -> bool:
    tiers = tuple(2 if path == pick.path else int(path == pick.cross) for path in range(3))
    return tower_kit(battle.content.tower[pick.kind], tiers).sees
