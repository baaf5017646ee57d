"""Pictures of every kind of question on TV, phone and desk and in the editor, for a person to look at."""

import asyncio
from random import Random

import pytest

from tests import quiz_hall
from tests.browser.devices import PHONE, SCREENSHOTS, SMALL_PHONE, TV, shoot
from tests.browser.screens.kinds import PARTY
from tests.browser.screens.pictures import picture_round
from tests.browser.screens.sets import open_sets
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts.commands import Advance, AnswerWith, ApproveTexts
from vampir_quiz.contracts.sets import SetEdit
from vampir_quiz.kinds import KINDS

SPELLINGS = ["kapadokya", "KAPADOKYA", "Kapodokya", "kapodokya!", "Ürgüp", "Pamukkale"]


@pytest.mark.parametrize(("name", "locale"), [("plain", "tr-TR"), ("german", "de-DE"), ("pictures", "tr-TR")])
async def test_every_kind(hall, devices, name, locale):
    questions = await picture_round(hall.host) if name == "pictures" else PARTY
    hero, *others = names = crowd(24)
    await quiz_hall.load_as_set(hall, questions, "Yıl sonu partisi")
    await hall.join(*names)
    await hall.order(room.Start())
    tv, phone = await devices.tv(hall, TV, locale=locale), await devices.phone_of(hall, hero, locale=locale)
    desk, chance = await devices.desk(hall, locale=locale), Random(1)

    async def shoot_all(what):
        await asyncio.sleep(1)
        await shoot(tv, f"kinds-{name}-tv-{what}")
        await shoot(phone, f"kinds-{name}-phone-{what}", PHONE, SMALL_PHONE, (640, 300))
        await shoot(desk, f"kinds-{name}-desk-{what}")

    async def answer(name, asked):
        value = (
            chance.choice(SPELLINGS)
            if asked["kind"] == "typed"
            else KINDS[asked["kind"]].guess(asked, chance)
        )
        await hall.act(name, AnswerWith(value=value))

    await phone.get_by_text(questions[0].question).wait_for()
    await shoot_all("00-slide")
    for number in range(1, len(questions)):
        await quiz_hall.advance_to(hall, "question")
        asked = hall.desk.view["asked"]
        await asyncio.gather(*(answer(name, asked) for name in others[1:]))
        await shoot_all(f"{number:02}a-{asked['kind']}")
        await answer(hero, asked)
        await hall.order(Advance())
        if asked["kind"] == "cloud":
            words = {one["text"] for texts in hall.desk.view["written"].values() for one in texts}
            await hall.order(ApproveTexts(round=number, texts=sorted(words)[1:]))
        await shoot_all(f"{number:02}b-{asked['kind']}")


@pytest.mark.parametrize("name", ["plain", "pictures"])
async def test_every_kind_in_the_editor(devices, venue, unique, name):
    questions = await picture_round(venue.host) if name == "pictures" else PARTY
    await venue.host.http.put(
        f"library/sets/{unique}", json=SetEdit(title=unique, questions=questions).model_dump()
    )
    page = await open_sets(devices, venue, f"#{unique}", size=(390, 2900))
    await page.locator(".sets-head").first.wait_for()
    await shoot(page, f"kinds-{name}-editor-list")
    for number, question in enumerate(questions[:-1]):
        await page.locator(".sets-head").nth(number).click()
        await page.get_by_role("button", name="Telefonda önizle").click()
        await page.locator(".sets-card", has=page.locator(".sets-form")).screenshot(
            path=SCREENSHOTS / f"kinds-{name}-editor-{number}-{question.kind}.png"
        )
