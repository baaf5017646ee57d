"""Compares a battle with what its viewers were last told, so that no rule has to announce a change."""

from itertools import chain
from typing import Any, cast

from vampir_defence.contracts.frames import Frame, Scene, TowerView
from vampir_defence.contracts.terms import TICK
from vampir_defence.rules import experience
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.units import Minion, Tower
from vampir_defence.viewing import scene
from vampir_defence.viewing.enemies import EnemyFramer
from vampir_defence.viewing.report import report

THOROUGH_EVERY, METERS_EVERY, EXACT_EVERY = 3, 6, 12
"""Frames."""
_BY_ID = ("players", "towers", "heroes", "minions", "ground")


class Framer:
    def __init__(self) -> None:
        self._enemies = EnemyFramer()
        self._count = self._tick = 0
        self._revision: tuple[Battle, int] | None = None
        self._wave: tuple[int, bool] | None = None
        self._told: dict[str, Any] = {}
        self._bought: dict[int, list[object]] = {}
        """By seat: all on which the offers for its towers depend."""
        self._offers: dict[int, scene.TowerOffers] = {}
        self._places: dict[int, tuple[int, int]] = {}
        self._meters: dict[int, dict[str, tuple[int, int]]] = {}

    def next(self, battle: Battle) -> Frame:
        """The first holds everything."""
        tick, thorough = battle.now // TICK, self._count % THOROUGH_EVERY == 0
        frame: Frame = {"tick": tick, "scene": self._scene(battle), "walkers": self._walkers(battle)}
        self._enemies.add(
            frame, battle, tick - self._tick, thorough=thorough, exact=self._count % EXACT_EVERY == 0
        )
        if self._is_new("gold", gold := [player.account.gold for player in battle.players]):
            frame["gold"] = gold
        if self._is_new("experience", ways := [experience.progress(one.hero) for one in battle.players]):
            frame["experience"] = ways
        if self._count % METERS_EVERY == 0:
            frame["meters"] = self._new_meters(battle)
        sights = battle.sights
        frame["shots"], frame["arcs"] = list(chain(*sights.shots)), list(chain(*sights.arcs))
        frame["cues"], frame["slayers"] = list(sights.cues), list(chain(*sights.slayers))
        for shown in (sights.shots, sights.arcs, sights.cues, sights.leaks, sights.slayers):
            shown.clear()
        self._count, self._tick = self._count + 1, tick
        return cast(Frame, {key: value for key, value in frame.items() if value or key == "tick"})

    def whole(self, battle: Battle) -> Frame:
        """For a new viewer, who then knows newer details than the others until the next thorough frame."""
        self._enemies.retell(battle.now)
        self._meters = {}
        return Framer().next(battle)

    def _is_new(self, key: str, value: object) -> bool:
        new = key not in self._told or self._told[key] != value
        self._told[key] = value
        return new

    def _scene(self, battle: Battle) -> Scene:
        parts: Scene = {
            "run": scene.run_view(battle),
            "call": scene.call_view(battle),
            "ground": {**scene.ground(battle)},
            "report": None if battle.result == "playing" else report(battle),
        }
        if self._wave != (battle.wave, battle.endless):
            self._wave, parts["next"] = (battle.wave, battle.endless), scene.next_wave(battle)
        if self._revision != (battle, battle.revision):
            self._revision, players = (battle, battle.revision), battle.players
            parts["players"] = {str(one.index): scene.player_view(battle, one) for one in players}
            parts["heroes"] = {str(one.id): scene.hero_view(battle, one) for one in battle.heroes}
            parts["towers"] = {**self._towers(battle)}
            parts["minions"] = {
                str(u.id): scene.minion_view(u) for u in battle.units if isinstance(u, Minion)
            }
        changes: dict[str, Any] = {}
        towers_before = self._told.get("towers", {})
        for key, value in parts.items():
            before = self._told.get(key) or {}
            if self._is_new(key, value):
                changes[key] = _changed(before, cast(dict[str, Any], value)) if key in _BY_ID else value
        if known := [
            key for key, tower in changes.get("towers", {}).items() if tower and key in towers_before
        ]:
            changes["tower_changes"] = {
                key: _changed(towers_before[key], changes["towers"].pop(key)) for key in known
            }
        return cast(Scene, changes)

    def _towers(self, battle: Battle) -> dict[str, TowerView]:
        before = self._bought
        self._bought = {player.index: [] for player in battle.players}
        for tower in battle.towers.values():
            self._bought[tower.player.index].append(
                (tower.id, tower.investment, *tower.tiers, *tower.books.items())
            )
        same = {seat for seat, bought in self._bought.items() if before.get(seat) == bought}
        self._offers = {
            tower.id: self._offers[tower.id]
            if tower.player.index in same
            else scene.tower_offers(battle, tower)
            for tower in battle.towers.values()
        }
        return {
            str(one.id): scene.tower_view(battle, one, self._offers[one.id]) for one in battle.towers.values()
        }

    def _walkers(self, battle: Battle) -> list[int]:
        before = self._places
        self._places = {unit.id: (unit.x, unit.y) for unit in battle.units if not isinstance(unit, Tower)}
        return [number for key, at in self._places.items() if before.get(key) != at for number in (key, *at)]

    def _new_meters(self, battle: Battle) -> dict[str, dict[str, tuple[int, int]]]:
        before = self._meters
        self._meters = {
            unit.id: {
                getattr(effect, "name", effect.kind): effect.meter(battle, unit) for effect in unit.kit.meters
            }
            for unit in battle.units
            if unit.kit.meters
        }
        return {str(key): meters for key, meters in self._meters.items() if before.get(key) != meters}


def _changed(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    return {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}
