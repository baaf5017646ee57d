"""A TV repeats its headlines in a second language."""

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import SMALL_TV, assert_accessible
from tests.browser.screens.legibility import TVS, cut_off, overlap, resize
from tests.browser.screens.stage import Stage
from vampir_common.contracts.room import commands as room


async def assert_subtitled(stage, text, *neighbours):
    await expect(stage.subtitle).to_have_text(text)
    for size in TVS:
        await resize(stage.page, size)
        assert await cut_off(stage.subtitle.or_(stage.headline)) == []
        for other in (stage.headline, stage.code, *neighbours):
            assert not await overlap(stage.subtitle, other)
    await resize(stage.page, SMALL_TV)


async def test_a_second_language_is_fetched_when_chosen_and_outlasts_a_reload(hall, devices):
    await hall.start()
    await hall.close_phase()
    stage = Stage(await devices.tv(hall))
    await stage.shows("Köy uykuya daldı")
    await expect(stage.subtitle).to_have_count(0)
    async with stage.page.expect_request("**/assets/de-*.json"):
        await stage.second_language.select_option(label="Deutsch")
    await assert_subtitled(stage, "Das Dorf schläft", stage.village)
    await expect(stage.subtitle).to_have_attribute("lang", "de")
    await assert_accessible(stage.page)

    for _ in ("night", "morning"):
        await hall.close_phase()
    await hall.trial("Mehmet", {"Ali": "hang", "Can": "spare"})
    await stage.page.reload()
    await stage.shows("Mehmet asılsın mı?")
    await assert_subtitled(
        stage, "Soll Mehmet hängen?", stage.page.locator(".stage-turnout"), stage.tied_vote
    )


async def test_the_address_sets_a_second_language_until_the_tools_take_it_away(hall, devices):
    await hall.join("Ali", "Gül", "Can")
    await quiz_hall.load(hall, [quiz_hall.THREE[1]] * 2)
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await quiz_hall.answer(hall, {"Ali": "No"})
    await quiz_hall.advance_to(hall, "board")
    stage = Stage(await devices.open(f"{hall.card.address}/tv/{hall.card.code}?lang2=en", SMALL_TV))
    await assert_subtitled(stage, "Leaderboard", stage.qr)
    await quiz_hall.advance_to(hall, "final")
    await assert_subtitled(stage, "Ali wins!", stage.page.locator(".quiz-podium"))

    await stage.second_language.select_option(label="İkinci dil yok")
    await expect(stage.subtitle).to_have_count(0)
    await stage.page.reload()
    await expect(stage.second_language).to_have_value("")
