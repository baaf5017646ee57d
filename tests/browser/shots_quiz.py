"""Pictures of a quiz on the TV and on a phone, for a person to look at."""

import asyncio
from random import Random

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, TV, shoot
from tests.browser.screens.quiz import LONGEST, PROSE
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings
from vampir_quiz.contracts import commands
from vampir_quiz.contracts.questions import ChoiceQuestion

FOUR_BY_THREE, FOUR_K = (1024, 768), (3840, 2160)
PHONES = [PHONE, SMALL_PHONE, (320, 454), (640, 300)]
HERO, WIDEST = "Şemsinur Büyükçekmeceli", "WWWWWWWWWWWWMMMMMMMMMMMM"

SHORT = ChoiceQuestion(
    question="Hangi ağaç kışın da yeşil kalır?",
    options=["Servi", "Çınar", "Ihlamur", "Kavak"],
    correct=[1],
    seconds=240,
    explanation="İkisi solungaçlara, biri gövdeye kan pompalar.",
)
TWO = ChoiceQuestion(
    question="Yarasalar kör müdür?", options=["Hayır", "Evet"], correct=[1], seconds=240, base=0
)
QUESTIONS = [SHORT, LONGEST, TWO]


class Studio:
    """A TV and the hero's phone, shot together."""

    def __init__(self, hall, name, tv, phone, screens):
        self.hall, self.name, self.tv, self.phone, self.screens = hall, name, tv, phone, screens

    @classmethod
    async def open(cls, hall, devices, name, screens, locale="tr-TR"):
        tv = await devices.tv(hall, screens[0], locale=locale)
        phone = await devices.phone_of(hall, HERO, locale=locale)
        await expect(phone.get_by_role("heading", level=1)).to_be_visible()
        return cls(hall, name, tv, phone, screens)

    async def shoot(self, what):
        await asyncio.sleep(0.7)
        await shoot(self.tv, f"quiz-tv-{self.name}-{what}", *self.screens)
        await shoot(self.phone, f"quiz-phone-{self.name}-{what}", *PHONES)

    async def ask(self, question, names, *, hero, skill=0.6):
        """`hero` is the number of the hero's option. The last of the names stays silent."""
        await quiz_hall.advance_to(self.hall, "question")
        chance = Random(question.question)
        right, *wrong = question.options
        texts = {name: right if chance.random() < skill else chance.choice(wrong) for name in names[:-1]}
        await quiz_hall.answer(self.hall, texts)
        number = self.hall.phase["round"]
        await self.shoot(f"{number}b-question")
        if hero:
            await quiz_hall.answer(self.hall, {HERO: question.options[hero - 1]})
            if number == 1:
                await self.shoot(f"{number}c-received")
        await quiz_hall.advance_to(self.hall, "answer")
        await self.shoot(f"{number}d-answer")

    async def show(self, phase, what):
        await quiz_hall.advance_to(self.hall, phase)
        await asyncio.sleep(5 if phase == "final" else 0)  # The phone keeps the winner back that long.
        await self.shoot(what)


@pytest.mark.parametrize(("size", "screens"), [(6, [TV, FOUR_BY_THREE]), (499, [SMALL_TV, FOUR_K])])
async def test_a_classic_quiz(hall, devices, size, screens):
    names = [WIDEST, *crowd(size - 2)]
    await quiz_hall.load(hall, QUESTIONS, "Köy Meydanı Yarışması")
    await hall.order(room.SetCapacity(capacity=500))
    await hall.join(HERO, *names)
    studio = await Studio.open(hall, devices, size, screens)
    await studio.shoot("0-lobby")
    await hall.order(room.Start())
    await hall.order(room.Pause(paused=True))
    await studio.shoot("1a-reading")
    await studio.ask(SHORT, names, hero=1)
    await studio.show("board", "1e-board")
    await studio.ask(LONGEST, names, hero=3)
    await studio.show("board", "2e-board")
    await studio.ask(TWO, names, hero=None)
    await studio.show("final", "4-final")


