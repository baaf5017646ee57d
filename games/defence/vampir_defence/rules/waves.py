"""A wave from its call to its reward."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from vampir_defence.contracts.terms import BOSS_EVERY, LAST_WAVE, Denial
from vampir_defence.rules import economy, experience, modes, spawning
from vampir_defence.rules.wave_plans import Plan, plan

if TYPE_CHECKING:
    from vampir_defence.rules.battle import Battle
    from vampir_defence.rules.content import EnemyKind
    from vampir_defence.rules.units import Tower

BETWEEN_GROUPS = 600


class Arrival(NamedTuple):
    at: int
    kind: EnemyKind
    route: int
    hidden: bool


@dataclass(slots=True, eq=False)
class Wave:
    plan: Plan
    coming: list[Arrival]
    """The next one last."""
    size: int
    alive: int = 0
    toughness: int = 100
    margin: int = 100
    """Percent of the road that none of it has reached."""
    incomes: dict[Tower, int] | None = None
    """As they were when the next wave was called. A tower bought later is not paid for this one."""


def goal(battle: Battle) -> int:
    return battle.setup.waves or battle.difficulty.waves


def last_wave(battle: Battle) -> int:
    """A sandbox that starts beyond the goal is endless from the first."""
    return LAST_WAVE if battle.endless else goal(battle)


def call_denial(battle: Battle) -> Denial | None:
    if battle.setup.mode == "siege":
        return "hall_decides"
    if not battle.waves:
        return None
    if (
        battle.setup.mode == "arena"
        or (battle.wave + 1) % BOSS_EVERY == 0
        or battle.wave >= last_wave(battle)
    ):
        return "field_not_clear"
    return "wave_still_coming" if battle.waves[-1].coming else None


def call(battle: Battle, number: int) -> Denial | None:
    if number != battle.wave + 1:
        return "wave_already_called"
    if denial := call_denial(battle):
        return denial
    if battle.waves:
        battle.record.early_calls += 1
        for player in battle.players:
            economy.earn(battle, player, "early_calls", economy.early_bonus(battle, player))
    begin(battle)
    return None


def begin(battle: Battle) -> None:
    if battle.waves:
        battle.waves[-1].incomes = economy.incomes(battle)
    planned = plan(battle, battle.wave + 1)
    coming = _arrivals(planned, battle.now)
    battle.waves.append(Wave(planned, coming[::-1], len(coming), toughness=modes.toughness(battle)))
    battle.wave, battle.shielded = planned.number, 0
    for unit in battle.units:
        unit.takings = 0


def arrive(battle: Battle) -> None:
    for wave in battle.waves:
        while wave.coming and wave.coming[-1].at <= battle.now:
            _, kind, route, hidden = wave.coming.pop()
            spawning.spawn(battle, wave, kind, route, hidden=hidden)


def clear(battle: Battle) -> None:
    """Waves are cleared in their order, each once."""
    while battle.waves and not battle.waves[0].alive and not battle.waves[0].coming:
        wave = battle.waves.pop(0)
        battle.cleared = number = wave.plan.number
        battle.cue("wave_cleared", 0, 0, economy.reward_each(battle, number))
        for player in battle.players:
            economy.pay_wave(battle, player, wave)
        for hero in battle.heroes:
            experience.learn_from_wave(battle, hero, number)
        for unit in battle.units:
            for effect in unit.kit.effects:
                effect.on_clear(battle, unit)
        if battle.setup.mode == "siege":
            battle.record.score += modes.score(battle, wave)
        elif number == last_wave(battle):
            battle.result = "won"
            if not battle.endless:
                battle.record.lost_by_victory = battle.lives_lost


def _arrivals(planned: Plan, at: int) -> list[Arrival]:
    hidden_every = max((mutator.hidden_every for mutator in planned.mutators), default=0)
    arrivals: list[Arrival] = []
    for kind, size, ms in planned.groups:
        for _ in range(size):
            place = len(arrivals) + 1
            hidden = bool(hidden_every) and place % hidden_every == 0 and kind.rank == "normal"
            # Entrances take turns.
            arrivals.append(Arrival(at, kind, place + planned.number, hidden))
            at += ms
        at += BETWEEN_GROUPS
    return arrivals
