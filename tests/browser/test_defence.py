"""The tower defence, played through its page."""

import re

from playwright.async_api import expect

from tests.browser.battles import LAPTOP, SIDEWAYS, build, button, field, open_battle, open_menu, upgrade
from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.finger import Finger

RICH = {"gold": 50_000, "lives": 500, "first_wave": 1}


def pips(page, path):
    return page.locator(".hud-path").nth(path).get_by_role("img")


async def test_from_the_menu_to_a_victory_and_its_report(devices, venue):
    choices = {"sandboxed": True, "sandbox": RICH | {"first_wave": 30}}
    page = await open_menu(devices, venue, SIDEWAYS, settings={"fourthSpeed": True}, choices=choices)
    await page.get_by_text("Oyna", exact=True).click()
    await page.get_by_text("Eski Zindan").first.click()
    await button(page, "Savaşa!").click()
    await expect(field(page)).to_be_visible()

    await expect(page.get_by_text("Bir kart seç")).to_be_visible()
    for place, cell in [(0, (3, 3)), (2, (2, 3)), (1, (1, 3)), (3, (4, 3))]:
        await build(page, place, cell)
        await upgrade(page, 0, 4)
    await page.keyboard.press("Escape")
    await expect(page.get_by_text("Başlat düğmesine bas")).to_be_visible()
    await button(page, "Hız", exact=True).click(click_count=3)
    await expect(button(page, "Hız", exact=True)).to_have_accessible_description("4×")
    await button(page, "Başlat Dalga 30").click()

    end = page.get_by_role("dialog", name="Zafer!")
    await expect(end).to_be_visible(timeout=90_000)
    await expect(end.locator(".hud-chart").first).to_contain_text("Korucu")
    await assert_accessible(page)
    await button(end, "Sonsuz modda sürdür").click()
    await expect(button(page, "Başlat Dalga 31")).to_be_visible()


async def test_a_phone_buys_what_it_means_to_and_keeps_it_through_a_reload(devices, venue):
    page = await open_battle(devices, venue, SMALL_PHONE, sandbox=RICH)
    size = await field(page).bounding_box()
    await build(page, 0, (16, 6))
    assert await field(page).bounding_box() == size
    finger = await Finger.on(page)

    await finger.tap(page.locator(".hud-buy").first)
    await expect(pips(page, 0)).to_have_accessible_name("1/4")
    await finger.tap_again(after=0.05)
    await finger.tap_again(after=0.3)
    await expect(pips(page, 0)).to_have_accessible_name("2/4")

    await finger.tap(button(page, re.compile("^Sat [0-9]")))
    await finger.tap_again()
    await expect(button(page, "Evet, sat")).to_be_visible()
    await assert_accessible(page)
    await finger.tap_again(after=3)
    await expect(button(page, "Evet, sat")).to_be_hidden()
    await expect(pips(page, 0)).to_have_accessible_name("2/4")

    await page.go_back()
    await expect(page.locator(".hud-panel")).to_be_hidden()
    await finger.tap(button(page, "Başlat"))
    await expect(page.get_by_text("Dalga 1/30")).to_be_visible()
    await page.reload()
    await expect(page.get_by_text("Duraklatıldı")).to_be_visible()
    await expect(page.get_by_text("Dalga 1/30")).to_be_visible()
    await expect(button(page, "Korucu")).to_have_accessible_name(re.compile("1/3"))


async def test_the_keyboard_alone_builds_upgrades_sells_and_rebinds(devices, venue):
    page = await open_battle(devices, venue, LAPTOP, sandbox=RICH)

    async def press(*keys):
        for key in keys:
            await page.keyboard.press(key)

    async def activate(control):
        await control.focus()
        await press("Enter")

    await press("1", "ArrowLeft", "Enter")
    await expect(pips(page, 1)).to_have_accessible_name("0/4")
    await press("Escape", "n", "x")
    await expect(pips(page, 1)).to_have_accessible_name("1/4")
    await activate(button(page, re.compile("^Sat [0-9]")))
    await press("Shift+Tab", "Enter")
    await expect(button(page, "Korucu")).to_have_accessible_name(re.compile("0/3"))

    await press("Escape")
    await activate(button(page, "Ayarlar"))
    await activate(page.get_by_text("Tuşlar", exact=True))
    await activate(button(page, "Dalgayı çağır"))
    await press("p")
    await expect(button(page, "Duraklat Boşluk")).to_be_visible()
    await press("Escape")
    await expect(page.get_by_role("dialog", name="Ayarlar")).to_be_hidden()
    await press("Escape")
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await press("p")
    await expect(page.get_by_text("Dalga 1/30")).to_be_visible()
