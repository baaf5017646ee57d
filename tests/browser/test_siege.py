"""A siege in a hall: its desk, its TV and a guest's phone."""

import re

from playwright.async_api import expect

from tests.browser.battles import build, button, field
from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.desk import still_desk
from tests.browser.screens.story import StoryRemote, StoryStage
from vampir_common.contracts.room import commands as room

RECAP = "Kuşatmanın özeti"


async def test_a_guest_builds_the_tv_ranks_and_the_siege_ends_on_the_board(hall, devices):
    await hall.make_groups({"Surlar": ["Ali"], "Burçlar": ["Ayşe"], "Hendek": ["Can"]})
    desk = await still_desk(devices, hall)
    await desk.tap("Kuşatma")
    await desk.tab("Kurulum")
    await desk.set_number("Dakika", 10)
    tv = await devices.tv(hall, reduced_motion="reduce")
    await expect(tv.get_by_text("Eski Zindan · Kolay · 10 dakika")).to_be_visible()
    phone = await devices.phone_of(hall, "Ayşe", SMALL_PHONE, reduced_motion="reduce")
    await desk.tab("Oyun")
    await desk.tap("Oyunu başlat")
    await hall.until_phase("primer")
    await hall.order(room.AddTime(seconds=60))

    await expect(tv.get_by_role("list", name="Nasıl oynanır").get_by_role("listitem")).to_have_count(3)
    await expect(phone.get_by_role("heading", name="Masan Burçlar")).to_be_visible()
    await button(phone, "Kule kurmaya başla").click()
    for cell in [(2, 3), (3, 3)]:
        await build(phone, 1, cell)
        await phone.keyboard.press("Escape")

    await desk.end_phase("İlk dalgayı gönder")
    await expect(field(tv)).to_be_visible()
    ranking = tv.get_by_role("list", name="Masaların sırası")
    await expect(ranking.get_by_role("listitem").filter(has_text="Burçlar")).to_have_text(
        re.compile(r"^1 Burçlar [1-9]"), timeout=45_000
    )
    await expect(phone.locator(".siege-standing")).to_have_text("Burçlar 1. / 3")
    await desk.tap("Mola")
    await expect(tv.get_by_role("heading", name="Mola")).to_be_visible()
    await assert_accessible(tv)

    await desk.tap("Kuşatmayı erken bitir")
    await desk.agree("Bitir")
    await expect(tv.get_by_role("heading", name="Burçlar kazandı!")).to_be_visible()
    await expect(phone.get_by_role("heading", name="Masan kazandı!")).to_be_visible()
    await expect(phone.get_by_role("region", name="Senin payın")).to_contain_text("2 kule kuruldu")
    await StoryRemote(desk.page, RECAP).press("Özeti oynat")
    await expect(StoryStage(tv, RECAP).layer).to_contain_text("3 masada 3 kişi")
    await hall.order(room.ShowScoreboard(shown=True))
    await expect(tv.locator(".stage-layer")).to_contain_text("Burçlar")
