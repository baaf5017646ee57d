"""The moderator bot of the siege."""

import asyncio
from contextlib import suppress
from typing import Any

from vampir_common.contracts.room.commands import EndEarly
from vampir_common.games.bots import Moderator
from vampir_defence.siege.contracts.commands import ConfigureSiege, NextWave
from vampir_defence.siege.contracts.terms import FEWEST_MINUTES, SiegeRules
from vampir_defence.siege.contracts.views import SiegeView

WAVES = 5
PRIMER, LONGEST_WAVE = 6, 24
"""Seconds."""


class SiegeModerator(Moderator):
    """In a hurry: it calls each wave once the last is cleared or has had a while, and ends early."""

    summary = "Winner: {winner}. Waves: {waves}. Towers built: {built}. Recap: {recap_cards} cards."

    async def prepare(self) -> None:
        await self.order(ConfigureSiege(rules=SiegeRules(minutes=FEWEST_MINUTES)))

    async def move_on(self, view: SiegeView) -> None:
        phase = view["phase"]

        def has_passed(view: SiegeView) -> bool:
            return view["phase"]["id"] > phase["id"]

        def is_cleared(view: SiegeView) -> bool:
            return all(one["run"] and one["cleared"] >= phase["round"] for one in view["tables"].values())

        if phase["name"] == "tally":
            await self.desk.until(has_passed)
            return
        if phase["name"] == "primer":
            await self.desk.until(is_cleared)
            await asyncio.sleep(PRIMER)
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAVE):
                await self.desk.until(lambda view: has_passed(view) or is_cleared(view))
        last = phase["round"] >= int(self.script.options.get("waves", WAVES))
        await self.order(EndEarly() if last else NextWave(), phase["id"])

    def progress(self, stage: SiegeView) -> str:
        return f"Wave {stage['phase']['round']}"

    def result(self, story: Any) -> dict[str, Any]:
        opening, winners = story["beats"][0]["card"], story["beats"][-1]["card"].get("winners")
        return {
            "winner": winners and winners[0]["name"],
            "waves": opening["waves"],
            "built": opening["built"],
            "recap_cards": len(story["beats"]),
        }
