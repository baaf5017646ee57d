"""What has changed about the enemies since a viewer was last told."""

from dataclasses import dataclass

from vampir_defence.contracts.frames import Frame, Sign
from vampir_defence.contracts.terms import TICK
from vampir_defence.rules.battle import Battle
from vampir_defence.rules.enemy import HIDDEN, PHASED, Enemy, State
from vampir_defence.rules.modes import GUESTS_SHARE
from vampir_defence.rules.numbers import FINE, STEPS, share

DRIFT = 3 * STEPS // 2
"""How far a page's reckoning may stray before it is corrected."""
BAR_STEPS = 25
_TENTH = STEPS * TICK // 10_000
"""Steps a tick, at a tenth of a pixel a second."""

# Plain numbers, since an IntFlag's operators are slow.
_OF_STATE: dict[State, int] = {
    "stun": Sign.STUNNED.value,
    "root": Sign.ROOTED.value,
    "freeze": Sign.FROZEN.value,
    "statue": Sign.STATUE.value,
    "staggered": Sign.STAGGERED.value,
    "blocked": Sign.BLOCKED.value,
    "hunted": Sign.HUNTED.value,
    "withered": Sign.CURSED.value,
    "suppressed": Sign.CURSED.value,
}
_OF_AILMENT = {"burn": Sign.BURNING.value, "poison": Sign.POISONED.value, "drain": Sign.CURSED.value}
_HIDDEN, _PHASED, _SLOWED, _EXPOSED = (
    one.value for one in (Sign.HIDDEN, Sign.PHASED, Sign.SLOWED, Sign.EXPOSED)
)
_GILDED, _ENRAGED, _SHELLED = (one.value for one in (Sign.GILDED, Sign.ENRAGED, Sign.SHELLED))


@dataclass(slots=True)
class _Told:
    enemy: Enemy
    health: int
    left: int = -STEPS * 10
    speed: int = 0
    signs: int = 0
    bar: int = 0


class EnemyFramer:
    def __init__(self) -> None:
        self._told: dict[int, _Told] = {}

    def add(self, frame: Frame, battle: Battle, ticks: int, *, thorough: bool, exact: bool) -> None:
        """Health and signs change all the time, so they are told only in `thorough` frames.

        A change of health that no bar would show waits for an `exact` one.
        """
        born: list[int] = []
        march: list[int] = []
        before, self._told = self._told, {}
        for enemy in battle.enemies:
            told = before.pop(enemy.id, None)
            if told is None:
                told = _Told(enemy, _whole(enemy.full))
                place = battle.content.enemies.index(enemy.kind)
                born += enemy.id, place, enemy.road.index, told.health, int(enemy.rank == "elite")
            self._told[enemy.id] = told
            told.left -= told.speed * _TENTH * ticks
            speed = enemy.step // _TENTH
            if speed != told.speed or not -DRIFT < enemy.left - told.left < DRIFT:
                pixels = (enemy.left + STEPS // 2) // STEPS
                told.left, told.speed = pixels * STEPS, speed
                march += enemy.id, pixels, speed
        leaks = dict(battle.sights.leaks)
        gone = [told.enemy for told in before.values()]
        # An enemy that is gone with health left, and has not leaked, was swept away by the run's end.
        paid = GUESTS_SHARE if battle.setup.mode == "siege" else 100
        died = [number for one in gone if not one.health for number in (one.id, share(one.bounty, paid))]
        leaked = [number for one in gone if one.health for number in (one.id, leaks.get(one.id, 0))]
        frame.update({"born": born, "march": march, "died": died, "leaked": leaked})
        if thorough or born:
            self._add_details(frame, battle.now, exact=exact)

    def retell(self, now: int) -> None:
        """The next thorough frame tells all details that differ now, even if they change back."""
        for told in self._told.values():
            enemy = told.enemy
            if (told.health, told.signs, told.bar) != (
                _whole(enemy.health),
                signs_of(enemy, now),
                _bar(enemy),
            ):
                told.health = told.signs = -1
                told.bar = -1 if enemy.bar else 0

    def _add_details(self, frame: Frame, now: int, *, exact: bool) -> None:
        healths: list[int] = []
        signs: list[int] = []
        bars: list[int] = []
        for told in self._told.values():
            enemy = told.enemy
            change = abs((health := _whole(enemy.health)) - told.health)
            if change and (exact or enemy.bar or change * FINE * BAR_STEPS >= enemy.full):
                told.health = health
                healths += enemy.id, health
            if (shown := signs_of(enemy, now)) != told.signs:
                told.signs = shown
                signs += enemy.id, shown
            if enemy.bar and (bar := _bar(enemy)) != told.bar:
                told.bar = bar
                bars += enemy.id, bar
        frame.update({"health": healths, "signs": signs, "stagger": bars})


def _whole(health: int) -> int:
    return -(-health // FINE)


def _bar(enemy: Enemy) -> int:
    return 100 * enemy.bar.fill // enemy.bar.size if enemy.bar else 0


def signs_of(enemy: Enemy, now: int) -> int:
    signs = (_HIDDEN if enemy.veil & HIDDEN else 0) | (_PHASED if enemy.veil & PHASED else 0)
    if enemy.slow:
        signs |= _SLOWED
    if enemy.exposure or enemy.sundered:
        signs |= _EXPOSED
    if enemy.gilt and enemy.gilt.until >= now:
        signs |= _GILDED
    if enemy.enraged or enemy.hastes or now >= enemy.unstoppable_at:
        signs |= _ENRAGED
    if enemy.shell and now <= enemy.shell_until:
        signs |= _SHELLED
    for state in enemy.states:
        signs |= _OF_STATE.get(state, 0)
    for name, _ in enemy.ailments:
        signs |= _OF_AILMENT[name]
    return signs
