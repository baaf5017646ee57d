"""A guest whose phone has died plays on from a borrowed one."""

import asyncio

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.cards import rescue_code
from tests.browser.screens.phone import Phone
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room


async def test_two_guests_share_a_phone_with_a_curtain_between_them(hall, devices):
    await hall.start(FIVE)
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Gül"))
    await phone.pick("Can")

    await phone.page.goto(f"{hall.card.join_url}#rescue=a-code-that-nobody-offered")
    await expect(phone.alert).to_contain_text("kullanılmış ya da süresi dolmuş")
    await phone.button("Geri dön").click()
    assert "Seçimin: Can" in await phone.night_task()

    code = await rescue_code(hall, "Mehmet")
    await phone.page.goto(code)
    await phone.shows("Telefon kimde?")
    assert phone.page.url == hall.card.join_url
    assert "Can" not in await phone.page.locator("body").inner_text()
    await assert_accessible(phone.page)
    await phone.button("Ben Mehmet").click()
    await phone.pick("Ali")
    await phone.page.reload()
    assert "Seçimin: Ali" in await phone.night_task()
    assert await phone.role() == "Vampir"
    await assert_accessible(phone.page)

    await phone.hand_to("Gül")
    assert "Seçimin: Can" in await phone.night_task()
    assert await phone.role() == "Gözcü"

    scanned_twice = Phone(await phone.page.context.new_page())
    await scanned_twice.page.goto(code)
    await expect(scanned_twice.scene.get_by_role("button", name="Ben ")).to_have_text(
        ["Ben Gül", "Ben Mehmet"]
    )
    await expect(phone.banner).to_contain_text("Gül")

    await scanned_twice.button("Ben Mehmet").click()
    charged = hall.page("player")
    assert await charged.do(room.Rescue(secret=(await rescue_code(hall, "Mehmet")).split("=")[-1])) is None
    await expect(scanned_twice.alert).to_contain_text("başka bir telefona taşındı")
    await scanned_twice.hand_to("Gül")
    await expect(phone.button("Telefonu devret")).to_have_count(0)


async def test_a_rescue_outlives_a_lost_order_and_a_lost_answer(hall, devices):
    await hall.start(FIVE)
    phone, losing, ordered = Phone(await devices.open("about:blank")), "order", asyncio.Event()

    def carry(socket):
        server, lost, spent = socket.connect_to_server(), losing, False

        def up(frame):
            nonlocal spent
            if '"rescue"' in frame:
                spent = True
                ordered.set()
            if not (spent and lost == "order"):
                server.send(frame)

        socket.on_message(up)
        server.on_message(lambda frame: (spent and lost) or socket.send(frame))

    await phone.page.route_web_socket("**/api/socket", carry)
    await phone.page.goto(await rescue_code(hall, "Fatma"))
    await ordered.wait()
    await phone.shows("Yerin bu telefona taşınıyor")

    losing = "answer"
    await phone.page.reload()
    await hall.phones["Fatma"].until(lambda view: "replaced" in view)

    losing = None
    await phone.page.reload()
    assert await phone.role() == "Doktor"


async def test_the_old_phone_is_told_and_can_join_as_someone_new(hall, devices):
    await hall.join("Ali")
    old = Phone(await devices.phone_of(hall, "Ali"))
    await old.shows("Hoş geldin, Ali")
    code = await rescue_code(hall, "Ali")
    new = Phone(await devices.open(code, locale="en-GB"))
    await new.shows("Welcome, Ali")
    await expect(old.alert).to_contain_text("Yerin başka bir telefona taşındı")
    await assert_accessible(old.page)

    await old.page.goto(code)
    await expect(old.alert).to_contain_text("kullanılmış")
    await old.button("Geri dön").click()
    await old.button("Yeni misafir olarak katıl").click()
    await old.join("Veli")
    await old.page.reload()
    await old.shows("Hoş geldin, Veli")
    await hall.desk.until(lambda view: view["headcount"] == 2)
