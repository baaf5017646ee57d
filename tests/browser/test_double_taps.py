"""The second tap of a double tap presses only what was there before the first."""

import pytest
from playwright.async_api import expect

from tests.browser.finger import Finger
from tests.browser.screens.desk import still_desk
from tests.hall import FIVE


async def count_clicks(page):
    """Those that get as far as the page, from now on."""
    await page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++, true)")
    return lambda: page.evaluate("clicks")


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
async def test_what_comes_up_under_the_finger_ignores_the_second_tap(hall, devices, touch):
    await hall.join(*FIVE)
    desk = await still_desk(devices, hall)
    finger, clicks = await Finger.on(desk.page, touch=touch), await count_clicks(desk.page)

    await finger.tap(desk.button("Rastgele dağıt"))
    await expect(desk.sheet).to_be_visible()
    await finger.tap_again()
    await finger.tap(desk.button("Vazgeç"))
    await finger.tap(desk.button("Elle ata"))
    await finger.tap(desk.sheet.get_by_role("button", name="Can"))
    await expect(desk.sheet).to_have_accessible_name("Can")
    await finger.tap_again()
    await finger.tap(desk.button("Kapat"), after=0.1)
    await expect(desk.sheet).to_have_count(0)
    assert await clicks() == 5
    assert not hall.desk.view.get("roles")

    await finger.tap(desk.page.get_by_role("tab", name="Kurulum"))
    await desk.set_number("Oyuncu sayısı", 20)
    await finger.tap(desk.button("Oyuncu sayısı: artır"))
    await finger.tap_again()
    await finger.tap_again()
    await expect(desk.stepper("Oyuncu sayısı")).to_have_value("23")


async def test_pause_stays_paused_under_a_double_tap_or_a_held_enter(hall, devices):
    await hall.start()
    await hall.close_phase()
    desk = await still_desk(devices, hall)
    pause, resume = desk.button("Mola"), desk.button("Sürdür")
    finger, clicks = await Finger.on(desk.page), await count_clicks(desk.page)

    await finger.tap(pause)
    await expect(resume).to_be_visible()
    await finger.tap_again()
    await resume.dispatch_event("click")  # A screen reader's, which is never held back.
    await expect(pause).to_be_visible()
    assert await clicks() == 2

    await pause.focus()
    await desk.page.keyboard.down("Enter")
    await resume.focus()
    await desk.page.keyboard.down("Enter")
    await desk.page.keyboard.up("Enter")
    assert await clicks() == 3
    await resume.press("Enter")
    await expect(pause).to_be_visible()


async def test_a_control_may_change_late_or_while_the_finger_is_down_and_then_hears_no_press(hall, devices):
    page = await devices.guest(hall)
    await page.evaluate("""() => {
        const button = Object.assign(document.createElement("button"), { id: "probe", textContent: "A" });
        Object.assign(button.style, { position: "fixed", inset: "0", width: "99px", zIndex: 999 });
        window.heard = [];
        for (const type of ["pointerdown", "click"]) button.addEventListener(type, () => heard.push(type));
        document.body.append(button);
    }""")
    finger, probe = await Finger.on(page, touch=False), page.locator("#probe")

    async def heard():
        return await page.evaluate("heard.splice(0)")

    # Stamped in the past, so that its answer is a slow one, and the impatient second tap meets the change.
    await probe.evaluate("(one) => one.addEventListener('click', () => one.append('!'), { once: true })")
    await finger.tap(probe, after=-1)
    await finger.tap_again(after=0.9)
    assert await heard() == ["pointerdown", "click"]

    await finger.tap(probe)
    await heard()
    await finger.press()
    await probe.evaluate("(button) => button.append('B')")
    await finger.lift()
    assert await heard() == ["pointerdown"]

    await finger.tap(probe)
    await heard()
    await probe.evaluate("(button) => button.append('C')")
    await finger.tap_again()
    assert await heard() == []
    await finger.tap_again(after=3)
    assert await heard() == ["pointerdown", "click"]
