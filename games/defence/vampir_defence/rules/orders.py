"""Carries out a player's order, between two ticks."""

from vampir_common.games.ticking import Order
from vampir_defence.contracts import orders
from vampir_defence.contracts.terms import Cell, Denial
from vampir_defence.rules import arena, auras, building, heroes, lives, powers, siege, waves
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.units import Player


def obey(battle: Battle, player: Player, order: Order) -> Denial | None:
    if isinstance(order, orders.GoEndless):
        denial = _go_endless(battle)
    elif isinstance(order, orders.Revive):
        denial = lives.spend_token(battle, order.receipt, order.after)
    elif battle.result != "playing":
        return "run_over"
    elif player.hero.player is not player and _is_for_hero(order):
        return "not_your_turn"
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
        case _:
            return _about_the_run(battle, player, order)
    return None


def _is_for_hero(order: Order) -> bool:
    steering = isinstance(order, orders.Walk | orders.UseAbility | orders.Learn)
    return steering or (isinstance(order, orders.Aim) and order.at is None)


def _about_the_run(battle: Battle, player: Player, order: Order) -> Denial | None:
    match order, battle.setup.mode:
        case orders.CallWave(wave=wave), "arena":
            return arena.get_ready(battle, player, wave)
        case orders.CallWave(wave=wave), _:
            return waves.call(battle, wave)
        case orders.Wait(), _:
            player.ready = False
        case orders.GiveUp(), "solo":
            battle.result, battle.record.gave_up = "lost", True
        case orders.GiveUp(), "arena":
            arena.leave(battle, player)
        case orders.SetPresence(present=present), mode:
            player.present, player.left = present, player.left and not present
            if mode == "arena":
                arena.begin_if_ready(battle)
            elif mode == "siege" and not battle.heroes[0].player.present:
                siege.pass_hero(battle)
        case orders.HallWave(wave=wave), "siege":
            return siege.call_wave(battle, wave)
        case orders.HallSeat(seat=seat), "siege":
            return siege.seat(battle, seat)
        case orders.HallEnd(), "siege":
            battle.result = "won"
        case _:
            return "hall_decides"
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
    if battle.result != "won" or battle.endless or battle.setup.mode == "siege":
        return "not_won"
    battle.result, battle.endless = "playing", True
    return None
