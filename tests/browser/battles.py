"""Runs of the tower defence, and their fields."""

import json

from playwright.async_api import expect

from tests.browser.devices import PHONE

LAPTOP, SIDEWAYS = (1366, 768), (844, 390)
CLASSES = ["ranger", "fighter", "wizard", "rogue", "cleric", "bard"]
TAUGHT = {"tutorialSeen": True, "hintsSeen": ["talents", "chest", "camouflaged", "flying"]}

_START = """async (run) => {
    const headers = { "Content-Type": "application/json" };
    const answer = await fetch("/api/defence/runs", { method: "POST", headers, body: JSON.stringify(run) });
    location.hash = `#/battle/${(await answer.json()).id}`;
}"""

_MIDDLE = """(field, cell) => {
    const { origin, cell: size, transposed } = field.dataset;
    const shown = transposed === "true" ? cell.reverse() : cell;
    const { x, y } = field.getBoundingClientRect();
    return origin.split(/[ ,]/).map((start, axis) => [x, y][axis] + +start + (shown[axis] + 0.5) * size);
}"""


async def open_menu(devices, venue, size=PHONE, *, settings=TAUGHT, choices=None, **options):
    kept = {"settings": {"effects": 0, "music": 0, **settings}, "choices": choices or {}}
    items = [{"name": f"vampir:defence:{name}", "value": json.dumps(value)} for name, value in kept.items()]
    stored = {"origins": [{"origin": venue.origin, "localStorage": items}]}
    return await devices.open(f"{venue.origin}/defence", size, storage_state=stored, **options)


async def open_battle(devices, venue, size=PHONE, *, sandbox=None, **options):
    """The first map on Easy, past the menus."""
    page = await open_menu(devices, venue, size, **options)
    await expect(page.get_by_role("heading", level=1)).to_be_visible()
    run = {"map": "old_dungeon", "difficulty": "easy", "hero": "knight", "classes": CLASSES}
    await page.evaluate(_START, run | {"sandbox": sandbox})
    await expect(field(page)).to_be_visible()
    return page


def field(page):
    return page.locator(".battlefield[data-cell]")


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


async def press_cell(page, cell, times=1):
    """With a finger on a portrait screen, and else with the mouse."""
    size = page.viewport_size
    press = page.touchscreen.tap if size["width"] < size["height"] else page.mouse.click
    for _ in range(times):
        await press(*await field(page).evaluate(_MIDDLE, list(cell)))


async def build(page, place, cell):
    """Leaves the new tower's panel open. `place` counts the shop's cards from 0."""
    await page.locator(".hud-card").nth(place).click()
    size = page.viewport_size
    await press_cell(page, cell, 2 if size["width"] < size["height"] else 1)
    await expect(page.locator(".hud-path")).to_have_count(3)


async def upgrade(page, path, tiers):
    """The selected tower, from nothing on that path."""
    row = page.locator(".hud-path").nth(path)
    for tier in range(1, tiers + 1):
        await page.keyboard.press("zxc"[path])
        await expect(row.get_by_role("img", name=f"{tier}/4")).to_be_visible()
