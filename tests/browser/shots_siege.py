"""Pictures of a siege on the TV, a phone and the desk, for a person to look at."""

import asyncio
import io
import zipfile
from contextlib import asynccontextmanager
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.battles import LAPTOP, build, field
from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, TV, shoot
from tests.browser.screens.desk import still_desk
from tests.browser.screens.story import cue, story_of
from tests.hall import crowd
from vampir_client.run_bot import RunBot
from vampir_client.runs import RunClient
from vampir_common.contracts.room import commands as room
from vampir_defence.siege.bots.player import Defender
from vampir_defence.siege.contracts.commands import ConfigureSiege, NextWave
from vampir_defence.siege.contracts.terms import GAME, SiegeRules

FOUR_BY_THREE, FOUR_K = (1024, 768), (3840, 2160)
HERO = "Şemsinur Büyükçekmeceli"
LONGEST = ["Büyükçekmeceli Şövalyeler"[:24], "W" * 24]


@asynccontextmanager
async def defending(hall, names):
    def open_run(run, on_frame, credentials):
        return RunClient(hall.host.url, run, {}, on_frame, credentials)

    bots = [RunBot(hall.phones[name], open_run, Random(name)) for name in names]
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(bot.play(GAME, Defender)) for bot in bots]
        yield
        for task in tasks:
            task.cancel()


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("tables", "guests", "locale", "screens"),
    [
        (3, 9, "de-DE", [SMALL_TV, FOUR_BY_THREE]),
        (25, 200, "tr-TR", [TV, FOUR_BY_THREE]),
        (60, 60, "en-GB", [SMALL_TV, FOUR_K]),
    ],
    ids=["few", "hall", "many"],
)
async def test_a_siege(hall, devices, tables, guests, locale, screens):
    names = [HERO, *crowd(guests - 1)]
    titles = [*LONGEST, *(f"Masa {number}" for number in range(3, tables + 1))]
    await hall.order(room.ChooseGame(game=GAME))
    await hall.order(room.SetCapacity(capacity=500))
    await hall.make_groups({title: names[place::tables] for place, title in enumerate(titles)})
    await hall.order(ConfigureSiege(rules=SiegeRules(difficulty="nightmare")))
    tv = await devices.tv(hall, screens[0], locale=locale)
    phone = await devices.phone_of(hall, HERO, locale=locale)
    desk = await devices.desk(hall, locale=locale)

    async def shoot_all(what, *tv_sizes):
        await shoot(tv, f"siege-{tables}-tv-{what}", *tv_sizes)
        await shoot(phone, f"siege-{tables}-phone-{what}", PHONE, SMALL_PHONE)
        await shoot(desk, f"siege-{tables}-desk-{what}", PHONE)

    await expect(desk.locator(".siege-chosen canvas")).to_be_visible(timeout=60_000)
    await shoot_all("0-lobby")
    await desk.get_by_role("tab").nth(1).click()
    await expect(desk.locator(".siege-maps canvas").last).not_to_have_js_property(
        "width", 300, timeout=60_000
    )
    await shoot(desk, f"siege-{tables}-desk-0-setup", SMALL_PHONE, LAPTOP)
    await desk.get_by_role("tab").first.click()

    # The last table builds nothing, so that it is in danger.
    async with defending(hall, [name for name in names[1:] if name not in names[tables - 1 :: tables]]):
        await hall.order(room.Start())
        await hall.order(room.Pause(paused=True))
        await expect(phone.locator(".siege-briefing")).to_be_visible(timeout=60_000)
        await shoot_all("1-primer")
        await phone.locator(".siege-briefing button").click()
        await expect(field(phone)).to_be_visible(timeout=60_000)
        await shoot(phone, f"siege-{tables}-phone-2-pause")
        await hall.order(room.Pause(paused=False))
        await build(phone, 1, (1, 1))
        await phone.keyboard.press("Escape")
        for _ in range(3):
            await hall.order(NextWave())
            await asyncio.sleep(4)
        await expect(tv.locator(".siege-row > b").filter(has_text="1").first).to_be_visible(timeout=120_000)
        await shoot_all("3-wave", *screens)
        await hall.order(room.Move(members=[hall.member(HERO)], seat=hall.seat(titles[1])))
        await expect(phone.locator(".siege-briefing")).to_contain_text(titles[1], timeout=60_000)
        await shoot(phone, f"siege-{tables}-phone-3-moved", SMALL_PHONE)
        await phone.locator(".siege-briefing button").click()
        await expect(field(phone)).to_be_visible()
        await hall.order(room.EndEarly())
        await hall.until_phase("final")

    await expect(phone.locator(".siege-podium")).to_be_visible()
    await shoot_all("4-final")
    for beat in (await story_of(hall))["beats"]:
        await cue(hall, beat["start"] + 5500, paused=True)
        await expect(tv.locator(f".siege-recap[data-kind={beat['card']['kind']}]")).to_be_visible()
        await shoot(tv, f"siege-{tables}-tv-5-{beat['card']['kind']}")
    await hall.order(room.ShowScoreboard(shown=True))
    await expect(tv.locator(".stage-layer")).to_contain_text("100")
    await shoot(tv, f"siege-{tables}-tv-6-board")
    await hall.order(room.ShowScoreboard(shown=False))
    await phone.locator(".phone-bar > button").first.click()
    await expect(phone.locator(".siege-help")).to_be_visible()
    await shoot(phone, f"siege-{tables}-phone-7-help")
    await phone.keyboard.press("Escape")
    await phone.locator(".phone-bar > button").last.click()
    await phone.locator(".story-games button").click()
    await expect(phone.locator(".story-book")).to_be_visible()
    await shoot(phone, f"siege-{tables}-phone-8-book")


async def test_a_late_guest_one_with_no_phone_and_the_export(hall, devices, tmp_path):
    await hall.order(room.ChooseGame(game=GAME))
    await hall.join("Ali")
    await hall.order(room.AddGuest(name="Nine"))
    await hall.order(room.Start())
    await hall.order(NextWave())
    await hall.join(HERO)
    phone = await devices.phone_of(hall, HERO, SMALL_PHONE)
    await expect(phone.get_by_text("Katıldığın masa")).to_be_visible(timeout=60_000)
    await shoot(phone, "siege-late")
    desk = await still_desk(devices, hall)
    await desk.tab("Kişiler")
    await desk.open_person("Nine")
    await desk.tap("Onun yerine oyna")
    await expect(desk.page.get_by_text("kendi telefonu gerekir")).to_be_visible()
    await shoot(desk.page, "siege-phoneless")
    await hall.order(room.EndEarly())
    await story_of(hall)
    export = await hall.host.http.get(f"rooms/{hall.card.id}/export.zip?lang=tr")
    zipfile.ZipFile(io.BytesIO(export.content)).extractall(tmp_path)
    page = await devices.open((tmp_path / "games/1-defence/story.html").as_uri(), (700, 1800))
    await expect(page.locator(".story-book")).to_be_visible()
    await shoot(page, "siege-export")
