"""What the moderator lays over the TV."""

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import still_desk


async def test_the_scoreboard_opens_from_its_three_places_once_a_game_has_ended(hall, devices):
    desk = await still_desk(devices, hall)
    await expect(desk.button("Puan tablosunu göster")).to_be_disabled()
    await expect(desk.card("Sunum ekranı")).to_contain_text("ilk oyun bitince açılabilir")
    await hall.play_five()
    await expect(desk.card("Sunum ekranı")).to_contain_text("Hikâyeyi oynat")
    async with desk.page.expect_download() as download:
        await desk.page.get_by_role("link", name="Puanları indir").click()
    assert b"Fatma" in (await (await download.value).path()).read_bytes()
    await assert_accessible(desk.page)
    await desk.tap("Puan tablosunu göster")
    await hall.stage.until(lambda view: view["show"]["scoreboard"])

    await desk.rematch()
    await hall.until_phase("lobby")
    await hall.start()
    await desk.expect_phase("Rolünü öğren")
    await desk.tap("Puan tablosu")
    await hall.stage.until(lambda view: view["phase"]["name"] == "intro" and view["show"]["scoreboard"])
    await desk.tap("Puan tablosu")
    await hall.stage.until(lambda view: not view["show"]["scoreboard"])
    await desk.tab("Sunum")
    await desk.tap("Puan tablosunu göster")
    await hall.stage.until(lambda view: view["show"]["scoreboard"])


async def test_the_presentation_tab_sets_the_sound_and_runs_the_primer(hall, devices):
    desk = await still_desk(devices, hall)
    await desk.tab("Sunum")
    await desk.page.get_by_role("slider", name="Efektler").fill("25")
    await desk.page.get_by_role("slider", name="Ortam sesi").press("ArrowRight")
    await desk.page.get_by_role("switch", name="Sesli anlatım").click()
    await hall.stage.until(
        lambda view: view["show"]["sound"] == {"effects": 25, "ambience": 45, "narration": True}
    )
    await desk.tap("Nasıl oynanır? (1 dk)")
    await hall.stage.until(lambda view: view["show"]["primer"])
    await assert_accessible(desk.page)
    await desk.tap("Anlatımı durdur")
    await hall.stage.until(lambda view: not view["show"]["primer"])
