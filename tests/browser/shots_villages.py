"""Pictures of a hall of villages on the TV, a phone and the desk, for a person to look at."""

import pytest
from playwright.async_api import expect

from tests.browser.battles import LAPTOP
from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, TV, shoot
from tests.browser.screens.shows import open_shows, press
from tests.browser.screens.story import story_of
from tests.browser.screens.villages import choose_villages, play_a_phase, view_of
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_werewolf.villages.contracts.commands import CallFinal

FOUR_BY_THREE = (1024, 768)
HERO, LATE = "Şemsinur Büyükçekmeceli", "Geç Kalan"
LONGEST = ["Büyükçekmeceli Şövalyele", "W" * 24]


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("tables", "guests", "groups", "locale", "screens"),
    [
        (2, 21, True, "de-DE", [SMALL_TV, FOUR_BY_THREE]),
        (6, 48, False, "en-GB", [SMALL_TV]),
        (20, 200, True, "tr-TR", [TV]),
        (40, 200, False, "tr-TR", [TV, FOUR_BY_THREE]),
    ],
    ids=["two", "six", "twenty", "forty"],
)
async def test_villages(hall, devices, tables, guests, groups, locale, screens):
    names = [HERO, *crowd(guests - 1)]
    await hall.order(room.SetCapacity(capacity=500))
    await choose_villages(hall, size=guests // tables)
    if groups:
        titles = [*LONGEST, *(f"Masa {number}" for number in range(3, tables + 1))]
        seated = {title: names[place::tables] for place, title in enumerate(titles)}
        await hall.make_groups({LONGEST[0]: names[:5], LONGEST[1]: names[5:]} if tables == 2 else seated)
    else:
        await hall.join(*names)
    tv = await devices.tv(hall, screens[0], locale=locale)
    small = tables < 10
    phone = small and await devices.phone_of(hall, HERO, locale=locale)
    desk = small and await devices.desk(hall, locale=locale)

    async def shoot_all(what):
        await shoot(tv, f"villages-{tables}-tv-{what}", *screens)
        if small:
            await shoot(phone, f"villages-{tables}-phone-{what}", PHONE if tables > 2 else SMALL_PHONE)
            await shoot(desk, f"villages-{tables}-desk-{what}", PHONE if tables > 2 else SMALL_PHONE)

    if small:
        await desk.get_by_role("tab").nth(1).click()
        await expect(desk.locator(".desk-deck")).to_be_visible()
        await shoot(desk, f"villages-{tables}-desk-setup", LAPTOP)
        await desk.get_by_role("tab").first.click()
        await shoot(desk, f"villages-{tables}-desk-lobby", LAPTOP)
    await hall.order(room.Start())
    await expect(tv.locator(".valley-table").first).to_be_visible()
    await shoot_all("gathering")
    await hall.close_phase()
    await hall.join(LATE)
    late = await devices.phone_of(hall, LATE, PHONE if tables > 2 else SMALL_PHONE, locale=locale)
    await expect(late.locator(".phone-bet").first).to_be_visible()
    await late.locator(".phone-bet").first.click()
    await shoot(late, f"villages-{tables}-phone-bet")
    await late.locator(".phone-wager-sides button").last.click()
    await expect(late.locator(".phone-bet-slip[data-on]")).to_be_visible()
    await shoot(late, f"villages-{tables}-phone-late")
    await late.locator(".phone-bar > button").nth(-2).click()
    await late.locator(".help summary").first.wait_for()
    await shoot(late, f"villages-{tables}-phone-help")
    await late.keyboard.press("Escape")
    if small:
        await desk.locator(".desk-card .desk-row").first.click()
        await shoot(desk, f"villages-{tables}-desk-village", SMALL_PHONE)
        await desk.keyboard.press("Escape")

    seen = set()
    while hall.phase["name"] != "final":
        name, rows = hall.phase["name"], hall.desk.view["villages"].values()
        if any("winner" in row for row in rows) and "ended" not in seen:
            seen.add("ended")
            await expect(tv.locator(".valley-endings")).to_be_visible()
            await shoot_all("ended")
        waits = (await view_of(hall, HERO))["village_phase"]["name"] == "waiting"
        what = "waiting" if waits else f"{name}{'-later' * ('ended' in seen)}"
        if what not in seen and what in ("waiting", "night", "vote", "verdict", "discussion-later"):
            seen.add(what)
            while await tv.locator(".valley-endings").count():
                await tv.keyboard.press("Escape")
            await shoot_all(what)
        await play_a_phase(hall, [*names, LATE])

    await expect(tv.locator(".valley-village[data-over=true]")).to_have_count(tables, timeout=60_000)
    await shoot_all("final")
    await shoot(late, f"villages-{tables}-phone-late-final")
    if not small:
        return
    await story_of(hall)
    await hall.order(room.CueStory(cut="full", position=4000))
    await hall.order(room.PauseStory(paused=True))
    await expect(tv.locator(".tale-page")).to_be_visible()
    await shoot(tv, f"villages-{tables}-tv-tour")
    await hall.order(room.CloseStory())
    await phone.locator(".phone-scene .button.primary").click()
    await expect(phone.locator(".tale .story-book")).to_be_visible()
    await shoot(phone, f"villages-{tables}-phone-tales")
    await phone.keyboard.press("Escape")
    await desk.locator(".desk-actions .primary").click()
    await shoot(desk, f"villages-{tables}-desk-next")
    await desk.keyboard.press("Escape")

    await hall.order(room.Rematch())
    await hall.order(CallFinal(called=True))
    await hall.order(room.Start())
    await expect(tv.locator(".stage-sky")).to_be_visible()
    await shoot_all("finalists")
    while hall.phase["name"] != "poll":
        await play_a_phase(hall, [*names, LATE])
    await expect(tv.locator(".valley-odds")).to_be_visible()
    await shoot_all("stage")


async def test_villages_in_a_show(venue, devices, unique):
    page = await open_shows(devices, venue, f"#{unique}/new", locale="en")
    await press(page, "Villages")
    await expect(page.get_by_role("switch", name="A final on the stage")).to_be_visible()
    await page.get_by_text("Advanced settings").last.click()
    await page.get_by_role("switch", name="A final on the stage").scroll_into_view_if_needed()
    await shoot(page, "villages-show-item", LAPTOP, PHONE)
