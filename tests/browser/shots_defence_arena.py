import pytest
from playwright.async_api import expect

from tests.browser.battles import LAPTOP, SIDEWAYS, open_menu
from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.defender import player

SIZES = (PHONE, SMALL_PHONE, SIDEWAYS, LAPTOP)


@pytest.mark.parametrize("locale", ["tr-TR", "en-GB", "de-DE"])
async def test_lobby(devices, venue, locale):
    name, page = f"defence-arena-{locale[:2]}", await open_menu(devices, venue, locale=locale)
    await expect(page.locator(".arena-door")).to_be_visible()
    await shoot(page, f"{name}-home", *SIZES)
    await page.locator(".arena-door").click()
    await page.locator(".arena-join input").fill("Ayşe")
    await shoot(page, f"{name}-entry", *SIZES)
    await page.keyboard.press("Enter")
    code = await page.locator(".arena-code").inner_text()
    async with player(venue.url) as burak, player(venue.url) as can:
        await burak.join(code, "Burak")
        await burak.tell(
            "choose_team", hero="midas", classes=["monk", "druid", "bard", "rogue", "warlock", "paladin"]
        )
        await burak.get_ready()
        await can.join(code, "Abdurrahman Karaosmanoğl")
        await can.tell("step_out")
        await expect(page.locator(".arena-seat[data-state=away]")).to_be_visible()
        await shoot(page, f"{name}-lobby", *SIZES)
    await page.locator(".arena-vacancy button").click()
    await shoot(page, f"{name}-invitation", SMALL_PHONE, LAPTOP)
    guest = await devices.open(page.url, locale=locale)
    await expect(guest.locator(".arena-join")).to_be_visible()
    await shoot(guest, f"{name}-invited", PHONE, LAPTOP)
