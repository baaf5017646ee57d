"""Back closes what lies over the page, and leaves no entry that leads nowhere."""

from playwright.async_api import expect

from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone


async def until_entries(page, count):
    """Until that many entries of layers lie between the page's own and the current one."""
    await page.evaluate(
        """async (count) => {
            while ((history.state?.layers ?? 0) !== count) await new Promise(requestAnimationFrame);
        }""",
        count,
    )


async def test_back_closes_help_on_a_phone_however_it_was_left_before(hall, devices):
    await hall.start()
    phone = Phone(await devices.phone_of(hall, "Ali", reduced_motion="reduce"))
    page, help_button = phone.page, phone.button("Yardım")

    await help_button.click()
    await page.go_back()
    await expect(phone.sheet).to_have_count(0)
    assert hall.card.code in page.url

    for leave in (page.reload, phone.button("Kapat").click):
        await help_button.click()
        await leave()
        await until_entries(page, 0)
    await page.go_forward()
    await until_entries(page, 0)
    await expect(phone.role_button).to_be_visible()
    await page.go_back()
    assert page.url == "about:blank"


async def test_back_closes_the_desks_layers_one_at_a_time(hall, devices):
    await hall.start()
    desk = await still_desk(devices, hall)
    await desk.tab("Kişiler")
    await desk.open_person("Ali")
    await desk.tap("Odadan at")
    await desk.page.go_back()
    await expect(desk.sheet).to_have_accessible_name("Ali")

    await desk.tap("Başka telefona taşı")  # Which takes the first sheet's place, once it is answered.
    await expect(desk.sheet).not_to_have_accessible_name("Ali")
    await desk.page.go_back()
    await expect(desk.sheet).to_have_count(0)

    await desk.open_person("Ali")
    await desk.tap("Onun yerine oyna")
    await expect(desk.button("Masaya dön")).to_be_visible()
    await desk.page.go_back()
    await expect(desk.panel).to_be_visible()

    await desk.open_person("Ali")
    await desk.tap("Odadan at")
    await desk.agree("Odadan at")
    await until_entries(desk.page, 0)
    await desk.page.go_back()
    assert desk.page.url == "about:blank"
