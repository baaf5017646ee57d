from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import still_desk
from tests.hall import FIVE
from vampir_common.contracts.room.commands import RemoveSeat


async def test_a_classic_night_is_called_recorded_corrected_and_shown(hall, devices):
    await hall.start(FIVE | {"Ayşe": "escort", "Zeynep": "medium"}, night="classic")
    await hall.order(RemoveSeat(seat=hall.seat("Ayşe")))
    await hall.close_phase()
    desk = await still_desk(devices, hall)
    await desk.tap("Sıradaki: Fahişe")
    await expect(desk.say.first).to_contain_text("Fahişe, gözlerini aç")
    await expect(desk.panel).to_contain_text("Numara yap")
    await desk.tap("Sıradaki: Doktor")
    await desk.record("Ali")
    await desk.tap("Sıradaki: Vampirler")
    await desk.page.reload()
    await desk.tap("Hedefi kaydet")
    await expect(desk.sheet.get_by_role("listitem")).to_have_text(["Ali", "Can", "Fatma", "Gül", "Zeynep"])
    await desk.choose("Ali")
    await desk.tap("Düzelt")
    await desk.choose("Can")
    await expect(desk.card("Vampirler")).to_contain_text("Hedef: Can")
    await assert_accessible(desk.page)

    await desk.tap("Sıradaki: Gözcü")
    await desk.record("Ali")
    await desk.tap("Sonucu göster")
    await expect(desk.sheet).to_contain_text("Vampir değil")
    await assert_accessible(desk.page)
    await desk.tap("Gösterdim", "Önceki")
    await expect(desk.card("Vampirler")).to_contain_text("artık değişmez")
    await desk.tap("Medyum")
    await desk.record("Ayşe")
    await desk.tap("Sonucu göster")
    await expect(desk.sheet).to_contain_text("Fahişe")
    await desk.tap("Gösterdim", "Sıradaki: Şafak")
    await desk.end_phase("Geceyi bitir")
    await expect(desk.say).to_contain_text("aramızdan ayrılan: Can")


async def test_a_result_that_would_fix_an_unrecorded_pick_asks_first(hall, devices):
    await hall.start(FIVE | {"Deniz": "fool"}, night="classic")
    await hall.close_phase()
    desk = await still_desk(devices, hall)
    order = desk.page.get_by_role("list", name="Uyandırma sırası").get_by_role("listitem")
    await expect(order).to_have_text(["Doktor", "Vampirler", "Gözcü A", "Gözcü B", "Şafak"])
    await desk.tap("Gözcü B")
    await desk.record("Mehmet")
    await desk.tap("Sonucu göster")
    await expect(desk.sheet).to_contain_text("pas geçmiş sayılır: Doktor, Vampirler")
