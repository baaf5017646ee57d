"""A quiz and then Vampir Köylü in one room, with nothing but the pages."""

import asyncio

from playwright.async_api import expect

from tests.browser.screens.quiz import QuizPhone, QuizStage
from tests.browser.screens.quiz_desk import QuizDesk
from tests.browser.screens.story import RECAP, StoryRemote, StoryStage
from tests.browser.test_whole_games import STILL, Evening

QUESTIONS = """Soru;Cevap 1;Cevap 2;Cevap 3;Süre;Doğru cevap
Sacayağı kaç ayaklı?;Üç;Bir;İki;240;1
Hangisi ağaç?;Fener;Servi;Kuyu;240;2
"""
ANSWERS = {"Ali": ("Üç", "Servi"), "Gül": ("Üç", "Kuyu"), "Can": ("Bir", "Fener")}


async def answer(phones, number):
    """Each taps as soon as the options come, and the last answer closes the question."""
    await asyncio.gather(*(phones[name].option(texts[number]).click() for name, texts in ANSWERS.items()))


async def test_guests_join_once_and_both_games_count_for_the_evening(venue, devices):
    desk = QuizDesk(await devices.open(f"{venue.origin}/host", host=venue.host, **STILL))
    evening = Evening(devices, venue, desk)
    await evening.open_room()
    tv = QuizStage(evening.tv.page)
    await desk.tab("Oyun")
    await desk.tap("Bilgi yarışması")
    await desk.import_questions("Isınma", QUESTIONS)
    await desk.tab("Kurulum")
    await desk.switch("Hız puanı").click()
    await desk.tap("Lobiye geç")
    guests = await asyncio.gather(*map(evening.guest, ANSWERS))
    phones = {name: QuizPhone(guest.page) for name, guest in zip(ANSWERS, guests, strict=True)}

    await desk.tap("Yarışmayı başlat")
    await answer(phones, 0)
    await expect(desk.say).to_have_text("Doğru cevap: Üç. 2 kişi bildi.")
    await desk.next_question()
    await expect(tv.scene).to_contain_text("Hangisi ağaç?")
    await answer(phones, 1)
    await desk.tap("Kazananları açıkla")
    await expect(desk.result).to_have_text(["1. Ali 2.100", "2. Gül 1.000", "3. Can 0"])
    await expect(tv.podium).to_contain_text(["Ali", "Gül"])
    await StoryRemote(desk.page, RECAP).press("Özeti oynat")
    recap = StoryStage(tv.page, RECAP).layer
    await expect(recap).to_be_visible()

    await desk.go_on_to_vampir()
    await expect(recap).to_be_hidden()
    await expect(tv.houses).to_have_count(3)
    await desk.deal_at_random()
    await desk.start()
    roles = dict(zip(phones, await asyncio.gather(*(one.role() for one in phones.values())), strict=True))
    (vampire,) = (name for name, role in roles.items() if role == "Vampir")
    for label in ("Geceyi başlat", "Geceyi bitir", "Devam et"):
        await desk.end_phase(label)
    await evening.hang(vampire, [phone for name, phone in phones.items() if name != vampire])
    await desk.end_phase("Devam et")
    await tv.shows("Köy kazandı")

    await desk.tap("Puan tablosunu göster")
    await expect(tv.scoreboard).to_contain_text("2 oyunun sonunda")
    await expect(tv.standings).to_have_count(3)
    for name, quiz in {"Ali": 100, "Gül": 50, "Can": 0}.items():
        won = 100 * (name != vampire)
        apart = f"{name} Yarışma {quiz} Vampir {won}"
        await expect(tv.standings.filter(has_text=apart).locator("strong")).to_have_text(f"{quiz + won} puan")
        await expect(desk.standings.filter(has_text=name)).to_contain_text(f"Yarışma {quiz} · Vampir {won}")
