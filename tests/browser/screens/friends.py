"""Five friends, five phones and no TV."""

from playwright.async_api import expect

from tests.browser.screens.desk import Desk, read_qrs
from tests.browser.screens.phone import Phone
from tests.venue import PASSWORD

FRIENDS = ["Deniz", "Ece", "Baran", "Işıl", "Cem"]


async def found(devices, venue):
    """The first friend scans the printed link, and makes an account."""
    desk = Desk(await devices.open(venue.server.founding_link, reduced_motion="reduce"))
    await desk.register(FRIENDS[0], PASSWORD)
    await expect(desk.button("Arkadaşlarla oyna")).to_be_visible()
    return desk


async def take_a_seat(desk):
    await desk.tap("Arkadaşlarla oyna")
    await expect(desk.page.get_by_label("Adın")).to_have_value(FRIENDS[0])
    await desk.tap("Köye katıl")
    await desk.page.wait_for_function("() => document.querySelector('.phone-qr')?.naturalWidth")


async def gather(devices, desk):
    """The others scan the first one's phone. Returns everyone's."""
    [link] = await read_qrs(desk.page)
    phones = {FRIENDS[0]: Phone(desk.page)}
    for name in FRIENDS[1:]:
        phones[name] = Phone(await devices.open(link, reduced_motion="reduce"))
        await phones[name].join(name)
    return phones
