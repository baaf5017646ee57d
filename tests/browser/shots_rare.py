"""Turns that most games never take, each on the TV, the desk and a phone at once."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, shoot
from tests.browser.screens.story import StoryStage, beats_of, story_of
from tests.browser.shots_story import AT_REST, picture
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

CAST = FIVE | {"Volkan": "vampire", "Ece": "hunter", "Umut": "jester", "Hatice": "cursed", "Nur": "villager"}
TABLES = {
    "Kule": ["Ali", "Can"],
    "Han": ["Ece"],
    "Çeşme": ["Gül", "Nur"],
    "Köprü": ["Umut"],
    "Masa 5": ["Efe"],
}


class Cameras:
    def __init__(self, locale, pages):
        self.language, self.pages = locale[:2], pages

    @classmethod
    async def on(cls, hall, devices, guest, locale):
        pages = {
            "stage": await devices.tv(hall, locale=locale),
            "desk": await devices.desk(hall, locale=locale),
            "phone": await devices.phone_of(hall, guest, SMALL_PHONE, locale=locale),
        }
        return cls(locale, pages)

    async def __call__(self, what):
        for screen, page in self.pages.items():
            await expect(page.get_by_role("heading").first).to_be_visible()
            await page.wait_for_timeout(200)
            await shoot(page, f"rare-{screen}-{self.language}-{what}")


@pytest.mark.parametrize("locale", ["tr-TR", "en-GB"])
async def test_a_stormy_game(hall, devices, locale):
    await hall.deal(CAST, reveal="always")
    shot = await Cameras.on(hall, devices, "Umut", locale)
    await shot("01-lobby")
    await hall.order(room.Start())
    await shot("02-intro")
    await hall.close_phase()
    await hall.pick("Mehmet", "Ece")
    await hall.pick("Volkan", "Ali")
    await hall.begin_extra_time()
    await shot("03-extra-time")
    await hall.night({"Volkan": "Ece"})
    await hall.close_phase()
    await hall.pick("Ece", "Can")
    await shot("04-shot")
    await hall.close_phase()
    await shot("05-after-shot")
    await hall.order(commands.OpenPoll())
    await hall.pick("Gül", "Umut")
    await shot("06-poll")
    await hall.close_phase()
    await hall.trial("Ali", {"Gül": "hang", "Nur": "spare"})
    await hall.close_phase()
    await hall.close_phase()
    await shot("07-three-ties")
    await hall.order(commands.CancelVote())
    await shot("08-cancelled")
    await hall.trial("Umut", {"Gül": "hang", "Nur": "hang"})
    await shot("09-jester-hanged")
    await hall.close_phase()
    await hall.night({"Mehmet": "Hatice"})
    cursed = await devices.phone_of(hall, "Hatice", SMALL_PHONE, locale=locale)
    for hold, name in enumerate(("note", "card")):
        await cursed.locator(".holdable").nth(hold).focus()
        await cursed.keyboard.down("Space")
        await shoot(cursed, f"rare-phone-{locale[:2]}-10-turned-{name}")
        await cursed.keyboard.up("Space")
    await hall.order(room.RemoveSeat(seat=hall.seat("Nur")))
    await hall.until_phase("final")
    await expect(shot.pages["stage"].get_by_role("heading", name="Nur")).to_be_visible()
    await shot.pages["stage"].keyboard.press("Escape")
    await shot("11-vampires-win")
    ending = (await story_of(hall))["cuts"]["full"]["ending"]
    if locale == "tr-TR":
        await picture(hall, StoryStage(shot.pages["stage"]), ending + AT_REST, "ending-vampires")
    await hall.order(room.Rematch())
    await hall.order(commands.Deal())
    await hall.order(room.Start())
    await hall.order(room.EndEarly())
    await shot("12-second-game-ended-early")


async def test_a_table_that_comes_late(hall, devices):
    await hall.make_groups(TABLES)
    await hall.start(dict.fromkeys(TABLES, "villager") | {"Kule": "vampire", "Çeşme": "seer"})
    await hall.close_phase()
    await hall.night({"Ali": "Han", "Gül": "Kule"})
    await hall.close_phase()
    await hall.join("Zeynep")
    await hall.order(commands.Nominate(seat=hall.seat("Köprü")))
    await hall.vote({"Ali": "hang", "Gül": "hang"})
    shot = await Cameras.on(hall, devices, "Zeynep", "tr-TR")
    await shot("20-late")
    await hall.order(commands.AddGroup(name="Kervan", role="doctor", members=[hall.member("Zeynep")]))
    await shot("21-new-group")
    await hall.close_phase()
    await shot("22-group-hanged")
    await hall.close_phase()
    await shot("23-group-night")
    await hall.order(room.EndEarly())
    story, stage = await story_of(hall), StoryStage(shot.pages["stage"])
    for number, beat in enumerate(beats_of(story), 1):
        await picture(hall, stage, beat["start"] + AT_REST, f"groups-{number}")
    await picture(hall, stage, story["cuts"]["full"]["ending"] + AT_REST, "ending-early")
