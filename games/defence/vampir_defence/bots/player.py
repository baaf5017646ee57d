"""A bot that plays a run to its end."""

from collections.abc import Iterator
from random import Random

from vampir_common.games.ticking import Order
from vampir_defence.bots import sites, styles
from vampir_defence.bots.shopping import Shopper
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Loadout, Setup
from vampir_defence.contracts.terms import NODE_COSTS, TOP_LEVEL, Cell, DifficultyId, Mode, Priority
from vampir_defence.rules import experience, heroes
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.content import Content
from vampir_defence.rules.field import LEFT
from vampir_defence.rules.terrain import cell_of, centre
from vampir_defence.rules.wave_plans import plan
from vampir_defence.run import Run

LOOKS_EVERY = 10
"""Ticks."""
DANGER = 4
"""An enemy is dangerous in the last such part of its road."""


class Bot:
    def __init__(self, content: Content, style: str, chance: Random, seat: int = 0) -> None:
        self.style, self._seat = styles.STYLES[style], seat
        classes = styles.team(content, self.style, chance)
        self.loadout = Loadout(hero=chance.choice(content.heroes).id, classes=classes)
        self._shopper = Shopper(self.style, styles.roster(content, self.style, classes, chance), chance, seat)
        self._branches = chance.sample(range(3), 3)
        self.top_level_at: int | None = None
        """The wave in which its hero reached the top level."""

    def act(self, run: Run) -> None:
        for order in self._orders(run.battle):
            run.apply(self._seat, order)
        if run.battle.players[self._seat].hero.level == TOP_LEVEL:
            self.top_level_at = self.top_level_at or run.battle.wave

    def _orders(self, battle: Battle) -> Iterator[Order]:
        hero = battle.players[self._seat].hero
        # A plain player shops between waves, and a careful one all the time.
        while (self.style.careful or not battle.waves) and (purchase := self._shopper.next(battle)):
            yield purchase
        if experience.points(hero):
            unfinished = [branch for branch in self._branches if hero.talents[branch] < len(NODE_COSTS)]
            yield orders.Learn(branch=unfinished[0])
        if self.style.careful:
            yield from self._lead_hero(battle)
            yield from self._use_powers(battle)
        if self.style.careful and not battle.waves:
            yield from _aim(battle, self._seat)
        if not battle.waves:
            yield orders.CallWave(wave=battle.wave + 1)

    def _lead_hero(self, battle: Battle) -> Iterator[Order]:
        hero = battle.players[self._seat].hero
        if battle.chests and not hero.way:
            yield orders.Walk(to=next(iter(battle.chests.values())))
        elif not hero.way:
            post = max(
                _posts(battle, self._seat),
                key=lambda cell: sites.road_within(battle.terrain, cell, hero.range),
            )
            leader = min(battle.enemies.around(hero.x, hero.y, 2000, hero.blind), key=LEFT, default=None)
            goal = leader.point if leader and leader.left * DANGER < leader.road.length else centre(post)
            if cell_of(goal) != cell_of((hero.x, hero.y)):
                yield orders.Walk(to=goal)
        if battle.now >= hero.ready_at:
            victims = heroes.ability(hero).victims(battle, hero)
            if len(victims) >= min(4, heroes.ability(hero).most) or any(enemy.bar for enemy in victims):
                yield orders.UseAbility()

    def _use_powers(self, battle: Battle) -> Iterator[Order]:
        if not any(battle.players[self._seat].bag.values()):
            return
        near = sorted((one for one in battle.enemies if one.left * DANGER < one.road.length), key=LEFT)
        threatened = sum(enemy.kind.lives for enemy in near) >= 5
        for power, count in list(battle.players[self._seat].bag.items()):
            if count and (threatened or power in ("gold_rain", "healing_potion")):
                yield orders.UsePower(power=power, at=cell_of(near[0].point) if near else None)
                threatened = False


def _aim(battle: Battle, seat: int) -> Iterator[Order]:
    """Towers that hit one enemy hard are turned on a boss."""
    boss = any(group.kind.rank == "boss" for group in plan(battle, battle.wave + 1).groups)
    for tower in battle.towers.values():
        sharp = tower.kind.paths[tower.tiers.index(max(tower.tiers))].style == "sharp"
        priority: Priority = "strongest" if boss and sharp else "first"
        if tower.priority != priority and tower.player.index == seat:
            yield orders.Aim(at=tower.cell, priority=priority)


def _posts(battle: Battle, seat: int) -> list[Cell]:
    """The road, unless the hero must keep to its island."""
    terrain = battle.terrain
    on_road = [cell for cell in terrain.road if cell in terrain.walkable]
    return on_road or [c for c in terrain.buildable if terrain.belongs_to(seat, c) and c not in battle.towers]


def play(
    content: Content, style: str, where: str, difficulty: DifficultyId, seed: int
) -> tuple[Battle, list[Bot]]:
    """To the end, with as many bots as the map is for."""
    chance, seats = Random(f"{style} {where} {seed}"), range(content.map[where].players)
    bots = [Bot(content, style, chance, seat) for seat in seats]
    loadouts = [bot.loadout for bot in bots]
    mode: Mode = "arena" if len(bots) > 1 else "solo"
    run = Run.begin(content, Setup(seed=seed, map=where, difficulty=difficulty, loadouts=loadouts, mode=mode))
    while not run.over:
        for bot in bots:
            bot.act(run)
        for _ in range(LOOKS_EVERY):
            run.step()
    return run.battle, bots
