"""Pictures of guests who need one of the crew, on their phones and on the desk."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, shoot
from tests.browser.test_stranded import ROLES, TABLES
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings


@pytest.mark.parametrize("language", ["tr", "en"])
async def test_guests_who_need_help(hall, devices, language):
    async def picture(page, name):
        await shoot(page, f"stranded-{name}-{language}")

    async def guest(name, address=hall.card.join_url):
        page = await devices.open(address, SMALL_PHONE, **options)
        await page.get_by_role("textbox").fill(name)
        await page.keyboard.press("Enter")
        return page

    options = {"locale": language, "reduced_motion": "reduce"}
    await hall.make_groups(TABLES | {"Masa 3": ["Su", "Efe"]})
    await hall.order(room.SetRoomSettings(customs=RoomSettings(group_cap=2)))
    await hall.order(room.SetCapacity(capacity=7))
    await hall.deal(ROLES)
    desk = await devices.desk(hall, SMALL_PHONE, **options)
    late = await guest("Geç Kalan", f"{hall.card.join_url}&t={hall.seat('Masa 2')}")
    await expect(late.locator(".phone-notice")).to_be_visible()
    await picture(late, "tables-full")
    await late.goto(hall.card.address)
    await expect(late.locator(".lucide-log-in")).to_be_visible()
    await picture(late, "front-page")

    lost = await guest("Gül")
    await expect(lost.locator(".door-claim")).to_be_visible()
    await picture(lost, "door")
    await lost.locator(".door-claim").click()
    await expect(lost.locator(".door-claim-code")).to_be_visible()
    await picture(lost, "claim")
    await picture(desk, "desk-lobby")
    await desk.locator(".desk-pending").click()
    await picture(desk, "desk-claim")
    await desk.locator(".sheet-foot .primary").click()
    await expect(lost.locator(".phone-group").first).to_be_visible()
    await shoot(lost, f"stranded-tables-{language}", SMALL_PHONE, (640, 300))

    await desk.get_by_role("tab").nth(2).click()
    await desk.locator(".desk-rows .desk-row").first.scroll_into_view_if_needed()
    await picture(desk, "desk-waiting")
    await desk.locator(".desk-audit").scroll_into_view_if_needed()
    await picture(desk, "desk-log")
    for name in ("Su", "Efe"):
        await desk.get_by_role("button", name=name, exact=True).click()
    await picture(desk, "desk-selection")
    await desk.locator(".desk-selection .primary").click()
    await desk.locator(".search-row").first.click()
    await picture(desk, "desk-move")
