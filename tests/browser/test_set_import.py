"""A host sees what a file was read as before it is saved, and can set it right."""

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.sets import choose_file, expect_questions, expect_state, open_sets, press, write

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
