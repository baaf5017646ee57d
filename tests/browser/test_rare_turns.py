"""Turns that most games never take, on whichever screens they reach."""

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.browser.screens.stage import Stage
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

MOST_TABS = 8


async def test_a_reopened_desk_takes_up_extra_time_a_shot_a_free_vote_three_ties_and_a_verdict(hall, devices):
    await hall.start(FIVE | {"Volkan": "vampire", "Ece": "hunter"})
    await hall.close_phase()
    desk, tv = await still_desk(devices, hall), Stage(await devices.tv(hall, reduced_motion="reduce"))

    async def reopens(phase, text):
        await desk.page.reload()
        await desk.expect_phase(phase)
        await expect(desk.panel).to_contain_text(text)

    await hall.pick("Mehmet", "Ece")
    await hall.pick("Volkan", "Ali")
    await hall.begin_extra_time()
    await reopens("Gece", "ek süresi işliyor")
    await hall.night({"Volkan": "Ece"})
    await hall.close_phase()
    await reopens("Avcı atışı", "son bir atışı var")
    await hall.close_phase()
    await hall.order(commands.OpenPoll())
    await hall.pick("Gül", "Ali")
    await reopens("Serbest oylama", "Ali 1 oy")
    await hall.trial("Ali", {})
    await hall.close_phase()
    await hall.close_phase()
    await reopens("Tekrar oylama", "Üst üste 3 kez eşitlik")
    await expect(tv.page.get_by_text("Oylamayı moderatör sürdürecek")).to_be_visible()
    await desk.tap("Sürdür")
    await tv.shows("Ali asılsın mı?")
    await hall.vote({"Gül": "spare"})
    await hall.close_phase()
    await hall.order(room.Pause(paused=True))
    await reopens("Karar", "Ali asılmadı")


async def test_a_group_opened_in_a_vote_is_not_awaited_until_the_next(hall, devices):
    await hall.make_groups({"Kule": ["Ali"], "Han": ["Ece"], "Çeşme": ["Gül"]})
    await hall.start({"Kule": "vampire", "Han": "villager", "Çeşme": "villager"})
    for _ in ("intro", "night", "morning"):
        await hall.close_phase()
    await hall.order(commands.Nominate(seat=hall.seat("Han")))
    await hall.join("Zeynep")
    await hall.order(commands.AddGroup(name="Masa 4", role="doctor", members=[hall.member("Zeynep")]))
    desk, tv = await still_desk(devices, hall), Stage(await devices.tv(hall))
    phone = Phone(await devices.phone_of(hall, "Zeynep"))
    await expect(phone.headline).to_have_text("Köye yeni geldiniz")
    await expect(tv.voters("Bekleniyor")).to_have_count(2)
    await expect(desk.panel).to_contain_text("0/2 grup")

    await desk.tab("Kişiler")
    await desk.tap("Grubu düzenle: Masa 4")
    await desk.sheet.get_by_label("İsim").fill("Kervan")
    await desk.agree("Kaydet")
    await hall.close_phase()
    await expect(tv.voters("Bekleniyor").filter(has_text="Kervan")).to_be_visible()
    await phone.vote("Asılsın")


async def test_a_cursed_reads_of_the_bite_and_scores_with_the_pack_game_after_game(hall, devices):
    cast = {"Mehmet": "vampire", "Fatma": "cursed"} | dict.fromkeys(["Ali", "Can", "Gül"], "villager")
    await hall.play_five()
    await hall.order(room.Rematch())
    await hall.start(cast)
    await hall.close_phase()
    await hall.night({"Mehmet": "Fatma"})
    phone = Phone(await devices.phone_of(hall, "Fatma"))
    await expect(phone.headline).to_have_text("Bu gece kimse ölmedi")
    assert "Artık vampirsin" in await phone.morning_note()
    await hall.order(room.RemoveSeat(seat=hall.seat("Ali")))
    await phone.shows("Kazandın! +1 puan2 oyunda toplam 2 puan")


async def test_a_ninth_tab_puts_the_first_to_rest_until_it_is_wanted(hall, devices):
    await hall.join("Ali")
    await hall.phones["Ali"].aclose()
    phone = Phone(await devices.phone_of(hall, "Ali"))
    await phone.shows("Hoş geldin, Ali")
    for _ in range(MOST_TABS):
        await hall.page("player", token=hall.phones["Ali"].token).until(bool)
    await expect(phone.alert).to_contain_text("başka bir sekmede açık")
    await assert_accessible(phone.page)
    await phone.button("Burada devam et").click()
    await phone.shows("Hoş geldin, Ali")
