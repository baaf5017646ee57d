"""Pictures of the leaderboards, a replay and Life Tokens."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.screens.legibility import spilling
from tests.browser.test_defence_scores import at_a_defeat
from tests.defender import player
from tests.scoring import give_up, start_at
from vampir_common.adapters import laptop

VIEWS = [("tr", PHONE), ("de", SMALL_PHONE), ("en", (1366, 768))]
GUESTS = [
    ("Ayşegül", 44, "normal", ["t"]),
    ("Wolfgang Maximilian Bär", 99, "nightmare", []),
    ("Efe", 3, "easy", []),
    (None, 2, "easy", []),
]


@pytest.mark.parametrize(("language", "size"), VIEWS, ids=[one for one, _ in VIEWS])
async def test_scores(venue, devices, language, size):
    async with laptop.open_ports(venue.data, alone=False) as ports:
        for name, cleared, difficulty, tokens in GUESTS:
            async with player(venue.url) as one:
                await start_at(one, ports.store, cleared, difficulty, record={"tokens": tokens})
                await give_up(one)
                if name:
                    await one.http.put("site/guest-name", json={"name": name})
                nameless = one.http.cookies["vampir_player"]
    page, _ = await at_a_defeat(devices, venue, size, language)
    spills = []

    async def take(name, showing, place=None):
        if place:
            await page.evaluate(f"location.hash = '#/{place}'")
        await expect(page.locator(showing).first).to_be_visible(timeout=30_000)
        await shoot(page, f"defence-{name}-{language}")
        spills.extend(await spilling(page))

    await take("revive", ".scores-revive")
    await take("tokens", ".scores-tokens li", "account")
    await take("home-defeated", ".menus-resume", "home")
    await take("boards", ".menus-paper .scores-watch", "scores")
    await page.locator(".menus-paper .scores-watch").click()
    await page.locator(".scores-replay .hud-value").click(click_count=3)
    await expect(page.locator(".scores-replay footer .menus-fact")).to_contain_text("0", timeout=60_000)
    await take("replay", ".scores-screen canvas")
    await page.context.clear_cookies()
    await page.context.add_cookies([{"name": "vampir_player", "value": nameless, "url": venue.origin}])
    await take("boards-guest", "main form", "scores/all")
    assert not spills
