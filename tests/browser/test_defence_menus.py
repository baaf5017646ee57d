"""From the front page into a battle, and back."""

import re

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.finger import Finger

IN_BATTLE = re.compile("#/battle/")


def starts_on(page):
    """The setups that the page asks for from now on."""
    asked = []
    page.on("request", lambda one: one.url.endswith("/defence/runs") and asked.append(one.post_data_json))
    return asked


async def test_a_newcomer_starts_one_run_in_three_taps_and_back_keeps_it(venue, devices):
    page = await devices.open(venue.origin, SMALL_PHONE, locale="en-GB", reduced_motion="reduce")
    starts = starts_on(page)
    await page.get_by_role("link", name="Tower Defence").click()
    await page.get_by_role("link", name="Play", exact=True).click()
    await page.get_by_role("heading", level=2).get_by_role("link").click()

    await page.get_by_role("button", name="Monk").tap()
    await expect(page.get_by_role("dialog", name="Monk")).to_contain_text("Legendary")
    await assert_accessible(page)
    await page.go_back()
    await expect(page.get_by_role("button", name="Monk")).to_have_attribute("aria-pressed", "false")

    finger = await Finger.on(page)
    await finger.tap(page.get_by_role("button", name="To battle"))
    await finger.tap_again()
    await expect(page).to_have_url(IN_BATTLE)
    assert [(one["map"], one["difficulty"], one["sandbox"]) for one in starts] == [
        ("old_dungeon", "easy", None)
    ]

    battle = page.url
    await page.goto(f"{venue.origin}/defence")
    await expect(page.get_by_role("link", name="Continue")).to_contain_text("wave 1")
    await assert_accessible(page)
    await page.get_by_role("link", name="Continue").click()
    await expect(page).to_have_url(battle)
    await page.go_back()
    await expect(page.get_by_role("link", name="Continue")).to_be_visible()


async def test_a_team_is_chosen_by_keyboard_remembered_and_taken_to_a_locked_map_in_the_sandbox(
    venue, devices
):
    page = await devices.open(
        f"{venue.origin}/defence#/campaign", (1366, 768), locale="en-GB", reduced_motion="reduce"
    )
    starts, maps = starts_on(page), page.get_by_role("heading", level=2).get_by_role("link")
    await expect(maps).to_have_count(1)
    await page.get_by_role("radio", name="Hard").check()
    await page.get_by_role("switch", name="Sandbox").click()
    await page.get_by_role("spinbutton", name="First wave").fill("12")
    await assert_accessible(page)
    await maps.last.click()

    roster, start = page.get_by_role("toolbar"), page.get_by_role("button", name="To battle")
    await roster.get_by_role("button", name="Rogue").press("Enter")
    await expect(start).to_be_disabled()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        await page.keyboard.press(key)
    await page.reload()
    await expect(page.get_by_text("see camouflage only after an upgrade")).to_be_visible()
    await start.click()
    await expect(page).to_have_url(IN_BATTLE)
    [setup] = starts
    assert (setup["map"], setup["difficulty"], setup["sandbox"]["first_wave"]) == ("last_seal", "hard", 12)
    assert set(setup["classes"]) == {"ranger", "fighter", "wizard", "cleric", "bard", "artificer"}
