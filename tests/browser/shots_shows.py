"""Pictures of a show: its editor, and a branded evening on every screen."""

from contextlib import aclosing

import pytest
from playwright.async_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, TV, shoot
from tests.browser.screens.shows import LAPTOP, hall_behind, logo, open_shows, step
from tests.hall import crowd
from tests.media import upload
from tests.site import ok
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts.commands import Advance, Answer

LOOKS = {
    "tr": (
        "Kuzey Lojistik Yılbaşı",
        "#00695c",
        "#ff7a00",
        "white",
        "Bu gece bizimle olduğunuz için teşekkürler.",
    ),
    "de": (
        "Weihnachtsfeier der Niederlassung Süddeutschland und Tirol",
        "#ffdd00",
        "#e30613",
        "black",
        "Das Buffet ist eröffnet, und die Getränke gehen heute auf die Geschäftsführung. " * 3,
    ),
}


@pytest.mark.parametrize("language", LOOKS)
async def test_show(devices, venue, language):
    title, colour, accent, ink, text = LOOKS[language]
    host, http = venue.host, venue.host.http
    plan = ok(await http.get(f"show-template?lang={language}"))["plan"]
    sponsor = await upload(host, logo("#2255cc", (1500, 400), "Mavi Bank"))
    plan["items"][0]["text"] = plan["items"][3]["text"] = text
    plan["items"].insert(1, {"id": "sponsor", "kind": "sponsor", "picture": sponsor})
    branding = {"title": title, "colour": colour, "accent": accent, "logo": await upload(host, logo(ink))}
    ok(await http.put(f"shows/{language}", json={"plan": plan | {"name": title, "branding": branding}}))

    desk = await open_shows(devices, venue, locale=language)
    await expect(desk.locator(".shows-bill .brand-logo").first).to_be_visible()
    await shoot(desk, f"shows-list-{language}", LAPTOP, SMALL_PHONE)
    await desk.locator(f"[href='#{language}']").click()
    await expect(desk.locator(".shows-paper .brand-logo")).to_be_visible()
    await shoot(desk, f"shows-editor-{language}", LAPTOP, (1366, 2500), (320, 3400))
    for place, name in ((2, "quiz"), (4, "break"), (5, "werewolf")):
        await desk.locator(".shows-item .desk-row").nth(place).click()
        await desk.locator(".shows-item-body").scroll_into_view_if_needed()
        await shoot(desk, f"shows-editor-{name}-{language}")
    await desk.locator(".shows-bar .primary").click()

    async with aclosing(await hall_behind(desk, host)) as hall:
        await desk.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        tv, door = await devices.tv(hall, TV, locale=language), await devices.guest(hall, locale=language)
        await expect(door.locator(".brand-logo")).to_be_visible()
        await shoot(door, f"show-door-{language}", PHONE, SMALL_PHONE)
        await door.goto(f"{hall.card.address}/host/{hall.card.code}/cards")
        await expect(door.locator(".brand-logo").first).to_be_visible()
        await shoot(door, f"show-cards-{language}", (820, 1500))
        await door.close()
        await hall.join(*(guests := crowd(24)))
        tables = list(hall.desk.view["seats"])
        for place, guest in enumerate(guests):
            await hall.phones[guest].do(room.JoinGroup(seat=tables[place % len(tables)]))
        phone = await devices.phone_of(hall, guests[0], locale=language)

        async def shoot_all(name, on_tv):
            await expect(tv.locator(on_tv).first).to_be_visible()
            await expect(phone.locator(".phone")).to_be_visible()
            await shoot(tv, f"show-tv-{name}-{language}")
            await shoot(phone, f"show-phone-{name}-{language}", PHONE if language == "tr" else SMALL_PHONE)
            await shoot(desk, f"show-desk-{name}-{language}", PHONE if language == "tr" else SMALL_PHONE)

        await shoot_all("welcome", ".stage-poster .brand-logo")
        await step(desk)
        await shoot_all("sponsor", ".stage-slide .brand-logo")
        await step(desk)
        await shoot_all("ready", ".stage-lobby")
        await step(desk)
        await hall.until_phase("reading")
        await hall.order(Advance())
        for place, guest in enumerate(guests[1:]):
            await hall.act(guest, Answer(option="abcd"[place % 4]))
        await shoot_all("question", ".stage-code")
        await hall.desk.do(Advance())
        await hall.order(room.EndEarly())
        await expect(desk.locator(".desk-order-now")).to_be_visible()
        await step(desk)
        await shoot_all("standings", ".stage-scores-page")
        await desk.locator(".desk-bar .lucide-arrow-left").click()
        await expect(desk.locator(".desk-bar .lucide-rotate-ccw")).to_be_visible()
        await shoot(desk, f"show-desk-played-{language}", PHONE, SMALL_PHONE, LAPTOP)
        await step(desk)
        await expect(desk.locator(".desk-order-strip")).to_be_hidden()
        await step(desk)
        await shoot_all("break", ".break-clock")
        await step(desk)
        await expect(desk.locator(".desk-order-now")).to_be_hidden()
        await step(desk)
        await hall.until_phase("intro")
        await hall.close_phase()
        await shoot_all("night", ".stage-hour")
        await hall.order(room.EndEarly())
        await expect(desk.locator(".desk-order-now")).to_be_visible()
        await step(desk)
        await hall.desk.until(lambda view: "ceremony" in view)
        await shoot(tv, f"show-tv-ceremony-{language}")
        await hall.order(room.CueCeremony(step=None))
        await shoot_all("thanks", ".stage-slide")

        await desk.locator(".desk-tools .lucide-pencil").click()
        await desk.locator(".shows-editor .field").first.fill("2")
        await desk.locator(".shows-bar .primary").click()
        await desk.locator(".shows-bar .lucide-door-open").click()
        await expect(desk.get_by_role("dialog")).to_be_visible()
        await shoot(desk, f"shows-which-room-{language}", SMALL_PHONE)
        await desk.goto(f"{hall.card.address}/host/{hall.card.code}")
        await expect(desk.locator(".lucide-refresh-cw")).to_be_visible()
        await shoot(desk, f"show-desk-stale-{language}", SMALL_PHONE)
