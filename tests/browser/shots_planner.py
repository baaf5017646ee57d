"""Pictures of the planner and the time slot's warning."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.screens.desk import Desk
from vampir_common.contracts.room.commands import SetCapacity, SetRoomSettings
from vampir_common.contracts.room.terms import RoomSettings

LAPTOP = (1280, 800)
LABELS = {
    "tr": ("Kurulum", "Plan öner", "Kaç kişi?", "Kaç dakika?", "Planı uygula", "Yeniden planla"),
    "en": (
        "Set-up",
        "Suggest a plan",
        "How many people?",
        "How many minutes?",
        "Apply the plan",
        "Plan again",
    ),
}


@pytest.mark.parametrize("language", LABELS)
async def test_the_planner(hall, devices, language):
    setup, ask, people, minutes, apply, replan = LABELS[language]
    desk = Desk(await devices.desk(hall, locale=language, reduced_motion="reduce"))

    async def picture(name, part):
        for size in (PHONE, SMALL_PHONE, LAPTOP):
            await desk.page.set_viewport_size({"width": size[0], "height": size[1]})
            await part.evaluate("(part) => part.scrollIntoView({ block: 'center' })")
            await shoot(desk.page, f"planner-{name}-{language}")

    await desk.tab(setup)
    await picture("closed", desk.button(ask))
    await desk.tap(ask)
    await expect(desk.button(apply)).to_be_enabled()
    await picture("hall", desk.page.locator(".plan-proposal"))

    own_roles = desk.sheet.get_by_role("switch").nth(1)
    await own_roles.click()
    await expect(desk.sheet).to_contain_text("25 köy" if language == "tr" else "25 villages", timeout=60_000)
    await picture("villages", desk.page.locator(".plan-proposal > p").first)
    await own_roles.click()

    await desk.set_number(people, 500)
    await desk.set_number(minutes, 5)
    await expect(desk.page.locator(".plan-proposal .desk-warning")).to_have_count(1)
    await picture("hopeless", desk.page.locator(".plan-proposal .desk-warning").last)

    await desk.page.keyboard.press("Escape")
    await hall.order(SetCapacity(capacity=20))
    await hall.order(SetRoomSettings(customs=RoomSettings(slot_minutes=40, host_plays=True)))
    await picture("overrun", desk.button(replan))
    await desk.tap(replan)
    await expect(desk.sheet.get_by_role("button", name=apply)).to_be_enabled()
    await picture("sheet", desk.sheet)
