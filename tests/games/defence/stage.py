"""Stages a scene on a straight road, with towers and enemies of the test's own making.

A tower strikes for 100 at the first tick and each second after. An enemy stands still with 10,000 health.
"""

from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter

from vampir_defence import content
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Loadout, Sandbox, Setup
from vampir_defence.contracts.terms import TICK
from vampir_defence.rules import auras, building, march, minions, spawning
from vampir_defence.rules.content import Creature, EnemyKind, Map
from vampir_defence.rules.data import Attack
from vampir_defence.rules.effects.every_kind import AnyEffect
from vampir_defence.rules.kit import Kit
from vampir_defence.rules.numbers import FINE, NEVER, STEPS
from vampir_defence.rules.traits import AnyTrait
from vampir_defence.rules.wave_plans import Plan
from vampir_defence.rules.waves import Arrival, Wave
from vampir_defence.run import Run

GAME = content.load()
SIX = ["fighter", "wizard", "ranger", "cleric", "rogue", "bard"]
POST, MIDDLE, ROAD_Y, END = (9, 4), 456, 264, 864
"""A tower's usual cell, the x of the road beside it, and the road's y and last x."""
BOSS = {"rank": "boss", "stagger": 200}
MINI_BOSS = {"rank": "mini_boss", "stagger": 200}
SHOWN = set()

_EFFECT, _TRAIT = TypeAdapter(AnyEffect), TypeAdapter(AnyTrait)
_ATTACK = Attack(look="", reach="beam", type="physical", damage=100, ms=1000, range=200)
_CLAW = replace(_ATTACK, reach="melee", damage=10, range=40)
DUMMY = EnemyKind(id="dummy", health=10_000, speed=100, bounty=10)
STRAIGHT = Map(
    id="straight",
    health=100,
    bosses=("ogre", "young_dragon"),
    routes=((((0, 5), (17, 5)),),),
    rows=("@#TH~" + "." * 13, *["." * 18] * 10),
    waves=((("dummy", 10, 100),),) * 30,
)
_DARK = replace(STRAIGHT, id="dark", sight=80)
_CREATURES = (
    Creature(id="dog", speed=100, attack=_CLAW, effects=()),
    Creature(id="wall", speed=0, lasts=10_000, holds=1, guard=30, attack=_CLAW, effects=()),
)


@cache
def _content(elite):
    return replace(
        GAME,
        maps=(*GAME.maps, STRAIGHT, _DARK),
        enemies=(*GAME.enemies, DUMMY),
        creatures=(*GAME.creatures, *_CREATURES),
        difficulties=tuple(
            replace(one, elite=elite, health=100) if one.id == "normal" else one for one in GAME.difficulties
        ),
    )


def shows(*kinds):
    """Declares a test the scene of these kinds of effect or trait."""
    SHOWN.update(kinds)
    return lambda test: test


def fx(kind, *riders, **figures):
    return _EFFECT.validate_python({"kind": kind, **figures, **({"effects": riders} if riders else {})})


def skill(*riders, **figures):
    return fx("skill", *riders, **{"name": "skill", "ms": 5000, "aim": "around", "most": 9} | figures)


def trait(kind, **figures):
    return _TRAIT.validate_python({"kind": kind, **figures})


def harm(damage):
    return fx("harm", damage=damage, type="pure")


def lost(*enemies):
    """The health that each has lost."""
    losses = [(enemy.full - enemy.health) / FINE for enemy in enemies]
    return losses if len(losses) > 1 else losses[0]


def x_of(enemy):
    return END - enemy.left / STEPS


class Stage:
    def __init__(self, map="straight", *, hero="knight", classes=SIX, perks=None, seed=1, **more):
        """Normal has no elite waves here, unless `elite` gives their chance. The rest is the sandbox's."""
        elite, difficulty = more.pop("elite", 0), more.pop("difficulty", "normal")
        setup = Setup(
            seed=seed,
            map=map,
            difficulty=difficulty,
            loadouts=[Loadout(hero=hero, classes=classes, perks=perks or {})],
            sandbox=Sandbox(**{"gold": 100_000, "lives": 100} | more),
        )
        self.run = Run.begin(_content(elite), setup)

    @property
    def battle(self):
        return self.run.battle

    @property
    def player(self):
        return self.battle.players[0]

    @property
    def gold(self):
        return self.player.account.gold

    def earned(self, cause):
        return self.player.account.earned.get(cause, 0)

    def order(self, name, **fields):
        return self.run.apply(0, getattr(orders, name)(**fields))

    def call(self):
        return self.order("CallWave", wave=self.battle.wave + 1)

    def buy(self, kind, *tiers, at=POST):
        """A tower of the real content, by a player's orders."""
        assert self.order("Build", tower=kind, at=at) is None
        for path, count in enumerate(tiers):
            for _ in range(count):
                assert self.order("Upgrade", at=at, path=path) is None
        return self.battle.towers[at]

    def tower(self, *effects, at=POST, kind="fighter", **attack):
        tower = building.place(self.battle, self.player, kind, at, self.battle.new_id(), [0, 0, 0])
        return self.equip(tower, Kit(replace(_ATTACK, **attack), effects))

    def hero(self, *effects, ability=None, at=(MIDDLE, 312), **attack):
        hero = self.player.hero
        hero.x, hero.y = at
        hero.kind = replace(hero.kind, speed=100, learning=100)
        return self.equip(hero, Kit(replace(_ATTACK, **attack), effects, ability or skill(harm(1))))

    def equip(self, unit, kit):
        unit.kit = kit
        minions.call_companions(self.battle, unit)
        auras.refit(self.battle)
        return unit

    def wave(self, *mutators):
        """One that goes on until `finish`."""
        battle = self.battle
        if not battle.waves:
            battle.wave += 1
            battle.waves.append(Wave(Plan(battle.wave, [], [], None), [Arrival(NEVER, DUMMY, 0, False)], 10))
        return (
            replace(battle.waves[-1], plan=Plan(1, [], list(mutators), None))
            if mutators
            else battle.waves[-1]
        )

    def enemy(self, *traits, x=MIDDLE, walks=False, kind=DUMMY, wave=None, **figures):
        """One that walks does 100 pixels a second."""
        battle = self.battle
        kind = replace(kind, traits=traits or kind.traits, **figures) if traits or figures else kind
        enemy = spawning.spawn(battle, wave or self.wave(), kind, 0)
        enemy.left = (END - x) * STEPS
        if not walks:
            enemy.pace, enemy.unstoppable_at = 0, NEVER
        march.refresh(battle, enemy)
        lane = battle.enemies.lanes[enemy.road.index]
        lane.index([*lane.enemies, lane.arrivals.pop()])
        return enemy

    def row(self, *xs, **figures):
        return [self.enemy(x=x, **figures) for x in xs]

    def play(self, seconds=TICK / 1000):
        for _ in range(round(seconds * 1000 / TICK)):
            self.run.step()

    def blows(self, enemy, count):
        """What it loses in each of the next seconds."""
        blows = []
        for _ in range(count):
            before = enemy.health
            self.play(1)
            blows.append((before - enemy.health) / FINE)
        return blows

    def finish(self):
        """Ends every wave at the next tick, as if its enemies had never been."""
        self.wave()
        for wave in self.battle.waves:
            wave.coming, wave.alive = [], 0
        self.play()

    def play_out(self):
        while self.run.busy:
            self.run.step()
