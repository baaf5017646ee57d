"""What a phone does above any game: table cards, group limits, aliases, and rooms that sleep or end."""

from contextlib import aclosing

from playwright.async_api import expect

from tests import quiz_hall
from tests.ageing import let_days_pass
from tests.browser.devices import assert_accessible
from tests.browser.screens.cards import set_customs, table_card
from tests.browser.screens.phone import Phone
from tests.hall import Hall
from tests.venue import open_venue
from vampir_common.contracts.room import commands as room

TABLES = {"Satış": ["Ali", "Can"], "Hukuk": ["Gül"], "Depo": ["Ece"]}


async def until_seated(hall, name, table):
    place = (name, hall.seat(table))
    await hall.desk.until(
        lambda view: place in [(one["name"], one["seat"]) for one in view["members"].values()]
    )


async def test_a_table_card_seats_a_guest_once_and_says_why_it_cannot(hall, devices):
    await hall.make_groups(TABLES | {"Boş": []})
    await set_customs(hall, group_cap=2, player_groups=False)
    phone = Phone(await devices.open(table_card(hall, "Hukuk")))
    await phone.join("Umut")
    await expect(phone.headline).to_have_text("Hukuk")
    await expect(phone.scene.get_by_role("listitem").filter(has_text="Satış")).to_have_text(
        "Satış 2/2 kişi Dolu"
    )
    await expect(phone.button("Yeni Grup Kur")).to_have_count(0)

    await until_seated(hall, "Umut", "Hukuk")
    await hall.order(room.Move(members=[hall.member("Umut")], seat=hall.seat("Depo")))
    await phone.page.reload()
    await expect(phone.headline).to_have_text("Depo")

    await phone.page.goto(table_card(hall, "Satış"))
    await phone.shows("Okuttuğun masada yer kalmadı")
    await assert_accessible(phone.page)
    gone = table_card(hall, "Boş")
    await hall.order(room.DeleteGroup(seat=hall.seat("Boş")))
    await phone.page.goto(gone)
    await phone.shows("Okuttuğun masa artık yok")
    await expect(phone.headline).to_have_text("Depo")


async def test_a_table_card_waits_out_a_game_of_secrets_but_not_a_quiz(hall, devices):
    await hall.make_groups(TABLES)
    await hall.start({"Satış": "vampire", "Hukuk": "villager", "Depo": "villager"})
    phone = Phone(await devices.open(table_card(hall, "Hukuk")))
    await phone.join("Umut")
    await phone.page.reload()
    await phone.shows("Moderatör hangi masada olduğunu görüyor")
    for command in (room.EndEarly(), room.Rematch()):
        await hall.order(command)
    await until_seated(hall, "Umut", "Hukuk")

    await quiz_hall.load(hall)
    await hall.order(room.Move(members=[hall.member("Umut")], seat=None))
    await hall.order(room.Start())
    await phone.page.goto(table_card(hall, "Depo"))
    await until_seated(hall, "Umut", "Depo")


async def test_a_guest_hears_of_their_alias_in_both_games_and_of_the_rooms_end(hall, devices):
    await set_customs(hall, approve_names=True)
    await hall.join("Ali")
    phone = Phone(await devices.phone_of(hall, "Ali"))
    alias = phone.page.get_by_text("seni şimdilik “#1” olarak görüyor")
    await phone.shows("Hoş geldin, Ali")
    await expect(alias).to_be_visible()
    await assert_accessible(phone.page)
    await quiz_hall.load(hall)
    await expect(phone.page.get_by_text("rolün buraya gelecek")).to_have_count(0)
    await expect(alias).to_be_visible()
    await hall.order(room.ShowNames(ids=[hall.member("Ali")], shown=True))
    await expect(alias).to_have_count(0)

    await hall.host.http.delete(f"rooms/{hall.card.id}")
    await expect(phone.alert).to_contain_text("Bu oda kapandı")
    await phone.page.reload()
    await expect(phone.alert).to_contain_text("Bu oda kapandı")


async def test_the_door_of_a_dormant_room_opens_by_itself_when_its_host_returns(tmp_path, devices):
    async with open_venue(tmp_path) as venue:
        async with venue.hall() as hall:
            pass
        await let_days_pass(venue, 4)
        phone = Phone(await devices.guest(hall))
        await expect(phone.alert).to_contain_text("Bu oda uykuda")
        await assert_accessible(phone.page)
        async with aclosing(Hall(venue.host, hall.card)):
            await phone.join("Ayşe")
