"""A quiz as the hall sees it on the TV."""

import re

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import SMALL_PHONE, TV, assert_accessible, settle
from tests.browser.screens.quiz import LONGEST, QuizPhone, QuizStage
from tests.browser.screens.story import until
from tests.quiz_hall import advance_to, answer
from vampir_common.contracts.room import commands as room

SCREENS = [(1280, 720), (3840, 2160), (1024, 768), TV]

ALL_FITS = """() => [...document.querySelectorAll('html, .phone-stage, .fit-text')]
    .every((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)"""
SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll('.fit-text')]
    .map((box) => parseFloat(getComputedStyle(box).fontSize)))"""
NAMES_FROM_THE_TOP = """(rows, time) => {
    for (const one of rows[0].parentNode.getAnimations({ subtree: true })) one.currentTime = time;
    const top = (row) => row.getBoundingClientRect().top;
    return rows.sort((a, b) => top(a) - top(b)).map((row) => row.querySelector('bdi').textContent);
}"""


async def test_a_quiz_from_its_lobby_to_its_podium_and_then_the_other_game(hall, devices):
    await hall.join("Ali", "Gül", "Can")
    tv = QuizStage(await devices.tv(hall))
    await quiz_hall.load(hall, [quiz_hall.THREE[1], LONGEST], speed=False)
    await tv.shows("Warm-up")
    await expect(tv.houses).to_have_count(3)
    await hall.order(room.Start())
    await advance_to(hall, "question")
    await answer(hall, {"Ali": "No", "Gül": "Yes"})
    await hall.order(room.Pause(paused=True))
    await expect(tv.scene).to_contain_text("Mola. Süre durdu.2/3 cevap")
    await expect(tv.options.filter(has_text="Doğru")).to_have_count(0)
    await expect(tv.qr).to_be_visible()

    await advance_to(hall, "answer")
    await expect(tv.options.filter(has_text="Doğru")).to_have_text("NoDoğru · %33")
    await expect(tv.split).to_have_text(["1", "1"])
    await expect(tv.scene).to_contain_text("It leaves 1.")
    await expect(tv.scene).to_contain_text("1 kişi cevap vermedi")
    await assert_accessible(tv.page)

    await hall.order(room.Lock(locked=True))
    await expect(tv.qr).to_be_hidden()
    await advance_to(hall, "question")
    await expect(tv.scene).to_contain_text("Çift puan")
    await answer(hall, dict.fromkeys(["Gül", "Can"], LONGEST.options[0]))
    await advance_to(hall, "final")
    await tv.shows("Birincilik paylaşıldı!")
    await expect(tv.podium).to_have_text([re.compile("1 (Gül Can|Can Gül) 2.000 puan"), "3 Ali 1.000 puan"])
    await assert_accessible(tv.page)

    await hall.order(room.Rematch())
    await hall.order(room.ChooseGame(game="vampir"))
    await tv.shows("Vampir Köylü")


async def test_the_leaderboard_opens_as_it_was_and_ends_as_it_is(hall, devices):
    await hall.join("Ali", "Gül")
    await quiz_hall.load(hall, [quiz_hall.THREE[1], LONGEST, LONGEST], speed=False)
    await hall.order(room.Start())
    for texts in ({"Ali": "No"}, {"Gül": LONGEST.options[0]}):
        await advance_to(hall, "question")
        await answer(hall, texts)
        await advance_to(hall, "board")
    tv = QuizStage(await devices.tv(hall))
    await expect(tv.leaders).to_have_count(2)
    assert await tv.leaders.evaluate_all(NAMES_FROM_THE_TOP, 0) == ["Ali", "Gül"]
    assert await tv.leaders.evaluate_all(NAMES_FROM_THE_TOP, 5000) == ["Gül", "Ali"]
    await expect(tv.leaders).to_have_text(["1 Gül 1 +2.000 2.000 puan", "2 Ali 1.000 puan"])


async def test_the_longest_texts_fit_every_screen_in_type_that_can_be_read(hall, devices):
    await hall.join("Ali")
    await quiz_hall.load(hall, [LONGEST])
    await hall.order(room.Start())
    await advance_to(hall, "question")
    phone = QuizPhone(await devices.phone_of(hall, "Ali", SMALL_PHONE))
    await expect(phone.options).to_have_count(4)
    await settle(phone.page)
    await until(phone.page, ALL_FITS)
    assert await phone.page.evaluate(SMALLEST_TYPE) >= 13

    await advance_to(hall, "answer")
    tv = QuizStage(await devices.tv(hall))
    await expect(tv.split).to_have_count(4)
    for width, height in SCREENS:
        await tv.page.set_viewport_size({"width": width, "height": height})
        await settle(tv.page)
        await expect(tv.scene.locator(".quiz-aftermath")).to_be_in_viewport(ratio=0.99)
        await until(tv.page, ALL_FITS)
    await until(tv.page, f"() => ({SMALLEST_TYPE})() >= 28")

    await advance_to(hall, "final")
    await expect(tv.scene).to_have_text("Yarışma bittiBu kez kimse puan alamadı.")
