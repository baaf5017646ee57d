import zipfile

import pytest
from playwright.async_api import expect

from tests.ageing import let_days_pass
from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import Desk
from tests.colleagues import new_crew, new_host
from tests.waiting import eventually


async def room_list(devices, venue, host, **options):
    return Desk(await devices.open(f"{venue.origin}/host", host=host, reduced_motion="reduce", **options))


def row(desk, card):
    return desk.page.get_by_role("listitem").filter(has_text=card.code)


@pytest.mark.slow
async def test_rooms_sleep_and_a_cohost_wakes_one_and_takes_it_over(new_venue, devices):
    await new_venue.found()
    async with new_venue.hall() as hall:
        await hall.join("Ali", "Gül")
    kept = await new_venue.host.open_room(5)
    cohost = await new_crew(new_venue, hall.card, "Ortak", "cohost")
    await new_crew(new_venue, hall.card, "Yardımcı", "helper")
    await let_days_pass(new_venue, 22)

    async def listed_as_dormant():
        return [room["dormant"] for room in (await new_venue.host.http.get("rooms")).json()] == [True, True]

    await eventually(listed_as_dormant)
    desk = await room_list(devices, new_venue, new_venue.host)
    await expect(row(desk, kept)).to_contain_text("UykudaSilinecek: ")
    await assert_accessible(desk.page)
    await row(desk, kept).get_by_role("button").click()
    await desk.page.get_by_role("switch", name="Odayı sabitle").click()
    await expect(desk.page.get_by_role("switch")).to_be_checked()
    await desk.tap("Odayı sil")
    await desk.sheet.get_by_role("textbox").fill(hall.card.code)
    await expect(desk.button("Kalıcı olarak sil")).to_be_disabled()
    await assert_accessible(desk.page)
    await desk.tap("Vazgeç", "Kapat")
    await expect(row(desk, kept)).to_contain_text("UykudaSabitlendi")
    await expect(row(desk, kept)).not_to_contain_text("Silinecek")
    await row(desk, kept).get_by_role("button").click()
    await desk.tap("Odayı sil")
    await desk.sheet.get_by_role("textbox").fill(kept.code.lower())
    await desk.agree("Kalıcı olarak sil")
    await expect(row(desk, kept)).to_have_count(0)

    desk = await room_list(devices, new_venue, cohost, locale="en-GB")
    await expect(row(desk, hall.card)).to_contain_text("Co-hostAsleep")
    await row(desk, hall.card).get_by_role("link").click()
    summary = desk.card("The room is awake")
    await expect(summary.get_by_role("definition")).to_have_text(["2", "0", "0"])
    await expect(summary).to_contain_text("21 days away: Yardımcı")
    await desk.tab("People")
    await assert_accessible(desk.page)
    await desk.tap("Carry on")
    await expect(summary).to_have_count(0)
    await desk.tap("Take over the room")
    await desk.agree("Take over the room")
    await expect(desk.card("Crew").get_by_role("listitem")).to_have_text(
        ["Ortak (you)Owner", "Sunucu Co-host"]
    )


async def test_a_quiz_room_is_opened_then_pinned_exported_and_erased_from_its_desk(venue, devices, unique):
    host = await new_host(venue, unique)
    desk = await room_list(devices, venue, host)
    await desk.option("Bilgi yarışması").check()
    await desk.tap("Yeni oda aç")
    await expect(desk.button("Bilgi yarışması")).to_have_attribute("aria-pressed", "true")
    await expect(desk.card("Katılım")).to_contain_text("0/200")
    code, pin = desk.code, desk.page.get_by_role("switch", name="Odayı sabitle")
    await pin.click()
    await expect(pin).to_be_checked()

    await desk.page.route("**/export.zip*", lambda route: route.abort(), times=1)
    await desk.tap("Dışa aktar")
    await expect(desk.card("Odayı saklamak")).to_contain_text("Sunucuya ulaşılamıyor")
    async with desk.page.expect_download() as downloading:
        await desk.tap("Dışa aktar")
    download = await downloading.value
    assert download.suggested_filename == f"vampir-{code}.zip"
    with zipfile.ZipFile(await download.path()) as archive:
        assert archive.namelist() == ["guests.csv"]

    await desk.tap("Odayı sil")
    await desk.sheet.get_by_role("textbox").fill(code)
    await desk.tap("Kalıcı olarak sil")
    await expect(desk.button("Yeni oda aç")).to_be_visible()
    assert (await host.http.get("rooms")).json() == []
