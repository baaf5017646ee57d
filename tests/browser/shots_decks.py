"""Pictures of the deck builder, and of a shared deck."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.screens.desk import Desk
from vampir_common.contracts.room.commands import SetCapacity

LAPTOP = (1280, 800)


@pytest.mark.parametrize(("language", "size"), [("tr", PHONE), ("de", SMALL_PHONE), ("en", LAPTOP)])
async def test_the_deck_builder(hall, devices, language, size):
    saved = {"name": "W" * 40, "deck": {"vampire": 2, "killer": 1, "cupid": 1, "mason": 1, "villager": 3}}
    await hall.host.http.put("decks/saved", json=saved)
    await hall.order(SetCapacity(capacity=12))
    page = await devices.desk(hall, size, locale=language, reduced_motion="reduce")
    sheet, pages = Desk(page).sheet, page.locator(".deck-pages button")

    async def picture(name, part=None):
        if part:
            await part.evaluate("(part) => part.scrollIntoView({ block: 'center' })")
        await shoot(page, f"decks-{name}-{language}")

    await page.locator("#desk-tab-setup").click()
    await page.locator("button:has(.lucide-layers)").click()
    await expect(sheet.locator(".plan-tug")).to_be_visible(timeout=60_000)
    await picture("1-roles")
    await sheet.locator(".deck-role:has([data-role=garlic]) .deck-role-words").click()
    await picture("2-explained", sheet.locator("dt").first)
    await pages.nth(1).click()
    await expect(sheet.locator(".deck-bin")).to_be_visible()
    await picture("3-ready")
    await picture("4-themes", sheet.locator(".deck-cover").nth(5))
    await sheet.locator(".deck-cover").first.click()
    await picture("5-fault")
    await sheet.locator(".deck-foot button").last.click()
    await expect(sheet.locator(".plan-others")).to_be_visible(timeout=60_000)
    await picture("6-balance", sheet.locator(".plan-others"))
    await picture("7-share", sheet.locator("code"))
    link = await sheet.locator(".share-link input").input_value()
    await page.keyboard.press("Escape")
    await picture("8-unused", page.locator("button:has(.lucide-layers)"))
    await page.goto(link)
    await expect(page.locator("form")).to_be_visible()
    await picture("9-shared")
