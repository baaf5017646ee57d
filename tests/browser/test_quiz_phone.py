"""A quiz in a guest's hand."""

import asyncio
import json
import re

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import assert_accessible
from tests.browser.screens.quiz import QuizPhone, QuizStage
from tests.quiz_hall import advance_to, answer
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings

SCRIPTS = """() => Promise.all(performance.getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .map(async ({ name }) => (await fetch(name)).text()))"""


class Lag:
    """Holds a page's commands back until told, and makes it believe that every clock has run out."""

    def __init__(self):
        self._held = asyncio.Queue()

    def connect(self, page):
        server = page.connect_to_server()

        def upward(frame):
            if json.loads(frame)["t"] == "do":
                self._held.put_nowait(lambda: server.send(frame))
            else:
                server.send(frame)

        def downward(frame):
            said = json.loads(frame)
            page.send(json.dumps(said | {"now": said["now"] + 600_000}) if said["t"] == "pong" else frame)

        page.on_message(upward)
        server.on_message(downward)

    async def deliver(self):
        (await self._held.get())()


async def test_a_player_answers_once_and_a_reload_loses_nothing(hall, devices):
    await quiz_hall.load(hall, speed=False)
    await hall.join("Ali", "Gül")
    phone = QuizPhone(await devices.phone_of(hall, "Gül"))
    await phone.shows("Sorular buraya gelecek")
    assert not any("Gözcü" in script for script in await phone.page.evaluate(SCRIPTS))

    await hall.order(room.Start())
    await advance_to(hall, "question")
    await phone.option("Cypress").dblclick(force=True)
    await expect(phone.prompt).to_contain_text("Alındı")
    await phone.page.reload()
    await phone.option("Roof").click(force=True)
    await expect(phone.options.and_(phone.page.locator("[aria-pressed=true]"))).to_have_text("Cypress")
    await assert_accessible(phone.page)

    await answer(hall, {"Ali": "Roof"})
    await hall.until_phase("answer")
    await expect(phone.headline).to_have_text("Doğru!")
    await advance_to(hall, "question")
    await phone.option("No").click()
    await answer(hall, {"Ali": "No"})
    await hall.until_phase("answer")
    await expect(phone.standing).to_have_text(["1. 2 kişi içinde", "2.100 puan", "2 seri"])
    await phone.shows("It leaves 1.")
    await assert_accessible(phone.page)

    await advance_to(hall, "question")
    await phone.option("Salt").click()
    await answer(hall, {"Ali": "Fig"})
    await expect(phone.key.filter(has_text="Doğru cevap")).to_have_count(2)
    await expect(phone.key.filter(has_text="Senin cevabın")).to_contain_text("Salt")

    await advance_to(hall, "final")
    await phone.page.reload()
    await expect(phone.headline).to_have_text("Kazandın!")
    await phone.page.get_by_role("combobox", name="Dil").select_option(label="English")
    await expect(phone.scene).to_contain_text("1st of 2")


async def test_taps_on_a_slow_line_in_a_survival(hall, devices):
    await quiz_hall.load(hall, mode="survival")
    await hall.join("Ali", "Gül", "Can")
    await hall.order(room.Start())
    await advance_to(hall, "question")
    phone, lag = QuizPhone(await devices.phone_of(hall, "Gül")), Lag()
    await phone.page.route_web_socket("**/api/socket", lag.connect)
    await phone.page.reload()
    await expect(phone.clock).to_have_text("0:00")

    await phone.option("Cypress").click()
    await expect(phone.prompt).to_contain_text("Gönderiliyor")
    await hall.order(room.Pause(paused=True))
    await expect(phone.prompt).to_contain_text("Mola bitince gönderilecek")
    await expect(phone.option("Cypress")).to_have_attribute("aria-pressed", "true")
    await hall.order(room.Pause(paused=False))
    await expect(phone.prompt).to_contain_text("Gönderiliyor")
    await lag.deliver()
    await expect(phone.prompt).to_contain_text("Alındı")
    await answer(hall, {"Ali": "Cypress", "Can": "Cypress"})
    await hall.until_phase("answer")
    await expect(phone.headline).to_have_text("Doğru!")

    await advance_to(hall, "question")
    await phone.option("No").click()
    await advance_to(hall, "answer")
    await expect(phone.headline).to_have_text("Cevabın yetişmedi")
    await phone.shows("Kimse bilemedi, kimse elenmedi")
    await lag.deliver()

    await advance_to(hall, "question")
    await answer(hall, {"Ali": "Fig", "Can": "Fig"})
    await advance_to(hall, "answer")
    await expect(phone.headline).to_have_text("Elendin")
    await phone.shows("1 kişi elendi · 2 kişi kaldı")


async def test_a_latecomer_picks_a_table_and_follows_the_board_on_the_phone(hall, devices):
    await quiz_hall.load(hall, speed=False)
    await hall.make_groups({"Çınar": ["Ali", "Can"], "Selvi": ["Gül"]})
    await hall.order(room.SetRoomSettings(customs=RoomSettings(board_on_phones=True)))
    await hall.order(room.Start())
    await advance_to(hall, "question")
    await hall.join("Ece")
    phone = QuizPhone(await devices.phone_of(hall, "Ece", reduced_motion="reduce"))
    await phone.button("Katıl: Selvi").click()
    await expect(phone.prompt).to_have_text("Sıradaki soruda sen de varsın.")
    await expect(phone.option("Cypress")).to_be_disabled()
    await answer(hall, {"Ali": "Cypress", "Can": "Roof", "Gül": "Roof"})
    await hall.until_phase("answer")
    await expect(phone.split.filter(has_text="Roof")).to_have_text("Roof 2")

    await advance_to(hall, "question")
    await phone.option("No").click()
    await expect(phone.prompt).to_contain_text("Alındı")
    await answer(hall, {"Gül": "No"})
    await advance_to(hall, "board")
    await expect(phone.leaders).to_have_text([re.compile("^1 Selvi.* 1.000 puan"), "2 Çınar 500 puan"])
    await expect(phone.table).to_contain_text("1. Selvi")
    await assert_accessible(phone.page)

    await advance_to(hall, "final")
    await expect(phone.headline).to_have_text("Masan kazandı!")
    await expect(phone.page.get_by_role("region", name="Puan tablosu")).to_contain_text("Çınar")
    await assert_accessible(phone.page)
    tv = QuizStage(await devices.tv(hall))
    await tv.shows("Selvi kazandı!")
    await expect(tv.stars).to_have_count(3)
