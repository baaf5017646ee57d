"""Building, upgrading, moving and selling towers. Each offer is what the order would cost, or why not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.frames import Offer
from vampir_defence.contracts.terms import (
    BOOK_COST,
    COPY_SURCHARGE,
    MOST_BOOKS,
    MOST_OF_A_CLASS,
    MOVE_COST,
    REFUND,
    BookId,
    Cell,
    Denial,
    Spending,
)
from vampir_defence.rules import economy, minions
from vampir_defence.rules.kit import tower_kit
from vampir_defence.rules.numbers import raised, share
from vampir_defence.rules.terrain import cell_of, centre
from vampir_defence.rules.units import Player, Tower

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle

UNIQUE_TIER = 3
LEGENDARY_TIER = 4


def copies(battle: Battle, player: Player, kind: str) -> list[Tower]:
    return [tower for tower in battle.towers.values() if tower.player is player and tower.kind.id == kind]


def build_offer(battle: Battle, player: Player, kind: str) -> Offer:
    count = len(copies(battle, player, kind))
    cost = raised(battle.content.tower[kind].cost, COPY_SURCHARGE * count, -player.perks.get("cost", 0))
    return {"cost": cost, "denial": "class_full" if count >= MOST_OF_A_CLASS else None}


def upgrade_offer(battle: Battle, tower: Tower, path: int) -> Offer | None:
    tiers, bought = tower.kind.paths[path].tiers, tower.tiers[path]
    if bought == len(tiers):
        return None
    others = [count for place, count in enumerate(tower.tiers) if place != path]
    denial: Denial | None = None
    if all(others):
        denial = "two_paths_only"
    elif max(others) > 1 and bought:
        denial = "one_deep_path"
    elif max(others) > 1 and tiers[bought].changes_form:
        denial = "form_barred"
    elif bought + 1 == UNIQUE_TIER and any(
        other.tiers[path] >= UNIQUE_TIER for other in copies(battle, tower.player, tower.kind.id)
    ):
        denial = "tier_taken"
    return {"cost": raised(tiers[bought].cost, -tower.player.perks.get("cost", 0)), "denial": denial}


def book_offer(tower: Tower, book: BookId) -> Offer:
    if book == "intelligence" and not tower.kit.has_cooldown:
        return {"cost": BOOK_COST, "denial": "no_cooldown"}
    return {"cost": BOOK_COST, "denial": "books_full" if tower.books.get(book, 0) >= MOST_BOOKS else None}


def refund(tower: Tower) -> int:
    return share(tower.investment, REFUND + tower.player.perks.get("refund", 0))


def move_cost(tower: Tower) -> int:
    return share(tower.investment, MOVE_COST)


def site_denial(battle: Battle, player: Player, cell: Cell) -> Denial | None:
    if cell not in battle.terrain.buildable:
        return "cannot_build_there"
    if not battle.terrain.belongs_to(player.index, cell):
        return "not_your_island"
    heroes = (cell_of((hero.x, hero.y)) for hero in battle.heroes)
    return "cell_taken" if cell in battle.towers or cell in heroes else None


def place(battle: Battle, player: Player, kind: str, cell: Cell, tower_id: int, tiers: list[int]) -> Tower:
    (x, y), of_class = centre(cell), battle.content.tower[kind]
    tower = battle.towers[cell] = Tower(
        id=tower_id,
        player=player,
        tally=player.tally(kind),
        kit=tower_kit(of_class, tuple(tiers)),
        x=x,
        y=y,
        kind=of_class,
        cell=cell,
        tiers=tiers,
        books={},
        investment=0,
    )
    battle.units.append(tower)
    return tower


def build(battle: Battle, player: Player, kind: str, cell: Cell) -> Denial | None:
    if kind not in player.classes:
        return "not_in_loadout"
    offer = build_offer(battle, player, kind)
    if denial := site_denial(battle, player, cell) or _buy(player, "building", offer):
        return denial
    place(battle, player, kind, cell, battle.new_id(), [0, 0, 0]).investment = offer["cost"]
    player.built += 1
    return None


def upgrade(battle: Battle, tower: Tower, path: int) -> Denial | None:
    offer = upgrade_offer(battle, tower, path)
    if offer is None:
        return "path_complete"
    if denial := _buy(tower.player, "upgrades", offer):
        return denial
    tower.investment += offer["cost"]
    tower.tiers[path] += 1
    tower.kit = tower_kit(tower.kind, tuple(tower.tiers))
    minions.call_companions(battle, tower)
    legendary = sum(LEGENDARY_TIER in other.tiers for other in battle.towers.values())
    battle.record.most_legendary = max(battle.record.most_legendary, legendary)
    return None


def buy_book(battle: Battle, tower: Tower, book: BookId) -> Denial | None:
    if denial := _buy(tower.player, "books", book_offer(tower, book)):
        return denial
    tower.investment += BOOK_COST
    tower.books[book] = tower.books.get(book, 0) + 1
    books = sum(sum(other.books.values()) for other in battle.towers.values())
    battle.record.most_books = max(battle.record.most_books, books)
    return None


def move(battle: Battle, tower: Tower, cell: Cell) -> Denial | None:
    offer: Offer = {"cost": move_cost(tower), "denial": site_denial(battle, tower.player, cell)}
    if denial := _buy(tower.player, "moves", offer):
        return denial
    battle.towers[cell] = battle.towers.pop(tower.cell)
    tower.cell, (tower.x, tower.y) = cell, centre(cell)
    return None


def sell(battle: Battle, tower: Tower) -> None:
    economy.earn(battle, tower.player, "sales", refund(tower))
    minions.dismiss(battle, tower.minions)
    del battle.towers[tower.cell]
    battle.units.remove(tower)
    battle.snares = [snare for snare in battle.snares if snare.owner is not tower]
    battle.patches = [patch for patch in battle.patches if patch.owner is not tower]


def _buy(player: Player, cause: Spending, offer: Offer) -> Denial | None:
    return offer["denial"] or (None if economy.pay(player, cause, offer["cost"]) else "not_enough_gold")
