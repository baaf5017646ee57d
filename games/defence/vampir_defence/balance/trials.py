"""What one more tower adds to a small defence, against each kind of wave."""

from dataclasses import replace
from typing import NamedTuple

from vampir_defence.bots import sites
from vampir_defence.content import load
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Loadout, Sandbox, Setup
from vampir_defence.contracts.terms import WRITTEN_WAVES
from vampir_defence.rules import building, minions
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.content import Content
from vampir_defence.rules.kit import tower_kit
from vampir_defence.rules.numbers import FINE
from vampir_defence.run import Run

MAP = "old_dungeon"
WAVES: dict[str, dict[str, int]] = {
    "crowd": {"goblin": 35, "skeleton": 30, "orc": 35},
    "armour": {"armoured_orc": 40, "bone_knight": 35, "orc_shaman": 10, "zombie": 15},
    "demons": {"demon": 45, "imp": 30, "warg": 25},
    "air": {"harpy": 45, "bat": 15, "orc": 40},
    "camouflage": {"hellhound": 30, "ghost": 10, "vampire": 60},
    "bosses": {"ogre": 150},
}
"""Each enemy's share of the wave's bounties."""
WAVE_MS = 16_000
NEIGHBOURS = (("ranger", 0), ("wizard", 0), ("fighter", 0), ("sorcerer", 1))


class Stage(NamedTuple):
    """The point in a run at which a tier is usually bought."""

    wave: int
    bounties: int
    neighbours_tier: int
    health: int
    """Percent. The defence must not kill everything, or one more tower could add nothing."""


STAGES = (
    Stage(8, 170, 0, 175),
    Stage(8, 170, 0, 175),
    Stage(14, 300, 1, 155),
    Stage(22, 480, 2, 170),
    Stage(28, 640, 3, 270),
)


class Trial(NamedTuple):
    kind: str
    path: int
    tier: int
    wave: str


def worth(trial: Trial) -> float:
    """The damage that it adds, its help to the others included, for each gold that it costs."""
    content, (kind, path, tier, wave) = load(), trial
    added = damage(content, tier, wave, (kind, path)) - damage(content, tier, wave, None)
    return added / cost(content, kind, path, tier)


def damage(content: Content, tier: int, wave: str, subject: tuple[str, int] | None) -> int:
    """Of the whole defence, with the subject's class and path at that tier, or without it."""
    stage = STAGES[tier]
    loadout = Loadout(hero="knight", classes=list(content.tower)[:6])
    sandbox = Sandbox(lives=10_000, first_wave=stage.wave)
    setup = Setup(seed=1, map=MAP, difficulty="normal", loadouts=[loadout], sandbox=sandbox)
    run = Run.begin(_staged(content, wave, stage), setup)
    for kind, path in NEIGHBOURS:
        _add(run.battle, kind, path, stage.neighbours_tier)
    if subject:
        _add(run.battle, *subject, tier)
    run.apply(0, orders.CallWave(wave=stage.wave))
    while run.busy:
        run.step()
    return sum(tally.damage for tally in run.battle.players[0].tallies.values()) // FINE


def cost(content: Content, kind: str, path: int, tier: int) -> int:
    of_class = content.tower[kind]
    return of_class.cost + sum(one.cost for one in of_class.paths[path].tiers[:tier])


def _staged(content: Content, wave: str, stage: Stage) -> Content:
    counts = {
        kind: max(1, stage.bounties * part // 100 // content.enemy[kind].bounty)
        for kind, part in WAVES[wave].items()
    }
    groups = tuple((kind, count, max(100, WAVE_MS // len(counts) // count)) for kind, count in counts.items())
    where = replace(content.map[MAP], health=stage.health, waves=(groups,) * WRITTEN_WAVES)
    return replace(
        content, maps=(where,), difficulties=(replace(content.difficulty["normal"], elite=0, health=100),)
    )


def _add(battle: Battle, kind: str, path: int, tier: int) -> None:
    tiers = [tier * (place == path) for place in range(3)]
    kit = tower_kit(battle.content.tower[kind], tuple(tiers))
    cell = sites.ranked(battle, kit.attack.range, helper=bool(kit.blessings))[0]
    minions.call_companions(
        battle, building.place(battle, battle.players[0], kind, cell, battle.new_id(), tiers)
    )
