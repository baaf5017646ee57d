"""Pictures of finished games: the scoreboard at several sizes, the desk's cards, and the pages to read."""

import io
import zipfile

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import PHONE, SMALL_PHONE, TV, shoot
from tests.browser.screens.story import WIDEST
from tests.browser.test_results import win_at_once
from tests.hall import crowd
from vampir_common.contracts.room import commands as room


@pytest.mark.parametrize(("size", "locale"), [(5, "tr-TR"), (14, "en-GB"), (45, "tr-TR")])
async def test_results(hall, devices, tmp_path, size, locale):
    names, prefix = (
        ["Ali", "Gül", "Can", WIDEST, *(f"{name} K." for name in crowd(size - 4))],
        f"results-{size}",
    )
    await win_at_once(hall, names)
    await hall.order(room.ShowScoreboard(shown=True))
    tv = await devices.tv(hall, TV, locale=locale)
    await expect(tv.locator(".stage-scores li").first).to_be_visible()
    await shoot(tv, f"{prefix}-board")

    await hall.order(room.Rematch())
    await quiz_hall.load(hall)
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await quiz_hall.answer(hall, {"Ali": "Cypress", "Gül": "Cypress", WIDEST: "Cypress"})
    await quiz_hall.advance_to(hall, "answer")
    await hall.order(room.EndEarly())
    await hall.order(room.ShowScoreboard(shown=True))
    await expect(tv.locator(".stage-scores-kind").first).to_be_visible()
    await shoot(tv, f"{prefix}-board-apart", TV, (1024, 768))

    desk = await devices.desk(hall, locale=locale)
    await desk.get_by_role("tab").last.click()
    await desk.locator(".desk-standings").wait_for()
    await desk.locator(".story-games").evaluate("(card) => card.scrollIntoView()")
    await shoot(desk, f"{prefix}-desk", PHONE, SMALL_PHONE)
    for place, kind in enumerate(["recap", "story"]):
        await desk.locator(".story-games > button").nth(place).click()
        await desk.get_by_role("article").wait_for()
        await shoot(desk, f"{prefix}-{kind}")
        await desk.keyboard.press("Escape")

    export = await hall.host.http.get(f"rooms/{hall.card.id}/export.zip?lang={locale[:2]}")
    zipfile.ZipFile(io.BytesIO(export.content)).extractall(tmp_path)
    await shoot(
        await devices.open((tmp_path / "games/2-quiz/story.html").as_uri(), (900, 1800)), f"{prefix}-file"
    )
