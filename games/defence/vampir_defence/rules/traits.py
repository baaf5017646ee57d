"""What enemies can do. An ability has a cooldown; any other trait answers to something."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from vampir_defence.rules import spawning
from vampir_defence.rules.damage import heal
from vampir_defence.rules.data import Amount, Data, OrZero, Share, Span
from vampir_defence.rules.enemy import DEAD, Enemy
from vampir_defence.rules.numbers import STEPS, distance

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle


class Trait(Data):
    @property
    def regeneration(self) -> int:
        return 0

    def on_hurt(self, battle: Battle, enemy: Enemy, health: int, *, direct: bool) -> None:
        """Of a boss or mini-boss. `health` is what it will have left."""

    def on_death(self, battle: Battle, enemy: Enemy) -> None: ...


class Ability(Trait):
    ms: Span

    def cooldown(self, battle: Battle, enemy: Enemy) -> int:
        return self.ms * battle.difficulty.cooldowns // (100 + enemy.memory.get(("haste", 0), 0))

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        """False if there is nothing to use it on yet."""
        raise NotImplementedError


class Dash(Ability):
    kind: Literal["dash"]
    px: Amount

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        if not enemy.step:
            return False
        battle.cue(self.kind, *enemy.point, 0, enemy.id)
        enemy.left -= self.px * STEPS
        return True


class Fade(Ability):
    kind: Literal["fade"]
    lasts: Span

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        battle.cue(self.kind, *enemy.point, 0, enemy.id)
        enemy.enter("faded", battle.now + self.lasts)
        return True


class Phase(Ability):
    kind: Literal["phase"]
    lasts: Span
    percent: Amount

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        battle.cue(self.kind, *enemy.point, 0, enemy.id)
        enemy.enter("phased", battle.now + self.lasts)
        enemy.add_level(enemy.hastes, self.percent, battle.now + self.lasts)
        return True


class Heal(Ability):
    kind: Literal["heal"]
    radius: Amount
    percent: Share

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        near = battle.enemies.around(*enemy.point, self.radius, DEAD)
        wounded = [other for other in near if other.health < other.full and other is not enemy]
        for other in wounded:
            # By its own health at most, or a shaman would undo a whole defence's work on a boss.
            heal(other, min(other.full, 3 * enemy.full) * self.percent // 100)
        if wounded:
            battle.cue(self.kind, *enemy.point, self.radius, enemy.id)
        return bool(wounded)


class Brood(Ability):
    kind: Literal["brood"]
    enemy: str
    count: Amount
    most: Amount

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        born = enemy.memory.get((self.kind, 0), 0)
        if count := min(self.count, self.most - born):
            enemy.memory[self.kind, 0] = born + count
            battle.cue(self.kind, *enemy.point, 0, enemy.id)
            spawning.beget(battle, enemy, self.enemy, count)
        return True


class Breath(Ability):
    kind: Literal["breath"]
    radius: Amount
    lasts: Span

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        x, y = enemy.point
        near = [tower for tower in battle.towers.values() if distance(x, y, tower.x, tower.y) <= self.radius]
        for tower in near:
            if battle.now >= tower.warded_until:
                tower.silenced_until, battle.refit_at = max(tower.silenced_until, battle.now + self.lasts), 0
        if near:
            battle.cue(self.kind, x, y, self.radius, enemy.id)
        return bool(near)


class Quake(Ability):
    kind: Literal["quake"]
    radius: Amount

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        x, y = enemy.point
        battle.snares = [snare for snare in battle.snares if distance(x, y, snare.x, snare.y) > self.radius]
        battle.cue(self.kind, x, y, self.radius, enemy.id)
        return True


class WarCry(Ability):
    kind: Literal["war_cry"]
    radius: Amount
    percent: Amount
    lasts: Span

    def use(self, battle: Battle, enemy: Enemy) -> bool:
        for other in battle.enemies.around(*enemy.point, self.radius, DEAD):
            if other is not enemy:
                other.add_level(other.hastes, self.percent, battle.now + self.lasts)
        battle.cue(self.kind, *enemy.point, self.radius, enemy.id)
        return True


class Regenerate(Trait):
    kind: Literal["regenerate"]
    percent: Share

    @property
    def regeneration(self) -> int:
        return self.percent


class Split(Trait):
    kind: Literal["split"]
    enemy: str
    count: Amount

    def on_death(self, battle: Battle, enemy: Enemy) -> None:
        if "suppressed" not in enemy.states:
            battle.cue(self.kind, *enemy.point, 0, enemy.id)
            spawning.beget(battle, enemy, self.enemy, self.count)


class Grudge(Trait):
    kind: Literal["grudge"]
    enemy: str
    radius: Amount
    percent: Amount

    def on_death(self, battle: Battle, enemy: Enemy) -> None:
        if "suppressed" not in enemy.states:
            battle.cue(self.kind, *enemy.point, self.radius, enemy.id)
            for other in battle.enemies.around(*enemy.point, self.radius, DEAD):
                if other.kind.id == self.enemy and "suppressed" not in other.states:
                    other.enraged, other.wake = self.percent, 0


class Frenzy(Trait):
    kind: Literal["frenzy"]
    below: Share
    percent: Amount
    haste: OrZero = 0
    """Percent faster that its abilities then come."""

    def on_hurt(self, battle: Battle, enemy: Enemy, health: int, *, direct: bool) -> None:
        calm = not enemy.enraged and "suppressed" not in enemy.states
        if calm and 0 < health * 100 < enemy.full * self.below:
            enemy.enraged, enemy.wake, enemy.memory["haste", 0] = self.percent, 0, self.haste
            battle.cue(self.kind, *enemy.point, 0, enemy.id)


class Shell(Trait):
    kind: Literal["shell"]
    percent: Share
    most: Share
    ms: Span

    def on_hurt(self, battle: Battle, enemy: Enemy, health: int, *, direct: bool) -> None:
        if direct:
            grown = enemy.shell if battle.now <= enemy.shell_until else 0
            enemy.shell, enemy.shell_until = min(self.most, grown + self.percent), battle.now + self.ms


AnyTrait = Annotated[
    Dash
    | Fade
    | Phase
    | Heal
    | Brood
    | Breath
    | Quake
    | WarCry
    | Regenerate
    | Split
    | Grudge
    | Frenzy
    | Shell,
    Field(discriminator="kind"),
]