async def test_tables_survive_in_english_with_the_board_on_phones(hall, devices):
    names = [WIDEST, *crowd(34)]
    await quiz_hall.load(hall, QUESTIONS, PROSE[:80], mode="survival", speed=False)
    await hall.make_groups({f"Table {n + 1}": [HERO, *names][n::12] for n in range(12)})
    await hall.order(room.SetRoomSettings(customs=RoomSettings(board_on_phones=True)))
    studio = await Studio.open(hall, devices, "tables", [TV], "en-GB")
    await studio.shoot("0-lobby")
    await hall.order(room.Start())
    await studio.ask(SHORT, names, hero=2, skill=1)
    await studio.show("board", "1e-board")
    await studio.ask(LONGEST, names, hero=None, skill=0.3)
    latecomer = await devices.guest(hall, locale="en-GB")
    await latecomer.get_by_role("textbox").fill("Late")
    await latecomer.keyboard.press("Enter")
    await studio.show("question", "3a-question")
    await hall.order(room.Pause(paused=True))
    await studio.shoot("3b-paused")
    await shoot(latecomer, "quiz-phone-tables-late", PHONE, SMALL_PHONE)
    await hall.order(commands.Advance())
    await studio.shoot("3d-reprieve")
    await studio.show("final", "4-final")


@pytest.mark.parametrize("scorers", [0, 1, 12])
async def test_odd_podiums(hall, devices, scorers):
    names = [HERO, WIDEST, *crowd(11)]
    await quiz_hall.load(hall, [SHORT], speed=False)
    await hall.join(*names)
    studio = await Studio.open(hall, devices, f"podium{scorers}", [SMALL_TV])
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await quiz_hall.answer(hall, dict.fromkeys(names[:scorers], "Servi"))
    await studio.show("final", "final")


@pytest.mark.parametrize("thirds", [1, 3, 8])
async def test_full_podiums(hall, devices, thirds):
    names = [HERO, WIDEST, *(f"{name} Karaosmanoğulları"[:24] for name in crowd(thirds))]
    await quiz_hall.load(hall, [SHORT] * 3, speed=False)
    await hall.join(*names, "Can")
    studio = await Studio.open(hall, devices, f"thirds{thirds}", [SMALL_TV])
    await hall.order(room.Start())
    for knowing in (names, names[:2], names[:1]):
        await quiz_hall.advance_to(hall, "question")
        await quiz_hall.answer(hall, dict.fromkeys(knowing, "Servi"))
        await quiz_hall.advance_to(hall, "answer")
    await studio.show("final", "final")


async def test_a_player_with_no_table(hall, devices):
    await quiz_hall.load(hall, QUESTIONS)
    await hall.make_groups({"Çınar": ["Ali"], "Selvi": ["Gül"]})
    await hall.order(room.Start())
    await hall.join(HERO)
    await quiz_hall.advance_to(hall, "board")
    await quiz_hall.advance_to(hall, "answer")
    studio = await Studio.open(hall, devices, "tableless", [SMALL_TV])
    await studio.shoot("answer")
    await studio.phone.get_by_role("button", name="Bir gruba katıl").click()
    await studio.show("board", "choosing")


async def test_the_sound_test(hall, devices):
    page = await devices.tv(hall)
    await hall.order(room.TestSound())
    asking = page.get_by_role("button", name="Ses denemesi için")
    await asking.hover()
    await shoot(page, "quiz-tv-sound-asking")
    await asking.click()
    await page.get_by_text("çan çaldı").wait_for()
    await shoot(page, "quiz-tv-sound-played")


async def test_on_the_desk_for_a_guest_with_no_phone(hall, devices):
    await quiz_hall.load(hall, [SHORT, LONGEST])
    await hall.join("Ali")
    await hall.order(room.AddGuest(name="Nine"))
    await hall.order(room.Start())
    desk = await devices.desk(hall)
    await desk.get_by_role("button", name="Nine").first.click()
    for number, question in enumerate([SHORT, LONGEST]):
        await quiz_hall.advance_to(hall, "question")
        await desk.locator(".seated").get_by_text(question.options[0]).wait_for()
        await shoot(desk, f"quiz-phone-desk-{number}", PHONE, SMALL_PHONE)
        await quiz_hall.advance_to(hall, "answer")
