"""A show's editor, and a desk that runs one."""

from PIL import Image, ImageDraw

from tests.hall import Hall
from tests.media import saved
from tests.site import ok
from vampir_common.contracts.http import RoomCard

LAPTOP = (1366, 768)


def logo(colour, size=(900, 300), word="ACME"):
    """A ring and a word, on nothing."""
    image, edge = Image.new("RGBA", size), min(size)
    draw = ImageDraw.Draw(image)
    draw.ellipse((10, 10, edge - 10, edge - 10), outline=colour, width=edge // 6)
    draw.text((edge + 20, edge // 2), word, fill=colour, font_size=edge * 0.56, anchor="lm", stroke_width=4)
    return saved(image)


async def open_shows(devices, venue, address="", **options):
    return await devices.open(f"{venue.origin}/shows{address}", LAPTOP, host=venue.host, **options)


async def hall_behind(page, host):
    """Of the room whose desk the page is about to open."""
    await page.wait_for_url("**/host/*")
    return Hall(host, RoomCard(**ok(await host.http.get(f"codes/{page.url.rpartition('/')[2]}"))))


async def press(page, name):
    await page.get_by_role("button", name=name).first.click()


async def step(desk):
    await desk.locator(".desk-bar .primary").click()
