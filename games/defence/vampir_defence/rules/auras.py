"""Works out every unit's figures from its kit, its books, its player's perks and the auras on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.rules.enemy import FLYING, GONE, HIDDEN
from vampir_defence.rules.experience import DAMAGE_EACH_LEVEL
from vampir_defence.rules.numbers import FINE, NEVER, distance, raised
from vampir_defence.rules.terrain import cover
from vampir_defence.rules.units import Hero, Minion, Tower, Unit

if TYPE_CHECKING:
    from vampir_defence.contracts.terms import BookId
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.kit import Kit

Raises = dict[str, list[int]]
"""Percentages that multiply, by what they raise."""

_RAISED_BY: dict[BookId, str] = {"strength": "damage", "agility": "rate", "intelligence": "cooldown"}


def refit(battle: Battle) -> None:
    """Whoever changes any of its inputs calls it, or sets `battle.refit_at`."""
    now, units = battle.now, battle.units
    for unit in units:
        unit.silenced = now < unit.silenced_until
        unit.range = range_of(battle, unit.kit)
        survey(battle, unit)
    active = [unit for unit in units if not unit.silenced]
    givers = [unit for unit in active if unit.kit.blessings or unit.kit.grants_sight]
    for unit in units:
        raises: Raises = {"damage": [], "rate": [], "cooldown": []}
        # A minion shares in what its master is given.
        holder = unit.master if isinstance(unit, Minion) else unit
        given_sight = isinstance(holder, Tower) and _add_auras(battle, holder, givers, raises)
        for (stat, _), (percent, until) in holder.rallies.items():
            if now < until:
                raises[stat].append(percent)
        unit.blessed = any(raises.values())
        _add_own(battle, unit, active, raises)
        _derive(unit, raises, sees=unit.kit.sees or given_sight)
    ends = (end for u in units for end in (u.silenced_until, *(until for _, until in u.rallies.values())))
    battle.refit_at = min((end for end in ends if end > now), default=NEVER)
    battle.tick_hooks = [(unit, effect) for unit in active for effect in unit.kit.on_tick]
    battle.pulse_hooks = [(unit, effect) for unit in active for effect in unit.kit.on_pulse]
    battle.death_hooks = [(unit, effect) for unit in active for effect in unit.kit.on_death]
    battle.revision += 1


def range_of(battle: Battle, kit: Kit) -> int:
    return battle.lit(raised(kit.attack.range, *kit.raises["range"]))


def survey(battle: Battle, unit: Unit) -> None:
    unit.cover = cover(battle.terrain, unit.x, unit.y, unit.range)


def _add_auras(battle: Battle, tower: Tower, givers: list[Unit], raises: Raises) -> bool:
    """Returns whether it is given sight."""
    strongest: dict[tuple[str, bool], int] = {}
    sight = False
    for giver in givers:
        if giver is tower:
            continue
        away = distance(giver.x, giver.y, tower.x, tower.y)
        sight = sight or (giver.kit.grants_sight and away <= giver.range)
        for blessing in giver.kit.blessings:
            if away <= (battle.lit(blessing.radius) or giver.range):
                kind = blessing.stat, isinstance(giver, Hero)
                strongest[kind] = max(strongest.get(kind, 0), blessing.percent)
    for (stat, _), percent in strongest.items():
        raises[stat].append(percent)
    return sight


def _add_own(battle: Battle, unit: Unit, active: list[Unit], raises: Raises) -> None:
    raises["damage"].append(unit.player.perks.get("damage", 0))
    raises["rate"].append(unit.player.perks.get("rate", 0))
    if isinstance(unit, Tower):
        for book, count in unit.books.items():
            raises[_RAISED_BY[book]].append(count * battle.content.book[book].percent)
    elif isinstance(unit, Minion):
        raises["damage"] += unit.master.kit.raises["minions"]
    elif isinstance(unit, Hero):
        raises["damage"].append((unit.level - 1) * DAMAGE_EACH_LEVEL)
        raises["cooldown"].append(max(other.kit.muse for other in active))


def _derive(unit: Unit, raises: Raises, *, sees: bool) -> None:
    kit = unit.kit
    unit.might = raised(1000, *raises["damage"])
    unit.blow = raised(kit.attack.damage * FINE, *kit.raises["damage"], *raises["damage"])
    unit.period = kit.attack.ms * 1_000_000 // raised(10_000, *kit.raises["rate"], *raises["rate"])
    unit.quickness = raised(100, *raises["cooldown"])
    unit.blind = GONE | (0 if sees else HIDDEN) | (FLYING if kit.attack.reach == "melee" else 0)
