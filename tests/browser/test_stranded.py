"""Guests who need one of the crew, and taps that must not be lost or go astray."""

import asyncio

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.browser.screens.quiz import QuizPhone
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings

TABLES = {"Masa 1": ["Ali", "Can"], "Masa 2": ["Ece", "Gül"], "Masa 3": ["Su"]}
ROLES = {"Masa 1": "villager", "Masa 2": "villager", "Masa 3": "vampire"}


async def test_a_guest_who_lost_their_key_retypes_their_name_and_the_desk_gives_the_place_back(hall, devices):
    await hall.start(FIVE)
    await hall.order(room.Lock(locked=True))
    desk, phone = await still_desk(devices, hall), Phone(await devices.guest(hall, SMALL_PHONE))
    await phone.offer_name("gül")
    await phone.page.get_by_role("button", name="Yerini geri al").click()
    code = (await hall.desk.until(lambda view: view.get("claims")))["claims"][hall.member("Gül")]["code"]
    await phone.page.reload()
    await phone.shows(code)
    await assert_accessible(phone.page)

    await desk.tab("Kişiler")
    await desk.tap("Gül yeni bir telefondan yerini istiyor")
    await expect(desk.sheet).to_contain_text(code)
    await expect(desk.sheet).to_contain_text("hâlâ bağlı")
    await desk.agree("Evet, o")
    await expect(phone.banner).to_contain_text("Gül")
    await expect(desk.card("Ekibin işlemleri")).to_contain_text("yeni bir telefona taşıdı: Gül")


async def test_a_guest_mends_their_name_and_finds_the_room_again_from_the_front_page(hall, devices):
    phone = Phone(await devices.guest(hall))
    await phone.join("Alu")
    await phone.button("Adımı düzelt").click()
    await phone.page.get_by_label("Adın").fill("Ali")
    await phone.button("Kaydet").click()
    await expect(phone.sheet).to_have_count(0)
    await phone.page.goto(hall.card.address)
    await phone.button(f"{hall.card.code} odasına dön").click()
    await expect(phone.banner).to_contain_text("Ali")


async def test_the_desk_hears_of_a_full_room_then_of_full_tables_and_of_a_phone_that_is_offline(
    hall, devices
):
    await hall.make_groups({"Masa 1": ["Ali"], "Masa 2": ["Can"], "Masa 3": ["Ece"]})
    await hall.order(room.SetCapacity(capacity=3))
    await hall.order(room.SetRoomSettings(customs=RoomSettings(group_cap=1)))
    await hall.deal(ROLES)
    desk, phone = await still_desk(devices, hall), Phone(await devices.guest(hall))
    await phone.shows("Oda dolu")
    await phone.offer_name("Geç")
    await desk.tab("Kişiler")
    await expect(desk.panel).to_contain_text("Oda dolu; 1 kişi giremedi")
    await desk.tap("Odayı 8 kişilik yap")
    await phone.join("Geç")
    await phone.shows("Bütün gruplar dolu. Moderatörden")
    await desk.tap("Sınırı genişlet ve yerleştir")
    await expect(desk.notice).to_contain_text("1 kişi yerleşti")
    await expect(phone.headline).to_have_text("Masa 1")

    await expect(desk.bar).to_contain_text("köy hazır")
    await phone.page.close()
    await expect(desk.bar).to_contain_text("Telefonu bağlı olmayan: Geç")


async def test_a_late_guests_card_reaches_the_desk(hall, devices):
    await hall.make_groups(TABLES)
    await hall.start(ROLES)
    desk = await still_desk(devices, hall)
    phone = Phone(await devices.open(f"{hall.card.join_url}&t={hall.seat('Masa 2')}"))
    await phone.join("Geç")
    await phone.shows("Moderatör hangi masada olduğunu görüyor")
    await desk.tab("Kişiler")
    await expect(desk.panel).to_contain_text("Geç şu masada: Masa 2")
    await desk.tap("Gruplara yerleştir")
    await expect(desk.card("Masa 2")).to_contain_text("Geç")


async def test_a_move_takes_only_those_whom_it_names_and_warns_of_a_table_left_empty(hall, devices):
    await hall.make_groups(TABLES)
    await hall.deal(ROLES)
    desk = await still_desk(devices, hall)
    await desk.tab("Kişiler")
    await desk.tap("Ali", "Düzenle", "Kapat", "Ece")
    await desk.page.get_by_role("searchbox").fill("su")
    await desk.tap("Su")
    await expect(desk.panel).to_contain_text("Seçili: Ece, Su")
    await desk.tap("Taşı (2)")
    await desk.choose("Masa 1")
    await expect(desk.sheet).to_have_accessible_name("Ece, Su taşınsın mı?")
    await expect(desk.sheet).to_contain_text("Masa 3 boş kalır. Rolleri yeniden dağıtman gerekir.")


async def test_an_answer_that_meets_a_pause_on_its_way_counts_when_play_resumes(hall, devices):
    await hall.join("Can")
    page = await devices.open("about:blank")

    async def pause_first(socket):
        server = socket.connect_to_server()

        async def pass_on(frame):
            if '"answer_with"' in frame and not sent:
                await hall.order(room.Pause(paused=True))
                sent.append(frame)
            server.send(frame)

        def pass_back(frame):
            socket.send(frame)
            if '"refusal":"paused"' in frame:
                refused.set()

        socket.on_message(pass_on)
        server.on_message(pass_back)

    sent, refused = [], asyncio.Event()
    await page.route_web_socket("**/api/socket", pause_first)
    await page.goto(hall.card.join_url)
    phone = QuizPhone(page)
    await phone.join("Ali")
    await quiz_hall.load(hall)
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await phone.option("Cypress").click()
    await refused.wait()
    await hall.order(room.Pause(paused=False))
    await hall.desk.until(lambda view: view["answered"][hall.member("Ali")])


async def test_a_host_who_plays_brings_their_seat_to_a_new_phone_and_back(hall, devices):
    await hall.order(room.SetRoomSettings(customs=RoomSettings(host_plays=True)))
    await hall.join("Ali", "Can")
    old = await still_desk(devices, hall)
    await old.tap("Adınla oyuna katıl")
    await Phone(old.page).offer_name("Ev")
    await hall.desk.until(lambda view: "member" in view["post"])
    await old.tap("Oyunu Başlat", "Masaya dön")

    new = await still_desk(devices, hall)
    await new.tap("Koltuğumu bu telefona getir")
    await expect(Phone(new.page).role_button).to_be_visible()
    await old.tap("Koltuğumu bu telefona getir", "Koltuğum")
    await expect(Phone(old.page).role_button).to_be_visible()
