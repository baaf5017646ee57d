"""The workplace wording: no text that it can show, and no screen of a game, holds a barred word."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import SMALL_TV
from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.browser.screens.stage import Stage
from tests.browser.screens.story import StoryRemote, StoryStage, beats_of, cue, story_of, until
from tests.browser.screens.wording import barred_in, workplace_texts
from tests.browser.test_sound import LISTEN
from vampir_common.contracts.room.commands import Pause, SetSound
from vampir_common.contracts.room.terms import Sound
from vampir_werewolf.contracts.commands import Nominate

NICKNAME = "Deli Ali"
CAST = {"Mehmet": "vampire", "Ayşe": "escort", "Gül": "fool", "Fatma": "doctor", NICKNAME: "villager"}

READ = """() => [
    document.body.textContent,
    document.body.innerText,
    ...[...document.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel),
].join(" ")"""
NOOSE = "path[d^='M-3-6C-34 20']"


async def assert_fit_for_work(*pages):
    for page in pages:
        assert barred_in((await page.evaluate(READ)).replace(NICKNAME, "")) == []
        await expect(page.locator(NOOSE)).to_have_count(0)


@pytest.mark.parametrize(
    "text", ["Fahişe'ye", "Deli'ydi", "Asılsın", "astırdı", "İpe giden", "darağacı", "a Fool's", "hanged"]
)
def test_a_barred_word_is_known_by_its_stem(text):
    assert barred_in(text)


def test_no_text_in_the_source_shows_a_barred_word_at_work():
    texts = workplace_texts()
    assert {"Komşu", "Dreamer", " sürgün edildi"} <= {text for _, text in texts}
    assert [(file, text) for file, text in texts if barred_in(text)] == []


async def test_a_game_turns_gentle_on_every_open_page_and_leaves_names_alone(hall, devices, tmp_path):
    await hall.start(CAST, reveal="always")
    desk = await still_desk(devices, hall)
    tv = Stage(await devices.open("about:blank", SMALL_TV))
    await tv.page.add_init_script(LISTEN)
    await tv.page.goto(f"{hall.card.address}/tv/{hall.card.code}")
    phone = Phone(await devices.phone_of(hall, "Ayşe", reduced_motion="reduce"))
    english = Phone(await devices.phone_of(hall, "Gül", locale="en-GB", reduced_motion="reduce"))
    pages = desk.page, tv.page, phone.page, english.page
    assert await phone.role() == "Fahişe"
    await english.button("Help").click()
    await expect(english.sheet).to_contain_text("Escort")
    await tv.deck.filter(has_text="Gözcü/Deli").wait_for()

    await desk.tab("Sunum")
    await desk.option("İş yeri dili").click()
    await tv.deck.filter(has_text="Gözcü/Hayalci").wait_for()
    await expect(english.sheet).to_contain_text("Neighbour")
    async with phone.holding(phone.role_button):
        await expect(phone.role_card).to_contain_text("Komşu")
        await assert_fit_for_work(*pages)
    await desk.tab("Oyun")
    await english.page.keyboard.press("Escape")

    await hall.close_phase()
    await hall.night({"Ayşe": "Fatma", "Fatma": "Gül", "Gül": "Mehmet"})
    await hall.close_phase()
    await hall.order(Nominate(seat=hall.seat("Mehmet")))
    await tv.shows("Mehmet sürülsün mü?")
    await expect(desk.say).to_contain_text("Köyden sürülsün mü, kalsın mı?")
    await english.shows("Should this player be banished?")
    await phone.vote("Sürülsün")
    await hall.vote({NICKNAME: "hang"})
    await expect(tv.voters("Sürülsün").filter(has_text=NICKNAME)).to_be_visible()
    await assert_fit_for_work(*pages)

    await hall.close_phase()
    await hall.order(Pause(paused=True))
    await expect(tv.page.get_by_text("Mehmet sürgün edildi").first).to_be_visible()
    await expect(desk.say).to_contain_text("sürgün edildi")
    await phone.shows("Sürgün")
    await english.shows("Banished")
    await assert_fit_for_work(*pages)

    await hall.close_phase()
    beats = {beat["scene"]["kind"]: beat["start"] for beat in beats_of(await story_of(hall))}
    story = StoryStage(tv.page)
    await hall.order(SetSound(sound=Sound(narration=True)))
    await story.enable_sound()
    await cue(hall, beats["protection"], paused=True)
    await expect(story.sentence).to_contain_text("Komşu")
    await cue(hall, beats["protection"])
    await until(tv.page, "() => said.some((line) => line.includes('Komşu'))")
    await cue(hall, beats["trial"], paused=True)
    await expect(story.stamp).to_have_text("Sürgün")
    await english.page.get_by_role("button", name="story").click()
    await expect(english.page.locator("article")).to_contain_text("Dreamer")
    await StoryRemote(desk.page).download(tmp_path / "story.html")
    keepsake = await devices.open((tmp_path / "story.html").as_uri())
    for word in ("Komşu", "Hayalci", "Sürgün", NICKNAME):
        await expect(keepsake.locator("article")).to_contain_text(word)
    await assert_fit_for_work(*pages, keepsake)

    await desk.tab("Sunum")
    await desk.option("Klasik dil").click()
    await expect(story.stamp).to_have_text("Asıldı")
    await expect(tv.page.locator(NOOSE).first).to_be_attached()
    await expect(english.page.locator("article")).to_contain_text("Fool")
