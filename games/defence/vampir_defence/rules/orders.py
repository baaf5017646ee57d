"""Carries out a player's order, between two ticks."""

from vampir_common.games.ticking import Order
from vampir_defence.contracts import orders
from vampir_defence.contracts.terms import Cell, Denial
from vampir_defence.rules import auras, building, heroes, powers, waves
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.units import Player


def obey(battle: Battle, player: Player, order: Order) -> Denial | None:
    if isinstance(order, orders.GoEndless):
        denial = _go_endless(battle)
    elif battle.result != "playing":
        return "run_over"
    elif isinstance(order, orders.Walk):
        return heroes.send(battle, player.hero, order.to)
    else:
        denial = _obey(battle, player, order)
    if not denial:
        auras.refit(battle)
        if isinstance(order, orders.Build | orders.Move):
            heroes.reroute(battle)
    return denial


def _obey(battle: Battle, player: Player, order: Order) -> Denial | None:
    match order:
        case orders.Build():
            return building.build(battle, player, order.tower, order.at)
        case orders.Aim(at=None):
            player.hero.priority = order.priority
        case (
            orders.Sell(at=at)
            | orders.Move(at=at)
            | orders.Upgrade(at=at)
            | orders.BuyBook(at=at)
            | orders.Aim(at=at)
        ):
            assert at is not None
            return _to_tower(battle, player, at, order)
        case orders.UseAbility():
            return heroes.use_ability(battle, player.hero)
        case orders.Learn():
            return heroes.learn(player.hero, order.branch)
        case orders.UsePower():
            return powers.use(battle, player, order.power, order.at)
        case orders.CallWave():
            return waves.call(battle, order.wave)
        case orders.GiveUp():
            battle.result = "lost"
    return None


def _to_tower(battle: Battle, player: Player, at: Cell, order: Order) -> Denial | None:
    tower = battle.towers.get(at)
    if tower is None:
        return "no_tower_there"
    if tower.player is not player:
        return "not_your_tower"
    match order:
        case orders.Sell():
            building.sell(battle, tower)
        case orders.Move():
            return building.move(battle, tower, order.to)
        case orders.Upgrade():
            return building.upgrade(battle, tower, order.path)
        case orders.BuyBook():
            return building.buy_book(battle, tower, order.book)
        case orders.Aim():
            tower.priority = order.priority
    return None


def _go_endless(battle: Battle) -> Denial | None:
    if battle.result != "won" or battle.endless:
        return "not_won"
    battle.result, battle.endless = "playing", True
    return None
