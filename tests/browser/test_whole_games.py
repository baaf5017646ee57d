"""Evenings played from end to end with nothing but the pages."""

import asyncio
import re
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.browser.devices import SMALL_TV
from tests.browser.screens.desk import Desk
from tests.browser.screens.phone import Phone
from tests.browser.screens.stage import Stage
from tests.browser.screens.story import StoryRemote, StoryStage
from tests.venue import HOST_NAME, PASSWORD

STILL = {"reduced_motion": "reduce"}
LONG_CLOCKS = ("Gece", "Sabah duyurusu", "Oylama")


class Evening:
    """A moderator, a TV and the guests' phones."""

    def __init__(self, devices, venue, desk):
        self.devices, self.origin, self.desk = devices, venue.origin, desk

    @classmethod
    async def at(cls, devices, venue):
        return cls(devices, venue, Desk(await devices.open(f"{venue.origin}/host", host=venue.host, **STILL)))

    async def open_room(self):
        """With clocks so long that only the moderator moves the game on."""
        self.code = await self.desk.open_room()
        await self.desk.open_advanced()
        for clock in LONG_CLOCKS:
            await self.desk.set_number(clock, 600)
        self.tv = Stage(await self.devices.open(f"{self.origin}/tv", SMALL_TV, **STILL))
        await self.tv.enter_code(self.code)
        await expect(self.tv.code).to_be_visible()

    async def scan(self):
        await expect(self.tv.qr).to_be_visible()
        (found,) = zxingcpp.read_barcodes(Image.open(BytesIO(await self.tv.page.screenshot())))
        return found.text

    async def guest(self, name, link=None):
        """Comes by the link, or else types the code."""
        phone = Phone(await self.devices.open(link or self.origin, **STILL))
        if not link:
            await phone.enter_code(self.code.lower())
        await phone.join(name)
        return phone

    async def guests(self, *names):
        link = await self.scan()
        return await asyncio.gather(*(self.guest(name, link) for name in names))

    async def hang(self, name, voters):
        await self.desk.nominate(name)
        await asyncio.gather(*(phone.vote("Asılsın") for phone in voters))
        await self.desk.end_phase("Oylamayı bitir")
        await self.tv.shows(f"{name} asıldı")


async def test_from_the_first_start_to_the_rematch(new_venue, devices):
    desk = Desk(await devices.open(new_venue.server.founding_link, **STILL))
    await desk.register(HOST_NAME, PASSWORD)
    evening = Evening(devices, new_venue, desk)
    await evening.open_room()
    tv, names = evening.tv, ["Ali", "Can", "Fatma", "Gül", "Mehmet"]
    phones = [*await evening.guests(*names[:4]), await evening.guest(names[4])]
    for screen in (desk, tv, *phones):
        assert not await screen.page.evaluate("isSecureContext")
    await expect(tv.houses).to_have_count(5)

    await desk.deal_at_random()
    await desk.start()
    roles = await asyncio.gather(*(phone.role() for phone in phones))
    assert sorted(roles) == ["Doktor", "Gözcü", "Köylü", "Köylü", "Vampir"]
    name_of, phone_of = dict(zip(roles, names, strict=True)), dict(zip(names, phones, strict=True))
    vampire, doctor, seer, victim = (name_of[role] for role in ("Vampir", "Doktor", "Gözcü", "Köylü"))
    await asyncio.gather(*(phone.ready() for phone in phones))
    await expect(desk.bar).to_contain_text("Herkes hazır")

    await desk.end_phase("Geceyi başlat")
    for name, target in {vampire: victim, doctor: doctor, seer: vampire}.items():
        await phone_of[name].pick(target)
    await desk.end_phase("Geceyi bitir")
    await tv.shows(f"{victim} bu gece öldü")
    await phone_of[victim].shows("Bu gece öldün")
    assert f"{vampire}Vampir" in await phone_of[seer].morning_note()

    await desk.end_phase("Devam et")
    await evening.hang(vampire, [phone_of[name] for name in names if name not in (vampire, victim)])
    await desk.end_phase("Devam et")
    await tv.shows("Köy kazandı")
    await phone_of[victim].shows("Kazandın! +1 puan")
    await phone_of[vampire].shows("Bu sefer olmadı")

    remote, story = StoryRemote(desk.page), StoryStage(tv.page)
    await remote.play()
    await expect(story.layer).to_contain_text(doctor)
    await remote.press("Sonraki")
    await expect(remote.status).to_have_text("Bölüm 2/2 · 1. Gündüz")
    await remote.press("Kapat")
    await desk.tap("Puan tablosunu göster")
    await expect(tv.standings).to_have_count(5)
    await expect(tv.standings.last).to_have_text(re.compile(f"5 {vampire} .*0 puan"))
    await desk.tap("Puan tablosunu gizle")

    await desk.rematch()
    for name, phone in phone_of.items():
        await expect(tv.house(name)).to_have_text(name)
        await expect(phone.headline).to_have_text(f"Hoş geldin, {name}")
    await desk.deal_at_random()
    await desk.start()
    await phone_of[victim].ready()


