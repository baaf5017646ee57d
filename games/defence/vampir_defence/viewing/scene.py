"""The parts of a frame that change seldom."""

from collections import Counter
from typing import TypedDict

from vampir_defence.contracts.frames import (
    AttackView,
    CallView,
    GroundView,
    HeroView,
    MinionView,
    NextWave,
    Offer,
    PlayerView,
    RunView,
    TowerView,
    Ware,
)
from vampir_defence.contracts.terms import TICK, BookId
from vampir_defence.rules import auras, building, economy, experience, heroes, lives, waves
from vampir_defence.rules.attacks import FLIGHT
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.enemy import HIDDEN
from vampir_defence.rules.ground import SNARE_RADIUS
from vampir_defence.rules.kit import Kit, tower_kit
from vampir_defence.rules.numbers import FINE
from vampir_defence.rules.powers import OPENS_WITHIN
from vampir_defence.rules.units import Hero, Minion, Player, Tower, Unit
from vampir_defence.rules.wave_plans import plan


def run_view(battle: Battle) -> RunView:
    current = battle.waves[-1].plan if battle.waves else None
    return {
        "map": battle.map.id,
        "difficulty": battle.difficulty.id,
        "sandbox": battle.setup.sandbox is not None,
        "mode": battle.setup.mode,
        "goal": waves.goal(battle),
        "wave": battle.wave,
        "cleared": battle.cleared,
        "lives": battle.lives,
        "starting_lives": battle.starting_lives,
        "shield": lives.shield(battle),
        "mutators": [mutator.id for mutator in current.mutators] if current else [],
        "template": current.template if current else None,
        "result": battle.result,
        "endless": battle.endless,
        "revivable": lives.revivable(battle),
        "falls": battle.record.falls,
        "score": battle.record.score,
    }


def next_wave(battle: Battle) -> NextWave | None:
    if battle.wave >= waves.last_wave(battle):
        return None
    planned = plan(battle, battle.wave + 1)
    kinds, counts = [group.kind for group in planned.groups], Counter[str]()
    for kind, size, _ in planned.groups:
        counts[kind.id] += size
    return {
        "number": planned.number,
        "groups": list(counts.items()),
        "mutators": [mutator.id for mutator in planned.mutators],
        "template": planned.template,
        "camouflaged": any(kind.camouflaged for kind in kinds)
        or any(m.hidden_every for m in planned.mutators),
        "flying": any(kind.flying for kind in kinds),
        "boss": any(kind.rank != "normal" for kind in kinds),
    }


def _attack(unit: Unit) -> AttackView:
    attack = unit.kit.attack
    return {
        "look": attack.look,
        "melee": attack.reach == "melee",
        "type": attack.type,
        "damage": round(unit.blow / FINE, 1),
        "per_second": round(100_000 / unit.period, 2),
        "range": unit.range,
        "splash": unit.kit.splash,
        "flight": FLIGHT // TICK if attack.reach == "missile" else 0,
        "sees": not unit.blind & HIDDEN,
    }


def _next_kit(tower: Tower, path: int) -> Kit:
    return tower_kit(tower.kind, tuple(count + (place == path) for place, count in enumerate(tower.tiers)))


class TowerOffers(TypedDict):
    upgrades: list[Offer | None]
    next_ranges: list[int]
    book_offers: dict[BookId, Offer]
    refund: int
    move_cost: int


def tower_offers(battle: Battle, tower: Tower) -> TowerOffers:
    """They change only when the tower's owner buys or sells."""
    paths = range(len(tower.tiers))
    return {
        "upgrades": [building.upgrade_offer(battle, tower, path) for path in paths],
        "next_ranges": [auras.range_of(battle, _next_kit(tower, path)) for path in paths],
        "book_offers": {book.id: building.book_offer(tower, book.id) for book in battle.content.books},
        "refund": building.refund(tower),
        "move_cost": building.move_cost(tower),
    }


def tower_view(battle: Battle, tower: Tower, offers: TowerOffers) -> TowerView:
    return {
        "kind": tower.kind.id,
        "player": tower.player.index,
        "at": tower.cell,
        "tiers": list(tower.tiers),
        "books": dict(tower.books),
        "priority": tower.priority,
        "attack": _attack(tower),
        "blessed": tower.blessed,
        "silenced": tower.silenced,
        "eye": battle.lit(tower.kit.eye),
        **offers,
    }


def hero_view(battle: Battle, hero: Hero) -> HeroView:
    return {
        "kind": hero.kind.id,
        "player": hero.player.index,
        "level": hero.level,
        "points": experience.points(hero),
        "talents": list(hero.talents),
        "lessons": [heroes.lesson_offer(hero, branch) for branch in range(len(hero.talents))],
        "priority": hero.priority,
        "attack": _attack(hero),
        "speed": heroes.speed(hero),
        "ability_radius": heroes.ability(hero).reach(battle, hero),
        "ability_ticks": heroes.cooldown(hero) // TICK,
        "ready_at": -(-hero.ready_at // TICK),
    }


def minion_view(minion: Minion) -> MinionView:
    return {"kind": minion.kind.id, "master": minion.master.id, "attack": _attack(minion)}


def player_view(battle: Battle, player: Player) -> PlayerView:
    def ware(kind: str) -> Ware:
        offer, count = building.build_offer(battle, player, kind), len(building.copies(battle, player, kind))
        reach = battle.lit(battle.content.tower[kind].attack.range)
        return {"cost": offer["cost"], "count": count, "range": reach, "denial": offer["denial"]}

    return {
        "hero": player.hero.id,
        "shop": {kind: ware(kind) for kind in player.classes},
        "bag": {power: count for power, count in player.bag.items() if count},
        "present": player.present,
        "ready": player.ready,
    }


def ground(battle: Battle) -> dict[str, GroundView]:
    things = [
        *((one.id, one.name, one.x, one.y, one.radius, None) for one in battle.patches),
        *((one.id, one.name, one.x, one.y, SNARE_RADIUS, one.charges) for one in battle.snares),
        *((chest, "chest", x, y, OPENS_WITHIN, None) for chest, (x, y) in battle.chests.items()),
    ]
    return {
        str(key): {"name": name, "at": (x, y), "radius": radius, "charges": charges}
        for key, name, x, y, radius, charges in things
    }


def call_view(battle: Battle) -> CallView:
    denial = waves.call_denial(battle)
    early = battle.waves and not denial
    return {
        "denial": denial,
        "bonus": [economy.early_bonus(battle, one) for one in battle.players] if early else None,
    }
