"""The length and chances of a host's own game, played in another process, one deck at a time."""

import asyncio
import subprocess
import sys

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Unavailable
from vampir_gateway.rate_limits import RateLimit
from vampir_werewolf.contracts.planning import Estimate, FasterPace, OwnGame
from vampir_werewolf.contracts.terms import Durations, Rules, Setup
from vampir_werewolf.planner.figures import figures
from vampir_werewolf.planner.outlook import Outlook
from vampir_werewolf.planner.paces import PACES, forecast, paces_for
from vampir_werewolf.rules.deck import fault_in

WORKER = [sys.executable, "-P", "-m", "vampir_werewolf.planner.worker"]
TIMEOUT_SECONDS = 30
MOST_QUEUED = 4
MOST_KEPT = 256


class Estimator:
    def __init__(self) -> None:
        self._kept: dict[str, Outlook] = {}
        self._rate_limit = RateLimit(burst=10, rate=0.2)
        self._turn, self._queued = asyncio.Lock(), 0

    async def estimate(self, game: OwnGame, asker: str) -> Estimate | Refusal:
        seats = sum(game.deck.values())
        outlook = fault_in(game.deck, seats, game.rules) or await self._outlook(_as_played(game), asker)
        if isinstance(outlook, Refusal):
            return outlook
        expected = forecast(outlook, game.deck, game.rules, game.durations)
        overruns = game.slot_minutes and expected.minutes_high > game.slot_minutes
        return Estimate(**dict(expected), quicker=_quickening(game, outlook) if overruns else None)

    async def _outlook(self, setup: Setup, asker: str) -> Outlook | Refusal:
        assert setup.deck
        figure = figures().get((sum(setup.deck.values()), setup.rules))
        if figure and figure.deck == setup.deck:
            return figure.outlook
        setup_json = setup.model_dump_json()
        if setup_json in self._kept:
            return self._kept[setup_json]
        allowance = self._rate_limit[asker]
        if self._queued >= MOST_QUEUED or not allowance.has_room():
            return Refusal.TOO_FAST
        allowance.spend()
        self._queued += 1
        try:
            async with self._turn:
                self._kept[setup_json] = self._kept.get(setup_json) or await asyncio.to_thread(
                    _simulate, setup_json
                )
        finally:
            self._queued -= 1
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return self._kept[setup_json]


def _as_played(game: OwnGame) -> Setup:
    """Without what makes no difference to the bots, so that like games share their figures."""
    alike: dict[str, object] = {"night": "phone", "fixed_night": Rules().fixed_night}
    if game.rules.reveal != "after_rounds":
        alike["hidden_rounds"] = Rules().hidden_rounds
    deck = {role: count for role, count in sorted(game.deck.items()) if count}
    return Setup(deck=deck, rules=game.rules.model_copy(update=alike))


def _simulate(setup_json: str) -> Outlook:
    try:
        done = subprocess.run([*WORKER, setup_json], capture_output=True, check=True, timeout=TIMEOUT_SECONDS)
    except (OSError, subprocess.SubprocessError) as error:
        raise Unavailable(f"The simulation failed: {error}") from error
    return Outlook.model_validate_json(done.stdout)


def _quickening(game: OwnGame, outlook: Outlook) -> FasterPace | None:
    assert game.slot_minutes
    for pace in paces_for(sum(game.deck.values())):
        durations = Durations(**{span: min(own, getattr(PACES[pace], span)) for span, own in game.durations})
        expected = forecast(outlook, game.deck, game.rules, durations)
        if expected.minutes_high <= game.slot_minutes:
            return FasterPace(durations=durations, minutes=expected.minutes)
    return None
