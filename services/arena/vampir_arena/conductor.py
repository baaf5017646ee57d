"""Brings one room's runs into line with its latest plan, again and again, and reports how they stand.

It remembers nothing between two rounds, so any arena can take over at any moment.
"""

import asyncio
from contextlib import suppress

from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import RunsReported
from vampir_common.contracts.room.tables import RunsPlanned
from vampir_common.contracts.run.socket import Pace
from vampir_common.errors import Unavailable
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.ports.store import Key
from vampir_common.shell.arena_client import direct
from vampir_common.shell.clock import now
from vampir_common.shell.engine_client import send_command
from vampir_common.shell.logs import log
from vampir_common.shell.run_store import RunRecord, RunStore, values_of
from vampir_common.shell.ticking_games import game_of

REPORT_EVERY, RETRY_AFTER = 2.0, 0.25
ONE_RUN_WITHIN = 2.0
"""Seconds. A run whose arena is away must not hold the others up."""


class Conductor:
    def __init__(self, ports: Ports, games: Registry, stored_at: Key, plan: RunsPlanned) -> None:
        self._ports, self._games, self._runs = ports, games, RunStore(ports.store)
        self._stored_at, self._room, self._plan = stored_at, stored_at[1], plan
        self._changed = asyncio.Event()

    def follow(self, plan: RunsPlanned) -> None:
        self._plan = plan
        self._changed.set()

    async def conduct(self) -> None:
        """Until the game is over. A run that nobody directs or watches then leaves memory by itself."""
        while (plan := self._plan).state != "over":
            self._changed.clear()
            wait: float | None = RETRY_AFTER
            try:
                if await self._round(plan):
                    wait = None if plan.state == "paused" else REPORT_EVERY
            except Unavailable as error:
                log.warning("hall_interrupted", room=self._room, error=str(error))
            except Exception as error:
                log.error("hall_failed", room=self._room, exc_info=error)
                wait = REPORT_EVERY
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._changed.wait()

    async def _round(self, plan: RunsPlanned) -> bool:
        """Whether every run is as planned."""
        await game_of(self._games.ticking[plan.kind])
        for run in plan.seats:
            if await self._runs.record(run) is None:
                await self._create(plan, run)
        answers = await asyncio.gather(*(self._bring_into_line(plan, run) for run in plan.seats))
        summaries = {run: summary for run, summary in zip(plan.seats, answers, strict=True) if summary}
        if summaries:
            await send_command(
                self._ports.broker, self._room, senders.TIMER, RunsReported(summaries=summaries)
            )
        return len(summaries) == len(plan.seats)

    async def _create(self, plan: RunsPlanned, run: str) -> None:
        """Only while the plan is stored, or a conductor that is behind could bring an erased run back."""
        store = self._ports.store
        stored = await store.get(self._stored_at)
        if stored and RunsPlanned.model_validate_json(stored).game == plan.game:
            record = RunRecord(game=plan.kind, players=[], control="hall", room=self._room, saved_at=now())
            values = values_of(run, record, self._games.ticking[plan.kind].conducting().first_save(plan, run))
            await store.put(values, only_if={**dict.fromkeys(values), self._stored_at: stored})

    async def _bring_into_line(self, plan: RunsPlanned, run: str) -> str | None:
        """Returns its summary."""
        broker, conducting = self._ports.broker, self._games.ticking[plan.kind].conducting()
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(ONE_RUN_WITHIN):
                refusal, summary = await direct(broker, run, pace=Pace(paused=plan.state == "paused"))
                while not refusal and (order := conducting.next_order(plan, run, summary)):
                    refusal, summary = await direct(broker, run, order)
                return None if refusal else summary
        return None
