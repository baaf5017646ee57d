"""Whatever needs games to be played is asked of another process, one question at a time."""

import asyncio
import subprocess
import sys
import time
from collections import Counter

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse, Unavailable
from vampir_gateway.rate_limits import RateLimit
from vampir_werewolf.contracts.planning import Estimate, FasterPace, Occasion, OwnGame, Proposal
from vampir_werewolf.planner import figures, plans, trial
from vampir_werewolf.planner.outlook import Outlook
from vampir_werewolf.planner.paces import forecast, hurried, paces_for
from vampir_werewolf.planner.trial import Trial, rules_of

WORKER = [sys.executable, "-P", "-m", "vampir_werewolf.planner.worker"]
TIMEOUT_SECONDS = 30
MOST_QUEUED = 4
MOST_KEPT = 256
WORTH_KEEPING = 20
"""Games. With fewer the machine was busy, and may do better next time."""


class Estimator:
    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}
        self._rate_limit = RateLimit(burst=30, rate=0.5)
        self._turn, self._queued = asyncio.Lock(), 0

    async def plan(self, occasion: Occasion, asker: str) -> Proposal:
        if occasion.individual:
            return Proposal.model_validate_json(await self._ask(occasion, asker))
        return await asyncio.to_thread(plans.plan, occasion)

    async def estimate(self, game: OwnGame, asker: str) -> Estimate:
        if fault := trial.fault_in(game):
            raise Refuse(fault)
        outlook = await self._outlook(Trial.of(game), asker)
        expected = forecast(outlook, game.deck, rules_of(game), game.durations)
        overruns = game.slot_minutes and expected.minutes_high > game.slot_minutes
        return Estimate(**dict(expected), quicker=_quickening(game, outlook) if overruns else None)

    async def _outlook(self, game: Trial, asker: str) -> Outlook:
        figure = (await asyncio.to_thread(figures.stored)).get((sum(game.deck.values()), game.rules))
        will_do = figure and figure.outlook.games >= figures.GAMES_ON_THE_SPOT and not game.villages
        if figure and will_do and +Counter(figure.deck) == Counter(game.deck):
            return figure.outlook
        outlook = Outlook.model_validate_json(await self._ask(game, asker))
        if outlook.games < WORTH_KEEPING:
            self._kept.pop(game.model_dump_json(), None)
        return outlook

    async def _ask(self, question: Trial | Occasion, asker: str) -> bytes:
        text = question.model_dump_json()
        if text in self._kept:
            return self._kept[text]
        allowance = self._rate_limit[asker]
        if self._queued >= MOST_QUEUED or not allowance.has_room():
            raise Refuse(Refusal.TOO_FAST)
        allowance.spend()
        self._queued += 1
        try:
            async with self._turn:
                answer = self._kept.get(text) or await asyncio.to_thread(_work, type(question).__name__, text)
        finally:
            self._queued -= 1
        self._kept[text] = answer
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return answer


def _work(kind: str, question: str) -> bytes:
    command = [*WORKER, kind, question, str(time.time() + trial.SECONDS)]
    try:
        return subprocess.run(command, capture_output=True, check=True, timeout=TIMEOUT_SECONDS).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise Unavailable(f"The simulation failed: {error}") from error


def _quickening(game: OwnGame, outlook: Outlook) -> FasterPace | None:
    assert game.slot_minutes
    for pace in paces_for(sum(game.deck.values())):
        durations = hurried(game.durations, pace)
        expected = forecast(outlook, game.deck, rules_of(game), durations)
        if expected.minutes_high <= game.slot_minutes:
            return FasterPace(durations=durations, minutes=expected.minutes)
    return None
