"""Texts are fetched for one language at a time."""

import re

from playwright.async_api import expect

CATALOGUE = re.compile(r"/assets/([a-zA-Z-]+)-\w+\.json$")


async def test_a_phone_fetches_only_its_language_and_outlasts_a_failed_fetch(hall, devices):
    page = await devices.open("about:blank")
    fetched = set()
    page.on("request", lambda request: fetched.update(CATALOGUE.findall(request.url)))
    await page.route(CATALOGUE, lambda route: route.abort(), times=2)
    await page.goto(hall.card.join_url)
    await page.get_by_label("Adın").fill("Ayşe")
    assert fetched == {"tr"}

    await page.get_by_role("combobox", name="Dil").select_option(label="English")
    await expect(page.get_by_label("Your name")).to_have_value("Ayşe")
    assert fetched == {"tr", "en"}


async def test_the_pseudo_language_can_be_asked_for_and_is_not_offered(hall, devices):
    page = await devices.open(f"{hall.card.address}/j/{hall.card.code}?lang=en-XA")
    await expect(page.get_by_label("Ýöürür ñämémé")).to_be_editable()
    await expect(page.locator("option[value=en]")).to_be_attached()
    await expect(page.locator("option[value=en-XA]")).not_to_be_attached()
