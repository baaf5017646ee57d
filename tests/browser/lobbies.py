"""The arena's lobby, on a Turkish screen."""

from playwright.async_api import expect

from tests.browser.battles import button


def seat(page, name):
    return page.locator(".arena-seat").filter(has_text=name)


async def sit_down(page, name, action):
    await page.get_by_label("Adın").fill(name)
    await button(page, action).click()
    await expect(seat(page, name)).to_be_visible()


async def invitation(page):
    await button(page, "Davet et").click()
    await expect(page.get_by_role("img", name="Davetin QR kodu")).to_be_visible()
    link = await page.get_by_label("Davet bağlantısı").input_value()
    await page.keyboard.press("Escape")
    return link
