"""The moderator bot of Vampir Köylü."""

from collections import Counter
from typing import Any

from vampir_common.contracts.room import commands as room
from vampir_common.games.bots import Moderator, by_name
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Durations, Rules, Setup
from vampir_werewolf.contracts.views import View

FREE_VOTE_EVERY = 5
"""Rounds. In the others the moderator names someone at random."""
BRISK = Durations(night=2, extra=1, morning=1, verdict=1, vote=8, revote=8, shot=8, discussion=8)
"""For bots on autopilot. The longer phases end as soon as all have chosen."""


class WerewolfModerator(Moderator):
    summary = "Winner: {winner}. Story: {story_chapters} chapters."

    async def prepare(self) -> None:
        if self.script.options.get("autopilot"):
            await self.order(commands.Configure(setup=Setup(rules=Rules(autopilot=True), durations=BRISK)))
            return
        # Long clocks, since the moderator closes each phase as soon as the bots have acted.
        durations = Durations(**dict.fromkeys(Durations.model_fields, 120))
        night = self.script.options.get("night", "phone")
        await self.order(
            commands.Configure(setup=Setup(rules=Rules.model_validate({"night": night}), durations=durations))
        )
        # Dealt by hand, so that a seed gives the same game again.
        roles = list(Counter(self.desk.view["plan"]["deck"]).elements())
        self.chance.shuffle(roles)
        for seat, role in zip(by_name(self.desk.view["seats"]), roles, strict=True):
            await self.order(commands.AssignRole(seat=seat, role=role))

    async def move_on(self, view: View) -> None:
        phase = view["phase"]
        if "autopilot" in phase:
            await self.wait_out(view)
            return
        if phase["name"] == "intro":
            length = view["clock"]["length"]
            await self.order(room.AddTime(seconds=15))
            await self.desk.until(lambda view: view["clock"]["length"] > length)
        await self._call_the_night(view)
        if phase["name"] != "discussion" or view["tried"]:
            await self.order(commands.ClosePhase(extra="extra" in view), phase["id"])
        elif phase["round"] % FREE_VOTE_EVERY == 1 and "ranking" not in view:
            await self.order(commands.OpenPoll())
        else:
            named = [rank["id"] for rank in view.get("ranking", [])[:1]]
            living = by_name({seat: house for seat, house in view["houses"].items() if house["alive"]})
            await self.order(commands.Nominate(seat=self.chance.choice(named or living)))

    async def _call_the_night(self, view: View) -> None:
        awake = [call for call in view.get("calls", []) if call["pretend"] not in ("dead", "idle")]
        for call in awake:
            seats = [seat for seat in view["rolls"][call["roll"]] if seat not in call["barred"]]
            target, *second = self.chance.sample(
                call["options"] if "spent" in call else seats, 1 + ("pair" in call)
            )
            await self.order(
                commands.RecordPick(call=call["id"], target=target, second=next(iter(second), None))
            )
        for call in awake:
            if "asks" in call:
                await self.order(commands.ShowResult(call=call["id"]))

    def progress(self, stage: View) -> str:
        houses = stage.get("houses", {}).values()
        alive = f", {sum(house['alive'] for house in houses)} seats alive" if houses else ""
        return super().progress(stage) + alive

    def result(self, story: Any) -> dict[str, Any]:
        return {"winner": story["winner"], "story_chapters": len(story["cuts"]["full"]["chapters"])}
