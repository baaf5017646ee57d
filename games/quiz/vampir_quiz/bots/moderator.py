"""The moderator bot of the quiz."""

from typing import Any

from vampir_common.games.bots import Moderator
from vampir_quiz.contracts.commands import Advance, LoadQuestions
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.contracts.views import QuizView

QUESTIONS = 10


class QuizModerator(Moderator):
    summary = "Winner: {winner}. Answers counted: {answers}. Recap: {recap_cards} cards."
    _answers = 0

    async def prepare(self) -> None:
        await self.order(LoadQuestions(title="7 × 8", questions=[self._product() for _ in range(QUESTIONS)]))

    async def move_on(self, view: QuizView) -> None:
        phase = view["phase"]
        if phase["name"] == "question":
            # It closes by itself at the last answer, unless an outage has paused it.
            await self.desk.until(
                lambda view: view["phase"]["id"] > phase["id"] or not view["clock"]["deadline"]
            )
            return
        if phase["name"] == "answer":
            self._answers += sum(view["solution"]["split"].values())
        await self.order(Advance(), phase["id"])

    def result(self, story: Any) -> dict[str, Any]:
        winners = story["beats"][-1]["card"].get("winners")
        return {
            "winner": winners and winners[0]["name"],
            "answers": self._answers,
            "recap_cards": len(story["beats"]),
        }

    def _product(self) -> ChoiceQuestion:
        one, other = self.chance.randint(6, 19), self.chance.randint(6, 19)
        options = [str(one * other + off) for off in (0, -2, -10, one)]
        return ChoiceQuestion(question=f"{one} × {other} = ?", options=options, correct=[1], seconds=120)
