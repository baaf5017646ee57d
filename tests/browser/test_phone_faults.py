"""A phone on bad Wi-Fi, with a wrong clock, under an impatient thumb."""

import math
import re
import time

from playwright.async_api import expect

from tests.browser.screens.phone import Phone
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands


class Wifi:
    """Stands between a page and both its ways to the server."""

    def __init__(self):
        self.up, self._sockets = True, []

    async def carry(self, page):
        await page.route_web_socket("**/api/socket", self._connect)
        await page.route("**/api/poll", lambda poll: poll.continue_() if self.up else poll.abort())
        await page.reload()

    async def cut(self):
        self.up = False
        for socket in self._sockets:
            await socket.close()
        self._sockets.clear()

    async def _connect(self, socket):
        if self.up:
            self._sockets.append(socket.connect_to_server())
        else:
            await socket.close()


async def test_a_cut_socket_mends_itself_across_phases_and_owns_up_to_a_lost_tap(hall, devices):
    await hall.start(FIVE)
    await hall.close_phase()
    phone, wifi = Phone(await devices.phone_of(hall, "Gül")), Wifi()
    await wifi.carry(phone.page)
    await phone.night_task()

    await wifi.cut()
    await phone.shows("Bağlantı yeniden kuruluyor")
    await phone.option("Mehmet").click()
    await phone.shows("Gönderiliyor")
    wifi.up = True
    assert "Seçimin: Mehmet" in await phone.night_task()

    await wifi.cut()
    await phone.shows("Bağlantı yeniden kuruluyor")
    await phone.option("Ali").click()
    await hall.close_phase()
    await hall.close_phase()
    wifi.up = True
    await expect(phone.headline).to_have_text("Söz meydanda")
    await phone.shows("Son dokunuşun sayılmadı")
    assert await phone.role() == "Gözcü"
    assert "MehmetVampir" in await phone.morning_note()


async def test_double_taps_and_reloads_count_once_and_the_next_phase_works(hall, devices):
    await hall.start(FIVE)
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Mehmet"))
    await phone.night_task()
    await phone.option("Ali").dblclick()
    assert "Seçimin: Ali" in await phone.night_task()
    for _ in range(2):
        await phone.page.reload()
        assert "Seçimin: Ali" in await phone.night_task()
    await hall.close_phase()
    await hall.close_phase()

    await hall.order(commands.Nominate(seat=hall.seat("Can")))
    await phone.button("Asılsın").dblclick()
    await phone.shows("Alındı: Asılsın")
    await hall.close_phase()
    await phone.shows("1 Asılsın0 Asılmasın")


async def test_a_phone_ten_minutes_fast_counts_down_by_the_servers_clock(hall, devices):
    await hall.start(FIVE, {"night": 480})
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Gül"))
    await phone.page.clock.set_system_time(time.time() + 600)
    await phone.page.reload()
    await expect(phone.clock).to_have_text(re.compile(r"^[678]:\d\d$"))

    await phone.night_task()
    await hall.order(room.Pause(paused=True))
    await hall.order(room.AddTime(seconds=30))
    await hall.desk.until(
        lambda view: view["clock"]["length"] > 480_000 or view["clock"]["remaining"] > 480_000
    )
    minutes, seconds = divmod(math.ceil(hall.desk.view["clock"]["remaining"] / 1000), 60)
    await expect(phone.clock).to_have_text(f"{minutes}:{seconds:02}")
    await phone.shows("Mola")
    await expect(phone.option("Ali")).to_be_disabled()

    await hall.order(room.Pause(paused=False))
    await phone.pick("Ali")
    await expect(phone.clock).to_have_text(re.compile(r"^[678]:\d\d$"))


async def test_targets_are_text_in_turkish_order_and_found_without_diacritics(hall, devices):
    names = ["<i>Ali</i>", "Cem", "Çağla", "Işık", "İsmail", "Mehmet", "Ömer", "Şule"]
    await hall.start(dict.fromkeys(reversed(names), "villager") | {"Mehmet": "vampire"})
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Mehmet"))
    await expect(phone.option_names).to_have_text(names)
    for typed, found in {"ism": ["İsmail"], "ISIK": ["Işık"], "cag": ["Çağla"], "xyz": []}.items():
        await phone.search.fill(typed)
        await expect(phone.option_names).to_have_text(found)
    await phone.shows("Böyle bir isim yok")
