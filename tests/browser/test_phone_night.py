"""The night, as a neighbour sees it and as a beginner meets it."""

import asyncio
import re
from io import BytesIO

from PIL import Image, ImageChops
from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible, settle
from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

ROLES = ["escort", "doctor", "seer", "fool", "vampire", "medium", "villager", "jester", "cursed", "hunter"]
TINY_PHONE = (320, 454)
REPAINT_NOISE = 8
"""Of 255. Chromium smooths an edge a little differently when it repaints only part of a page."""

# The top bar holds the guest's own name and a running clock. The sky keeps old layers, so its pixels must do.
MARKUP = """() => [...document.querySelector(".phone").children]
    .filter((part) => !part.matches("header, .phone-sky")).map((part) => part.outerHTML).join("")"""


async def look(phone):
    await expect(phone.page.locator("[aria-pressed=true], .phone-hold-advice")).to_have_count(0)
    await phone.page.mouse.move(0, 0)
    await phone.page.evaluate("""() => {
        document.activeElement.blur();
        for (const part of document.querySelectorAll("main, main *")) part.scrollTop = 0;
    }""")
    await settle(phone.page)
    pixels = await phone.page.screenshot(clip={"x": 0, "y": 60, "width": 320, "height": 508})
    return await phone.page.evaluate(MARKUP), Image.open(BytesIO(pixels)).convert("RGB")


def assert_same(one, other, what=""):
    assert one[0] == other[0], what
    assert max(high for _, high in ImageChops.difference(one[1], other[1]).getextrema()) <= REPAINT_NOISE, (
        what
    )


async def assert_alike(phones):
    assert_same(*await asyncio.gather(*map(look, phones)))


async def open_phones(devices, hall, names):
    opening = (devices.phone_of(hall, name, SMALL_PHONE, reduced_motion="reduce") for name in names)
    phones = [Phone(page) for page in await asyncio.gather(*opening)]
    for phone in phones:
        await phone.shows("Köy uyuyor")
    return phones


async def hold_up_passes(page):
    """A pass reaches the server as if it had been sent in a phase that is over."""

    def carry(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda frame: server.send(
                re.sub(r'"phase":\d+', '"phase":0', frame) if '"pass"' in frame else frame
            )
        )

    await page.route_web_socket("**/api/socket", carry)
    await page.reload()


async def test_every_roles_night_looks_the_same_after_legal_barred_and_late_taps(hall, devices):
    roles = {role.title(): role for role in ROLES} | {"Ölü": "villager", "Yoldaş": "vampire"}
    await hall.make_groups({table: [f"{table} 1"] for table in roles} | {"Yoldaş": ["Ali", "Can"]})
    await hall.start(roles)
    await hall.close_phase()
    await hall.night({"Ali": "Ölü", "Doctor 1": "Yoldaş"})
    await hall.close_phase()
    await hall.close_phase()
    phones, looks, tasks = await open_phones(devices, hall, ["Ali", "Can"]), {}, {}

    async def try_roles(name, phone, tables):
        await hold_up_passes(phone.page)
        for table in tables:
            await hall.order(room.Move(members=[hall.member(name)], seat=hall.seat(table)))
            await phone.shows(f"Artık {table} grubundasın")
            await phone.button("Tamam").click()
            await phone.night_task()
            # Only the Medium may name the dead. The vampire and the Doctor may not name Yoldaş.
            for target in ("Villager", "Ölü", "Yoldaş"):
                await phone.option(target).click()
            tasks[table], tapped = await phone.night_task(), await look(phone)
            await phone.button("Pas").click()
            await phone.shows("Son dokunuşun sayılmadı")
            looks[table] = (tapped, await look(phone))

    tables = [role.title() for role in ROLES]
    await asyncio.gather(try_roles("Ali", phones[0], tables[:5]), try_roles("Can", phones[1], tables[5:]))
    for table in tables:
        for one, villagers in zip(looks[table], looks["Villager"], strict=True):
            assert_same(one, villagers, table)
    assert "Yoldaş seçilemez: senin takımından.Seçimin: Villager" in tasks["Vampire"]
    assert "Yoldaş seçilemez: dün gece de onu seçtin.Seçimin: Villager" in tasks["Doctor"]
    assert "Seçimin: Ölü" in tasks["Medium"]
    assert "Şüphelin: Yoldaş" in tasks["Villager"]

    await hall.close_phase()
    for phone in phones:
        await expect(phone.headline).to_have_text("Sabaha çıkamadı")
        await phone.shows("Son dokunuşun sayılmadı")
    await assert_alike(phones)


