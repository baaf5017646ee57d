from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.desk import still_desk
from tests.hall import FIVE
from vampir_werewolf.contracts.commands import Nominate, Ready


async def first_day(hall):
    """Ali has died in the night."""
    await hall.start()
    await hall.close_phase()
    await hall.night({"Mehmet": "Ali"})
    await hall.close_phase()


async def test_a_phase_ends_by_a_hold_of_any_kind_and_never_by_a_tap(hall, devices):
    await hall.start()
    await hall.act("Ali", Ready())
    desk = await still_desk(devices, hall, SMALL_PHONE)
    await expect(desk.bar).to_contain_text("4 kişi henüz hazır değil")
    await expect(desk.card("Beklenenler").get_by_role("listitem")).to_have_text(
        ["Can", "Fatma", "Gül", "Mehmet"]
    )
    await assert_accessible(desk.page)

    # In one task, so that a slow machine cannot stretch the tap into a hold.
    await desk.page.clock.install()
    await desk.button("Geceyi başlat basılı tut").evaluate("""(button) => {
        for (const type of ["pointerdown", "pointerup"]) button.dispatchEvent(new PointerEvent(type));
    }""")
    await desk.page.clock.run_for(1000)
    await desk.tap("Mola")
    await expect(desk.button("Sürdür")).to_be_visible()
    await desk.expect_phase("Rolünü öğren")

    await desk.end_phase("Geceyi başlat")
    await desk.button("Geceyi bitir basılı tut").focus()
    await desk.page.keyboard.down("Space")
    await desk.expect_phase("Sabah")
    await desk.page.keyboard.up("Space")
    await expect(desk.say).to_contain_text("Bu gece kimse ölmedi")

    # A screen reader's click comes from no pointer.
    await desk.button("Devam et basılı tut").dispatch_event("click")
    await desk.agree("Devam et")
    await desk.expect_phase("Tartışma")


async def test_lifting_the_finger_after_a_hold_taps_nothing_in_the_next_phase(hall, devices):
    await hall.start()
    await hall.close_phase()
    await hall.close_phase()
    desk = await still_desk(devices, hall)
    box = await desk.button("Devam et basılı tut").bounding_box()
    finger = {"x": box["x"] + box["width"] - 30, "y": box["y"] + 30}
    screen = await desk.page.context.new_cdp_session(desk.page)
    await screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    await expect(desk.button("Aday göster")).to_be_visible()
    await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await desk.tap("Mola")
    await expect(desk.button("Sürdür")).to_be_visible()
    await expect(desk.sheet).to_have_count(0)


async def test_those_awaited_at_night_are_named_only_under_a_hold(hall, devices):
    await hall.start()
    await hall.close_phase()
    await hall.pick("Fatma", "Can")
    desk = await still_desk(devices, hall)
    await expect(desk.bar).to_contain_text("2 kişi henüz seçmedi")
    await expect(desk.page.locator("body")).not_to_contain_text("Mehmet")
    async with desk.holding("Kimler henüz seçmedi?"):
        await expect(desk.card("Beklenenler").get_by_role("listitem")).to_have_text(["Gül", "Mehmet"])


async def test_time_is_added_to_a_paused_clock(hall, devices):
    await hall.start()
    desk = await still_desk(devices, hall)
    await desk.tap("Mola")
    await hall.desk.until(lambda view: view["clock"]["deadline"] is None)
    before = hall.desk.view["clock"]["remaining"]
    await desk.tap("+15 saniye", "+30 saniye", "+60 saniye")
    await hall.desk.until(lambda view: view["clock"]["remaining"] == before + 105_000)
    await desk.tap("Sürdür")
    await hall.desk.until(lambda view: view["clock"]["deadline"])


async def test_a_day_of_free_vote_cancelled_trial_reveal_and_no_hanging(hall, devices):
    await first_day(hall)
    desk = await still_desk(devices, hall)
    await desk.tap("Serbest oylama")
    await hall.until_phase("poll")
    await hall.pick("Gül", "Mehmet")
    await hall.close_phase()
    await desk.tap("Aday göster: Mehmet 1 oy")
    await hall.until_phase("vote")
    await hall.vote({"Gül": "hang"})
    await expect(desk.panel).to_contain_text("1 Asılsın")
    await assert_accessible(desk.page)
    await desk.tap("İptal et")
    await desk.agree("Oylamayı iptal et")

    await desk.nominate("Mehmet")
    await expect(desk.sheet).to_have_accessible_name("Mehmet yeniden aday olsun mu?")
    await desk.tap("Vazgeç", "Kapat", "Rolü aç: Ali")
    await desk.agree("Rolü aç")
    await expect(desk.card("Olan biten").get_by_role("listitem").first).to_contain_text("Ali (Köylü)")
    await assert_accessible(desk.page)
    await desk.end_phase("Geceye geç")
    await desk.page.reload()
    await desk.expect_phase("Gece")


async def test_a_question_does_not_outlive_its_phase(hall, devices):
    await first_day(hall)
    await hall.order(Nominate(seat=hall.seat("Can")))
    desk = await still_desk(devices, hall)
    await desk.tap("İptal et")
    await hall.close_phase()
    await expect(desk.sheet).to_have_count(0)
    await expect(desk.notice).to_contain_text("Bu aşama kapandı")
    await desk.expect_phase("Tekrar oylama")


async def test_a_removal_says_when_it_would_end_the_game(hall, devices):
    await hall.start()
    desk = await still_desk(devices, hall)
    await desk.tab("Kişiler")
    await desk.tap("Can", "Oyundan çıkar")
    await expect(desk.sheet).to_contain_text("Ölmüş sayılır")
    await expect(desk.sheet).not_to_contain_text("oyun hemen biter")
    await desk.agree("Oyundan çıkar")
    await desk.tap("Mehmet", "Odadan at")
    await expect(desk.sheet).to_contain_text("oyun hemen biter")
    await assert_accessible(desk.page)
    await desk.agree("Odadan at")
    await expect(desk.bar).to_contain_text("Köy kazandı")


async def test_a_kick_is_undone_and_a_taken_name_is_refused_in_its_sheet(hall, devices):
    await hall.join(*FIVE)
    desk = await still_desk(devices, hall)
    await desk.tab("Kişiler")
    await desk.tap("Ali", "Odadan at")
    await desk.agree("Odadan at")
    await hall.phones["Ali"].until(lambda view: view["me"]["kicked"])
    await assert_accessible(desk.page)
    await desk.tap("Geri al", "Ali")
    await desk.sheet.get_by_label("İsim").fill("GÜL")
    await desk.tap("Kaydet")
    await expect(desk.sheet).to_contain_text("Odada bu isimde biri var")
    await desk.sheet.get_by_label("İsim").fill("Ali Can")
    await desk.agree("Kaydet")
    await hall.phones["Ali"].until(lambda view: view["me"]["name"] == "Ali Can" and not view["me"]["kicked"])


async def test_ending_early_asks_first(hall, devices):
    await hall.start()
    desk = await still_desk(devices, hall)
    await desk.tap("Oyunu erken bitir")
    await desk.agree("Oyunu bitir")
    await desk.expect_phase("Oyun erken bitti")
