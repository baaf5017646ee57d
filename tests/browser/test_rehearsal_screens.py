"""An invited co-host's rehearsal, on every screen that shows it."""

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import desk_of, enlist
from tests.browser.screens.venue import VenueCheck


async def test_a_cohost_rehearses_and_the_tv_a_phone_and_the_cards_say_so(venue, hall, devices):
    await hall.make_groups({"Bahçe": [], "Avlu": []})
    desk = await desk_of(await enlist(venue, hall, "cohost"), devices, hall)
    check = VenueCheck(desk.page)
    await check.open()
    assert "/check" in await check.phone_link()
    await check.rehearse(1)
    await expect(check.banner).to_be_visible()

    page = await devices.open(f"{venue.origin}/j/{desk.code}")
    strip = page.get_by_role("complementary", name="Prova")
    await expect(strip).to_be_in_viewport(ratio=1)
    await assert_accessible(page)
    await page.goto(f"{venue.origin}/tv/{desk.code}")
    await expect(strip).to_be_in_viewport(ratio=1)
    await page.goto(f"{venue.origin}/host/{desk.code}/cards")
    await page.emulate_media(media="print")
    await expect(page.get_by_role("article")).to_contain_text(["Bu gerçek oyun değil"] * 2)

    await check.button("Provayı bitir").click()
    await desk.page.wait_for_url(f"**/host/{hall.card.code}?*")
