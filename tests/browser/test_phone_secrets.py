"""What a neighbour can see of a guest's phone."""

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.phone import Phone
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room


async def test_the_role_is_in_the_page_only_while_held(hall, devices):
    await hall.start(FIVE)
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Fatma"))
    page, body = phone.page, phone.page.locator("body")
    await phone.shows("Köy uyuyor")
    assert "doktor" not in (markup := (await page.content()).lower())
    assert "doctor" not in markup

    endings = (
        page.mouse.up,
        lambda: phone.role_button.dispatch_event("pointercancel"),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
    )
    for end in endings:
        async with phone.holding(phone.role_button):
            await expect(phone.role_card).to_contain_text("Doktor")
            await end()
            await expect(body).not_to_contain_text("Doktor")

    await phone.role_button.focus()
    await page.keyboard.down("Space")
    await expect(phone.role_card).to_contain_text("Doktor")
    await assert_accessible(page)
    await page.keyboard.up("Space")
    await expect(body).not_to_contain_text("Doktor")

    # A screen reader's click comes from no pointer.
    await phone.role_button.evaluate("(button) => button.click()")
    await expect(phone.role_card).to_contain_text("Doktor")
    await phone.role_button.evaluate("(button) => button.click()")
    await expect(body).not_to_contain_text("Doktor")


async def test_a_villagers_morning_has_the_shape_of_a_seers(hall, devices):
    await hall.start(FIVE)
    await hall.close_phase()
    seer, villager = [Phone(await devices.phone_of(hall, name)) for name in ("Gül", "Can")]
    await seer.pick("Mehmet")
    await villager.pick("Mehmet")
    await assert_accessible(villager.page)

    await hall.close_phase()
    async with seer.holding(seer.note_button), villager.holding(villager.note_button):
        await expect(seer.note).to_contain_text("MehmetVampir")
        await expect(villager.note).to_contain_text("Yeni bir şey öğrenmedin")
        assert await seer.note.bounding_box() == await villager.note.bounding_box()
        await assert_accessible(seer.page)
    await expect(seer.page.locator("body")).not_to_contain_text("Mehmet")
    async with seer.holding(seer.role_button):
        await expect(seer.role_card).to_contain_text("1. gece Mehmet Vampir")


async def test_the_pack_sees_its_picks_and_its_tie_only_under_the_hold(hall, devices):
    await hall.start(FIVE | {"Volkan": "vampire"})
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Mehmet"))
    await hall.pick("Volkan", "Can")
    async with phone.holding(phone.task_button):
        await phone.shows("Takımın seçimi: Can (1)")
    await phone.pick("Ali")
    await hall.begin_extra_time()
    await expect(phone.hint).to_contain_text("Süre uzadı")
    assert "Eşitliği bozun: Ali (1), Can (1)" in await phone.night_task()
    await expect(phone.page.locator("body")).not_to_contain_text("Eşitliği")
    async with phone.holding(phone.role_button):
        await expect(phone.role_card).to_contain_text("Volkan » Can")


async def test_a_medium_with_nobody_to_read_names_a_suspect_until_someone_dies(hall, devices):
    await hall.start(FIVE | {"Umut": "medium"})
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Umut"))
    assert "Şüphelin: Mehmet" in await phone.tap_at_night("Mehmet")
    await hall.night({"Mehmet": "Ali"})
    await hall.close_phase()
    await hall.close_phase()
    await phone.shows("2. Gece")
    assert "Can seçilemez: yalnızca ölülere" in await phone.tap_at_night("Can")
    assert "Seçimin: Ali" in await phone.tap_at_night("Ali")
    await hall.order(room.EndEarly())
    await phone.shows("Umut (sen) 1 tahminde 1 isabet")


async def test_sliding_the_held_finger_reaches_the_end_of_a_long_pack(hall, devices):
    names = [f"Uzun İsimli Misafir {number}" for number in range(41)]
    await hall.start(dict.fromkeys(names[:20], "vampire") | dict.fromkeys(names[20:], "villager"))
    phone = Phone(await devices.phone_of(hall, names[0], SMALL_PHONE))
    last = phone.role_card.get_by_role("listitem").last
    await expect(phone.role_button).to_be_visible()
    screen = await phone.page.context.new_cdp_session(phone.page)

    async def touch(kind, *heights):
        points = [{"x": 160, "y": y} for y in heights]
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    await touch("touchStart", 535)
    await phone.shows("yukarı kaydır")
    await expect(last).not_to_be_in_viewport()
    await touch("touchMove", 300)
    await expect(last).to_be_in_viewport()
    await touch("touchEnd")
    await expect(phone.role_card).to_have_count(0)


async def test_a_classic_night_has_no_list_and_a_fool_is_called_as_a_seer(hall, devices):
    await hall.start(FIVE | {"Umut": "fool"}, night="classic")
    await hall.close_phase()
    phone = Phone(await devices.phone_of(hall, "Umut"))
    await expect(phone.headline).to_have_text("Gözlerini kapat")
    await expect(phone.scene.get_by_role("button")).to_have_count(0)
    await assert_accessible(phone.page)
    sign = hall.phones["Umut"].view["card"]["sign"]
    async with phone.holding(phone.role_button):
        await expect(phone.role_card).to_contain_text(f"Gözcü {sign}")
