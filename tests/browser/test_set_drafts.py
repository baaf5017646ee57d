"""Nothing that a host has written is lost."""

from playwright.async_api import expect

from tests.browser.screens.sets import expect_questions, expect_state, open_sets, press, write
from tests.games.quiz.questions.test_library import EDIT


async def open_saved(devices, venue, name):
    await venue.host.http.put(f"library/sets/{name}", json=EDIT.model_dump())
    return await open_sets(devices, venue, f"#{name}")


async def edit_in_two_tabs(devices, venue, name):
    left = await open_saved(devices, venue, name)
    right = await left.context.new_page()
    await right.goto(left.url)
    await expect_state(right, "Kaydedildi")
    await write(left, {"Setin adı": "Sol"})
    await write(right, {"Setin adı": "Sağ"})
    return left, right


async def test_each_tab_keeps_its_own_draft(devices, venue, unique):
    left, _ = await edit_in_two_tabs(devices, venue, unique)
    await left.reload()
    await expect(left.get_by_label("Setin adı")).to_have_value("Sol")

    await press(left, "Öteki taslağı aç")
    await expect(left.get_by_label("Setin adı")).to_have_value("Sağ")
    await press(left, "Öteki taslağı aç")
    await expect(left.get_by_label("Setin adı")).to_have_value("Sol")


async def test_a_refused_draft_is_there_on_coming_back(devices, venue, unique):
    left, right = await edit_in_two_tabs(devices, venue, unique)
    await press(right, "Kaydet")
    await expect_state(right, "Kaydedildi")
    await press(left, "Kaydet")
    await expect(left.get_by_role("alert")).to_contain_text("Yazdıkların bu cihazda duruyor.")

    await left.get_by_role("link", name="Soru setleri").click()
    await expect(left.get_by_role("heading", name="Hazır setler")).to_be_visible()
    await left.go_back()
    await expect(left.get_by_label("Setin adı")).to_have_value("Sol")
    await press(left, "Kopya olarak kaydet")
    await expect_state(left, "Kaydedildi")
    await venue.host.http.delete(f"library/sets/{left.url.partition('#')[2]}")


async def test_a_save_whose_reply_was_lost_is_no_conflict(devices, venue, unique):
    page, path = await open_saved(devices, venue, unique), f"library/sets/{unique}"

    async def lose_reply(route):
        await venue.host.http.put(path, json=route.request.post_data_json)
        await route.abort()

    async def save_unanswered(title):
        await write(page, {"Setin adı": title})
        await page.route(f"**/{path}", lose_reply, times=1)
        await press(page, "Kaydet")
        await expect(page.get_by_role("alert")).to_be_visible()

    async def save(title):
        await write(page, {"Setin adı": title})
        await expect_state(page, "Kaydedilmedi")
        await press(page, "Kaydet")
        await expect_state(page, "Kaydedildi")
        assert (await venue.host.http.get(path)).json()["title"] == title

    await save_unanswered("Bir")
    await save("İki")
    await save_unanswered("Üç")
    await save("İki")
    await save_unanswered("Dört")
    await write(page, {"Setin adı": "Beş"})
    await page.reload()
    await save("Altı")


async def test_every_deletion_can_be_undone_even_after_a_reload(devices, venue, unique):
    page, texts = await open_saved(devices, venue, unique), [one.question for one in EDIT.questions]
    for text in texts:
        await page.get_by_role("button", name=text).click()
        await press(page, "Sil")
    await page.reload()
    await expect(page.get_by_role("button", name="Geri al")).to_have_count(3)
    for text in (texts[1], texts[2], texts[0]):
        await press(page.get_by_role("listitem").filter(has_text=text), "Geri al")
    await expect_questions(page, *texts)
    await expect_state(page, "Kaydedildi")


async def test_a_browser_that_cannot_keep_a_draft_says_so(devices, venue, unique):
    page = await open_saved(devices, venue, unique)
    await page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    await write(page, {"Setin adı": "Dolu"})
    await expect(page.get_by_role("alert")).to_contain_text("Sayfadan ayrılmadan önce kaydet.")
