"""The moderator bot of the quiz."""

import asyncio
from typing import Any

from vampir_common.games.bots import Moderator
from vampir_quiz.bots.questions import of_every_kind
from vampir_quiz.contracts.commands import Advance, ApproveTexts, LoadQuestions
from vampir_quiz.contracts.terms import MOST_APPROVED_AT_ONCE
from vampir_quiz.contracts.views import QuizView


class QuizModerator(Moderator):
    summary = "Winner: {winner}. Answers counted: {answers}. Recap: {recap_cards} cards."
    _answers = 0

    async def prepare(self) -> None:
        await self.order(LoadQuestions(title="7 × 8", questions=of_every_kind(self.chance)))

    async def move_on(self, view: QuizView) -> None:
        phase = view["phase"]
        if phase["name"] == "question":
            # It closes by itself at the last answer, unless an outage has paused it.
            await self.desk.until(
                lambda view: view["phase"]["id"] > phase["id"] or not view["clock"]["deadline"]
            )
            return
        if phase["name"] == "answer":
            self._answers += view["solution"]["answers"]
            written = sorted({one["text"] for texts in view.get("written", {}).values() for one in texts})
            if written and not view["asked"]["scored"]:
                await self.order(ApproveTexts(round=phase["round"], texts=written[:MOST_APPROVED_AT_ONCE]))
                await asyncio.sleep(self.script.pace)
        await self.order(Advance(), phase["id"])

    def result(self, story: Any) -> dict[str, Any]:
        winners = story["beats"][-1]["card"].get("winners")
        return {
            "winner": winners and winners[0]["name"],
            "answers": self._answers,
            "recap_cards": len(story["beats"]),
        }
