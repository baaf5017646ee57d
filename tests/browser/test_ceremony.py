"""The evening's end, from the desk's button to the TV and a guest's phone."""

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from vampir_common.contracts.room import commands as room


async def test_a_double_tap_gives_one_bonus_and_the_ceremony_crowns_its_winner(hall, devices):
    await hall.join("Ali", "Can")
    await hall.order(room.GiveBonus(id="hat", to=hall.member("Can"), points=5))
    calm = {"locale": "en-GB", "reduced_motion": "reduce"}
    tv, desk = await devices.tv(hall, **calm), await devices.desk(hall, **calm)
    phone = await devices.phone_of(hall, "Ali", **calm)

    await desk.get_by_role("tab").last.click()
    for label in ("Give bonus points", "Ali"):
        await desk.get_by_role("button", name=label, exact=True).click()
    await desk.get_by_role("button", name="Give +10").dblclick()
    for label in ("Begin the ceremony", "Second place", "Drum roll", "Tonight's champion"):
        await desk.get_by_role("button", name=label).click()
    await tv.reload()
    await expect(tv.locator(".ceremony-names")).to_have_text("Ali")
    await expect(phone.get_by_text("Congratulations!")).to_be_visible()

    await desk.get_by_role("button", name="Show everyone").click()
    await expect(phone.get_by_role("article")).to_contain_text("1st of 2")
    await expect(phone.get_by_role("definition").last).to_have_text("10")
    await assert_accessible(phone)
