"""Pictures of an arena and of a siege's table."""

import pytest
from playwright.async_api import expect

from tests.browser.battles import LAPTOP, SIDEWAYS, press_cell
from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.seats import begin, keep, place
from tests.games.defence.stage import SIX
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Sandbox

ARENAS = [("arena_two", 2, "tr-TR"), ("arena_three", 3, "en-GB"), ("arena_four", 4, "de-DE")]


@pytest.mark.parametrize(("where", "players", "locale"), ARENAS)
async def test_an_arena(devices, venue, where, players, locale):
    run = begin(where, "arena", players, sandbox=Sandbox(gold=2500, lives=20))
    cells = [place(run, seat, kind) for kind in SIX[:3] for seat in range(players)]
    if players > 2:
        run.apply(2, orders.CallWave(wave=1))
    if players > 3:
        run.apply(3, orders.SetPresence(present=False))
    page = await (await keep(venue, run))(devices, 1, PHONE, locale=locale)
    await shoot(page, f"defence-{where}", PHONE, LAPTOP)
    await page.locator(".hud-call").click()
    await expect(page.locator(".hud-call[data-ready=true]")).to_be_visible()
    await page.keyboard.press("p")
    await shoot(page, f"defence-{where}-ready", SMALL_PHONE, SIDEWAYS)
    if players > 2:
        await shoot(page, f"defence-{where}-paused")
        await press_cell(page, cells[0])
        await shoot(page, f"defence-{where}-tower")
        await page.keyboard.press("Escape")
    await page.keyboard.press("Escape")
    await shoot(page, f"defence-{where}-menu")

    for seat in range(players):
        run.apply(seat, orders.CallWave(wave=1))
    while run.busy:
        run.step()
    run.battle.result = "lost"
    page = await (await keep(venue, run))(devices, 1, SMALL_PHONE, locale=locale)
    await page.locator(".hud-comparison").scroll_into_view_if_needed()
    await shoot(page, f"defence-{where}-end", SMALL_PHONE, LAPTOP)


@pytest.mark.parametrize(("locale", "size"), [("tr-TR", PHONE), ("de-DE", SMALL_PHONE)])
async def test_a_siege(devices, venue, locale, size):
    run = begin("old_dungeon", "siege", 8, waves=12, sandbox=Sandbox(gold=9000))
    for player in run.battle.players:
        player.account.gold = 9000
    for turn in range(50):
        place(run, turn % 7, SIX[turn % len(SIX)])
    open_seat = await keep(venue, run)

    async def picture(name, *sizes):
        await shoot(page, f"defence-siege-{name}-{locale[:2]}", size, *sizes)

    page = await open_seat(devices, 7, size, locale=locale)
    await picture("first")
    await page.locator(".hud-card").first.click()
    await picture("held")
    page = await open_seat(devices, 0, size, locale=locale)
    await picture("leading", SIDEWAYS, LAPTOP)
