"""A guest who builds by the road, upgrades what they have, and steers the hero in their turn."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from vampir_common.games.ticking import Order
from vampir_defence import content
from vampir_defence.bots.sites import road_within
from vampir_defence.contracts import orders
from vampir_defence.contracts.frames import Frame, HeroView, PlayerView, RunView, TowerView
from vampir_defence.contracts.terms import Cell
from vampir_defence.manifest import DefenceManifest
from vampir_defence.rules.terrain import centre

REACH = 130
MOST_TOWERS, PURCHASES_AT_ONCE = 4, 2


class Defender:
    """A `RunPlayer`."""

    def __init__(self, chance: Random) -> None:
        DefenceManifest().load()
        self._chance = chance
        self._scene: dict[str, dict[str, Any]] = {}
        self._gold: list[int] = []

    def see(self, frame: Frame, whole: bool) -> None:
        if whole:
            self._scene = {"run": {}, "players": {}, "towers": {}, "heroes": {}}
        self._gold = frame.get("gold", self._gold)
        changes: dict[str, Any] = {**frame.get("scene", {})}
        for part in self._scene.keys() & changes:
            merged = self._scene[part] | changes[part]
            self._scene[part] = {key: value for key, value in merged.items() if value is not None}
        for tower, fields in changes.get("tower_changes", {}).items():
            self._scene["towers"][tower] |= fields

    def orders(self, seat: int) -> Iterator[Order]:
        run: RunView = self._scene["run"]  # type: ignore[assignment]
        if run["result"] != "playing":
            return
        for hero in list(self._scene["heroes"].values()):
            if hero["player"] == seat:
                yield from self._lead(hero, run)
        for _ in range(PURCHASES_AT_ONCE):
            if purchase := self._purchase(seat, run):
                yield purchase

    def _lead(self, hero: HeroView, run: RunView) -> Iterator[Order]:
        yield orders.Walk(to=centre(self._chance.choice(_posts(run["map"]))))
        for branch, lesson in enumerate(hero["lessons"]):
            if lesson and not lesson["denial"] and lesson["cost"] <= hero["points"]:
                yield orders.Learn(branch=branch)
                break

    def _purchase(self, seat: int, run: RunView) -> Order | None:
        player: PlayerView = self._scene["players"][str(seat)]
        towers: list[TowerView] = list(self._scene["towers"].values())
        gold, own = self._gold[seat], [tower for tower in towers if tower["player"] == seat]
        choices: list[Order] = [
            orders.Upgrade(at=tower["at"], path=path)
            for tower in own
            for path, offer in enumerate(tower["upgrades"])
            if offer and not offer["denial"] and offer["cost"] <= gold
        ]
        taken = {tuple(tower["at"]) for tower in towers}
        # Each seat keeps to cells of its own, so that two never reach for one.
        free = [cell for cell in sites_of(run["map"])[seat :: len(self._gold)] if cell not in taken]
        if free and len(own) < MOST_TOWERS:
            wares = player["shop"].items()
            affordable = (kind for kind, ware in wares if not ware["denial"] and ware["cost"] <= gold)
            choices += (orders.Build(tower=kind, at=free[0]) for kind in affordable)
        return self._chance.choice(choices) if choices else None


@cache
def sites_of(where: str) -> list[Cell]:
    """The best first."""
    terrain = content.load().map[where].terrain
    return sorted(sorted(terrain.buildable), key=lambda cell: -road_within(terrain, cell, REACH))


@cache
def _posts(where: str) -> list[Cell]:
    terrain = content.load().map[where].terrain
    return sorted(cell for cell in terrain.road if cell in terrain.walkable)
