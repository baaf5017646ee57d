"""What a unit's attack and effects come to together."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from vampir_defence.rules.data import Attack
from vampir_defence.rules.effects.base import Effect, merged

if TYPE_CHECKING:
    from vampir_defence.rules.content import Creature, HeroKind, TowerClass
    from vampir_defence.rules.effects.skills import Skill
    from vampir_defence.rules.effects.summons import Summon
    from vampir_defence.rules.effects.support import Bless


class Kit:
    """Units that are alike share one, so it never changes once made."""

    def __init__(self, attack: Attack, effects: Iterable[Effect], ability: Skill | None = None) -> None:
        self.attack, self.ability = attack, ability
        self.raises: dict[str, list[int]] = {
            "damage": [],
            "rate": [],
            "range": [],
            "stride": [],
            "minions": [],
        }
        self.targets = 1
        self.pierce = self.splash = self.eye = 0
        self.sees = self.grants_sight = False
        self.blessings: list[Bless] = []
        self.summons: list[Summon] = []
        self.muse = self.leak_shield = self.revives = self.purse = self.income = 0
        self.encore = 100
        self.effects = merged(effects)
        for effect in self.effects:
            effect.fit(self)
        self.has_cooldown = any(effect.has_cooldown for effect in self.effects)
        self.riders, self.spreads = map(self._having, ("apply", "spread"))
        # An ability's riders act only when it is used, but may watch what follows.
        watching = self.ability.effects if self.ability else ()
        self.on_attack = self._having("on_attack", watching)
        self.bonuses = self._having("bonus", watching)
        self.on_death = self._having("on_death", watching)
        self.on_tick, self.on_pulse, self.meters = map(self._having, ("on_tick", "on_pulse", "meter"))

    def _having(self, hook: str, more: Iterable[Effect] = ()) -> list[Effect]:
        return [
            one for one in (*self.effects, *more) if getattr(type(one), hook) is not getattr(Effect, hook)
        ]


@cache
def tower_kit(kind: TowerClass, tiers: tuple[int, ...]) -> Kit:
    bought = (tier for path, count in zip(kind.paths, tiers, strict=True) for tier in path.tiers[:count])
    return Kit(kind.attack, [*kind.effects, *(effect for tier in bought for effect in tier.effects)])


@cache
def hero_kit(kind: HeroKind, talents: tuple[int, ...]) -> Kit:
    learnt = (
        node for branch, count in zip(kind.branches, talents, strict=True) for node in branch.nodes[:count]
    )
    return Kit(
        kind.attack, [*kind.effects, *(effect for node in learnt for effect in node.effects)], kind.ability
    )


@cache
def creature_kit(kind: Creature) -> Kit:
    return Kit(kind.attack, kind.effects)
