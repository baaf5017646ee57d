"""Roles beyond the rulebook, played through the screens."""

import asyncio

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.browser.screens.stage import Stage
from tests.browser.test_phone_night import assert_same, look, open_phones
from vampir_werewolf.contracts import commands

CAST = {"Ece": "cupid", "Nur": "witch", "Cem": "killer", "Gül": "mayor", "Volkan": "vampire"}
VILLAGERS = {"Ali": "villager", "Can": "villager"}


async def test_a_game_with_cupid_witch_and_killer(hall, devices):
    await hall.start(CAST | VILLAGERS)
    await hall.close_phase()
    cupid, witch, killer, mayor = phones = await open_phones(devices, hall, ["Ece", "Nur", "Cem", "Gül"])
    stage = Stage(await devices.tv(hall, reduced_motion="reduce"))

    tasks = await asyncio.gather(*(phone.tap_at_night("Ali") for phone in phones))
    assert "Birincisi Ali" in tasks[0]
    taps = zip(phones, ["Gül", "Nur", "Ece", "Cem"], strict=True)
    tasks = await asyncio.gather(*(phone.tap_at_night(name) for phone, name in taps))
    assert "Seçimin: Ali + Gül" in tasks[0] or "Seçimin: Gül + Ali" in tasks[0]
    assert "Seçimin: Şifa" in tasks[1]
    *actors, idler = await asyncio.gather(*map(look, phones))
    for actor in actors:
        assert_same(actor, idler)
    await hall.night({"Volkan": "Can"})
    await stage.shows("Ece bu gece öldü")
    await cupid.shows("Bu gece öldün")
    assert "AliOna âşık oldun" in await mayor.morning_note()

    await hall.close_phase()
    for phone in (killer, mayor):
        await phone.button("Muhtar sen misin?").click()
    await killer.button("Ortaya çık").click()
    await expect(killer.sheet).to_contain_text("Gönderildi")
    await assert_accessible(killer.page)
    await mayor.button("Ortaya çık").click()
    await stage.shows("Gül ortaya çıktı")
    await expect(killer.sheet).to_have_count(0)

    await hall.order(commands.Nominate(seat=hall.seat("Ali")))
    await asyncio.gather(mayor.vote("Asılmasın"), witch.vote("Asılsın"), killer.vote("Asılsın"))
    await expect(stage.column("Asılmasın").get_by_role("heading")).to_contain_text("2")
    await hall.vote({"Volkan": "hang"})
    await hall.close_phase()
    await stage.shows("Gül kahrından öldü")
    await mayor.shows("sen de kahrından öldün")

    await hall.close_phase()
    await witch.shows("2. Gece")
    assert "Şifan bitti" in await witch.night_task()
    await asyncio.gather(witch.pick("Volkan"), killer.pick("Can"))
    await hall.night({"Volkan": "Cem"})
    await hall.close_phase()
    await stage.shows("Katil kazandı")
    await expect(stage.house("Cem")).to_contain_text("Kazandı")
    await expect(stage.house("Nur")).not_to_contain_text("Kazandı")
    await killer.shows("Kazandın")


async def test_a_classic_night_takes_pairs_and_a_cure_and_shows_results_last(hall, devices):
    roles = {"Ece": "cupid", "Nur": "witch", "Gül": "watcher", "Cem": "detective", "Volkan": "vampire"}
    await hall.start(roles | VILLAGERS, night="classic")
    await hall.close_phase()
    desk = await still_desk(devices, hall)
    await desk.tap("Sıradaki: Çöpçatan", "Hedefi kaydet")
    await desk.choose("Ali")
    await desk.choose("Can")
    await desk.tap("Cadı", "Hedefi kaydet", "Şifa", "Sıradaki: Bekçi")
    await desk.record("Ali")
    await desk.tap("Sıradaki: Dedektif", "Hedefi kaydet")
    await desk.choose("Volkan")
    await desk.choose("Ali")
    await desk.tap("Önce kaydet: Vampirler")
    await desk.choose("Ali")
    await desk.tap("Sonucu göster")
    await expect(desk.sheet).to_contain_text("Ali + VolkanAyrı takımdalar")
    await desk.tap("Gösterdim", "Sıradaki: Bekçi: sonuç", "Sonucu göster")
    await expect(desk.sheet).to_contain_text("Kapısını çalan: Cem, Ece, Volkan")
    await desk.tap("Gösterdim", "Sıradaki: Şafak")
    await desk.end_phase("Geceyi bitir")
    await expect(desk.say).to_contain_text("kimse ölmedi. Herkes telefonundaki sabah notuna baksın.")


async def test_a_group_declares_by_its_majority_and_an_entranced_one_has_no_ballot(hall, devices):
    tables = {"Kule": ["Ali", "Can", "Ece"], "Han": ["Gül"], "Çeşme": ["Nur"], "Depo": ["Oya"]}
    await hall.make_groups(tables)
    await hall.start({"Kule": "mayor", "Han": "hypnotist", "Çeşme": "vampire", "Depo": "villager"})
    await hall.close_phase()
    await hall.night({"Gül": "Kule"})
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Ali", reduced_motion="reduce"))
    await phone.button("Muhtar siz misiniz?").click()
    await phone.button("Ortaya çıkalım").click()
    await phone.shows("Gönderildi")
    await phone.page.keyboard.press("Escape")
    async with phone.holding(phone.role_button):
        await expect(phone.role_card).to_contain_text("2 onay gerek; şu an 1. Ali")
    assert await hall.act("Can", commands.Declare()) is None
    await phone.shows("Kule (Muhtar) ortaya çıktı")
    await hall.order(commands.Nominate(seat=hall.seat("Depo")))
    await expect(phone.headline).to_have_text("Bugün oy veremezsin")
