"""What a quiz's TV, phone and desk must each get right: shares, line breaks, winners and small screens."""

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import assert_accessible
from tests.browser.screens.legibility import cut_off, resize, smallest_type
from tests.browser.screens.network import set_offline
from tests.browser.screens.quiz import LONGEST, QuizPhone, QuizStage
from tests.hall import crowd
from tests.quiz_hall import advance_to, answer
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts.questions import ChoiceQuestion

SIDEWAYS, SHORT = (640, 300), (320, 454)

VERSE = ChoiceQuestion(
    question="Who wrote this?\nRoses are red,\nviolets are blue",
    options=["Nobody\nknows", "Homer"],
    correct=[1],
    seconds=240,
    explanation="It is old.\nVery old.",
)


async def test_a_share_is_of_all_who_were_asked_and_lines_stay_lines(hall, devices):
    await quiz_hall.load(hall, [VERSE])
    await hall.join("Ali", "Gül", *(f"{name} B" for name in crowd(5)))
    await hall.order(room.Start())
    await advance_to(hall, "question")
    pages = [await devices.tv(hall), await devices.phone_of(hall, "Ali"), await devices.desk(hall)]
    for page in pages:
        assert await page.get_by_text("Roses are red").inner_text() == VERSE.question
        assert VERSE.options[0] in await page.get_by_text("Nobody knows").inner_text()

    await answer(hall, dict.fromkeys(["Ali", "Gül"], VERSE.options[0]))
    await advance_to(hall, "answer")
    await expect(QuizStage(pages[0]).options.filter(has_text="Doğru")).to_contain_text("Doğru · %29")
    for page in pages:
        assert VERSE.explanation in await page.get_by_text("Very old").inner_text()
        assert VERSE.options[0] in await page.get_by_text("Nobody knows").last.inner_text()


async def test_the_longest_question_fits_a_low_phone_whole(hall, devices):
    await quiz_hall.load(hall, [LONGEST])
    await hall.join("Ali", "Gül")
    await hall.order(room.Start())
    await advance_to(hall, "question")
    phone = QuizPhone(await devices.phone_of(hall, "Ali"))
    await expect(phone.options).to_have_count(4)
    for size in (SIDEWAYS, SHORT):
        await resize(phone.page, size)
        for part in (phone.headline, phone.prompt, *await phone.options.all()):
            await expect(part).to_be_in_viewport(ratio=0.99, timeout=5000)
        assert await cut_off(phone.scene.get_by_text("değirmen")) == []
        assert await smallest_type(phone.scene) >= 13
        assert min([(await one.bounding_box())["height"] for one in await phone.options.all()]) >= 48

    await answer(hall, dict.fromkeys(["Ali", "Gül"], LONGEST.options[0]))
    await expect(phone.headline).to_have_text("Doğru!")
    for size in (SIDEWAYS, SHORT):
        await resize(phone.page, size)
        for part in (phone.headline, phone.standing.last, phone.key.first):
            await expect(part).to_be_in_viewport(ratio=0.99, timeout=5000)


async def test_survivors_with_no_points_are_told_that_they_won(hall, devices):
    *survivors, loser = names = crowd(12)
    await quiz_hall.load(hall, [quiz_hall.THREE[1].model_copy(update={"base": 0})], mode="survival")
    await hall.join(*names)
    await hall.order(room.Start())
    await advance_to(hall, "question")
    await answer(hall, dict.fromkeys(survivors, "No") | {loser: "Yes"})
    await advance_to(hall, "final")

    phone = QuizPhone(await devices.phone_of(hall, survivors[-1]))
    await expect(phone.headline).to_have_text("Kazandın!")
    await expect(phone.standing.first).to_have_text("1. 12 kişi içinde")
    await expect(QuizPhone(await devices.phone_of(hall, loser)).headline).to_have_text("12. oldun")
    tv = QuizStage(await devices.tv(hall))
    await tv.shows("Birincilik paylaşıldı!")
    await expect(tv.podium).to_contain_text("Elenmedi")
    result = (await devices.desk(hall)).get_by_role("region", name="Yarışmanın sonucu")
    await expect(result.get_by_role("listitem").first).to_contain_text("1.")


async def test_an_answer_that_did_not_count_is_told_until_dismissed_or_the_next_question(hall, devices):
    await quiz_hall.load(hall)
    await hall.join("Ali", "Gül")
    await hall.order(room.Start())
    await advance_to(hall, "question")
    phone = QuizPhone(await devices.phone_of(hall, "Gül"))
    notice = phone.page.get_by_text("cevabın sayılmadı")

    async def tap_in_an_outage(option, *phases):
        await expect(phone.option(option)).to_be_visible()
        await set_offline(phone.page, True)
        await phone.option(option).click()
        for phase in phases:
            await advance_to(hall, phase)
        await set_offline(phone.page, False)

    await tap_in_an_outage("Roof", "board")
    await expect(notice).to_contain_text("1. soruya")
    await assert_accessible(phone.page)
    await advance_to(hall, "question")
    await expect(notice).to_be_hidden()

    await tap_in_an_outage("No", "board", "question")
    await expect(notice).to_contain_text("2. soruya")
    await phone.button("Tamam").click()
    await expect(notice).to_be_hidden()
