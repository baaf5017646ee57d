"""Pictures of a battle's bars and panels."""

import pytest
from playwright.async_api import expect

from tests.browser.battles import LAPTOP, SIDEWAYS, build, open_battle, upgrade
from tests.browser.devices import PHONE, SMALL_PHONE, TV, shoot

SCREENS = [
    ("tr-TR", PHONE, []),
    ("de-DE", SMALL_PHONE, []),
    ("de-DE", SIDEWAYS, []),
    ("en-GB", LAPTOP, [TV, (3840, 2160)]),
]


@pytest.mark.parametrize(("locale", "size", "larger"), SCREENS)
async def test_a_battle(devices, venue, locale, size, larger):
    sandbox = {"gold": 4000, "lives": 20, "first_wave": 23}
    page = await open_battle(devices, venue, size, sandbox=sandbox, settings={}, locale=locale)

    async def picture(name, *more):
        await shoot(page, f"defence-{name}-{locale[:2]}", size, *more)

    async def picture_of(name, opener, *, close=True):
        await page.locator(opener).click()
        await picture(name)
        if close:
            await page.keyboard.press("Escape")

    await picture("tutorial")
    await page.locator(".hud-tutor .plain").click()
    await picture_of("class", ".hud-card >> nth=2")
    await build(page, 0, (4, 6))
    await upgrade(page, 0, 3)
    await upgrade(page, 1, 1)
    await picture("tower", *larger)
    await picture_of("tiers", ".hud-tier >> nth=0")
    await picture_of("hero", ".hud-face", close=False)
    await picture_of("talents", ".hud-panel-foot button >> nth=2")
    await page.keyboard.press("Escape")
    await picture_of("waves", ".hud-preview")
    await picture_of("bag", ".hud-bag")

    await page.locator(".hud-call").click()
    await page.keyboard.press("f")
    await page.keyboard.press("f")
    await expect(page.locator(".hud-herald[data-boss]")).to_be_visible(timeout=60_000)
    await page.keyboard.press("p")
    await picture("boss")

    await picture_of("menu", ".hud-top button >> nth=2", close=False)
    await picture_of("settings", ".hud-menu button >> nth=1")
    await page.locator(".hud-menu .quiet").click()
    await page.locator(".sheet .danger").click()
    await expect(page.locator(".hud-report")).to_be_visible()
    await picture("defeat")
