"""Pictures of a party's report, with its PDF and its workbook, and of a season on every screen."""

import asyncio
from contextlib import AsyncExitStack
from itertools import chain
from random import Random

from PIL import Image, ImageDraw
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import (
    PHONE,
    SCREENSHOTS,
    SMALL_PHONE,
    SMALL_TV,
    TV,
    assert_accessible,
    settle,
    shoot,
)
from tests.browser.test_report import load_as_a_set
from tests.colleagues import new_host
from tests.hall import FIVE, crowd
from tests.media import saved, upload
from tests.services.gateway.test_seasons import new_season
from tests.site import ok
from tests.venue import PASSWORD
from vampir_common.contracts.room import commands as room
from vampir_defence.siege.contracts.commands import NextWave
from vampir_quiz.contracts import commands, questions
from vampir_quiz.kinds import KINDS
from vampir_werewolf.contracts.commands import ClosePhase

LAPTOP = (1280, 900)
PARTY = [
    questions.ChoiceQuestion(
        question="Şirket hangi şehirde kuruldu?",
        options=["İzmir", "Bursa", "Eskişehir", "Adana"],
        correct=[1],
    ),
    questions.TrueFalseQuestion(question="$2^{10} > 10^3$ doğru mu?", truth=True),
    questions.SelectAllQuestion(
        question="Hangileri ofis kedimizin adıdır?",
        options=["Tarçın", "Bulut", "Müdür", "Zeytin"],
        correct=[1, 3],
    ),
    questions.OrderingQuestion(
        question="Eskiden yeniye sırala", options=["Faks", "E-posta", "Sohbet"], correct=[1, 2, 3]
    ),
    questions.TypedQuestion(question="Muhasebede kaç kupa var?", accepted=["56"]),
    questions.EstimateQuestion(question="Günde kaç bardak çay içiyoruz?", target=150, unit="bardak"),
    questions.PollQuestion(
        question="Seneye nereye gidelim?", options=["Kapadokya", "Bodrum", "Evde kalalım"]
    ),
    questions.RatingQuestion(question="Bu akşam nasıldı?", low="Eh işte", high="Harika"),
    questions.CloudQuestion(question="Bu yılı tek kelimeyle anlat", words=2),
]
TEAMS = [
    "Bilgi Küpleri",
    "Çaycılar",
    "Son Dakikacılar",
    "Şampiyonlar Ligi Yedek 2",
    "Işıklar",
    "Kafadan Atanlar",
]
TEAMS += ["Gece Kuşları", "Ada Vapuru", "Üç Silahşorlar", "Zeytin Dalı", "Meraklılar", "Köşe Masa"]


async def whole(page, name, *sizes):
    for width, height in sizes:
        await page.set_viewport_size({"width": width, "height": height})
        await settle(page)
        await page.screenshot(path=SCREENSHOTS / f"{name}-{width}.png", full_page=True)
        assert await page.evaluate("document.documentElement.scrollWidth") <= width


async def play_villages_and_a_siege(hall):
    for command in (room.Rematch(), room.ChooseGame(game="villages"), room.Start()):
        await hall.order(command)
    while hall.phase["name"] != "discussion":
        await hall.desk.do(ClosePhase())
        await hall.desk.do(ClosePhase(extra=True))
    for command in (room.EndEarly(), room.Rematch(), room.ChooseGame(game="defence"), room.Start()):
        await hall.order(command)
    for command in (NextWave(), room.EndEarly()):
        await hall.order(command)
    await hall.desk.until(lambda view: view["phase"]["name"] == "final")


async def brand(venue, hall):
    logo = Image.new("RGBA", (420, 140))
    ImageDraw.Draw(logo).ellipse((10, 10, 130, 130), fill="#0b7a75")
    ImageDraw.Draw(logo).text((150, 25), "Poyraz", fill="#123", font_size=80)
    picture = await upload(venue.host, saved(logo))
    branding = {"title": "Poyraz Yazılım Yılbaşı Gecesi", "logo": picture, "colour": "#0b7a75"}
    plan = ok(await venue.host.http.get("show-template"))["plan"]
    plan |= {"name": "Poyraz", "branding": branding, "items": plan["items"][:1]}
    ok(await venue.host.http.put("shows/poyraz", json={"plan": plan}))
    await hall.order(room.Rematch())
    ok(await venue.host.http.post("shows/poyraz/apply", json={"room": hall.card.id}))


