from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import still_desk
from tests.hall import FIVE
from vampir_werewolf.contracts.commands import Configure
from vampir_werewolf.contracts.terms import Setup


async def test_the_recommendation_follows_the_people_and_then_the_groups_expected(hall, devices):
    desk = await still_desk(devices, hall)
    await desk.tab("Kurulum")
    await desk.set_number("Oyuncu sayısı", 57)
    await desk.tap(*["Oyuncu sayısı: artır"] * 3)
    await expect(desk.page.get_by_role("list", name="60 oyuncu için")).to_contain_text("Vampir ×12")
    await expect(desk.panel).to_contain_text("Grup modunu öneririz")

    await desk.option("Bir masa bir rolü paylaşır").click()
    await desk.set_number("Beklenen grup sayısı", 10)
    await expect(desk.page.get_by_role("list", name="10 grup için")).to_contain_text("Vampir ×2")
    await hall.desk.until(lambda view: view["room"]["capacity"] == 60)


async def test_rules_and_durations_are_stored_and_the_medium_rule_gives_its_reason(hall, devices):
    await hall.order(Configure(setup=Setup(deck={"vampire": 2, "doctor": 1, "villager": 9})))
    desk = await still_desk(devices, hall)
    await desk.open_advanced()
    await desk.tap("Desteyi düzenle", "Medyum: artır")
    await desk.agree("Bu desteyi kullan")
    await expect(desk.option("Her tur açıkla")).to_be_disabled()
    await expect(desk.panel).to_contain_text("Önce Medyum'u çıkar")
    await desk.tap("Desteyi düzenle", "Medyum: azalt")
    await desk.agree("Bu desteyi kullan")
    await desk.option("Her tur açıkla").click()
    await desk.tap("Desteyi düzenle")
    await expect(desk.button("Medyum: artır")).to_be_disabled()
    await expect(desk.sheet).to_contain_text("öğreneceği bir şey kalmaz")
    await desk.page.keyboard.press("Escape")

    await desk.option("Kişi başı bir kez").click()
    await desk.page.get_by_role("switch", name="Doktor kendini koruyabilir").click()
    await desk.option("Klasik mod").click()
    await desk.tap("Tartışma: azalt")
    await desk.set_number("Avcı atışı", 99999)
    await hall.desk.until(lambda view: view["plan"]["setup"]["durations"]["shot"] == 3600)
    setup = hall.desk.view["plan"]["setup"]
    changed = {"reveal": "always", "doctor_repeat": "once", "doctor_self": False, "night": "classic"}
    assert changed.items() <= setup["rules"].items()
    assert setup["durations"]["discussion"] == 165
    await assert_accessible(desk.page)


async def test_dealing_by_hand_counts_down_each_role_and_shows_who_has_it_only_under_a_hold(hall, devices):
    await hall.join(*FIVE)
    desk = await still_desk(devices, hall)
    await desk.deal_by_hand({"Mehmet": "Vampir", "Fatma": "Doktor"})
    await expect(desk.panel).to_contain_text("3 koltuğun rolü yok")
    await expect(desk.button("Oyunu Başlat")).to_be_disabled()

    await desk.tap("Elle ata")
    await desk.choose("Gül")
    await expect(desk.button("Doktor 0/1 kaldı")).to_be_disabled()
    await assert_accessible(desk.page)
    await desk.tap("Gözcü 1/1 kaldı", "Kalanlara Köylü ver", "Bitti")
    secret = desk.page.get_by_text("Vampir: Mehmet")
    await expect(secret).to_have_count(0)
    async with desk.holding("Rolleri gör"):
        await expect(secret).to_be_visible()
    await expect(secret).to_have_count(0)
    await desk.start()
    await hall.until_phase("intro")
    assert hall.desk.view["roles"] == {hall.seat(name): role for name, role in FIVE.items()}


async def test_one_tap_fits_the_deck_to_a_latecomer(hall, devices):
    await hall.deal(FIVE)
    await hall.join("Geç Kalan")
    desk = await still_desk(devices, hall)
    await expect(desk.button("Rastgele dağıt")).to_be_disabled()
    await assert_accessible(desk.page)
    await desk.tap("Desteyi gelenlere uydur")
    await desk.deal_at_random()
    await expect(desk.page.get_by_role("list", name="Dağıtılacak roller")).to_contain_text("Köylü ×3")
    await expect(desk.button("Oyunu Başlat")).to_be_enabled()


async def test_the_invitation_is_copied_on_plain_http_with_its_room_and_language(hall, devices):
    desk = await still_desk(devices, hall)
    assert not await desk.page.evaluate("isSecureContext")
    await desk.tap("Davet et")
    await desk.option("English").click()
    await desk.tap("Kopyala")
    await assert_accessible(desk.page)
    await desk.tap("Kapat")
    await hall.join("Ali")
    await desk.tab("Kişiler")
    await desk.tap("Ali")
    field = desk.sheet.get_by_label("İsim")
    await field.evaluate("(field) => field.removeAttribute('maxlength')")
    await field.clear()
    await field.press("ControlOrMeta+v")
    await expect(field).to_have_value(f"{hall.card.join_url}&lang=en")


async def test_the_first_step_locks_the_room_and_opens_the_stage_in_a_new_tab(hall, devices):
    desk = await still_desk(devices, hall)
    await desk.page.get_by_role("switch", name="Katılımı kilitle").click()
    await hall.desk.until(lambda view: view["room"]["locked"])
    assert f"/tv/{hall.card.code}" in (await desk.open_stage()).url
