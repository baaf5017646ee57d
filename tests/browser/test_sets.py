"""Writing, importing and keeping question sets."""

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.sets import choose_file, expect_questions, expect_state, open_sets, press, write
from tests.games.quiz.questions.files import FRUIT, fruit, kahoot, questions
from tests.games.quiz.questions.test_library import EDIT
from tests.venue import HOST_NAME, PASSWORD
from vampir_common.contracts.room.commands import ChooseGame
from vampir_quiz.contracts.questions import ChoiceQuestion


async def test_a_host_writes_a_set_through_a_reload_and_a_failed_save(devices, venue, unique):
    page = await open_sets(devices, venue, size=SMALL_PHONE)
    await press(page, "Yeni set yaz")
    await write(
        page, {"Setin adı": unique, "Soru": "<b>=1+1</b>", "Cevap 1": "2", "Cevap 3": "11", "Cevap 4": "İki"}
    )
    await press(page, "Kaydet")
    await expect(page.get_by_text("Hangi cevabın doğru olduğunu işaretle.")).to_be_visible()
    await expect(page.get_by_label("Cevap 1 doğru")).to_be_focused()
    for label in ("Cevap 1 doğru", "Cevap 4 doğru"):
        await page.get_by_label(label).check()
    await page.get_by_label("Süre").select_option("45")
    await page.get_by_label("Puan").select_option("2000")
    await write(page, {"Açıklama": "Toplama."})
    await assert_accessible(page)

    await press(page, "Çoğalt")
    await write(page, {"Soru": "İkinci"})
    await press(page, "Yukarı")
    await press(page, "Sil")
    await expect_questions(page, "<b>=1+1</b>")
    await press(page, "Geri al")
    await press(page, "Soru ekle")
    await page.reload()
    await expect_questions(page, "İkinci", "<b>=1+1</b>", "Yeni soru")

    await page.context.set_offline(True)
    await press(page, "Kaydet")
    await expect(page.get_by_role("alert")).to_contain_text("Yazdıkların bu cihazda duruyor.")
    await page.context.set_offline(False)
    await press(page, "Kaydet")
    await expect_state(page, "Kaydedildi")
    assert await page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]

    async with page.expect_download() as started:
        await page.get_by_role("link", name="İndir (.xlsx)").click()
    download = await started.value
    assert download.suggested_filename == f"{unique}.xlsx"
    shared = {
        "options": ["2", "11", "İki"],
        "correct": [1, 3],
        "seconds": 45,
        "base": 2000,
        "explanation": "Toplama.",
    }
    wanted = [ChoiceQuestion(question=text, **shared) for text in ("İkinci", "<b>=1+1</b>")]
    assert questions((await download.path()).read_bytes()) == wanted

    await press(page, "Seti sil")
    await press(page.get_by_role("dialog"), "Seti sil")
    await expect(page.get_by_role("heading", name="Hazır setler")).to_be_visible()
    await expect(page.get_by_text(unique)).to_have_count(0)


async def test_a_host_signs_in_mends_a_file_and_takes_it_to_the_room(devices, venue, hall, unique):
    await hall.order(ChooseGame(game="quiz"))
    page = await open_sets(devices, venue, f"?room={hall.card.code}", host=None, locale="en-GB")
    await write(page, {"User name": HOST_NAME, "Password": PASSWORD})
    await press(page, "Sign in")
    await expect(page.get_by_role("heading", name="Starter sets")).to_be_visible()
    await assert_accessible(page)

    await choose_file(page, "Import a file", f"{unique}.xlsx", kahoot(FRUIT, fruit(correct=7)))
    await expect(page.locator(".sets-flagged")).to_contain_text("H10 The right answer “7” is none")
    await assert_accessible(page)
    await press(page, "Skip the flagged one")
    await press(page, "Save as a set")
    await expect_questions(page, FRUIT[0])

    await choose_file(page, "Add questions from a file", "more.csv", b"Question,A,B,Correct\nSalty?,Yes,No,A")
    await press(page, "Add to the set")
    await expect_questions(page, FRUIT[0], "Salty?")
    await press(page, "Save")
    await press(page, "Use in this room")
    await page.wait_for_url(f"**/host/{hall.card.code}")
    await hall.desk.until(lambda view: unique in str(view))


async def test_an_edit_made_elsewhere_meanwhile_is_not_overwritten(devices, venue, unique):
    path = f"library/sets/{unique}"
    await venue.host.http.put(path, json=EDIT.model_dump())
    page = await open_sets(devices, venue, f"#{unique}")
    await write(page, {"Setin adı": f"Benim {unique}"})
    await venue.host.http.put(path, json=EDIT.model_dump() | {"title": f"Onun {unique}", "revision": 1})

    await press(page, "Kaydet")
    await press(page, "Kopya olarak kaydet")
    await expect_state(page, "Kaydedildi")
    await page.get_by_role("link", name="Soru setleri").click()
    await expect(page.get_by_role("heading", name=unique)).to_have_text(
        [f"Benim {unique} (kopya)", f"Onun {unique}"]
    )
    await expect(page.get_by_text("Kaydedilmedi")).to_have_count(0)

    await page.get_by_role("button", name="Kopyala ve düzenle").first.click()
    await expect(page.locator(".sets-head")).to_have_count(15)
    await page.go_back()
    await expect(page.get_by_role("listitem").filter(has_text="Kaydedilmedi")).to_contain_text(
        "ısınması (kopya)"
    )
