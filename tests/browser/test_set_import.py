"""A host sees what a file was read as before it is saved, and can set it right."""

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.sets import choose_file, expect_questions, expect_state, open_sets, press, write
from tests.games.quiz.questions.files import headless_bank
from vampir_common.contracts.room.commands import ChooseGame

SUMS = "Soru;A;B;C;D;Cevap\nŞu kaç eder: 1 + 1?;2;3;4;5;2\n".encode("cp1254")


async def test_a_host_settles_the_keys_and_the_letters_before_anything_is_saved(devices, venue, unique):
    async def saved():
        return [
            card for card in (await venue.host.http.get("library/sets")).json() if card["title"] == unique
        ]

    page = await open_sets(devices, venue, size=SMALL_PHONE)
    sheet, right = page.get_by_role("dialog"), page.locator("[data-right=true]")
    await choose_file(page, "Dosyadan yükle", f"{unique}.csv", SUMS)
    await expect(right).to_have_text(["3", "2"])
    await assert_accessible(page)
    await press(sheet, "Sıra olarak oku")
    await expect(right).to_have_text(["3"])
    await press(sheet, "Geri")
    await press(sheet, "Cevap olarak oku")
    await expect(right).to_have_text(["2"])

    for encoding, read in {"Kiril (Windows)": "Юu kaз", "Türkçe (Windows)": "Şu kaç"}.items():
        await sheet.get_by_label("Harfler bozuksa").select_option(label=encoding)
        await expect(sheet).to_contain_text(read)
    await assert_accessible(page)
    assert await saved() == []
    await press(sheet, "Set olarak kaydet")
    await expect_questions(page, "Şu kaç eder: 1 + 1?")

    await page.locator(".sets-head").click()
    await write(page, {"Soru": "Birinci\nİkinci"})
    await page.get_by_role("switch", name="Cevapların sırasını koru").click()
    await press(page, "Kaydet")
    await expect_state(page, "Kaydedildi")
    await page.reload()
    assert await page.locator(".sets-head strong").inner_text() == "Birinci\nİkinci"
    [card] = await saved()
    [one] = (await venue.host.http.get(f"library/sets/{card['id']}")).json()["questions"]
    assert (one["correct"], one["keep_order"]) == ([1], True)


async def test_a_host_names_the_columns_of_a_bank_mends_it_edits_it_and_picks_from_it(
    devices, venue, hall, unique
):
    await hall.order(ChooseGame(game="quiz"))
    page = await open_sets(devices, venue, f"?room={hall.card.code}")
    sheet = page.get_by_role("dialog")
    await choose_file(page, "Dosyadan yükle", f"{unique}.csv", headless_bank(300))
    await expect(sheet.get_by_role("combobox").last).to_have_value("correct")
    await press(sheet, "Soruları göster")
    await press(sheet.locator(".sets-flagged").first, "Düzelt")
    await sheet.get_by_label("Cevap 3 doğru").check()
    await press(sheet, "Tamam")
    await press(sheet, "Sorunluları atla (1)")
    await press(sheet, "Set olarak kaydet")
    await expect(page.locator(".sets-head").nth(1)).to_contain_text("Söğüt")

    await page.get_by_role("searchbox").fill("257. agac")
    await page.locator(".sets-head").click()
    await write(page, {"Soru": "Değişen soru"})
    await page.reload()
    await press(page, "Kaydet")
    await press(page, "Bu odada kullan")
    await sheet.get_by_label("Kendim seçeyim").check()
    await sheet.get_by_role("searchbox").fill("degisen")
    await press(sheet, "Değişen soru")
    await press(sheet, "1 soruyu kullan")
    await hall.desk.until(lambda view: unique in str(view))
    assert hall.desk.view["bill"]["questions"] == 1
