"""A scene in which the room plays a quiz."""

from tests.scene import Scene
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts import commands
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.contracts.terms import QuizRules


def questions(count, **details):
    details = {"options": ["right", "wrong", "worse", "worst"], "correct": [1], "seconds": 20} | details
    return [ChoiceQuestion(question=f"Question {number + 1}", **details) for number in range(count)]


class QuizScene(Scene):
    @classmethod
    def asking(cls, names, asked=None, *, group_size=None, seed=0, **rules):
        """With the first question open."""
        scene = cls(seed)
        scene.order(room.SetCapacity(capacity=500))
        if group_size:
            scene.seat_groups(names, group_size)
        else:
            scene.join(*names)
        scene.order(room.ChooseGame(game="quiz"))
        scene.order(commands.LoadQuestions(title="Quiz", questions=asked or questions(9)))
        scene.order(commands.ConfigureQuiz(rules=QuizRules(**rules)))
        scene.order(room.Start())
        scene.advance_to("question")
        return scene

    def advance_to(self, phase):
        while self.phase != phase:
            self.order(commands.Advance())

    def tap(self, text):
        options = self.views["the TV"]["asked"]["options"]
        return commands.Answer(option=next(option["id"] for option in options if option["text"] == text))

    def try_answer(self, name, text, **details):
        return self.send(name, self.tap(text), **details)

    def ask(self, answers, after=0):
        """Opens the next question unless one is open, and closes it."""
        self.advance_to("question")
        self.now += after
        for name, text in answers.items():
            assert self.try_answer(name, text) is None, name
        self.advance_to("answer")

    def mine(self, name):
        return self.views[name]["mine"]

    def earned(self, name):
        return self.mine(name)["outcome"]["points"]

    def leaders(self):
        return [(row["rank"], row["name"], row["points"]) for row in self.views["the TV"]["leaders"]]
