"""The guests and the compère of a rehearsal. They see only what their screens would."""

from collections import Counter
from random import Random
from typing import Any

from vampir_common.contracts.base import Command
from vampir_common.games.bots import Moderator
from vampir_werewolf.bots import player
from vampir_werewolf.bots.moderator import BRISK
from vampir_werewolf.contracts.commands import ClosePhase
from vampir_werewolf.villages.contracts.commands import Bet, ConfigureVillages
from vampir_werewolf.villages.contracts.terms import VillagesSetup
from vampir_werewolf.villages.contracts.views import VillagesView


def move(view: VillagesView, own: Random, seed: int) -> Command | None:
    if "card" in view and "final" not in view:
        me = view["me"]
        at_the_table: Any = {
            **view,
            "phase": view["village_phase"],
            "me": me | {"seat": {"id": me["id"], "name": me["name"]}},
        }
        return player.move(at_the_table, own, seed)
    # Nothing ends in a discussion, so no bet comes too late.
    if view["phase"]["name"] != "discussion":
        return None
    playing = (table for table, row in view.get("villages", {}).items() if "winner" not in row)
    tables = sorted(set(playing) - view.get("bets", {}).keys())
    return Bet(table=own.choice(tables), on=own.choice(["village", "vampires"])) if tables else None


class Compere(Moderator):
    summary = "Villages: {villages}. Most often won by: {winner}. Story: {story_chapters} chapters."

    async def prepare(self) -> None:
        await self.order(ConfigureVillages(setup=VillagesSetup(durations=BRISK)))

    async def move_on(self, view: VillagesView) -> None:
        if view["phase"]["name"] == "gathering":
            await self.order(ClosePhase(), view["phase"]["id"])
        else:
            await self.wait_out(view)

    def progress(self, stage: VillagesView) -> str:
        playing = sum("winner" not in row for row in stage.get("villages", {}).values())
        return f"{super().progress(stage)}, {playing} villages playing"

    def scored_seats(self, standings: Any) -> int:
        """A table's row holds the seats of all its guests."""
        return sum(len(row["members"]) or 1 for row in standings["rows"])

    def result(self, story: Any) -> dict[str, Any]:
        tales = [village["story"] for village in story["villages"]]
        winners = Counter(tale["winner"] for tale in tales)
        return {
            "winner": winners.most_common(1)[0][0],
            "story_chapters": sum(len(tale["cuts"]["full"]["chapters"]) for tale in tales),
            "villages": len(tales),
            "winners": dict(winners),
        }
