"""Pictures of the question sets' page."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.screens.sets import choose_file, open_sets, press
from tests.games.quiz.questions.files import fruit, headless_bank, kahoot
from tests.games.quiz.questions.test_library import EDIT
from tests.games.quiz.questions.test_samples import SAMPLES

SIZES = PHONE, SMALL_PHONE, (1280, 800)
LABELS = {
    "tr": ("Dosyadan yükle", "Kopyala ve düzenle", "Yeni set yaz", "Kaydet"),
    "en": ("Import a file", "Copy and edit", "Write a new set", "Save"),
}


@pytest.mark.parametrize("language", LABELS)
async def test_sets(devices, venue, hall, language):
    importing, copy, new, save = LABELS[language]
    longest = {"question": "Ğüşiöç " * 28, "options": ["W" * 100, "Şş " * 33], "correct": [2]}
    await venue.host.http.put("library/sets/long", json={"title": "Uzun başlık " * 6, "questions": [longest]})
    await venue.host.http.put("library/sets/short", json=EDIT.model_dump())
    page = await open_sets(devices, venue, f"?room={hall.card.code}", locale=language)
    await expect(page.get_by_text("Isınma", exact=True).first).to_be_visible()
    await shoot(page, f"sets-shelf-{language}", *SIZES)

    await choose_file(
        page, importing, "Yılbaşı.xlsx", kahoot(fruit(correct=7), fruit(seconds=1), fruit(a="x" * 101))
    )
    await expect(page.get_by_role("dialog")).to_be_visible()
    await shoot(page, f"sets-faults-{language}", *SIZES)
    await page.keyboard.press("Escape")

    await page.get_by_role("button", name=copy).first.click()
    await expect(page.locator(".sets-head")).to_have_count(15)
    await shoot(page, f"sets-outline-{language}", *SIZES)
    await page.locator(".sets-head").nth(1).click()
    await page.locator(".sets-head").nth(1).evaluate("(head) => head.scrollIntoView()")
    await shoot(page, f"sets-question-{language}", *SIZES)

    await page.go_back()
    await press(page, new)
    await press(page, save)
    await shoot(page, f"sets-blank-{language}", *SIZES)

    await page.evaluate("location.hash = 'long'")
    await page.get_by_role("button", name="Ğüşiöç").click()
    await page.locator(".sets-option").first.fill("W" * 99)
    await page.context.set_offline(True)
    await press(page, save)
    await expect(page.get_by_role("alert")).to_be_visible()
    await shoot(page, f"sets-longest-{language}", *SIZES)


@pytest.mark.parametrize("language", LABELS)
async def test_importing_and_drafts(devices, venue, language, unique):
    importing, *_ = LABELS[language]
    page = await open_sets(devices, venue, locale=language)
    files = {
        "keys": (SAMPLES / "small-number-keys.csv").read_bytes(),
        "preview": (SAMPLES / "cyrillic.csv").read_bytes(),
    }
    for name, content in files.items():
        await choose_file(page, importing, f"{name}.csv", content)
        await expect(page.get_by_role("dialog")).to_be_visible()
        await shoot(page, f"sets-{name}-{language}", *SIZES)
        await page.keyboard.press("Escape")

    await venue.host.http.put(f"library/sets/{unique}", json=EDIT.model_dump())
    other = await page.context.new_page()
    for tab in (page, other):
        await tab.goto(f"{venue.origin}/sets#{unique}")
        await expect(tab.locator(".sets-head")).to_have_count(3)
    await other.locator(".sets-title").fill("Yılbaşı")
    for _ in range(2):
        await page.locator(".sets-head").first.click()
        await page.locator(".sets-tools button").last.click()
    await page.locator(".sets-title").evaluate("(title) => title.scrollIntoView({ block: 'center' })")
    await shoot(page, f"sets-drafts-{language}", *SIZES)


@pytest.mark.parametrize("language", ["tr", "de"])
async def test_a_bank(devices, venue, hall, language):
    page = await open_sets(devices, venue, f"?room={hall.card.code}", locale=language)
    foot = page.locator(".sheet-foot button")

    async def picture(name, shown):
        await page.locator(shown).first.wait_for(timeout=30_000)
        await shoot(page, f"bank-{name}-{language}", *SIZES)

    file = {"name": "Ağaçlar.csv", "mimeType": "text/csv", "buffer": headless_bank(5000)}
    await page.locator("input[type=file]").first.set_input_files(file)
    await picture("1-columns", ".sets-columns")
    await foot.last.click()
    await picture("2-flagged", ".sets-flagged")
    await page.locator(".sets-flagged button").first.click()
    await picture("3-mending", ".sets-form")
    await foot.last.click()
    await page.locator(".sheet-foot .primary").click()
    await picture("4-editor", ".sets-head")
    await page.locator(".sets-bar .primary").click()
    await picture("5-draw", ".desk-stepper")
    await page.get_by_role("radio").nth(1).check()
    for place in (2, 0):
        await page.locator(".sets-picks button").nth(place).click()
    await picture("6-picks", ".sets-picks")
