"""A quiz on the TV and on a phone, by role and Turkish label."""

from tests.browser.screens.phone import Phone
from tests.browser.screens.stage import Stage
from vampir_quiz.contracts.questions import ChoiceQuestion

PROSE = (
    "Köyün en yaşlı değirmencisi, her hasat sonunda Afyonkarahisar'dan gelen kervana ne armağan eder? " * 4
)
LONGEST = ChoiceQuestion(
    question=PROSE[:199] + "?",
    options=[PROSE[start : start + 99] + "." for start in (0, 6, 15, 29)],
    correct=[1, 2],
    seconds=240,
    base=2000,
    explanation=PROSE[:300],
)


def _items(page, label):
    return page.get_by_role("list", name=label, exact=True).get_by_role("listitem")


class QuizStage(Stage):
    def __init__(self, page):
        super().__init__(page)
        self.scene = page.locator(".stage-scene")
        self.options = _items(page, "Seçenekler")
        self.split = _items(page, "Cevapların dağılımı")
        self.leaders = _items(page, "Sıralama")
        self.podium = _items(page, "Kürsü")
        self.stars = page.get_by_role("region", name="En iyi oyuncular").get_by_role("listitem")


class QuizPhone(Phone):
    def __init__(self, page):
        super().__init__(page)
        self.prompt = self.scene.get_by_role("status")
        self.key = _items(page, "Doğru cevap")
        self.standing = _items(page, "Durumun")
        self.table = _items(page, "Masan")
        self.split = _items(page, "Cevapların dağılımı")
        self.leaders = _items(page, "Sıralama")
        self.podium = _items(page, "Kürsü")

    def option(self, name):
        return self.options.filter(has=self.page.get_by_text(name, exact=True))
