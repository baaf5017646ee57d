"""Summoned and raised creatures. They belong to a tower, and are none themselves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vampir_defence.contracts.terms import TICK, Point
from vampir_defence.rules import auras
from vampir_defence.rules.enemy import FLYING, GONE
from vampir_defence.rules.field import by_distance
from vampir_defence.rules.kit import creature_kit
from vampir_defence.rules.numbers import NEVER, distance, raised
from vampir_defence.rules.units import Minion, Unit

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle

LEASH = 15
"""Percent beyond its master's range."""
BLOCK_RADIUS = 20
BEATING = 10
"""What a blocked enemy takes from its blocker in a second, for each life that it would cost."""
_POSTS = ((30, 18), (-30, 18), (0, 34), (30, -18), (-30, -18))
"""Where companions wait beside their master."""


def call(battle: Battle, master: Unit, creature: str, minion_id: int, x: int, y: int) -> None:
    kind = battle.content.creature[creature]
    minion = Minion(
        id=minion_id,
        player=master.player,
        tally=master.tally,
        kit=creature_kit(kind),
        x=x,
        y=y,
        kind=kind,
        master=master,
        until=battle.now + kind.lasts if kind.lasts else NEVER,
        guard=kind.guard * 1000,
        wait=TICK * 100,
    )
    master.minions.append(minion)
    battle.units = [*battle.units, minion]
    battle.refit_at = 0


def call_companions(battle: Battle, master: Unit) -> None:
    """Those that its kit has and it lacks."""
    for summon in master.kit.summons:
        for _ in range(summon.count - sum(one.kind.id == summon.creature for one in master.minions)):
            call(battle, master, summon.creature, battle.new_id(), *_post(master, len(master.minions)))


def dismiss(battle: Battle, minions: list[Minion]) -> None:
    battle.units = [unit for unit in battle.units if unit not in minions]
    for minion in list(minions):
        minion.master.minions.remove(minion)
    battle.refit_at = 0


def act(battle: Battle, master: Unit) -> None:
    if spent := [one for one in master.minions if battle.now >= one.until or one.guard < 0]:
        dismiss(battle, spent)
    for place, minion in enumerate(master.minions):
        if minion.kind.holds:
            _block(battle, minion)
        elif minion.wait <= TICK * 100:
            _chase(battle, minion, place)


def _block(battle: Battle, minion: Minion) -> None:
    for enemy in battle.enemies.nearest(minion.x, minion.y, BLOCK_RADIUS, GONE | FLYING, minion.kind.holds):
        if enemy.bar:
            minion.guard = -1
        else:
            enemy.enter("blocked", battle.now + TICK)
            minion.guard -= BEATING * enemy.kind.lives * TICK


def _chase(battle: Battle, minion: Minion, place: int) -> None:
    master = minion.master
    prey = battle.enemies.around(master.x, master.y, raised(master.range, LEASH), minion.blind)
    x, y = by_distance(prey, minion.x, minion.y)[0].point if prey else _post(master, place)
    away = distance(minion.x, minion.y, x, y)
    step = min(minion.kind.speed * TICK // 1000, away - (minion.range // 2 if prey else 0))
    if step > 1 and (prey or minion.until == NEVER):
        minion.x += (x - minion.x) * step // away
        minion.y += (y - minion.y) * step // away
        auras.survey(battle, minion)


def _post(master: Unit, place: int) -> Point:
    dx, dy = _POSTS[place % len(_POSTS)]
    return master.x + dx, master.y + dy
