"""A company's party of 180, from an empty list of shows to the report: every TV screen, also as the back row
sees it. Nothing but the desk's one button moves the evening on."""

import asyncio
from contextlib import aclosing
from random import Random

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.devices import PHONE, SCREENSHOTS, TV, shoot
from tests.browser.screens.party import SHOW, TABLES, prepare_the_show, write_the_quiz
from tests.browser.screens.sets import open_sets, press
from tests.browser.screens.shows import LAPTOP, hall_behind, open_shows
from tests.hall import crowd
from tests.registry import GAMES
from vampir_common.contracts.room import commands as room

GUESTS, DAWDLERS, SEED = 180, 6, 1
QUARTER, ON_A_SHEET = (480, 270), (3, 3)


class Party:
    def __init__(self, hall, desk, tv):
        self.hall, self.desk, self.tv = hall, desk, tv
        self.shots, self._chance = {}, Random(SEED)

    async def shoot(self, name):
        """Each screen once."""
        if name not in self.shots:
            self.shots[name] = stem = f"party-tv-{len(self.shots):02}-{name}"
            await self.tv.wait_for_timeout(700)  # Numbers count up.
            await self.tv.wait_for_function("() => [...document.images].every((one) => one.complete)")
            await shoot(self.tv, stem)

    async def press(self):
        """The one button, held if it wants holding."""
        view, button = self.hall.desk.view, self.desk.locator(".desk-bar .primary")
        before = _place(view)
        await button.hover()
        await self.desk.mouse.down()
        if not await button.and_(self.desk.locator(".holdable")).count():
            await self.desk.mouse.up()
        if view["phase"]["name"] == "discussion":
            await self.desk.get_by_role("dialog").get_by_role("button", name=self._suspect()).first.click()
        await self.hall.desk.until(lambda view: _place(view) != before)
        await self.desk.mouse.up()

    async def play(self):
        """From a game's lobby to its final."""
        hall, game = self.hall, self.hall.desk.view["room"]["game"]
        await self.shoot(f"{game}-lobby")
        await self.press()
        while (phase := dict(hall.phase))["name"] != "final":
            await asyncio.gather(*(self._act(game, name, phase) for name in [*hall.phones][DAWDLERS:]))
            if hall.phase["id"] == phase["id"]:
                await self.shoot(f"{game}-{phase['round'] if game == 'quiz' else ''}{phase['name']}")
            if hall.phase["id"] == phase["id"]:
                await self.press()
        await self.shoot(f"{game}-final")

    async def _act(self, game, name, phase):
        page = self.hall.phones[name]
        view = await page.until(lambda view: view["phase"]["id"] >= phase["id"])
        if command := GAMES[game].bots().move(view, self._chance, SEED):
            await page.do(command)

    def _suspect(self):
        """The hall is right two times in three, so that the game is no long one."""
        views, houses = [page.view for page in self.hall.phones.values()], self.hall.desk.view["houses"]
        living = [view for view in views if houses[view["me"]["seat"]["id"]]["alive"]]
        guilty = [view for view in living if "pack" in view]
        return self._chance.choice(guilty if self._chance.random() < 2 / 3 and guilty else living)["me"][
            "seat"
        ]["name"]

    def as_the_back_row_sees_it(self):
        (width, height), (across, down) = QUARTER, ON_A_SHEET
        stems = list(self.shots.values())
        for number, first in enumerate(range(0, len(stems), across * down), 1):
            sheet = Image.new("RGB", (across * (width + 8), down * (height + 8)), "grey")
            for place, stem in enumerate(stems[first : first + across * down]):
                small = Image.open(SCREENSHOTS / f"{stem}-{TV[0]}x{TV[1]}.png").resize(QUARTER, Image.LANCZOS)
                sheet.paste(small, (place % across * (width + 8), place // across * (height + 8)))
            sheet.save(SCREENSHOTS / f"party-back-row-{number}.png")


def _place(view):
    return view["phase"]["id"], "extra" in view, len(view.get("ceremony", {}).get("steps", []))


@pytest.mark.timeout(900)
async def test_party(devices, venue):
    for old in SCREENSHOTS.glob("party-*"):
        old.unlink()
    sets = await open_sets(devices, venue, size=LAPTOP, locale="en")
    await write_the_quiz(sets)
    await sets.close()
    desk = await open_shows(devices, venue, locale="en")
    await prepare_the_show(desk)
    await shoot(desk, "party-editor", (1366, 2000))

    await desk.get_by_role("link", name="Your shows").click()
    await press(desk.get_by_role("listitem", name=SHOW, exact=True), "Duplicate")
    await expect(desk.get_by_label("Name of the show")).to_have_value(f"{SHOW} (copy)")
    for label in ("Save", "Open a room"):
        await press(desk, label)

    async with aclosing(await hall_behind(desk, venue.host)) as hall:
        await desk.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        party = Party(hall, desk, tv := await devices.tv(hall, TV))
        await press(tv, "Sesi etkinleştir")
        await party.shoot("welcome-empty")
        await hall.join(*(guests := crowd(GUESTS)))
        seated = (
            hall.phones[name].do(room.JoinGroup(seat=hall.seat(TABLES[n % len(TABLES)])))
            for n, name in enumerate(guests)
        )
        assert not any(await asyncio.gather(*seated))

        met = []
        while "ceremony" not in (view := hall.desk.view):
            met.append(view["slide"]["kind"] if "slide" in view else view["room"]["game"])
            await (party.shoot(met[-1]) if "slide" in view else party.play())
            await party.press()
        assert met == ["welcome", "quiz", "standings", "sponsor", "break", "vampir"]

        for step in list(hall.desk.view["ceremony_script"]):
            await party.shoot(f"ceremony-{step['id'].replace(':', '-')}")
            await party.press()
        await party.shoot("thanks")
        party.as_the_back_row_sees_it()

        async with desk.context.expect_page() as opening:
            await desk.locator(".desk-bar .primary").click()
        report = await opening.value
        async with report.expect_download() as downloading:
            await press(report, "Download the Excel file")
        await (await downloading.value).save_as(SCREENSHOTS / "party-report.xlsx")
