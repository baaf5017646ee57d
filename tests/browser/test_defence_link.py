"""The page's own link to a run, beside a bot that is the same player."""

from playwright.async_api import expect

from tests.browser.test_fallback import Filter
from tests.defender import in_a_wave, player

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_a_linked_device_continues_over_http_and_finds_the_wave_paused_after_a_look_away(
    venue, devices
):
    async with player(venue.url) as one:
        bot = await in_a_wave(one)
        await bot.set_pace(paused=True)
        link = (await one.http.post("device-links/defence")).json()["url"]
        page = await devices.open(link, locale="en-GB", reduced_motion="reduce")
        await expect(page.get_by_role("link", name="Continue")).to_be_visible()
        assert "player=" not in page.url
        await Filter("refused").carry(page)
        await page.get_by_role("link", name="Continue").click()

        resume = page.locator(".hud-paused").get_by_role("button")
        await resume.click()
        await expect(resume).to_have_count(0)
        await bot.until(lambda: bot.pace == {"speed": 1, "paused": False})
        await page.evaluate(SET_HIDDEN, True)
        await page.evaluate(SET_HIDDEN, False)
        await expect(resume).to_be_visible()
