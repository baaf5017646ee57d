"""A battle's screens where several play."""

from playwright.async_api import expect

from tests.browser.battles import SIDEWAYS, button, press_cell
from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.seats import begin, keep, place


async def test_an_arena_shows_anothers_tower_and_waits_for_everyone(devices, venue):
    run = begin("arena_three", "arena", 3)
    theirs = place(run, 0)
    page = await (await keep(venue, run))(devices, 1, SIDEWAYS)

    await press_cell(page, theirs)
    await expect(page.get_by_text("Bu kulenin sahibi: Oyuncu 1")).to_be_visible()
    await expect(page.locator(".hud-buy")).to_have_count(0)
    await page.keyboard.press("Escape")

    await button(page, "Hazırım").click()
    waiting = button(page, "Oyuncu 1 +1 bekleniyor")
    await expect(waiting).to_be_visible()
    await assert_accessible(page)
    await waiting.click()
    await expect(button(page, "Hazırım")).to_be_visible()


async def test_a_sieges_guest_builds_in_two_taps_and_sets_no_pace(devices, venue):
    page = await (await keep(venue, begin("old_dungeon", "siege", 3, waves=12)))(devices, 2, SMALL_PHONE)
    await expect(page.get_by_text("İlk kuleni kur")).to_be_visible()

    await press_cell(page, (3, 3))
    await page.locator(".hud-card[data-advised=true]").tap()
    await expect(page.locator(".hud-buy").first).to_be_visible()
    await expect(page.locator(".hud-first")).to_be_hidden()

    await expect(page.get_by_text("Kahramanı Oyuncu 1 yönetiyor")).to_be_visible()
    await expect(page.locator(".hud-ability, .hud-call")).to_have_count(0)
    await expect(page.locator(".hud-top").get_by_role("button")).to_have_count(1)
