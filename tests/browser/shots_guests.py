"""A guest's phone on a real evening: borrowed, seated by a card, dead, and standing in for the TV."""

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, TV, shoot
from tests.browser.screens.cards import rescue_code, set_customs, table_card
from tests.browser.shots_phone import LONG, LONG_GROUP
from tests.hall import FIVE, crowd
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

pytestmark = pytest.mark.parametrize("locale", ["tr-TR", "en-GB"])


class Camera:
    def __init__(self, page, locale, sizes=(PHONE, SMALL_PHONE)):
        self.page, self._language, self._sizes = page, locale[:2], sizes

    async def snap(self, name, selector):
        await expect(self.page.locator(selector).first).to_be_visible()
        await shoot(self.page, f"guests-{self._language}-{name}", *self._sizes)

    async def tap(self, selector):
        await self.page.locator(selector).first.click()


async def test_a_borrowed_phone(hall, devices, locale):
    await hall.start(FIVE | {LONG: "villager"}, truce=True)
    await hall.close_phase()
    old = Camera(await devices.phone_of(hall, LONG, locale=locale), locale)
    lent = Camera(await devices.phone_of(hall, "Gül", locale=locale), locale)
    await lent.snap("truce", ".phone-chooser")
    await lent.page.goto(f"{hall.card.join_url}#rescue=spent")
    await lent.snap("rescue-refused", ".door-word")
    await lent.page.goto(await rescue_code(hall, LONG))
    await lent.snap("curtain", f"button:has-text('{LONG}')")
    await lent.tap(f"button:has-text('{LONG}')")
    await lent.snap("shared", ".phone-chooser")
    await old.snap("replaced", ".door-word")
    tv = Camera(await devices.tv(hall, locale=locale), locale, (TV, SMALL_TV))
    await tv.snap("tv-truce", ".stage-headline")
    await hall.close_phase()
    await tv.snap("tv-truce-over", ".stage-moment")
    await lent.snap("truce-over", ".phone-scene")
    await hall.host.http.delete(f"rooms/{hall.card.id}")
    await lent.snap("erased", ".door-word")


async def test_tables(hall, devices, locale):
    names = iter(crowd(20))
    sizes = {LONG_GROUP: 4, "Satış": 4, "İK": 2, "Hukuk": 1}
    await hall.make_groups({table: [next(names) for _ in range(size)] for table, size in sizes.items()})
    await set_customs(hall, group_cap=4, approve_names=True, board_on_phones=True)
    phone = Camera(await devices.open(table_card(hall, "Satış"), locale=locale), locale)
    await phone.page.get_by_role("textbox").fill(LONG)
    await phone.page.keyboard.press("Enter")
    await phone.snap("table-full", ".guest > .phone-bands p")
    await phone.tap(".phone-group-tools > :last-child")
    await phone.snap("tables-board", ".phone-gathering")
    await hall.start(dict(zip(sizes, ("vampire", "seer", "villager", "villager"), strict=True)))
    await phone.page.goto(table_card(hall, "İK"))
    await phone.snap("table-later", ".phone-board")


@pytest.mark.parametrize("size", [12, 200])
async def test_the_dead(hall, devices, locale, size):
    names = [LONG, *crowd(size - 1)]
    vampires, dead = names[-3:], names[:6]
    await hall.start(dict.fromkeys(names, "villager") | dict.fromkeys(vampires, "vampire"))
    for _ in range(3):
        await hall.close_phase()
    phone = Camera(await devices.phone_of(hall, LONG, locale=locale), locale)
    for name in dead[: 4 if size == 12 else 6]:
        await hall.order(room.RemoveSeat(seat=hall.seat(name)))
    await phone.snap(f"dead-{size}", ".phone-seance")
    for count, name in enumerate(dead[:4] if size == 12 else dead):
        seats = [hall.seat(one) for one in [*vampires[: 2 - count % 2], names[7]]]
        assert await hall.act(name, commands.Suspect(seats=seats)) is None
    await phone.tap(".phone-seance button")
    await phone.snap(f"suspects-{size}", ".phone-guesses")
    await hall.order(room.RemoveSeat(seat=hall.seat(vampires[0])))
    await phone.snap(f"settled-{size}", ".phone-guess-settled")
    await phone.page.keyboard.press("Escape")
    await hall.order(commands.Nominate(seat=hall.seat(names[8])))
    await phone.snap(f"guessed-{size}", ".phone-fate")
    await hall.order(room.EndEarly())
    await phone.snap(f"oracles-{size}", ".phone-ranks")
    tv = Camera(await devices.tv(hall, locale=locale), locale, (TV, SMALL_TV, (1024, 768)))
    await expect(tv.page.locator(".stage-final")).to_be_visible()
    await tv.page.keyboard.press("ArrowRight")
    await tv.snap(f"tv-oracles-{size}", ".stage-oracles")


async def test_a_living_room(hall, devices, locale):
    await set_customs(hall, board_on_phones=True)
    await quiz_hall.play_three(hall)
    for command in (room.Rematch(), room.ChooseGame(game="vampir")):
        await hall.order(command)
    await hall.join("Mehmet", "Fatma", LONG, "Ece")
    phone = Camera(await devices.phone_of(hall, "Gül", locale=locale), locale)
    await phone.snap("board-lobby", ".phone-ranks")
    await hall.order(room.ShowPrimer(shown=True))
    await phone.snap("board-primer", ".phone-lesson")
    await hall.start(FIVE | {LONG: "villager", "Ece": "villager"})
    await phone.snap("board-intro", ".phone-board")
    await hall.close_phase()
    await phone.snap("board-night", ".phone-board-button")
    await hall.night({"Mehmet": "Ali"})
    await hall.close_phase()
    await hall.order(commands.Reveal(seat=hall.seat("Ali")))
    await hall.order(commands.OpenPoll())
    for voter, suspect in {"Can": "Mehmet", "Ece": "Mehmet", "Mehmet": LONG}.items():
        await hall.pick(voter, suspect)
    await phone.tap(".phone-board-button")
    await phone.snap("board-poll", ".phone-ranks")
    await hall.close_phase()
    await phone.snap("board-discussion", ".phone-board-panel")
    await hall.order(commands.Nominate(seat=hall.seat("Mehmet")))
    await hall.vote({"Can": "hang", "Gül": "hang", LONG: "spare"})
    await phone.snap("board-vote", ".phone-ballots")
    await hall.close_phase()
    await phone.snap("board-verdict", ".phone-stamp")
    await hall.close_phase()
    await phone.snap("board-final", ".phone-ranks")
    await set_customs(hall)
    await phone.snap("final-two-games", ".phone-tally")


async def test_a_box_of_any_size(hall, devices, locale):
    """As the desk embeds it."""
    await hall.start(FIVE)
    await hall.close_phase()
    page = await devices.phone_of(hall, "Gül", SMALL_TV, locale=locale)
    phone = Camera(page, locale, (SMALL_TV,))
    await page.locator(".guest").evaluate("(box) => { box.style.inset = '150px 480px'; }")
    await phone.snap("boxed-night", ".phone-chooser")
    await page.locator(".phone-hold").focus()
    await page.keyboard.down("Space")
    await phone.snap("boxed-role", ".phone-role")
