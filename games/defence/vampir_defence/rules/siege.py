"""One table of a hall: a hero that its guests steer in turn, waves by the hall's clock, and no defeat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.saves import Account
from vampir_defence.contracts.terms import MOST_GUESTS, Denial
from vampir_defence.rules import economy, waves
from vampir_defence.rules.field import Field
from vampir_defence.rules.numbers import share
from vampir_defence.rules.units import Player

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle

STARTING_GOLD = 300
REBUILDING_GOLD = 150
LATE_GOLD = 120
"""Percent of the rewards so far, since a late guest has missed the bounties too."""


def call_wave(battle: Battle, number: int) -> Denial | None:
    """A table that has missed a call, as in an outage, goes on with this wave."""
    if number <= battle.wave:
        return "wave_already_called"
    battle.wave = number - 1
    waves.begin(battle)
    pass_hero(battle)
    return None


def pass_hero(battle: Battle) -> None:
    """To the next guest who is present."""
    hero, players = battle.heroes[0], battle.players
    after = hero.player.index + 1
    give_hero(battle, next((one for one in players[after:] + players[:after] if one.present), hero.player))
    hero.way = []


def give_hero(battle: Battle, player: Player) -> None:
    hero = battle.heroes[0]
    hero.player, hero.tally = player, player.tally(hero.kind.id)


def starting_gold(missed: int) -> int:
    return STARTING_GOLD + share(sum(map(economy.wave_reward, range(1, missed + 1))), LATE_GOLD)


def seat(battle: Battle, index: int) -> Denial | None:
    """A guest who comes late."""
    if index != len(battle.players) or index >= MOST_GUESTS:
        return "no_such_seat"
    first, setup = battle.players[0], battle.setup
    gold = starting_gold(battle.cleared)
    player = Player(index, first.classes, first.perks, Account(gold, gold), {}, {})
    player.hero = first.hero
    battle.players.append(player)
    battle.setup = setup.model_copy(update={"loadouts": [*setup.loadouts, setup.loadouts[0]]})
    return None


def fall(battle: Battle) -> None:
    """The field is swept, its waves score nothing, and everyone has gold to rebuild with."""
    battle.record.falls += 1
    battle.cue("fallen", 0, 0, REBUILDING_GOLD)
    for player in battle.players:
        for wave in battle.waves:
            economy.pay_wave(battle, player, wave)
        economy.earn(battle, player, "waves", REBUILDING_GOLD)
    battle.waves, battle.enemies = [], Field(battle.terrain)
    battle.cleared, battle.lives, battle.result = battle.wave, battle.starting_lives, "playing"


def measure_margins(battle: Battle) -> None:
    for lane in battle.enemies.lanes:
        for leader in lane.enemies[:1]:
            leader.wave.margin = max(0, min(leader.wave.margin, 100 * leader.left // leader.road.length))
