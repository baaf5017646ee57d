"""Whole runs by bots."""

from collections.abc import Iterator
from typing import NamedTuple

from vampir_defence import content
from vampir_defence.bots import player as bots
from vampir_defence.bots.styles import STYLES
from vampir_defence.contracts.terms import DifficultyId

MORE_SEEDS = 4
"""Times as many for good play on Normal and Hard, whose rates are the targets."""
FIRST_GAMES = 30
"""For each seed: plain players, each with another six classes, on the first map's Easy."""


class Game(NamedTuple):
    style: str
    map: str
    difficulty: DifficultyId
    seed: int


class Outcome(NamedTuple):
    game: Game
    won: bool
    cleared: int
    classes: list[str]
    hero: str
    top_level_at: int | None


def games(seeds: range) -> Iterator[Game]:
    loaded = content.load()
    for style in STYLES:
        for where in (one.id for one in loaded.campaign):
            for level in loaded.difficulty:
                times = MORE_SEEDS if style == "good" and level in ("normal", "hard") else 1
                if (style, where, level) == ("plain", loaded.maps[0].id, "easy"):
                    times = FIRST_GAMES
                yield from (
                    Game(style, where, level, seed * 100 + more) for seed in seeds for more in range(times)
                )


def play(game: Game) -> Outcome:
    battle, (bot,) = bots.play(content.load(), *game)
    player = battle.players[0]
    return Outcome(
        game, battle.result == "won", battle.cleared, player.classes, player.hero.kind.id, bot.top_level_at
    )
