"""Chests, and the powers in them. Each is used once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from vampir_defence.contracts.terms import Cell, Denial, Point, PowerId
from vampir_defence.rules import control, economy
from vampir_defence.rules.damage import hurt
from vampir_defence.rules.data import Amount, Attack, Data, Span
from vampir_defence.rules.effects.riders import AnyRider
from vampir_defence.rules.enemy import GONE
from vampir_defence.rules.ground import Snare
from vampir_defence.rules.kit import Kit
from vampir_defence.rules.numbers import FINE, distance
from vampir_defence.rules.terrain import centre
from vampir_defence.rules.units import Player, Unit

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle

OPENS_WITHIN = 30
_UNARMED = Kit(Attack(look="", reach="beam", type="pure", damage=0, ms=0, range=0), [])


def hand_of(player: Player) -> Unit:
    """What a power's damage is counted to."""
    return Unit(id=0, player=player, tally=player.tally("powers"), kit=_UNARMED, x=0, y=0, blind=GONE)


class GoldRain(Data):
    id: Literal["gold_rain"]
    gold: Amount

    def use(self, battle: Battle, player: Player, at: Cell | None) -> Denial | None:
        economy.earn(battle, player, "powers", self.gold)
        battle.cue("gold", player.hero.x, player.hero.y, self.gold, player.hero.id)
        return None


class TimeStop(Data):
    id: Literal["time_stop"]
    ms: Span
    boss_ms: Span

    def use(self, battle: Battle, player: Player, at: Cell | None) -> Denial | None:
        enemies = list(battle.enemies)
        for enemy in enemies:
            enemy.enter("freeze", battle.now + (self.boss_ms if enemy.bar else self.ms))
            if enemy.bar:
                control.stagger(battle, enemy, enemy.bar.size)
        return None if enemies else "no_target"


class HeroicCall(Data):
    id: Literal["heroic_call"]
    percent: Amount
    ms: Span

    def use(self, battle: Battle, player: Player, at: Cell | None) -> Denial | None:
        if not battle.waves:
            return "no_target"
        for unit in battle.units:
            unit.rallies["rate", self.id] = self.percent, battle.now + self.ms
        return None


class HealingPotion(Data):
    id: Literal["healing_potion"]
    lives: Amount

    def use(self, battle: Battle, player: Player, at: Cell | None) -> Denial | None:
        battle.lives += self.lives
        battle.cue("lives", player.hero.x, player.hero.y, self.lives)
        return None


class RoadTrap(Data):
    id: Literal["spike_trap", "glue_trap"]
    charges: Amount
    effects: tuple[AnyRider, ...]

    def use(self, battle: Battle, player: Player, at: Cell | None) -> Denial | None:
        if at is None or at not in battle.terrain.road:
            return "not_on_road"
        self.lay(battle, player, battle.new_id(), centre(at), self.charges)
        return None

    def lay(self, battle: Battle, player: Player, trap_id: int, at: Point, charges: int) -> None:
        battle.snares.append(Snare(trap_id, self.id, hand_of(player), *at, self.effects, charges))


class Meteor(Data):
    id: Literal["meteor"]
    damage: Amount
    radius: Amount

    def use(self, battle: Battle, player: Player, at: Cell | None) -> Denial | None:
        enemies = battle.enemies.around(*centre(at), self.radius, GONE) if at else []
        for enemy in enemies:
            hurt(battle, hand_of(player), enemy, self.damage * FINE, "pure")
        return None if enemies else "no_target"


AnyPower = Annotated[
    GoldRain | TimeStop | HeroicCall | HealingPotion | RoadTrap | Meteor, Field(discriminator="id")
]


def use(battle: Battle, player: Player, name: PowerId, at: Cell | None) -> Denial | None:
    if not player.bag.get(name):
        return "no_such_power"
    power = battle.content.power[name]
    if denial := power.use(battle, player, at):
        return denial
    player.bag[name] -= 1
    x, y = centre(at) if at and isinstance(power, RoadTrap | Meteor) else (player.hero.x, player.hero.y)
    battle.cue(name, x, y, power.radius if isinstance(power, Meteor) else 0)
    return None


def open_chests(battle: Battle, player: Player) -> None:
    for chest, (x, y) in list(battle.chests.items()):
        if distance(x, y, player.hero.x, player.hero.y) <= OPENS_WITHIN:
            del battle.chests[chest]
            battle.record.chests += 1
            battle.revision += 1
            battle.cue("chest", x, y)
            for _ in range(1 + battle.chance.happens(player.perks.get("chests", 0))):
                power = battle.chance.one_of(battle.content.powers).id
                player.bag[power] = player.bag.get(power, 0) + 1