async def test_report(venue, hall, devices):
    chance, names = Random(3), [*crowd(35), "=1+1"]
    await hall.make_groups({table: names[place::5] for place, table in enumerate(TEAMS[:5])})
    city = Image.radial_gradient("L").resize((600, 400)).convert("RGB")
    asked = [one.model_dump() | {"seconds": 240} for one in PARTY]
    asked[0]["picture"] = await upload(venue.host, saved(city))
    await load_as_a_set(hall, "Bizi tanıyor musun?", asked)
    await hall.order(room.Start())
    for number, question in enumerate(PARTY, start=1):
        await quiz_hall.advance_to(hall, "question")
        guesses = {name: KINDS[question.kind].guess(hall.desk.view["asked"], chance) for name in names[2:]}
        await asyncio.gather(
            *(hall.act(name, commands.AnswerWith(value=one)) for name, one in guesses.items())
        )
        await quiz_hall.advance_to(hall, "answer")
        if question.kind == "cloud":
            await hall.order(commands.ApproveTexts(round=number, texts=sorted({*chain(*guesses.values())})))
    await quiz_hall.advance_to(hall, "final")
    for command in (room.Rematch(), room.ChooseGame(game="vampir"), room.SetWeight(weight=1.5)):
        await hall.order(command)
    await hall.start(dict(zip(TEAMS, FIVE.values(), strict=False)))
    await hall.close_phase()
    await hall.order(room.RemoveSeat(seat=hall.seat(TEAMS[0])))
    await play_villages_and_a_siege(hall)
    await hall.order(room.GiveBonus(id="b", to=hall.seat(TEAMS[1]), points=25, reason="En iyi kostüm"))

    address = f"{venue.origin}/report/{hall.card.id}"
    page = await devices.open(address, LAPTOP, host=hall.host, locale="de-DE")
    await page.get_by_role("article").wait_for()
    await whole(page, "report-de", SMALL_PHONE)
    await brand(venue, hall)
    page = await devices.open(address, LAPTOP, host=hall.host)
    await page.get_by_role("article").wait_for()
    await assert_accessible(page)
    await whole(page, "report-tr", PHONE, LAPTOP)
    await page.pdf(path=SCREENSHOTS / "report.pdf", prefer_css_page_size=True)
    async with page.expect_download() as download:
        await page.get_by_role("button", name="Excel").click()
    await (await download.value).save_as(SCREENSHOTS / "report.xlsx")


async def test_season(venue, devices, unique):
    chance = Random(5)
    async with AsyncExitStack() as stack:
        halls = [await stack.enter_async_context(venue.hall()) for _ in range(4)]
        season, hall = await new_season(venue.host, *halls[:-1], name="Salı Ligi, Güz"), halls[-1]
        for week, one in enumerate(halls):
            teams = [
                name.upper() if week == 1 and len(name) < 9 else name for name in chance.sample(TEAMS, 10)
            ]
            await one.join(*teams)
            for name in teams:
                await one.order(
                    room.GiveBonus(id=one.member(name), to=one.member(name), points=chance.randint(20, 90))
                )

        desk = await devices.desk(hall)
        await desk.get_by_role("tab").last.click()
        await desk.get_by_role("button", name="Ekle: Salı Ligi, Güz").click()
        await desk.get_by_role("button", name="Aynı isimleri").scroll_into_view_if_needed()
        await shoot(desk, "season-desk")

        page = await devices.open(f"{venue.origin}/seasons", host=venue.host)
        await page.get_by_role("button", name="Yeni sezon").click()
        await page.get_by_role("switch").click()
        await shoot(page, "season-new")
        await page.go_back()
        await page.get_by_role("link", name="Salı Ligi, Güz").click()
        await page.get_by_role("link", name="eşleştir").click()
        await page.get_by_role("button", name="Aynı").first.wait_for()
        await assert_accessible(page)
        await shoot(page, "season-matching", PHONE, LAPTOP)
        await page.get_by_role("button", name="Hepsini").dblclick()
        await expect(page.get_by_role("button", name="Hepsini")).to_have_count(0)
        await page.get_by_role("button", name="Çaycılar").click()
        await shoot(page, "season-regular")
        await page.keyboard.press("Escape")
        ok(await venue.host.http.put(season, json={"name": "Salı Ligi, Güz", "best": 3}))
        await page.get_by_role("link", name="Paylaş").click()
        await page.get_by_role("button", name="Bağlantı oluştur").click()
        link = await page.get_by_role("textbox").input_value()
        await shoot(page, "season-sharing")

        german = await devices.open(f"{venue.origin}/{season}", SMALL_PHONE, host=venue.host, locale="de-DE")
        await german.get_by_role("table").wait_for()
        await shoot(german, "season-table-de", SMALL_PHONE, LAPTOP)
        await german.get_by_role("link", name="Abende").click()
        await whole(german, "season-evenings-de", SMALL_PHONE)
        shared = await devices.open(link)
        await shared.get_by_role("table").wait_for()
        await assert_accessible(shared)
        await shoot(shared, "season-shared")

        tv = await devices.tv(hall, TV)
        await desk.get_by_role("button", name="Sezon tablosunu göster").click()
        await tv.get_by_role("table").wait_for()
        await shoot(tv, "season-tv", TV, (1024, 768))

        await hall.join(*crowd(14))
        for name in crowd(14):
            await hall.order(room.GiveBonus(id=hall.member(name), to=hall.member(name), points=5))
        longest = "Donnerstagsliga der Wirtschaftsprüfungsgesellschaft, Winter"
        ok(await venue.host.http.put(season, json={"name": longest, "best": 3}))
        german = await devices.tv(hall, locale="de-DE")
        await german.get_by_text("1/4").wait_for()
        await shoot(german, "season-tv-de", SMALL_TV)

        await new_host(venue, f"Ayşe {unique[:4]}")
        phone = await devices.phone_of(hall, teams[0])
        await phone.locator(".phone-bar > button").last.click()
        await phone.get_by_role("button", name="Hesabımı kullan").click()
        await phone.locator("[autocomplete=username]").fill(f"Ayşe {unique[:4]}")
        await phone.locator("[type=password]").fill(PASSWORD)
        await shoot(phone, "season-phone-sign-in")
        await phone.get_by_role("button", name="Giriş yap").click()
        await phone.get_by_text("hesabınla tanınıyorsun").wait_for()
        await shoot(phone, "season-phone-known")
        await phone.keyboard.press("Escape")
        await shoot(phone, "season-phone-told", SMALL_PHONE)
