import pytest
from playwright.async_api import expect

from tests.browser.battles import LAPTOP, SIDEWAYS, button, open_menu
from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.lobbies import seat
from tests.defender import player
from tests.site import new_member, switch
from tests.venue import HOST_NAME, PASSWORD, open_venue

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


async def test_an_invitation_to_a_public_site(devices, tmp_path):
    async with open_venue(tmp_path) as site:
        await switch(site)
        lobby = await (await new_member(site, "Ayşe")).open_lobby("", "hard")
        page = await devices.open(lobby["invitation"], LAPTOP)
        await expect(page.locator(".arena-join")).to_be_visible()
        await shoot(page, "defence-arena-public-guest")
        await button(page, "Giriş yap").click()
        await page.get_by_label("Kullanıcı adı").fill(HOST_NAME)
        await page.get_by_label("Parola", exact=True).fill(PASSWORD)
        await page.keyboard.press("Enter")
        await button(page, "Katıl").click()
        await expect(seat(page, HOST_NAME)).to_be_visible()
        await shoot(page, "defence-arena-public-member", PHONE, LAPTOP)
