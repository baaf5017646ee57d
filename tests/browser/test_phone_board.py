"""A living room with no TV, a first night with no attack, and an evening of two games."""

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import assert_accessible
from tests.browser.screens.cards import set_customs
from tests.browser.screens.phone import Phone
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands


async def test_a_phone_shows_the_public_board_from_the_lobby_to_the_standings(hall, devices):
    await set_customs(hall, board_on_phones=True)
    await hall.join(*FIVE)
    phone = Phone(await devices.phone_of(hall, "Gül"))
    await expect(phone.page.get_by_role("img", name="Odanın QR kodu")).to_be_visible()
    await phone.shows("5 kişi geldi")
    await hall.order(room.ShowPrimer(shown=True))
    await expect(phone.sheet).to_contain_text("Nasıl oynanır?")
    await phone.button("Kapat").click()

    await hall.start(FIVE)
    await hall.close_phase()
    await hall.night({"Mehmet": "Ali"})
    await hall.close_phase()
    await hall.order(commands.Reveal(seat=hall.seat("Ali")))
    await expect(phone.houses).to_have_text(["Can", "Fatma", "Gül", "Mehmet", "Ali Köylü · Öldü"])

    await hall.order(commands.OpenPoll())
    await hall.pick("Can", "Mehmet")
    await expect(phone.hint).to_contain_text("Pano'dan")
    await phone.button("Pano").click()
    ranking = phone.board.get_by_role("list", name="Köyün şüphelileri")
    await expect(ranking).to_have_text("1 Mehmet 1")
    await hall.close_phase()
    await phone.shows("Söz meydanda")
    await expect(ranking).to_have_text("1 Mehmet 1")

    await hall.order(commands.Nominate(seat=hall.seat("Mehmet")))
    await hall.vote({"Fatma": "hang"})
    await phone.vote("Asılsın")
    await expect(phone.ballots).to_have_text(
        ["Asılsın 2 Fatma, Gül", "Asılmasın 0", "Çekimser 0", "Bekleniyor 1 Can"]
    )
    await assert_accessible(phone.page)
    await hall.close_phase()
    await hall.close_phase()
    table = phone.page.get_by_role("region", name="Puan tablosu").get_by_role("listitem")
    await expect(table).to_have_text(
        [
            "1 Fatma Başarı 100 1",
            "1 Gül (sen) Başarı 100 1",
            "3 Ali Başarı 70 1",
            "3 Can Başarı 70 1",
            "5 Mehmet Başarı 0 0",
        ]
    )
    await expect(phone.houses.filter(has_text="Mehmet")).to_have_text("Mehmet Vampir · Öldü")
    await assert_accessible(phone.page)
    await hall.order(room.ShowScoreboard(shown=True))
    await expect(phone.sheet).to_contain_text("Gül (sen)")
    await hall.order(room.ShowNames(ids=[hall.member("Fatma")], shown=False))
    await expect(phone.page.locator("body")).not_to_contain_text("Fatma")


async def test_on_a_night_of_truce_a_vampires_phone_and_board_look_like_a_seers(hall, devices):
    await set_customs(hall, board_on_phones=True)
    await hall.start(FIVE, truce=True)
    await hall.close_phase()
    vampire, seer = [Phone(await devices.phone_of(hall, name)) for name in ("Mehmet", "Gül")]
    looks = []
    for phone in (vampire, seer):
        await expect(phone.headline).to_have_text("Ateşkes gecesi")
        boxes = [await one.bounding_box() for one in await phone.page.get_by_role("button").all()]
        hint = await phone.hint.inner_text()
        await phone.button("Pano").click()
        looks.append((boxes, hint, await phone.board.inner_text()))
        await phone.button("Kapat").click()
    assert looks[0] == looks[1]
    assert "Sence kim vampir?" in await vampire.night_task()

    tv = await devices.tv(hall)
    await expect(tv.get_by_role("heading", level=1)).to_have_text("Ateşkes gecesi")
    await hall.close_phase()
    await vampire.shows("Ateşkes bitti")
    await expect(tv.get_by_role("main")).to_contain_text("Ateşkes bitti")


async def test_the_final_keeps_a_quizs_thousands_apart_from_a_win(hall, devices):
    await quiz_hall.play_three(hall)
    for command in (room.Rematch(), room.ChooseGame(game="vampir")):
        await hall.order(command)
    await hall.play_five()
    phone = Phone(await devices.phone_of(hall, "Ali", locale="en-GB"))
    points = phone.page.get_by_role("region", name="Your points after 2 games").get_by_role("listitem")
    await expect(points).to_have_text(["100 Quiz", "70 Vampir", "170 Overall"])
