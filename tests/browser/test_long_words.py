"""The main screens at their smallest, in the pseudo-language of long words."""

from tests import quiz_hall
from tests.browser.devices import SMALL_PHONE, SMALL_TV
from tests.browser.screens.legibility import spilling
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

PSEUDO = "en-XA"

WORDS = "document.body.innerText.replace(/\\d/g, '')"
"""Without digits, so that a running clock is no change."""
LOADED = "!document.querySelector('.lazy')"


class Screens:
    """A phone, the host's screen and a TV, and what has not fitted on them so far."""

    def __init__(self, pages):
        self.pages, self.spills = pages, {}
        self._seen = dict.fromkeys(pages, "")

    @classmethod
    async def open(cls, hall, devices):
        pages = {
            "phone": await devices.phone_of(hall, "Gül", SMALL_PHONE),
            "host": await devices.desk(hall, SMALL_PHONE),
            "tv": await devices.tv(hall, SMALL_TV),
        }
        for page in pages.values():
            await page.goto(f"{page.url.split('?')[0]}?lang={PSEUDO}", wait_until="networkidle")
        return cls(pages)

    async def check(self, step, *names):
        """Waits for each screen, or for those named, to say something new."""
        for name in names or self.pages:
            page = self.pages[name]
            await page.wait_for_function(f"(seen) => {WORDS} !== seen && {LOADED}", arg=self._seen[name])
            for spill in await spilling(page):
                self.spills.setdefault(spill, f"{name}, {step}")
            self._seen[name] = await page.evaluate(WORDS)

    async def check_tabs(self, game):
        tabs = await self.pages["host"].get_by_role("tab").all()
        for number, tab in reversed(list(enumerate(tabs))):
            await tab.click()
            await self.check(f"{game} tab {number}", "host")


async def test_long_words_fit_the_screens_of_both_games(hall, devices):
    await hall.deal(FIVE)
    screens = await Screens.open(hall, devices)
    await screens.check("lobby")
    await screens.check_tabs("werewolf")
    await hall.order(room.Start())
    for phase in ("intro", "night", "morning"):
        await screens.check(phase)
        await hall.close_phase()
    await screens.check("discussion")
    await hall.order(commands.Nominate(seat=hall.seat("Mehmet")))
    await screens.check("vote")
    await hall.vote({"Fatma": "hang"})
    await hall.close_phase()
    await hall.order(room.Pause(paused=True))  # A verdict's clock is short.
    await screens.check("verdict")
    await hall.order(room.Pause(paused=False))
    await hall.close_phase()
    await screens.check("final")

    await hall.order(room.Rematch())
    await quiz_hall.load(hall)
    await screens.check("quiz lobby")
    await screens.check_tabs("quiz")
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await screens.check("question")
    await quiz_hall.answer(hall, {"Gül": "Cypress"})
    for phase, changing in {"answer": (), "board": ("host", "tv"), "final": ()}.items():
        await quiz_hall.advance_to(hall, phase)
        await screens.check(f"quiz {phase}", *changing)
    assert screens.spills == {}
