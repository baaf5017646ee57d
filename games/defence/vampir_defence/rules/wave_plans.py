"""What each wave holds. It follows from the seed and its number alone, so it can be shown beforehand."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from vampir_defence.contracts.terms import BOSS_EVERY, WRITTEN_WAVES
from vampir_defence.rules.chance import Chance
from vampir_defence.rules.numbers import raised, share

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.content import EnemyKind, Mutator, Template

ELITES_FROM = 6
CAMOUFLAGE_FROM = 11
BUDGET, BUDGET_EACH_WAVE, MOST_BUDGET = 700, 20, 1300
"""The bounties of a generated wave's enemies, which measure how hard each is."""
ESCORT_SHARE, BESIDE_BOSSES = 10, 70
BOSS_MS = 3000
MORE_BOSSES_EVERY = 20


class Group(NamedTuple):
    kind: EnemyKind
    size: int
    ms: int
    """Between two of its enemies."""


@dataclass(frozen=True, slots=True)
class Plan:
    number: int
    groups: list[Group]
    mutators: list[Mutator]
    template: str | None


def plan(battle: Battle, number: int) -> Plan:
    chance, content = Chance.seeded(battle.setup.seed, number), battle.content
    mutators = _mutators(battle, number, chance)
    if number <= WRITTEN_WAVES:
        name, groups = (
            None,
            [Group(content.enemy[kind], *rest) for kind, *rest in battle.map.waves[number - 1]],
        )
    else:
        template = chance.one_of(content.templates)
        name, groups = template.id, _generated(battle, number, template, chance)
    crowd = raised(100 * battle.map.players, *(mutator.count for mutator in mutators))
    groups = [
        Group(kind, share(size, crowd), ms * 100 // crowd)
        if kind.rank == "normal"
        else Group(kind, size * battle.map.players, ms)
        for kind, size, ms in groups
    ]
    return Plan(number, groups, mutators, name)


def _mutators(battle: Battle, number: int, chance: Chance) -> list[Mutator]:
    if number < ELITES_FROM or not chance.happens(battle.difficulty.elite):
        return []
    allowed = [one for one in battle.content.mutators if number >= CAMOUFLAGE_FROM or not one.hidden_every]
    twice = number > WRITTEN_WAVES and chance.happens(battle.difficulty.elite)
    return chance.some_of(allowed, 2 if twice else 1)


def _generated(battle: Battle, number: int, template: Template, chance: Chance) -> list[Group]:
    enemy, bosses = battle.content.enemy, _bosses(battle, number)
    grown = min(MOST_BUDGET, BUDGET + BUDGET_EACH_WAVE * (number - WRITTEN_WAVES))
    budget = share(share(grown, template.budget), BESIDE_BOSSES if bosses else 100)
    ms = template.ms * BUDGET // grown  # A larger wave is denser, not longer.
    kinds = [enemy[kind] for kind in chance.some_of(template.enemies, template.groups)]
    groups = [Group(kind, max(1, budget // len(kinds) // kind.bounty), ms) for kind in kinds]
    if template.escort:
        escort = enemy[template.escort]
        groups.insert(1, Group(escort, max(1, share(budget, ESCORT_SHARE) // escort.bounty), ms))
    groups[1:1] = [Group(enemy[kind], count, BOSS_MS) for kind, count in bosses]
    return groups


def _bosses(battle: Battle, number: int) -> list[tuple[str, int]]:
    if number == battle.difficulty.waves:
        return list(battle.difficulty.finale)
    if number % BOSS_EVERY:
        return []
    rotation, beyond = battle.map.bosses, number - WRITTEN_WAVES
    return [(rotation[(beyond // BOSS_EVERY - 1) % len(rotation)], 1 + beyond // MORE_BOSSES_EVERY)]
