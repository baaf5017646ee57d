import re

from playwright.async_api import expect

from tests.browser.battles import LAPTOP, button, field, open_menu
from tests.browser.devices import assert_accessible
from tests.browser.lobbies import invitation, seat, sit_down


async def leave_the_battle(page):
    await button(page, "Menü").click()
    await button(page, "Savaştan ayrıl").click()
    await (
        page.get_by_role("dialog", name="Savaştan ayrılıyor musun?")
        .get_by_text("Savaştan ayrıl", exact=True)
        .click()
    )


async def test_two_play_from_an_invitation_through_a_reload_to_the_comparison(devices, venue):
    ayse, burak = await open_menu(devices, venue, LAPTOP), await open_menu(devices, venue)
    await ayse.get_by_role("link", name="Arena").click()
    await sit_down(ayse, "Ayşe", "Lobi kur")
    await burak.goto(await invitation(ayse))
    await expect(burak.get_by_text("Ayşe seni arenaya çağırıyor")).to_be_visible()
    await expect(burak.locator(".arena-seat")).to_have_count(1)
    await sit_down(burak, "Burak", "Katıl")

    await button(burak, "Takımı değiştir").click()
    await button(burak, "Çelik").click()
    await button(burak, "Takımı kaydet").click()
    await expect(seat(ayse, "Burak")).to_contain_text("Barbar")
    await button(ayse, "Hazırım").click()
    await expect(seat(burak, "Ayşe")).to_have_attribute("data-state", "ready")
    await expect(button(ayse, "Başlat")).to_be_disabled()
    await assert_accessible(ayse)
    await button(burak, "Hazırım").click()
    await button(ayse, "Başlat").click()

    for page in (ayse, burak):
        await expect(field(page)).to_be_visible()
    await button(ayse, "Hazırım").click()
    await expect(ayse.get_by_text("Burak bekleniyor")).to_be_visible()
    await burak.reload()
    await expect(field(burak)).to_be_visible()
    await button(burak, "Hazırım").click()
    await expect(ayse.get_by_text("Burak bekleniyor")).to_be_hidden()

    await leave_the_battle(burak)
    await expect(burak.get_by_text("Ekibin savaşta.")).to_be_visible()
    await leave_the_battle(ayse)
    players = ayse.get_by_role("table", name="En değerli oyuncu").get_by_role("columnheader")
    await expect(players).to_have_text([re.compile("Ayşe"), re.compile("Burak")])
    await button(burak, "Hazırım").click()
    await button(ayse, "Yeniden dene").click()
    await expect(seat(ayse, "Burak")).to_have_attribute("data-state", "ready")
