"""A hero's walking, talents and ability."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.frames import Offer
from vampir_defence.contracts.terms import NODE_COSTS, TICK, Denial, Point
from vampir_defence.rules import auras, experience
from vampir_defence.rules.kit import hero_kit
from vampir_defence.rules.numbers import distance, raised
from vampir_defence.rules.terrain import cell_of

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.effects.skills import Skill
    from vampir_defence.rules.units import Hero


def speed(hero: Hero) -> int:
    return raised(hero.kind.speed, *hero.kit.raises["stride"])


def send(battle: Battle, hero: Hero, goal: Point) -> Denial | None:
    way = battle.terrain.way((hero.x, hero.y), goal, set(battle.towers))
    if way is None:
        return "cannot_walk_there"
    hero.way = way
    return None


def reroute(battle: Battle) -> None:
    """A tower may now stand in the way."""
    for hero in battle.heroes:
        if hero.way and send(battle, hero, hero.way[0]):
            hero.way = []


def walk(battle: Battle, hero: Hero) -> None:
    left, hero.carry = divmod(speed(hero) * TICK + hero.carry, 1000)
    walked = 0
    while left and hero.way:
        x, y = hero.way[-1]
        away = distance(hero.x, hero.y, x, y)
        step = min(left, away)
        if step == away:
            hero.x, hero.y = hero.way.pop()
        else:
            there = (
                hero.x + (2 * (x - hero.x) * step + away) // (2 * away),
                hero.y + (2 * (y - hero.y) * step + away) // (2 * away),
            )
            if cell_of(there) in battle.terrain.walkable and cell_of(there) not in battle.towers:
                hero.x, hero.y = there
            else:
                hero.x, hero.y = x, y  # Rounding would have taken it over a corner.
        left, walked = left - step, walked + step
    if not walked:
        return
    for effect in hero.kit.effects:
        effect.on_walk(battle, hero, walked)
    hero.walked_at = battle.now
    auras.survey(battle, hero)
    if hero.kit.blessings:
        battle.refit_at = 0


def lesson_offer(hero: Hero, branch: int) -> Offer | None:
    if hero.talents[branch] == len(NODE_COSTS):
        return None
    cost = NODE_COSTS[hero.talents[branch]]
    return {"cost": cost, "denial": "not_enough_points" if cost > experience.points(hero) else None}


def learn(hero: Hero, branch: int) -> Denial | None:
    offer = lesson_offer(hero, branch)
    if offer is None:
        return "branch_complete"
    if not offer["denial"]:
        hero.talents[branch] += 1
        hero.kit = hero_kit(hero.kind, tuple(hero.talents))
    return offer["denial"]


def ability(hero: Hero) -> Skill:
    assert hero.kit.ability
    return hero.kit.ability


def cooldown(hero: Hero) -> int:
    return ability(hero).ms * 100 // hero.quickness


def use_ability(battle: Battle, hero: Hero) -> Denial | None:
    if battle.now < hero.ready_at:
        return "ability_not_ready"
    skill = ability(hero)
    if not battle.waves or not (skill.needs_no_victim or skill.victims(battle, hero)):
        return "no_target"
    hero.ready_at = battle.now + cooldown(hero)
    hero.player.abilities += 1
    more = power = 0
    for effect in hero.kit.effects:
        targets, percent = effect.on_ability(battle, hero)
        more, power = more + targets, power + percent
    hero.blow = raised(hero.blow, power)  # The order's refit takes it back.
    skill.perform(battle, hero, skill.victims(battle, hero, more))
    return None
