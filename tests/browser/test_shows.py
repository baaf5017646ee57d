"""A show, from its editor to the room."""

from contextlib import aclosing

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.shows import hall_behind, logo, open_shows, press, step
from tests.site import ok

AWFUL = [("#000000", "#000000"), ("#ff0000", "#ff0000")]


async def test_a_show_is_prepared_and_stepped_through_and_legible_in_any_colours(devices, venue, unique):
    page, http = await open_shows(devices, venue, f"#{unique}/new", locale="en"), venue.host.http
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
        await press(page, "Go: Break")
        await expect(tv.get_by_role("timer")).to_be_visible()
        for colour, accent in AWFUL:
            show = ok(await http.get(f"shows/{unique}"))
            show["plan"]["branding"] |= {"colour": colour, "accent": accent, "title": colour}
            ok(await http.put(f"shows/{unique}", json={"plan": show["plan"], "revision": show["revision"]}))
            ok(await http.post(f"shows/{unique}/apply", json={"room": hall.card.id}))
            for screen in (tv, phone):
                await expect(screen.get_by_text(colour)).to_be_visible()
                await assert_accessible(screen)
        await step(page)
        await hall.stage.until(lambda view: view["room"]["game"] == "vampir" and "slide" not in view)
