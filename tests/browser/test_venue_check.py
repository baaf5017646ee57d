"""A host checks the hall before the guests come."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import Desk, read_qrs
from tests.browser.screens.venue import VenueCheck
from tests.networks import open_laptop


async def test_a_phone_the_sound_and_a_rehearsal(hall, devices):
    check = VenueCheck(await devices.desk(hall))
    await check.open()
    await expect(check.sheet).to_contain_text("--public-url")
    phone = await devices.open(await check.phone_link())
    # How fast it is depends on the machine, and so does the verdict.
    await expect(check.sheet.get_by_role("definition").first).to_contain_text(" ms")
    await expect(phone.get_by_text("moderatörün ekranında da")).to_be_visible()
    await assert_accessible(phone)
    await phone.route_web_socket("**/api/socket", lambda socket: socket.close())
    await phone.reload()
    await expect(check.sheet.get_by_role("definition").first).to_have_text("geçmedi")
    await expect(check.sheet.get_by_role("definition").nth(1)).to_contain_text(" ms")
    await assert_accessible(check.page)

    await check.button("TV’de çan çal").click()
    await hall.stage.until(lambda view: view["show"].get("sound_test"))

    await check.rehearse(20)
    await expect(check.banner).to_be_visible()
    await expect(check.page.get_by_role("region", name="Katılım")).to_contain_text(re.compile(r"[1-9]0?/200"))
    code = Desk(check.page).code
    await check.page.get_by_role("link", name="Odaların").click()
    await check.page.get_by_role("link", name=code).filter(has_text="Prova odası").click()
    await check.button("Provayı bitir").click()
    await check.page.wait_for_url(f"**/host/{hall.card.code}?*")
    assert hall.desk.view["headcount"] == 0


@pytest.mark.slow
async def test_a_chosen_address_reaches_an_open_tv(tmp_path, devices):
    async with open_laptop(tmp_path) as laptop, laptop.hall() as hall:
        tv = await devices.open(f"{laptop.origin}/tv/{hall.card.code}", (1280, 720))
        await expect(tv.locator("body")).to_contain_text("192.168.8.100")
        check = VenueCheck(
            await devices.open(f"{laptop.origin}/host/{hall.card.code}", host=hall.host, locale="en-GB")
        )
        await check.open()
        await check.sheet.get_by_role("radio", name="10.1.4.20 eth0").check()
        await expect(tv.locator("body")).to_contain_text("10.1.4.20")
        assert (await read_qrs(tv))[0].startswith(f"http://10.1.4.20:{laptop.port}/j/{hall.card.code}")
        laptop.plug({"lo": "127.0.0.1"})
        await expect(check.sheet).to_contain_text("10.1.4.20, which you chose, is gone")
        await expect(check.sheet).to_contain_text("No phone can reach this address")
