from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import desk_of, enlist, still_desk
from tests.hall import FIVE
from vampir_common.contracts.room.commands import Dismiss


async def test_a_floor_helper_mends_people_and_the_desk_follows_their_duty(venue, hall, devices):
    await hall.make_groups({"Çınar": ["Ali", "Can"], "Servi": ["Gül"], "Fener": ["Fatma"]})
    await hall.start({"Çınar": "vampire", "Servi": "seer", "Fener": "villager"})
    helper = await enlist(venue, hall, "helper")
    desk = await desk_of(helper, devices, hall)
    offered = desk.sheet.get_by_role("button").filter(visible=True)

    await desk.tap("Grubu düzenle: Çınar")
    await expect(offered).to_have_text(["", "Kaydet", "İsmi gizle", "Köy adı ver"])
    await desk.tap("Kapat", "Can", "Düzenle")
    await expect(offered).to_have_text(
        ["", "Kaydet", "İsmi gizle", "Köy adı ver", "Başka telefona taşı", "Sessize al"]
    )
    await desk.tap("Kapat", "Telefonsuz misafir ekle")
    await desk.sheet.get_by_label("Misafirin adı").fill("ALİ")
    await desk.tap("Ekle")
    await expect(desk.sheet.locator(".refusal")).not_to_be_empty()
    await desk.sheet.get_by_label("Misafirin adı").fill("Nine")
    await desk.tap("Ekle", "Gruplara yerleştir")
    await hall.desk.until(
        lambda view: any(one.get("phoneless") and one["seat"] for one in view["members"].values())
    )
    await expect(desk.page.get_by_role("tab").or_(desk.button("Yeni grup aç"))).to_have_count(0)
    await assert_accessible(desk.page)

    await enlist(venue, hall, "cohost", helper)
    await desk.expect_phase("Rolünü öğren")
    await hall.order(Dismiss(host=hall.desk.view["crew"][-1]["host"]))
    await expect(desk.notice).to_contain_text("ekibinde değilsin")


async def test_a_press_that_another_host_has_just_overtaken_falls_on_nothing(hall, devices):
    await hall.start(FIVE)
    desk = await still_desk(devices, hall)
    await desk.expect_phase("Rolünü öğren")
    # The moment after the change is made to last, however slow the machine.
    frozen = await desk.page.context.new_cdp_session(desk.page)
    await frozen.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await hall.close_phase()
    await desk.expect_phase("Gece")

    button = desk.bar.get_by_role("button", name="Geceyi bitir")
    await button.hover(force=True)
    await desk.page.mouse.down()
    assert await button.get_attribute("data-state") == "idle"
    await desk.page.mouse.up()

    await frozen.send("Animation.setPlaybackRate", {"playbackRate": 10})
    await desk.end_phase("Geceyi bitir")
    await hall.until_phase("morning")
