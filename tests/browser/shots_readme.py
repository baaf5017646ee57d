"""The picture at the top of the README. Copy it from build/screenshots/ to docs/."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageOps
from playwright.async_api import expect

from tests.browser.devices import SCREENSHOTS, TV, settle
from tests.browser.screens.phone import Phone
from tests.browser.screens.stage import Stage
from tests.hall import FIVE
from vampir_werewolf.contracts import commands

CAST = FIVE | {
    "Volkan": "vampire",
    "Ece": "hunter",
    "Umut": "jester",
    "Zeynep": "escort",
    "Deniz": "villager",
}
CAST |= {"Hatice": "cursed", "Kerem": "villager"}
SUSPECTS = {"Gül": "Mehmet", "Ece": "Mehmet", "Fatma": "Mehmet", "Deniz": "Mehmet", "Kerem": "Umut"}
SUSPECTS |= {"Mehmet": "Gül", "Volkan": "Gül"}
HEIGHT, GAP, BEZEL = 1080, 36, 18
BEZEL_COLOUR = "#05040f"


async def framed(page, radius):
    """The page in a rounded bezel, on nothing."""
    await settle(page)
    screen = Image.open(BytesIO(await page.screenshot())).convert("RGBA")
    screen = ImageOps.contain(screen, (10 * HEIGHT, HEIGHT), Image.Resampling.LANCZOS)
    device = Image.new("RGBA", (screen.width + 2 * BEZEL, HEIGHT + 2 * BEZEL), BEZEL_COLOUR)
    device.paste(screen, (BEZEL, BEZEL), rounded(screen.size, radius))
    device.putalpha(rounded(device.size, radius + BEZEL))
    return device


def rounded(size, radius):
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), radius, fill=255)
    return mask


async def test_a_tv_beside_two_phones(hall, devices):
    await hall.start(CAST, {"vote": 45}, reveal="always")
    await hall.close_phase()
    await hall.night({"Mehmet": "Ali", "Gül": "Mehmet"})
    await hall.close_phase()
    await hall.order(commands.OpenPoll())
    tv = Stage(await devices.tv(hall, TV))
    await tv.page.get_by_role("button", name="Sesi etkinleştir").click()
    vampire, seer = [
        Phone(await devices.phone_of(hall, name, device_scale_factor=2)) for name in ("Mehmet", "Gül")
    ]
    for name, suspect in SUSPECTS.items():
        await hall.pick(name, suspect)
    await expect(tv.ranking).to_have_count(3)
    await tv.page.wait_for_timeout(6000)  # Until the TV puts its tools away.
    screens = [await framed(tv.page, 14)]

    await hall.close_phase()
    await hall.order(commands.Nominate(seat=hall.seat("Mehmet")))
    await seer.vote("Asılsın")
    async with vampire.holding(vampire.role_button):
        await expect(vampire.role_card).to_be_visible()
        screens += [await framed(phone.page, 48) for phone in (vampire, seer)]

    picture = Image.new("RGBA", (sum(one.width + GAP for one in screens) - GAP, screens[0].height))
    for place, screen in enumerate(screens):
        picture.paste(screen, (sum(one.width + GAP for one in screens[:place]), 0))
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    ImageOps.contain(picture, (2000, 2000), Image.Resampling.LANCZOS).save(
        SCREENSHOTS / "picture.webp", quality=90
    )
