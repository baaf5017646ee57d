"""A company's party, prepared on the pages as its host would."""

from playwright.async_api import expect

from tests.browser.screens.pictures import face
from tests.browser.screens.sets import press, write
from tests.browser.screens.shows import logo
from tests.media import saved

SET, SHOW = "Bizi ne kadar tanıyorsun?", "Kuzey Lojistik"
TABLES = [
    *("Muhasebe", "İnsan Kaynakları", "Satış", "Pazarlama", "Bilgi İşlem", "Hukuk", "Gebze Depo"),
    *("İzmir Liman", "Filo", "Gümrük", "Satın Alma", "Müşteri Hizmetleri", "Kalite", "Yönetim"),
    *("Ankara Şube", "Planlama", "Stajyerler", "Gece Vardiyası"),
]
COLLEAGUES = ["Nermin Hanım", "Orhan Bey", "Şebnem", "Tuğrul"]


async def _upload(within, label, content):
    """Into the first picker of that name that is still empty."""
    picker = within.locator(".file-drop", has=within.page.get_by_role("button", name=label)).first
    pictures = await within.locator(".picture-preview img").count()
    await picker.locator("[type=file]").set_input_files({"name": "a.png", "mimeType": "", "buffer": content})
    await expect(within.locator(".picture-preview img")).to_have_count(pictures + 1)


async def write_the_quiz(page):
    """From the list of sets: a baby-photo round, a poll and an estimate."""
    form = page.locator(".sets-form")

    async def card(kind, fields, options=(), first=False):
        if not first:
            await press(page, "Add a question")
        await form.get_by_label("Kind", exact=True).select_option(kind)
        await write(form, fields | {f"Answer {n}": text for n, text in enumerate(options, 1)})
        if kind != "slide":
            await form.get_by_role("combobox", name="Time").select_option("60")

    await press(page, "Write a new set")
    await write(page, {"Name of the set": SET})
    await card("slide", {"Heading": "Bebeklik turu", "Text": "Bakalım kim kimi tanıyacak?"}, first=True)

    await card("choice", {"Question": "Bu bebek kim?", "Explanation": "Yıl 1979, Sinop."}, COLLEAGUES)
    await form.get_by_label("Answer 2 is right").check()
    await _upload(form, "Picture Choose", saved(face(0)))

    await card("choice", {"Question": "Hangisi genel müdürümüz?"}, COLLEAGUES)
    await form.get_by_label("Answer 1 is right").check()
    for number in range(1, 5):
        await _upload(form, f"answer {number}", saved(face(number + 2)))

    await card("poll", {"Question": "Seneye nereye gidelim?"}, ["Kaş", "Kars", "Mardin", "Ayder Yaylası"])
    tea = {"Question": "Ofiste günde kaç bardak çay içiliyor?", "Right number": "165", "Unit": "bardak"}
    await card("estimate", tea)
    await press(page, "Save")
    await expect(page.locator(".sets-state strong")).to_have_text("Saved")


async def prepare_the_show(page):
    """From the list of shows. The usual order has a welcome, a quiz, the standings, a break and Werewolf."""
    item = page.locator(".shows-item-body")

    async def open_item(name):
        await page.locator(".shows-item .desk-row", has_text=name).click()

    await press(page, "New show")
    await page.get_by_label("Name of the show").fill(SHOW)
    await page.get_by_label("Title that guests see").fill("Kuzey Lojistik Yılbaşı")
    await page.get_by_label("Main colour: hex code").fill("#00695c")
    await page.get_by_label("Accent colour: hex code").fill("#ff7a00")
    await _upload(page.get_by_role("region", name="Name and look"), "Logo", logo("#00695c", word="Kuzey"))
    await page.get_by_label("Names of the tables").fill("\n".join(TABLES))

    await open_item("Welcome")
    await item.get_by_label("Text").fill("Masandaki kartı okut, 21.00'de başlıyoruz.")
    await open_item("Quiz")
    await item.get_by_role("combobox").first.select_option(label=f"{SET} (5)")
    await open_item("Break")
    await item.get_by_label("Text").fill("Tatlılar büfede.")
    await open_item("Vampir")
    await press(item, "×2")
    await press(page.locator(".shows-offers"), "Sponsor")
    await item.get_by_label("Text").fill("Gecenin ödülleri Mavi Bank'tan.")
    await _upload(item, "Picture", logo("#2255cc", (1500, 400), "Mavi Bank"))
    for _ in range(2):
        await press(page, "Move up: Sponsor")
    await press(page, "Save")
    await expect(page.locator(".shows-state strong")).to_have_text("Saved")
