"""A show, from its editor to the room."""

from contextlib import aclosing

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.shows import hall_behind, logo, open_shows, press, step
from tests.quiz_hall import advance_to
from vampir_common.contracts.room import commands as room

AWFUL = "#ff0000"


async def test_a_show_is_prepared_and_stepped_through_and_legible_in_any_colours(devices, venue, unique):
    page = await open_shows(devices, venue, f"#{unique}/new", locale="en")
    await page.get_by_label("Title that guests see").fill("Acme Night")
    await page.get_by_label("Main colour: hex code").fill("FFF")
    await page.get_by_label("Accent colour: hex code").fill("#ffff00")
    await page.locator("[type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": logo("white")}
    )
    await expect(page.locator(".shows-paper .brand-logo")).to_have_attribute("data-plate", "dark")
    await page.reload()
    await press(page, "Save")
    await assert_accessible(page)
    await press(page, "Open a room")

    async with aclosing(await hall_behind(page, venue.host)) as hall:
        tv, phone = await devices.tv(hall), await devices.guest(hall)
        for screen in (tv, phone):
            await expect(screen.get_by_role("heading", name="Acme Night")).to_be_visible()
            await expect(screen.locator(".brand-logo")).to_be_visible()
            await assert_accessible(screen)

        await page.locator(".desk-bar .primary").dblclick()
        await expect(page.locator(".desk-order [aria-current=step]")).to_contain_text("Quiz")
        await press(page, "Skip")
        await expect(page.locator(".desk-order-now")).to_have_text("3/6 · Standings")
        await step(page)
        await page.reload()
        await press(page, "+5 min")
        await hall.stage.until(lambda view: view["clock"]["length"] == 15 * 60_000)
        await expect(tv.get_by_role("timer")).to_be_visible()

        await page.get_by_role("link", name="Edit the show").click()
        await page.get_by_label("Title that guests see").fill(AWFUL)
        await page.get_by_label("Main colour: hex code").fill(AWFUL)
        await page.get_by_label("Accent colour: hex code").fill(AWFUL)
        for label in ("Save", "Open a room", "Update the room"):
            await press(page, label)
        await expect(page.locator(".desk-order-now")).to_contain_text("Break")
        for screen in (tv, phone):
            await expect(screen.get_by_text(AWFUL)).to_be_visible()
            await assert_accessible(screen)

        await press(page, "Back")
        await expect(page.locator(".desk-order-now")).to_contain_text("Standings")
        await press(page, "Back")
        await hall.join("Ali")
        await hall.order(room.Move(members=[hall.member("Ali")], seat=hall.seat("Table 1")))
        await press(page, "Start the quiz")
        await advance_to(hall, "answer")
        await hall.order(room.EndEarly())
        await press(page, "Next: Standings")
        await expect(page.locator(".desk-order-now")).to_contain_text("Standings")
        await press(page, "Back")
        await expect(page.locator(".desk-order-now")).to_contain_text("Played")
        await expect(page.locator(".desk-bar .primary")).to_have_text("Next: Standings")
        await press(page, "Play again")
        await expect(page.locator(".desk-bar .primary")).to_have_text("Start the quiz")