@pytest.mark.slow
async def test_tables_with_a_late_arrival_and_a_move(venue, devices):
    evening = await Evening.at(devices, venue)
    await evening.open_room()
    desk, tv = evening.desk, evening.tv
    await desk.option("Bir masa bir rolü paylaşır").click()
    await desk.tab("Oyun")
    await desk.paste_groups("Kule\nHan\nÇeşme")
    await desk.agree("3 grup kur")
    ali, ece, can, nur, gul = await evening.guests("Ali", "Ece", "Can", "Nur", "Gül")
    for phone, group in ((ali, "Kule"), (ece, "Kule"), (can, "Han"), (nur, "Çeşme")):
        await phone.join_group(group)
    await gul.found_group("Köprü")
    await expect(desk.panel).to_contain_text("4 grup · 5 kişi")
    await desk.deal_by_hand({"Kule": "Vampir", "Han": "Gözcü", "Çeşme": "Köylü", "Köprü": "Köylü"})
    await desk.start()
    assert [await ali.role(), await ece.role()] == ["Vampir", "Vampir"]

    await desk.end_phase("Geceyi başlat")
    late = await evening.guest("Zeynep")
    await late.shows("Moderatörün seni bir gruba alması bekleniyor")
    await expect(late.role_button).to_have_count(0)
    await ali.pick("Çeşme")
    async with ece.holding(ece.task_button):
        await expect(ece.task).to_contain_text("Grubun kararı: Çeşme")
    await ece.pick("Han")
    await desk.tab("Kişiler")
    await desk.tap("Zeynep", "Gruba al (1)")
    await desk.choose("Han")
    await late.pick("Kule")
    async with can.holding(can.task_button):
        await expect(can.task).to_contain_text("Grubun kararı: Kule")
    await desk.end_phase("Geceyi bitir")
    await tv.shows("Bu gece kimse ölmedi")
    assert "KuleVampir" in await can.morning_note()

    await desk.end_phase("Devam et")
    await desk.tap("Ece", "Taşı (1)")
    await desk.choose("Köprü")
    await expect(desk.sheet).to_contain_text("önceki grubun rolünü biliyor")
    await desk.agree("Taşı")
    await ece.shows("Artık Köprü grubundasın")
    assert await ece.role() == "Köylü"
    await desk.tab("Oyun")
    await evening.hang("Kule", [ece, late, nur])
    await expect(tv.voters("Asılsın")).to_have_count(3)
    await desk.end_phase("Devam et")
    await ece.shows("Kazandın!")
    await ali.shows("Bu sefer olmadı")


@pytest.mark.slow
async def test_a_classic_game(venue, devices):
    evening = await Evening.at(devices, venue)
    await evening.open_room()
    desk, tv = evening.desk, evening.tv
    await desk.option("Klasik mod").click()
    ali, can, gul, mehmet = await evening.guests("Ali", "Can", "Gül", "Mehmet")
    await desk.deal_by_hand({"Mehmet": "Vampir", "Gül": "Gözcü", "Ali": "Köylü", "Can": "Köylü"})
    await desk.start()

    await desk.end_phase("Geceyi başlat")
    await tv.shows("Gözler kapansın")
    for phone in (ali, gul, mehmet):
        await expect(phone.headline).to_have_text("Gözlerini kapat")
    await desk.tap("Sıradaki: Vampirler")
    await desk.record("Ali")
    await desk.tap("Sıradaki: Gözcü")
    await desk.record("Can")
    await desk.tap("Sonucu göster")
    await expect(desk.sheet).to_contain_text("Vampir değil")
    await desk.tap("Gösterdim", "Sıradaki: Şafak")
    await desk.end_phase("Geceyi bitir")
    await ali.shows("Bu gece öldün")
    assert "Can" not in await gul.morning_note()

    await desk.end_phase("Devam et")
    await evening.hang("Gül", [can, mehmet])
    await desk.end_phase("Devam et")
    await tv.shows("Vampirler kazandı")
    await mehmet.shows("Kazandın!")


async def test_every_screen_comes_back_untouched_from_a_server_killed_mid_vote(new_venue, devices):
    await new_venue.found()
    evening = await Evening.at(devices, new_venue)
    await evening.open_room()
    desk, tv = evening.desk, evening.tv
    ali, can, mehmet = await evening.guests("Ali", "Can", "Mehmet")
    await desk.deal_at_random()
    await desk.start()
    for label in ("Geceyi başlat", "Geceyi bitir", "Devam et"):
        await desk.end_phase(label)
    await desk.nominate("Mehmet")
    await ali.vote("Asılsın")

    new_venue.server.process.kill()
    await new_venue.server.process.wait()
    banners = [one.page.get_by_text("Bağlantı yeniden kuruluyor") for one in (desk, tv, ali, can, mehmet)]
    for banner in banners:
        await expect(banner).to_be_visible()
    await can.button("Asılsın").click()
    await can.shows("Gönderiliyor: Asılsın")
    await new_venue.start()

    for banner in banners:
        await expect(banner).to_have_count(0)
    await ali.shows("Alındı: Asılsın")
    await can.shows("Alındı: Asılsın")
    # A whole view lists its votes in no particular order.
    await expect(tv.voters("Asılsın")).to_have_count(2)
    assert sorted(await tv.voters("Asılsın").all_inner_texts()) == ["Ali", "Can"]
    await expect(desk.bar).to_contain_text("Herkes oy verdi")
    await desk.end_phase("Oylamayı bitir")
    await mehmet.shows("Köy seni astı")
