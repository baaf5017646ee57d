"""A defeat, a Life Token, the leaderboard and the replay, through their pages."""

from playwright.async_api import expect

from tests.browser.battles import button, field
from tests.browser.devices import PHONE, assert_accessible
from tests.defender import player
from tests.scoring import grant, lose, near_defeat, sign_up, start_at
from vampir_common.adapters import laptop


async def at_a_defeat(devices, venue, size, language="tr"):
    """The page of an account with two tokens, and the account's name."""
    async with player(venue.url) as one, laptop.open_ports(venue.data, alone=False) as ports:
        me = await sign_up(venue, one)
        await grant(venue.host.http, me["id"], 2)
        run = await start_at(one, ports.store, 8, lives=1)
        await near_defeat(ports, run)
        await lose(one)
        page = await devices.open(f"{venue.origin}/defence?lang={language}", size)
        await page.context.add_cookies(
            [{"name": name, "value": value, "url": venue.origin} for name, value in one.http.cookies.items()]
        )
    await page.reload()
    await page.locator(".menus-resume").click()
    return page, me["name"]


async def test_a_token_undoes_a_defeat_whose_replay_is_on_the_board(devices, venue):
    page, name = await at_a_defeat(devices, venue, PHONE)
    await expect(page.get_by_text("2 jetonun var")).to_be_visible()
    await button(page, "Can Jetonuyla devam et").dblclick()
    await expect(page.get_by_role("dialog")).to_be_hidden()

    await page.evaluate("location.hash = '#/account'")
    await expect(page.get_by_role("heading", name="1 Can Jetonu")).to_be_visible()
    await page.evaluate("location.hash = '#/home'")
    await page.get_by_role("link", name="Skor tablosu").click()
    await expect(page.locator(".scores-row.menus-paper")).to_contain_text("800 puan")
    await assert_accessible(page)
    await page.get_by_role("link", name=f"Tekrarı izle: {name}").click()
    await expect(field(page)).to_be_visible()
    await expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "Dalga 9")
    await button(page, "Hız").click(click_count=3)
    await expect(button(page, "Baştan izle")).to_be_visible(timeout=60_000)
    await expect(page.get_by_text("0 can")).to_be_visible()
    await assert_accessible(page)
