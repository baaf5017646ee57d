"""The kinds of question that take more than one tap, on a phone and at the desk."""

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.kinds import PARTY
from tests.browser.screens.quiz import QuizPhone
from tests.browser.screens.sets import open_sets, press, write
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts.commands import Advance

BY_KIND = {question.kind: question for question in reversed(PARTY)}


async def test_a_guest_answers_each_way_and_the_host_approves_what_was_written(hall, devices):
    kinds = ("choice", "select_all", "ordering", "typed", "estimate", "rating", "cloud")
    await quiz_hall.load(hall, [BY_KIND[kind] for kind in kinds], speed=False, streak=False)
    await hall.join("Ali")
    await hall.order(room.Start())
    phone = QuizPhone(await devices.phone_of(hall, "Ali", SMALL_PHONE))
    page, desk, tv = phone.page, await devices.desk(hall), await devices.tv(hall)

    async def tap(*options):
        await quiz_hall.advance_to(hall, "question")
        for option in options:
            await phone.option(option).click()

    async def send(headline):
        await press(page, "Gönder")
        await expect(phone.headline).to_have_text(headline)

    await tap()
    await expect(tv.locator("h1 .katex")).to_have_count(3)
    await hall.order(Advance())

    await tap("Sinop", "Eskişehir", "Hatay", "Eskişehir")
    await send("Kısmen doğru")

    await tap("Ayasofya", "Ayasofya")
    for option in BY_KIND["ordering"].options:
        await phone.option(option).press("Space")
    await assert_accessible(page)
    await send("Doğru!")

    await tap()
    await write(page, {"Senin cevabın": "Kapodokya"})
    await page.keyboard.press("Enter")
    await expect(phone.headline).to_have_text("Bu sefer olmadı")
    await press(desk, "Kapodokya")
    await expect(phone.headline).to_have_text("Doğru!")

    await tap()
    await write(page, {"Tahminin": "1.250,5"})
    await expect(page.get_by_text("Şöyle okundu: 1250,5 bardak")).to_be_visible()
    await write(page, {"Tahminin": "0"})
    await send("Bu sefer olmadı")

    await tap()
    await press(page, "10 üzerinden 8")
    await send("Sesin duyuldu")

    await tap()
    await write(page, {"1. kelime": "<b>$x$</b>", "3. kelime": "kaba"})
    await send("Sesin duyuldu")
    await press(desk, "Ele: kaba")
    await press(desk, "Bekleyenleri onayla (1)")
    await expect(tv.locator(".quiz-cloud li")).to_have_text(["<b>$x$</b>"])
    await assert_accessible(desk)


async def test_a_card_keeps_what_was_typed_through_changes_of_kind(devices, venue, unique):
    page = await open_sets(devices, venue, size=SMALL_PHONE)
    await press(page, "Yeni set yaz")
    await write(page, {"Setin adı": unique, "Soru": "Kaç?", "Cevap 1": "Az"})
    kind = page.get_by_label("Tür", exact=True)
    await kind.select_option("estimate")
    await write(page, {"Doğru sayı": "çok"})
    await press(page, "Kaydet")
    await expect(page.get_by_label("Doğru sayı")).to_be_focused()
    await write(page, {"Doğru sayı": "1.250,5"})
    await kind.select_option("poll")
    await expect(page.get_by_label("Cevap 1", exact=True)).to_have_value("Az")
    await kind.select_option("estimate")
    async with page.expect_response(lambda response: response.request.method == "PUT") as saving:
        await press(page, "Kaydet")
    (question,) = (await (await saving.value).json())["questions"]
    assert (question["kind"], question["target"], question["margin"]) == ("estimate", 1250.5, None)
