"""The battle report, and the summary."""

from vampir_defence.contracts.frames import PlayerReport, Report
from vampir_defence.contracts.summary import Feats, Summary
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.numbers import FINE
from vampir_defence.rules.progress import medal
from vampir_defence.rules.units import Player


def report(battle: Battle) -> Report:
    record = battle.record
    return {
        "seconds": battle.now // 1000,
        "medal": None
        if battle.setup.sandbox or battle.setup.mode != "solo"
        else medal(record.lost_by_victory, battle.starting_lives),
        "players": [player_report(player) for player in battle.players],
        "mvp": max(battle.players, key=lambda one: sum(tally.damage for tally in one.tallies.values())).index,
        "leaks_by_wave": {str(wave): lives for wave, lives in record.leaks_by_wave.items()},
        "leaks_by_enemy": dict(record.leaks_by_enemy),
    }


def player_report(player: Player) -> PlayerReport:
    return {
        "hero": player.hero.kind.id,
        "level": player.hero.level,
        "damage": {source: tally.damage // FINE for source, tally in player.tallies.items()},
        "kills": {source: tally.kills for source, tally in player.tallies.items()},
        "built": player.built,
        "abilities": player.abilities,
        "starting_gold": player.account.start,
        "earned": dict(player.account.earned),
        "spent": dict(player.account.spent),
    }


def summary(battle: Battle) -> Summary:
    enemies, record = list(battle.enemies), battle.record
    return Summary(
        result=battle.result,
        seats=len(battle.players),
        wave=battle.wave,
        cleared=battle.cleared,
        lives=battle.lives,
        lives_lost=battle.lives_lost,
        falls=record.falls,
        score=record.score,
        enemies=len(enemies),
        bosses=sum(enemy.bar is not None for enemy in enemies),
        danger=max((100 - 100 * enemy.left // enemy.road.length for enemy in enemies), default=0),
        tokens=record.tokens,
        feats=[
            Feats(
                damage=sum(tally.damage for tally in player.tallies.values()) // FINE,
                kills=sum(tally.kills for tally in player.tallies.values()),
                built=player.built,
            )
            for player in battle.players
        ],
    )
