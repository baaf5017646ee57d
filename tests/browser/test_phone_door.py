"""Getting into a room, and back into it."""

import asyncio

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.phone import Phone
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room

FIRST_LOAD_BYTES = 100_000


async def test_the_join_form_costs_at_most_100_kb_and_no_other_screens_code(hall, devices):
    page = await devices.open("about:blank")
    requests = []
    page.on("request", lambda request: requests.append(request))
    await page.goto(hall.card.join_url)
    await expect(page.get_by_label("Adın")).to_be_editable()
    await page.evaluate("document.fonts.ready")
    sizes = await asyncio.gather(*(request.sizes() for request in requests))
    loaded = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert 0 < loaded <= FIRST_LOAD_BYTES

    await Phone(page).join("Ayşe")
    assert [request.url for request in requests if "HostApp" in request.url or "TvApp" in request.url] == []


async def test_a_stray_percent_sign_after_the_code_still_finds_the_room(hall, devices):
    page = await devices.open(hall.card.join_url.partition("?")[0] + "%")
    await expect(page.get_by_label("Adın")).to_be_editable()


async def test_a_guest_is_told_what_is_wrong_with_a_code_or_a_name(hall, devices):
    await hall.join("Ayşe")
    phone = Phone(await devices.open(hall.card.address))
    await phone.enter_code("AB")
    await expect(phone.alert).to_contain_text("6 harfli")
    await phone.enter_code("AAAAAA")
    await expect(phone.alert).to_contain_text("Bu kodla bir oda yok")
    await assert_accessible(phone.page)

    await phone.enter_code(f" {hall.card.code.lower()}")
    faults = {
        " ": "en az bir harf",
        "Ali\u200b": "görünmeyen",
        "A" * 25: "en fazla 24",
        "ayşe ": "bu isimde biri var",
    }
    for name, reason in faults.items():
        await phone.offer_name(name)
        await expect(phone.alert).to_contain_text(reason)
    await assert_accessible(phone.page)

    await phone.join("<b>Ece</b> ❤️")
    await expect(phone.headline).to_have_text("Hoş geldin, <b>Ece</b> ❤️")
    await assert_accessible(phone.page)


async def test_typing_the_code_of_a_locked_room_returns_the_old_seat(hall, devices):
    first = Phone(await devices.guest(hall))
    await first.join("Gül")
    await hall.desk.until(lambda view: view["headcount"] == 1)
    await hall.start(FIVE)
    await hall.order(room.Lock(locked=True))
    again = Phone(await first.page.context.new_page())
    await first.page.close()

    await again.page.goto(hall.card.address)
    await again.enter_code(hall.card.code)
    assert await again.role() == "Gözcü"


async def test_a_kicked_guest_comes_back_without_a_tap_when_readmitted(hall, devices):
    await hall.join("Ali")
    phone = Phone(await devices.phone_of(hall, "Ali"))
    await hall.order(room.Kick(member=hall.member("Ali")))
    await expect(phone.alert).to_contain_text("odadan çıkardı")
    await assert_accessible(phone.page)
    await hall.order(room.Readmit(member=hall.member("Ali")))
    await expect(phone.headline).to_have_text("Hoş geldin, Ali")


async def test_an_invitation_is_copied_on_plain_http_and_carries_room_and_language(hall, devices):
    await hall.join("Ali")
    phone = Phone(await devices.phone_of(hall, "Ali"))
    assert not await phone.page.evaluate("isSecureContext")
    await phone.button("Arkadaşını davet et").click()
    await phone.button("Kopyala").click()
    await assert_accessible(phone.page)

    friend = await devices.open("data:text/html,<input autofocus>", locale="en-GB")
    await friend.get_by_role("textbox").press("Control+V")
    await friend.goto(await friend.get_by_role("textbox").input_value())
    await Phone(friend).join("Bob")
    await hall.desk.until(lambda view: view["headcount"] == 2)


async def test_help_is_the_same_for_every_role_and_gives_focus_back(hall, devices):
    await hall.start(FIVE)
    guides = []
    for name in ("Mehmet", "Ali"):
        phone = Phone(await devices.phone_of(hall, name))
        await phone.button("Yardım").click()
        await phone.button("Roller").click()
        await expect(phone.sheet.get_by_role("group")).to_have_count(35)
        guides.append(await phone.sheet.inner_text())
    assert guides[0] == guides[1]

    for tab in ("Roller", "Oyun", "Sorular", "Örnekler"):
        await phone.button(tab).click()
        await assert_accessible(phone.page)
    await phone.button("Kapat").press("Shift+Tab")
    await expect(phone.button("Ayrıca bak: Roller")).to_be_focused()
    await phone.page.keyboard.press("Escape")
    await expect(phone.button("Yardım")).to_be_focused()
