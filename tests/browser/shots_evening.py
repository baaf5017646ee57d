"""Pictures of the desk on a real evening: customs, names, rescue, the floor, the living room, cards."""

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import PHONE, SCREENSHOTS, SMALL_PHONE, shoot
from tests.browser.screens.desk import desk_of, enlist, still_desk
from tests.browser.screens.phone import Phone
from tests.browser.shots_desk import LAPTOP, LONGEST
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings
from vampir_werewolf.contracts.commands import Deal, Suspect

TABLES = {
    "Çınar": ["Ali", "Can"],
    "Servi": ["Gül"],
    LONGEST: ["Fatma"],
    "Masa 4": [],
    "Muhasebe ve Finans": [],
}


class Camera:
    """Steers in Turkish, and switches the page's language for each picture."""

    def __init__(self, language):
        self.language = language

    async def __call__(self, page, name, *sizes):
        await self._switch(page, "en")
        await shoot(page, f"evening-{self.language}-{name}", *(sizes or (PHONE, SMALL_PHONE)))
        await self._switch(page, "tr")

    async def _switch(self, page, language):
        if self.language == "en":
            await page.locator(f"button[lang={language}]").first.dispatch_event("click")


@pytest.fixture(params=["tr", "en"])
def picture(request):
    return Camera(request.param)


async def test_the_lobby_and_its_names(hall, devices, picture):
    await hall.make_groups(TABLES)
    await hall.order(room.SetRoomSettings(customs=RoomSettings(approve_names=True, group_cap=8)))
    await hall.join(LONGEST, "Deniz", "Zeynep", "xX_Drakula_Xx", "Ayşe", "Ömer", "Şule")
    desk = await still_desk(devices, hall)
    await expect(desk.button("Grup kuralları")).to_be_visible()
    await picture(desk.page, "lobby", PHONE, SMALL_PHONE, LAPTOP, (390, 2200))
    for topic, name in (("İsimler ve üslup", "tone"), ("Evde oyun", "home")):
        await desk.open_customs(topic)
        await picture(desk.page, name)
        await desk.tap("Kapat")
    await desk.tab("Kişiler")
    await picture(desk.page, "people", PHONE, SMALL_PHONE, LAPTOP)
    for name, taps in {
        "queue": ["7 isim onay bekliyor"],
        "group-rules": ["Grup kuralları"],
        "add-guest": ["Telefonsuz misafir ekle"],
        "person": ["Ali", "Düzenle"],
        "rescue": ["Düzenle", "Başka telefona taşı"],
    }.items():
        await desk.tap(*taps)
        await expect(
            desk.sheet.get_by_role("img", name="QR") if name == "rescue" else desk.sheet
        ).to_be_visible()
        await picture(desk.page, name)
        await desk.tap("Kapat")


async def test_the_floor(venue, hall, devices, picture):
    await hall.make_groups(TABLES)
    desk = await desk_of(await enlist(venue, hall, "helper"), devices, hall)
    await expect(desk.button("Ali")).to_be_visible()
    await picture(desk.page, "helper", PHONE, SMALL_PHONE, LAPTOP)
    await quiz_hall.load(hall)
    await hall.order(room.Start())
    await desk.tap("Ali", "Düzenle")
    await picture(desk.page, "helper-quiz")


async def test_acting_for_guests_and_the_oracles(hall, devices, picture):
    for name in (LONGEST, "Nine"):
        await hall.order(room.AddGuest(name=name))
    await hall.start(FIVE | {LONGEST: "villager", "Nine": "villager"})
    desk = await still_desk(devices, hall)
    await desk.expect_phase("Rolünü öğren")
    await picture(desk.page, "strip")
    await hall.close_phase()
    await desk.tap(LONGEST)
    await expect(Phone(desk.page).role_button).to_be_visible()
    await shoot(desk.page, "evening-tr-acting", PHONE, SMALL_PHONE, LAPTOP)
    await desk.tap("Masaya dön")
    await hall.night({"Mehmet": "Ali"})
    await hall.close_phase()
    await hall.act("Ali", Suspect(seats=[hall.seat("Mehmet")]))
    await hall.trial("Mehmet", {"Fatma": "hang", "Gül": "hang", "Can": "hang"})
    await hall.close_phase()
    await expect(desk.say).to_contain_text("Ali (1 tahminde 1 isabet)")
    await picture(desk.page, "oracles")


async def test_the_living_room(hall, devices):
    await hall.join("Ali", "Gül", "Can", "Fatma")
    await hall.order(room.SetRoomSettings(customs=RoomSettings(host_plays=True, board_on_phones=True)))
    desk = await still_desk(devices, hall)
    seat = Phone(desk.page)

    async def picture(name):
        await shoot(desk.page, f"evening-tr-own-{name}", PHONE, SMALL_PHONE)

    await expect(desk.button("Adınla oyuna katıl")).to_be_visible()
    await picture("lobby")
    await desk.tap("Adınla oyuna katıl")
    await picture("join")
    await seat.join("Ev Sahibi")
    await hall.order(Deal())
    await hall.order(room.Start())
    await hall.close_phase()
    await expect(desk.bar).to_contain_text("Geceyi bitir")
    await picture("night")
    await desk.tap("Masaya dön")
    await picture("desk")
    await desk.tap("Koltuğum")
    await hall.order(room.EndEarly())
    await hall.order(room.Rematch())
    await quiz_hall.load(hall)
    await desk.tap("Masaya dön")
    await expect(desk.button("Bilgi yarışması")).to_have_attribute("aria-pressed", "true")
    await shoot(desk.page, "evening-tr-quiz-lobby", (390, 1700))
    await desk.tap("Koltuğum")
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await seat.shows("Cypress")
    await picture("quiz")
    await desk.page.get_by_role("button", name="Cypress").click()
    await desk.end_phase("basılı tut")
    await hall.until_phase("answer")
    await picture("quiz-answer")


async def test_the_cards(hall, devices, picture):
    page = await devices.open(f"{hall.card.address}/host/{hall.card.code}/cards")
    await expect(page.get_by_text("Henüz grup yok")).to_be_visible()
    await picture(page, "no-cards")
    await hall.make_groups(TABLES)
    await expect(page.get_by_role("article")).to_have_count(len(TABLES))
    await picture(page, "cards", PHONE, SMALL_PHONE, (1280, 1400))
    await page.pdf(path=SCREENSHOTS / "evening-cards.pdf", prefer_css_page_size=True)
    await page.get_by_label("Ağın adı").fill("Grand Hotel Convention Guests 5G")
    await page.get_by_label("Wi-Fi parolası").fill("Wm" * 31)
    await picture(page, "cards-wifi", (1280, 1400))
    await page.pdf(path=SCREENSHOTS / "evening-cards-wifi.pdf", prefer_css_page_size=True)
