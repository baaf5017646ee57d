"""The music of a quiz, and the desk's test of the TV's sound."""

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.screens.story import module, until
from tests.browser.test_sound import LOUD, SILENT, listening_tv
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import Sound

BAR = """async (tension) => {
    const context = new OfflineAudioContext(1, 3 * 16_000, 16_000);
    const seconds = thinking.thinkingBar({ to: context.destination, at: 0 }, 0, tension);
    const samples = (await context.startRendering()).getChannelData(0);
    return [seconds, Math.max(...samples.map(Math.abs))];
}"""


async def test_the_music_tightens(devices):
    page = await devices.open("about:blank")
    await page.add_script_tag(content=module("games/quiz/sound/thinking.ts"))
    (calm, calm_peak), (tense, tense_peak) = [await page.evaluate(BAR, tension) for tension in (0, 1)]
    assert tense < 0.7 * calm
    assert 0.25 < calm_peak < tense_peak < 1


async def test_the_sound_test_asks_for_a_tap_and_a_pause_stops_the_music(hall, devices):
    await hall.join("Ali")
    await quiz_hall.load(hall)
    page = (await listening_tv(hall, devices)).page
    await hall.order(room.TestSound())
    await page.get_by_role("button", name="Ses denemesi için buraya dokun").click()
    await expect(page.get_by_text("Ses denemesi: çan çaldı")).to_be_visible()
    await until(page, "() => voices > 0")

    await hall.order(room.SetSound(sound=Sound(effects=0)))
    await until(page, SILENT)
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await until(page, LOUD)
    await hall.order(room.Pause(paused=True))
    await until(page, SILENT)
