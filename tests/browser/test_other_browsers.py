"""What every guest does, in the two engines besides Chromium's. WebKit is the engine of every iPhone."""

import pytest

from tests.browser.other_browsers import open_firefox, open_webkit
from tests.browser.screens.webdriver_phone import WebDriverPhone
from tests.hall import FIVE
from vampir_werewolf.contracts.commands import Nominate

ROLE_BUTTON, ROLE = "Rolünü görmek için basılı tut", "Vampir takımı"

# Selenium warns of its own call.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture(params=[open_firefox, open_webkit], ids=["firefox", "webkit"])
async def phone(request, tmp_path):
    async with request.param(tmp_path) as browser:
        yield WebDriverPhone(browser)


async def peek_at_the_role(phone):
    await phone.shows(ROLE_BUTTON)
    assert ROLE not in await phone.text()
    async with phone.holding(ROLE_BUTTON):
        await phone.shows(ROLE)
    await phone.drops(ROLE)


async def test_a_guest_joins_holds_votes_and_reloads(hall, phone):
    await phone.browser.goto(f"{hall.card.join_url}&lang=tr")
    assert await phone.browser.evaluate("isSecureContext") is False
    await phone.fill("Adın", "Ayşe")
    await phone.tap("Köye katıl")
    await phone.shows("Hoş geldin, Ayşe", "h1")

    await hall.desk.until(lambda view: view.get("seats"))
    await hall.start(FIVE | {"Ayşe": "vampire"})
    await peek_at_the_role(phone)

    await hall.close_phase()
    await hall.night({})
    await hall.close_phase()
    await hall.order(Nominate(seat=hall.seat("Can")))
    await phone.tap("Asılsın")
    await phone.shows("Alındı: Asılsın")
    await hall.desk.until(lambda view: view.get("votes") == {hall.seat("Ayşe"): "hang"})

    await phone.browser.evaluate("window.stale = true")
    await phone.browser.reload()
    assert await phone.browser.evaluate("'stale' in window") is False
    await phone.shows("Ayşe", "header")
    await phone.shows("Asılsın", "[aria-pressed=true]")
    await peek_at_the_role(phone)
