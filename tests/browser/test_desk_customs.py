from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from vampir_common.contracts.room.commands import AddGuest, EndEarly, Start
from vampir_werewolf.contracts.commands import Configure
from vampir_werewolf.contracts.terms import Rules, Setup


def on_stage(view):
    return {seat["name"] for seat in view.get("seats", {}).values()}


async def test_names_wait_for_approval_and_each_verdict_is_one_tap(hall, devices):
    desk = await still_desk(devices, hall)
    await desk.open_customs("İsimler ve üslup")
    await desk.switch("İsimleri önce ben onaylayayım").click()
    await desk.option("İş yeri dili").click()
    await hall.desk.until(lambda view: view["customs"]["wording"] == "workplace")
    await desk.tap("Kapat")
    for name in ("Ali", "Kaba", "Ayıp", "Gül", "Can"):
        await hall.join(name)
    await expect(desk.page.get_by_role("tab", name="Kişiler")).to_contain_text("5")

    await desk.tap("5 isim onay bekliyor")
    await assert_accessible(desk.page)
    await desk.tap("Onayla: Ali", "İsmi gizle: Kaba", "Köy adı ver: Ayıp", "Hepsini onayla (2)")
    await hall.stage.until(lambda view: {"Ali", "#2", "Gül", "Can"} < on_stage(view))
    assert not {"Ayıp", "#3"} & on_stage(hall.stage.view)

    await desk.tab("Kişiler")
    await expect(desk.panel.get_by_role("button", name="Kaba")).to_contain_text("#2")
    await desk.open_person("Gül")
    await desk.tap("Köy adı ver")
    await hall.stage.until(lambda view: "Gül" not in on_stage(view))
    await desk.tap("Geri al")
    await hall.stage.until(lambda view: "Gül" in on_stage(view))


async def test_a_host_who_plays_runs_the_game_from_their_seat_and_sees_no_secret(hall, devices):
    await hall.join("Ali", "Gül", "Can")
    await hall.order(AddGuest(name="Nine"))
    await hall.order(Configure(setup=Setup(rules=Rules(night="classic", truce=True))))
    desk = await still_desk(devices, hall)
    seat = Phone(desk.page)
    await desk.open_customs("Evde oyun")
    await desk.switch("Ben de oynuyorum").click()
    await desk.sheet.get_by_role("button", name="Adınla oyuna katıl").click()
    await seat.join("Ev Sahibi")
    await desk.tap("Masaya dön", "Geceyi telefondan oyna")
    await expect(desk.button("Elle ata")).to_have_count(0)
    await desk.start()
    await expect(desk.card("Beklenenler").get_by_role("button")).to_have_text(["Nine"])

    await desk.tap("Koltuğum")
    await seat.ready()
    await assert_accessible(desk.page)
    await desk.end_phase("Geceyi başlat")
    await desk.tap("Masaya dön")
    await expect(desk.say).to_contain_text("ateşkes")
    await expect(desk.bar).to_contain_text("senden de gizli")
    await expect(desk.page.get_by_role("button", name="Rolleri gör")).to_have_count(0)


async def test_the_final_leads_to_a_quiz_with_a_phoneless_guest_and_a_kick_undone(hall, devices):
    await hall.start()
    await hall.order(EndEarly())
    desk = await still_desk(devices, hall)
    await desk.tap("Sırada: yarışma")
    await desk.agree("Lobiye dön")
    await expect(desk.button("Bilgi yarışması")).to_have_attribute("aria-pressed", "true")
    await hall.desk.until(lambda view: view["room"]["game"] == "quiz")

    await quiz_hall.load(hall)
    await hall.order(AddGuest(name="Nine"))
    await hall.order(Start())
    await quiz_hall.advance_to(hall, "question")
    await desk.card("Telefonsuz misafirler").get_by_role("button", name="Nine").click()
    await desk.page.get_by_role("button", name="Cypress").click()
    await desk.tap("Masaya dön")
    await hall.desk.until(lambda view: view["answered"][hall.member("Nine")])

    await desk.tab("Kişiler")
    await expect(desk.panel).not_to_contain_text("sonraki oyunda")
    await desk.open_person("Can")
    await expect(desk.button("Oyundan çıkar")).to_have_count(0)
    await desk.tap("Odadan at")
    await desk.agree("Odadan at")
    await hall.phones["Can"].until(lambda view: view["me"]["kicked"])
    await desk.tap("Geri al")
    await hall.phones["Can"].until(lambda view: not view["me"]["kicked"])
