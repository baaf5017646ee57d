"""The game of the dead."""

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.phone import Phone
from tests.browser.test_phone_faults import Wifi
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

VILLAGERS = ("Bora", "Defne", "Kaan", "Nur", "Oya")
CAST = FIVE | {"İsmail": "vampire", "Ece": "hunter"} | dict.fromkeys(VILLAGERS, "villager")


async def test_a_dead_hunter_shoots_then_guesses_in_private_and_is_honoured_at_the_end(hall, devices):
    await hall.start(CAST)
    await hall.close_phase()
    phone, wifi = Phone(await devices.phone_of(hall, "Ece")), Wifi()
    await wifi.carry(phone.page)
    await hall.night({"Mehmet": "Ece", "İsmail": "Ece"})
    await phone.shows("Bu gece öldün")
    await hall.close_phase()
    await phone.pick("Can")
    await hall.close_phase()

    await phone.button("Vampirleri tahmin et").click()
    await wifi.cut()
    await phone.suspects.filter(has_text="Gül").click()
    await expect(phone.sheet).to_contain_text("Gönderiliyor")
    wifi.up = True
    await expect(phone.sheet).to_contain_text("Alındı")
    await phone.search.fill("ism")
    await expect(phone.suspects).to_have_text(["İsmail"])
    await phone.suspect("İsmail")
    await phone.search.fill("")
    await expect(phone.suspects.filter(has_text="Mehmet")).to_be_disabled()
    await phone.button("Geri al: Gül").click()
    await phone.suspect("Mehmet")
    await assert_accessible(phone.page)
    await phone.page.reload()
    await phone.shows("Bu tur 2/2 tahmin yaptın")
    assert "Mehmet" not in await phone.page.content()
    await assert_accessible(phone.page)

    await phone.button("Tahminlerime bak").click()
    await hall.order(room.RemoveSeat(seat=hall.seat("İsmail")))
    await expect(phone.guesses).to_have_text(["İsmail Öldü; tahminin kesinleşti", "Mehmet"])
    await hall.trial("Ali", {"Gül": "hang"})
    await expect(phone.sheet).to_have_count(0)
    await phone.shows("Köy kararını verdi")

    await hall.close_phase()
    await phone.button("Vampirleri tahmin et").click()
    await phone.suspect("Fatma")
    assert await hall.act("İsmail", commands.Suspect(seats=[hall.seat("Mehmet")])) is None
    await hall.order(room.EndEarly())
    honoured = phone.page.get_by_role("region", name="Köyün kâhinleri").get_by_role("listitem")
    await expect(honoured).to_have_text(["Ece (sen) 3 tahminde 2 isabet"])

    tv = await devices.tv(hall, locale="en-GB")
    await expect(tv.get_by_text("Scene 1/2")).to_be_visible()
    await tv.keyboard.press("ArrowRight")
    await expect(tv.get_by_role("list", name="Oracles of the village")).to_have_text("Ece 2 of 3 right")
    await assert_accessible(tv)
