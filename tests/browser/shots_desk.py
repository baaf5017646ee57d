"""Pictures of the moderator's desk."""

from playwright.async_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.screens.desk import Desk
from tests.hall import crowd
from tests.venue import HOST_NAME, PASSWORD
from vampir_common.contracts.room.commands import SetCapacity
from vampir_werewolf.contracts.commands import Deal, Nominate, OpenPoll

LAPTOP = (1280, 800)
LONGEST = "Muhammed Mümtaz Wowoğlum"
NINE = {
    "Mehmet": "vampire",
    "Fatma": "doctor",
    "Gül": "seer",
    "Deniz": "fool",
    "Ayşe": "escort",
    "Ali": "hunter",
    "Can": "jester",
    "Zeynep": "medium",
    LONGEST: "villager",
}


async def picture(desk, name):
    await shoot(desk.page, f"desk-{name}", PHONE, SMALL_PHONE, LAPTOP)


async def held_picture(desk, label, name):
    async with desk.holding(label):
        await shoot(desk.page, f"desk-{name}")


async def test_the_way_in(new_venue, devices):
    desk = Desk(await devices.open(new_venue.server.founding_link))
    await expect(desk.button("Hesabı oluştur")).to_be_visible()
    await picture(desk, "founding")
    await desk.register(HOST_NAME, PASSWORD)
    await desk.open_room()
    await picture(desk, "setup")
    await desk.open_advanced()
    await desk.option("Her tur açıkla").scroll_into_view_if_needed()
    await picture(desk, "advanced")
    await desk.tab("Oyun")
    await picture(desk, "lobby-empty")
    await desk.tap("Davet et")
    await picture(desk, "invitation")
    await desk.page.goto(f"{new_venue.origin}/host")
    await desk.tap("Moderatör davet et")
    await expect(desk.button("Kopyala")).to_be_visible()
    await picture(desk, "rooms")


async def test_a_game(hall, devices):
    await hall.order(SetCapacity(capacity=12))
    await hall.join(*NINE)
    desk = Desk(await devices.desk(hall))
    await desk.tap("Elle ata")
    await desk.choose(LONGEST)
    await picture(desk, "deal-by-hand")
    await desk.tap("Kapat")
    await hall.deal(NINE)
    await expect(desk.button("Oyunu Başlat")).to_be_enabled()
    await picture(desk, "lobby")
    await desk.start()
    await picture(desk, "intro")
    await held_picture(desk, "Rolleri gör", "roles")
    await hall.close_phase()
    await desk.expect_phase("Gece")
    await picture(desk, "night")
    await hall.night({"Mehmet": LONGEST})
    await desk.expect_phase("Sabah")
    await picture(desk, "morning")
    await hall.close_phase()
    await hall.order(OpenPoll())
    for name, suspect in {"Ali": "Mehmet", "Gül": "Mehmet", "Mehmet": "Can"}.items():
        await hall.pick(name, suspect)
    await hall.close_phase()
    await desk.expect_phase("Tartışma")
    await picture(desk, "discussion")
    await desk.tab("Kişiler")
    await picture(desk, "people")
    await desk.tap("Mehmet")
    await picture(desk, "person")
    await desk.tap("Odadan at")
    await picture(desk, "kick")
    await desk.tap("Vazgeç", "Kapat")
    await desk.tab("Oyun")
    await hall.order(Nominate(seat=hall.seat("Mehmet")))
    await hall.vote({"Ali": "hang", "Gül": "hang", "Can": "spare"})
    await desk.tap("Mola")
    await expect(desk.button("Sürdür")).to_be_visible()
    await picture(desk, "vote")
    await desk.choose_language("en")
    await picture(desk, "vote-english")
    await desk.choose_language("tr")
    await desk.tap("Sürdür")
    await hall.close_phase()
    await hall.close_phase()
    await expect(desk.card("Puan durumu")).to_be_visible()
    await picture(desk, "final")
    await desk.tab("Sunum")
    await expect(desk.card("Puan durumu")).to_be_visible()
    await picture(desk, "presentation")


async def test_a_classic_night(hall, devices):
    await hall.start(NINE, night="classic")
    await hall.close_phase()
    desk = Desk(await devices.desk(hall))
    await desk.tap("Sıradaki: Fahişe")
    await desk.record("Fatma")
    await desk.tap("Sıradaki: Doktor")
    await desk.record("Ali")
    await picture(desk, "classic-call")
    await desk.tap("Sıradaki: Vampirler")
    await desk.record("Can")
    await desk.tap("Sıradaki: Gözcü A")
    await desk.record(LONGEST)
    await desk.tap("Sonucu göster")
    await expect(desk.button("Gösterdim")).to_be_visible()
    await picture(desk, "classic-result")


async def test_two_hundred_by_tables(hall, devices):
    names = [LONGEST, *crowd(199)]
    await hall.make_groups({f"Masa {table + 1}": names[table:196:20] for table in range(20)})
    await hall.join(*names[196:])
    desk = Desk(await devices.desk(hall))
    await expect(desk.page.get_by_text("20 grup · 200 kişi")).to_be_visible()
    await picture(desk, "lobby-groups")
    await desk.paste_groups('Muhasebe\n"Satış, İzmir"\n\nmasa 3\nMUHASEBE\nİnsan Kaynakları ve İdari İşler')
    await picture(desk, "pasted-groups")
    await desk.tap("Kapat")
    await hall.order(Deal())
    await desk.start()
    await picture(desk, "intro-groups")
    await desk.tab("Kişiler")
    await picture(desk, "groups")
    await desk.tap("Grubu düzenle: Masa 2")
    await picture(desk, "group")
    await desk.tap("Kapat", LONGEST)
    await picture(desk, "groups-selection")
    await desk.tap("Taşı (1)")
    await picture(desk, "move")
    await desk.tap("Yeni grup aç")
    await picture(desk, "new-group")


async def test_two_hundred_alone(hall, devices):
    await hall.join(LONGEST, *crowd(199))
    await hall.order(Deal())
    desk = Desk(await devices.desk(hall))
    await desk.start()
    await held_picture(desk, "Rolleri gör", "roles-200")
    await hall.close_phase()
    await desk.expect_phase("Gece")
    await held_picture(desk, "Kimler henüz seçmedi?", "awaited-200")
