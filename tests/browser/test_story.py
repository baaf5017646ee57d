"""The story on TVs, run from the moderator's phone, and to take home."""

import re

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.story import (
    MARKUP,
    WIDEST,
    StoryRemote,
    StoryStage,
    beats_of,
    cue,
    play_saga,
    story_of,
    until,
)
from vampir_common.contracts.room.commands import PauseStory, Rematch, ShowScoreboard

STAMPS = {
    *("Öldü", "Kurtuldu", "Evde yoktu", "Dönüştü", "Engellendi", "Vampir", "Vampir değil"),
    *("Asıldı", "Asılmadı", "Berabere", "Vuruldu", "Kişisel zafer"),
}
ANIMATIONS = "document.querySelector('.story-card').getAnimations({ subtree: true })"
FRAME = f"[...new Set({ANIMATIONS}.map((one) => `${{one.playState}} at ${{Math.round(one.currentTime)}}`))]"
IN_STEP = f"""(starts) => {ANIMATIONS}.length && {ANIMATIONS}.every(({{ startTime }}) =>
    starts.some((start) => Math.abs(performance.timeOrigin + startTime - start) < 125))"""


async def test_a_tv_that_joins_late_with_a_wrong_clock_falls_into_step(hall, devices):
    story = await play_saga(hall)
    early = StoryStage(await devices.tv(hall))
    await cue(hall, beats_of(story)[0]["start"] + 500)
    await early.sentence.wait_for()
    late = StoryStage(await devices.tv(hall))
    await late.page.add_init_script("{ const now = Date.now; Date.now = () => now() + 600_000 }")
    await late.page.reload()
    await late.sentence.wait_for()

    playback = hall.desk.view["show"]["story"]
    starts = [playback["since"] - playback["position"] + beat["start"] for beat in beats_of(story)]
    for tv in (early, late):
        await until(tv.page, IN_STEP, starts)

    await hall.order(PauseStory(paused=True))
    position = hall.desk.view["show"]["story"]["position"]
    cards = story["cuts"]["full"]["chapters"] + beats_of(story)
    elapsed = position - max(card["start"] for card in cards if card["start"] <= position)
    for tv in (early, late):
        await tv.paused.wait_for()
        assert await tv.page.evaluate(FRAME) == [f"paused at {elapsed}"]
    assert await early.layer.inner_text() == await late.layer.inner_text()
    await assert_accessible(late.page)


async def test_the_moderator_runs_the_story_from_the_phone(hall, devices):
    await play_saga(hall)
    tv, remote = StoryStage(await devices.tv(hall)), StoryRemote(await devices.desk(hall))
    await expect(remote.button("Hikâyeyi oynat")).to_contain_text(re.compile(r"3:\d\d"))
    await expect(remote.button("Özetini oynat")).to_contain_text(re.compile(r"[12]:\d\d"))
    await remote.play()
    await remote.press("Durdur")
    await expect(remote.status).to_have_text("Bölüm 1/10 · 1. Gece")
    await expect(tv.paused).to_be_visible()
    await assert_accessible(remote.page)
    await remote.press("Devam et")
    await expect(tv.paused).to_be_hidden()

    await remote.press("Sonraki")
    await expect(remote.status).to_have_text("Bölüm 2/10 · 1. Gündüz")
    await expect(tv.layer).to_contain_text("Bölüm 2/10")
    assert hall.desk.view["show"]["story"]["position"] > 0
    await remote.press("Baştan")
    await expect(tv.layer).to_contain_text("Bölüm 1/10")

    await hall.order(ShowScoreboard(shown=True))
    await expect(tv.layer).to_be_hidden()
    await remote.press("Devam et")
    await expect(tv.layer).to_be_visible()
    await remote.press("Kapat")
    await expect(tv.layer).to_be_hidden()

    await remote.press("Özetini oynat")
    await expect(tv.layer).to_contain_text(re.compile(r"Bölüm 1/\d\D"))
    await hall.order(Rematch())
    await expect(tv.layer).to_be_hidden()


async def test_the_story_ends_on_the_winners_and_gives_the_tv_back(hall, devices):
    await hall.play_five()
    cut = (await story_of(hall))["cuts"]["full"]
    tv, remote = StoryStage(await devices.tv(hall)), StoryRemote(await devices.desk(hall))
    await expect(remote.button("oynat")).to_have_count(1)
    await cue(hall, cut["ending"] + 3_000, paused=True)
    await expect(tv.heading).to_have_text("Köy kazandı")
    await expect(tv.layer.get_by_role("listitem").locator("strong")).to_have_text(
        ["Ali", "Can", "Fatma", "Gül"]
    )
    await assert_accessible(tv.page)

    await cue(hall, cut["length"] - 500)
    await expect(tv.layer).to_be_hidden()
    await expect(remote.button("Hikâyeyi oynat")).to_be_visible()
    await expect(remote.status).to_have_text("Hikâye bitti")


async def test_the_widest_name_leaves_the_picture_clear_and_the_stamp_on_screen(hall, devices):
    shot = next(beat for beat in beats_of(await play_saga(hall)) if beat["scene"]["kind"] == "shot")
    tv = StoryStage(await devices.tv(hall))
    await cue(hall, shot["start"] + 3_000, paused=True)
    await expect(tv.sentence).to_contain_text(WIDEST)
    await expect(tv.layer.get_by_role("figure")).to_contain_text(["Ali'nin MasasıAvcı", f"{WIDEST}Köylü"])
    await expect(tv.stamp).to_have_text("Vuruldu")
    await expect(tv.stamp).to_be_in_viewport(ratio=1)
    await until(tv.page, "() => document.querySelector('.story-sentence p').offsetHeight < innerHeight / 4")


async def test_reduced_motion_gets_plain_pages_at_the_same_times(hall, devices):
    await hall.play_five()
    first, attack, *_ = beats_of(await story_of(hall))
    moving, plain = [StoryStage(await devices.tv(hall, reduced_motion=wish)) for wish in (None, "reduce")]
    await cue(hall, first["start"], paused=True)
    await expect(plain.heading).to_have_text("1. Gece")
    await expect(plain.layer.get_by_role("listitem")).to_have_count(1)
    await cue(hall, attack["start"], paused=True)
    await expect(moving.stamp).to_have_text("Öldü")
    await expect(plain.layer.get_by_role("listitem").nth(1)).to_contain_text(
        await moving.sentence.inner_text()
    )
    await expect(plain.layer).to_contain_text("Bölüm 1/2")
    await expect(plain.layer.locator(".art-scene")).to_have_attribute("data-still", "true")
    await assert_accessible(plain.page)


async def test_the_story_goes_home_on_a_phone_and_in_one_file(hall, devices, tmp_path):
    await play_saga(hall)
    phone = await devices.phone_of(hall, "Gül")
    await phone.get_by_role("button", name="hikâye").click()
    await expect(phone.get_by_role("heading", name="5. Gündüz")).to_be_attached()
    await assert_accessible(phone)

    await StoryRemote(await devices.desk(hall)).download(tmp_path / "story.html")
    keepsake = await devices.open((tmp_path / "story.html").as_uri())
    assert await keepsake.locator("article").text_content() == await phone.locator("article").text_content()
    assert set(await keepsake.locator(".art-stamp").all_text_contents()) == STAMPS
    await expect(keepsake.get_by_text(MARKUP).first).to_be_visible()
    await expect(keepsake.locator("img, script, link, a, iframe")).to_have_count(0)
    assert not re.search(r"@import|url\((?!data:|#)", (tmp_path / "story.html").read_text(encoding="utf-8"))
    await assert_accessible(keepsake)