async def test_a_groups_picks_show_only_under_the_hold(hall, devices):
    tables = {"Kule": ["Ali", "Can"], "Han": ["Ece", "Gül"], "Çeşme": ["Nur"], "Depo": ["Oya"]}
    await hall.make_groups(tables)
    await hall.start(dict.fromkeys(tables, "villager") | {"Kule": "vampire", "Depo": "cursed"})
    await hall.close_phase()
    await hall.pick("Can", "Depo")
    vampire, villager = phones = await open_phones(devices, hall, ["Ali", "Ece"])
    await assert_alike(phones)
    await asyncio.gather(vampire.pick("Han"), villager.pick("Kule"))
    await hall.begin_extra_time()
    await asyncio.gather(*(phone.shows("Süre uzadı") for phone in phones))
    await assert_alike(phones)
    assert "Grubun kararı: PasAli » HanCan » Depo" in await vampire.night_task()


async def test_a_beginner_is_led_to_the_task_and_told_of_a_voided_pick(hall, devices):
    await hall.start(FIVE)
    await hall.close_phase()
    (phone,) = await open_phones(devices, hall, ["Gül"])
    await expect(phone.option("Ali")).to_be_disabled()
    await phone.option("Ali").click(force=True)
    await phone.task_button.tap()
    await phone.shows("Parmağını kaldırmadan tut")
    await expect(phone.option("Ali")).to_be_disabled()
    assert "Henüz seçmedin" in await phone.night_task()
    await phone.pick("Ali")
    await phone.page.reload()
    await expect(phone.option("Can")).to_be_enabled()
    await assert_accessible(phone.page)

    await hall.order(room.RemoveSeat(seat=hall.seat("Ali")))
    await expect(phone.hint).to_contain_text("Listede değişiklik oldu")
    async with phone.holding(phone.task_button):
        await expect(phone.task).to_contain_text("Seçimin iptal oldu: Ali")
        await assert_accessible(phone.page)


async def test_the_morning_note_stays_open_into_the_discussion_and_a_hanged_jester_has_won(hall, devices):
    await hall.start(FIVE | {"Ece": "jester"})
    await hall.close_phase()
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Ece"))
    async with phone.holding(phone.note_button):
        await expect(phone.note).to_be_visible()
        await hall.close_phase()
        await expect(phone.headline).to_have_text("Söz meydanda")
        assert await phone.note.is_visible()

    await hall.trial("Ece", {"Ali": "hang"})
    await hall.close_phase()
    await phone.shows("Artık oy veremezsin")
    assert not {"takımın", "Kazandın!"} & set((await phone.scene.inner_text()).split())
    async with phone.holding(phone.role_button):
        await expect(phone.role_card).to_contain_text("Kazandın")
    await hall.order(commands.Reveal(seat=hall.seat("Ece")))
    await expect(phone.scene).to_contain_text("Kazandın")


async def test_a_tiny_phone_shows_the_ready_button_a_whole_receipt_and_names_under_every_notice(
    hall, devices
):
    tables = {"Kule": ["Ali", "Can"], "Han": ["Ece"], "Muhasebenin Mahşer Ekibi": ["Nur"], "Depo": ["Oya"]}
    await hall.make_groups(tables)
    await hall.start(dict.fromkeys(tables, "villager") | {"Depo": "vampire"})
    phone = Phone(await devices.phone_of(hall, "Ali", TINY_PHONE, reduced_motion="reduce"))
    await expect(phone.button("Hazırım")).to_be_in_viewport(ratio=1)

    for _ in ("intro", "night", "morning"):
        await hall.close_phase()
    await hall.order(commands.OpenPoll())
    await phone.pick("Muhasebenin Mahşer Ekibi")
    receipt = phone.page.get_by_role("status").filter(has_text="Alındı")
    assert await receipt.evaluate("(p) => p.scrollWidth <= p.clientWidth")

    await hall.close_phase()
    await hall.close_phase()
    await hall.order(room.ShowNames(ids=[hall.member("Ali")], shown=False))
    await hall.order(room.Move(members=[hall.member("Ali")], seat=hall.seat("Han")))
    await hall.order(room.Pause(paused=True))
    await phone.shows("Artık Han grubundasın")
    await expect(phone.clock.locator("svg")).to_be_visible()
    await expect(phone.options.nth(1)).to_be_in_viewport(ratio=1)


async def test_choosing_for_someone_at_night_names_night_roles_only_under_the_hold(hall, devices):
    await hall.start(FIVE)
    await hall.close_phase()
    desk = await still_desk(devices, hall)
    await desk.tap("Birinin yerine seç")
    await expect(desk.sheet.get_by_role("listitem")).to_have_text(sorted(FIVE))
    await desk.sheet.get_by_role("button", name="Kimler henüz seçmedi?").hover()
    await desk.page.mouse.down()
    await expect(desk.sheet.locator(".desk-secret")).to_have_text("Fatma, Gül, Mehmet")
    await expect(desk.sheet.locator(".desk-secret")).to_be_in_viewport(ratio=1)
