from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.desk import still_desk
from vampir_common.contracts.room.commands import SetCapacity


async def test_a_deck_is_built_mended_saved_shared_and_used(hall, devices):
    await hall.order(SetCapacity(capacity=5))
    desk = await still_desk(devices, hall, SMALL_PHONE)
    await desk.tab("Kurulum")
    await desk.tap("Desteyi düzenle", "Cadı: artır", "Vampir: azalt")
    await expect(desk.sheet).to_contain_text("Destede hiç vampir yok")
    await expect(desk.button("Bu desteyi kullan")).to_have_count(0)
    await desk.tap("Bir Vampir ekle", "Özet")
    await desk.set_number("Koltuk sayısı", 7)
    await desk.tap("Köylülerle doldur")

    await desk.page.go_back()
    await expect(desk.panel).to_contain_text("henüz kullanılmıyor")
    await desk.tap("Düzenlemeye devam et", "Özet")
    await desk.sheet.get_by_label("Destenin adı").fill("<b>Cuma</b>")
    await desk.tap("Destelerime kaydet")
    await expect(desk.sheet).to_contain_text("“<b>Cuma</b>” adıyla")
    await expect(desk.sheet).to_contain_text("puan kadar şaşabilir", timeout=30_000)
    await assert_accessible(desk.page)
    link = await desk.sheet.get_by_label("Destenin bağlantısı").input_value()

    await desk.tap("Hazır", "Sil: <b>Cuma</b>", "Geri getir: <b>Cuma</b>")
    await desk.choose("Saray Entrikası")
    await desk.agree("Bu desteyi kullan")
    await hall.desk.until(lambda view: "prince" in view["plan"]["recommended"])
    await hall.order(SetCapacity(capacity=14))
    await expect(desk.page.get_by_role("list", name="14 oyuncu için")).to_contain_text("Şehzade")

    await desk.tap("Desteyi düzenle", "Hazır")
    await expect(desk.button("Sil: <b>Cuma</b>")).to_be_visible()
    for pasted in ("2KURT", f"Şuna bak: {link} "):
        await desk.sheet.get_by_label("Kodu ya da bağlantısı").fill(pasted)
        await desk.tap("Desteyi aç")
        await expect(desk.sheet.get_by_role("alert")).to_have_count(int(pasted == "2KURT"))
    await desk.tap("7 koltuk olsun")
    await desk.agree("Bu desteyi kullan")
    built = {"vampire": 1, "villager": 3, "doctor": 1, "seer": 1, "witch": 1}
    await hall.desk.until(lambda view: view["plan"]["setup"]["deck"] == built)

    stranger = await devices.open(link, SMALL_PHONE)
    await expect(stranger.get_by_role("button", name="Cadı ×1")).to_be_visible()
    await expect(stranger.get_by_label("Destenin adı")).to_have_count(0)
