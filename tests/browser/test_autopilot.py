from contextlib import aclosing

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens import friends
from tests.hall import Hall
from tests.venue import PASSWORD
from vampir_common.contracts.http import RoomCard
from vampir_werewolf.contracts.commands import Configure
from vampir_werewolf.contracts.terms import Durations, Setup

LISTEN = """() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [{ lang: "tr-TR", localService: true }];
    speechSynthesis.speak = ({ text }) => text && said.push(text);
}"""


async def simplify(venue, code):
    """A plain deck. What nobody can hurry passes at once, and the rest waits for the players."""
    host = await venue.client()
    await host.sign_in(friends.FRIENDS[0], PASSWORD)
    card = RoomCard.model_validate((await host.http.get(f"codes/{code}")).json())
    async with aclosing(Hall(host, card)) as hall:
        await hall.desk.until(bool)
        seconds = dict.fromkeys(Durations.model_fields, 600) | {"night": 1, "morning": 1, "verdict": 1}
        await hall.order(
            Configure(
                setup=Setup(
                    deck={"vampire": 1, "seer": 1, "villager": 3},
                    rules=hall.desk.view["plan"]["setup"]["rules"],
                    durations=seconds,
                )
            )
        )


async def test_five_friends_play_from_the_printed_link_to_a_second_game(new_venue, devices):
    desk = await friends.found(devices, new_venue)
    await friends.take_a_seat(desk)
    phones = await friends.gather(devices, desk)
    await simplify(new_venue, desk.code)
    await desk.tap("Oyunu Başlat")

    roles = {name: await phone.role() for name, phone in phones.items()}
    [vampire] = [name for name, role in roles.items() if role == "Vampir"]
    accused = phones[vampire]
    first, second, *_ = village = [phone for phone in phones.values() if phone is not accused]
    for phone in (first, second):
        await phone.page.evaluate(LISTEN)
    await first.button("Oda").click()
    await first.page.get_by_role("switch", name="Anlatıcı sesli okusun").click()
    await first.button("Kapat").click()
    for phone in phones.values():
        await phone.button("Hazırım").click()

    await first.button("Oylamaya hazırım").click()
    await second.shows("1/5 hazır")
    await first.button("Mola ver").click()
    await second.shows("mola istedi")
    await assert_accessible(second.page)
    await second.button("Devam").click()
    for phone in (*village[1:], accused):
        await phone.button("Oylamaya hazırım").click()

    for phone in village:
        await phone.pick(vampire)
    await accused.button("Pas").click()
    await expect(second.headline).to_have_text("Söz savunmada")
    await first.page.wait_for_function(
        "(line) => said.at(-1)?.startsWith(line)", arg=f"{vampire} kendini savunuyor."
    )
    await accused.button("Sözüm bitti").click()
    for phone in village:
        await phone.scene.locator("[aria-pressed]", has_text="Asılsın").click()
    await expect(accused.headline).to_have_text("Son sözlerini söyle")
    await accused.button("Sözüm bitti").click()
    await second.shows("Kazandın")
    assert await second.page.evaluate("said") == []

    await desk.page.reload()
    await desk.tap("Yeniden oyna")
    for phone in phones.values():
        await expect(phone.headline).to_have_text("Rolün geldi")
