"""Whom a simulated seat picks at night. A role with no habit of its own has that of its action's step."""

from collections.abc import Callable
from dataclasses import dataclass

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.terms import PASS, Role
from vampir_werewolf.planner.players import DRAWS, Fits, Player
from vampir_werewolf.rules.asks import Ask
from vampir_werewolf.rules.role import Step

# How often…
HUNTS_A_SEER = 0.7
GUARDS_A_SEER = 0.8
STAYS_HOME = 0.25
CURES_UNPRESSED = 0.35

# The case, in log-odds, on which a villager uses a weapon.
SURE, SURE_WHEN_DESPERATE = 3.0, 1.0

SUSPECTED, ANYONE, TRUSTED = 1, 0, -1


@dataclass(frozen=True, slots=True)
class Turn:
    """A seat, and what its phone asks."""

    me: Player
    ask: Ask

    def draw(self, *wishes: Fits, leaning: int = ANYONE) -> str:
        """The more suspected or trusted of two who suit the first wish that anyone suits."""
        for wish in wishes:
            if one := self._anyone(wish):
                other = self._anyone(wish) if leaning else one
                return max(one, other, key=lambda seat: leaning * self.me.case_against(seat))
        return PASS

    def seer(self, how_often: float, fits: Fits = bool) -> SeatId | None:
        seers = [seat for seat in self.me.public.believed if seat not in self.ask.barred and fits(seat)]
        return self.me.chance.choice(seers[:2]) if seers and self.me.chance.random() < how_often else None

    def is_stranger(self, seat: SeatId) -> bool:
        return not self.me.spares(seat)

    def _anyone(self, fits: Fits) -> SeatId:
        living, chance, barred = self.me.public.living, self.me.chance, self.ask.barred
        for _ in range(DRAWS):
            seat = living[int(chance.random() * len(living))]
            if seat not in barred and fits(seat):
                return seat
        return chance.choice([seat for seat in living if seat not in barred and fits(seat)] or [""])


Habit = Callable[[Turn], str]


def _hunt(turn: Turn) -> str:
    me = turn.me

    def is_fresh(seat: SeatId) -> bool:
        """Whoever lived through last night's attack may be guarded again."""
        return seat != me.last_pick and not me.spares(seat)

    # A rival must outlast the vampires too, who are among the suspected.
    leaning = me.chance.choice([SUSPECTED, TRUSTED]) if me.role.rival else TRUSTED
    return turn.seer(HUNTS_A_SEER, is_fresh) or turn.draw(is_fresh, turn.is_stranger, leaning=leaning)


def _strike(turn: Turn) -> str:
    me, public = turn.me, turn.me.public
    if me.role.side != "village":
        return _hunt(turn)
    targets = (seat for seat in public.living if turn.is_stranger(seat) and seat not in turn.ask.barred)
    worst = max(targets, key=me.case_against, default=None)
    needed = SURE_WHEN_DESPERATE if len(public.dead) >= len(public.living) else SURE
    return worst if worst and me.case_against(worst) >= needed else PASS


def _protect(turn: Turn) -> str:
    me = turn.me
    if seer := turn.seer(GUARDS_A_SEER):
        return seer
    if me.seat not in turn.ask.barred and me.chance.random() < STAYS_HOME:
        return me.seat
    return turn.draw(me.dear.__contains__ if me.dear else bool, bool, leaning=TRUSTED)


def _inquire(turn: Turn) -> str:
    me, public = turn.me, turn.me.public
    if turn.ask.roll == "unread":
        unread = [seat for seat in public.dead if seat not in public.roles and seat not in me.asked]
        telling = [seat for seat in unread if seat in public.trials or seat in public.claims]
        return (telling or unread or [PASS])[-1]
    leaning = TRUSTED if me.mates else SUSPECTED
    return turn.draw(lambda seat: seat not in me.asked and seat not in me.mates, bool, leaning=leaning)


def _bind(turn: Turn) -> str:
    return turn.draw(turn.is_stranger, leaning=TRUSTED) if turn.me.mates else turn.draw(bool)


def _hinder(turn: Turn) -> str:
    return turn.draw(turn.is_stranger, leaning=SUSPECTED)


def _visit(turn: Turn) -> str:
    return turn.draw(lambda seat: seat not in turn.me.public.claims, leaning=TRUSTED)


def _watch(turn: Turn) -> str:
    """Where the vampires are likely to call."""
    return turn.seer(GUARDS_A_SEER) or turn.draw(bool, leaning=TRUSTED)


_BY_STEP: dict[Step, Habit] = {
    Step.JAIL: _hinder,
    Step.GO_OUT: _visit,
    Step.BIND: _bind,
    Step.PROTECT: _protect,
    Step.BITE: _hunt,
    Step.ATTACK: _strike,
    Step.ASK: _inquire,
}
_BY_ROLE: dict[Role, Habit] = {"watcher": _watch, "framer": _hinder}


def pick(me: Player, ask: Ask) -> tuple[str, SeatId | None]:
    """A seat, one of the options or a pass, and the second of a pair."""
    assert me.role.action
    turn, public = Turn(me, ask), me.public
    habit = _BY_ROLE.get(me.role.id) or _BY_STEP.get(me.role.action.step, _bind)
    target = PASS if ask.spent else habit(turn)
    if target == PASS:
        # A cure is kept for when a Seer has come out, or the village can spare nobody.
        pressed = public.believed or 2 * len(public.dead) >= len(public.living)
        uses = ask.options and (pressed or me.chance.random() < CURES_UNPRESSED)
        return me.chance.choice(ask.options) if uses else PASS, None
    if not ask.pair:
        return target, None
    second = turn.draw(lambda seat: seat != target, leaning=TRUSTED)
    return (PASS, None) if second == PASS else (target, second)
