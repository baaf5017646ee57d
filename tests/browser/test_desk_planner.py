from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.desk import Desk, still_desk
from tests.hall import FIVE, crowd
from vampir_common.contracts.room.commands import SetCapacity, SetRoomSettings
from vampir_common.contracts.room.terms import RoomSettings
from vampir_werewolf.contracts.planning import Occasion
from vampir_werewolf.planner.plans import plan


async def test_one_tap_applies_the_plan_for_a_crowd_and_a_slot(hall, devices):
    await hall.deal(FIVE)
    desk = await still_desk(devices, hall, SMALL_PHONE)
    await desk.tab("Kurulum")
    await desk.tap("Plan öner")
    for label, number in {"Kaç kişi?": 180, "Kaç dakika?": 60, "Kaç masa?": 20}.items():
        await desk.set_number(label, number)
    expected = plan(Occasion(people=180, minutes=60, tables=20))
    for words in ("20 grup", "Her masa bir grup olur", "Gruplar dengeli dolar", "Bu bir simülasyon"):
        await expect(desk.sheet).to_contain_text(words)
    await expect(desk.button("Planı uygula")).to_be_in_viewport(ratio=1)
    await expect(desk.button("Lobiye geç")).to_have_count(0)
    await assert_accessible(desk.page)

    await desk.tap("Planı uygula")
    await desk.agree("Modu değiştir")
    await hall.desk.until(lambda view: view["customs"]["slot_minutes"] == 60)
    view = hall.desk.view
    door = {"capacity": 180, "seating": "groups", "expected_groups": expected.groups}
    assert door.items() <= view["room"].items()
    assert (view["customs"]["group_cap"], view["customs"]["even_groups"]) == (None, True)
    assert view["plan"]["setup"]["deck"] is None
    assert view["plan"]["setup"]["rules"]["truce"]
    assert view["plan"]["setup"]["durations"] == dict(expected.durations)
    assert view["plan"]["recommended"] == expected.deck
    await expect(desk.card("Oyunun süresi")).to_contain_text(f"Yaklaşık {expected.minutes} dakika")
    await expect(desk.button("Yeniden planla")).to_have_count(0)


async def test_a_game_too_long_for_its_slot_is_warned_of_and_mended(hall, devices):
    await hall.order(SetCapacity(capacity=12))
    await hall.order(SetRoomSettings(customs=RoomSettings(host_plays=True)))
    desk = Desk(await devices.desk(hall, locale="en-GB", reduced_motion="reduce"))
    await desk.tab("Set-up")
    await expect(desk.option("Eyes close")).to_be_disabled()
    await desk.page.get_by_role("switch", name="We have a time slot").click()
    await hall.desk.until(lambda view: view["customs"]["slot_minutes"])
    await desk.set_number("Minutes in the slot", 20)
    length = desk.card("The game's length")
    await expect(length).to_contain_text("This game will outlast its 20 minutes")
    await assert_accessible(desk.page)

    await length.get_by_role("button", name="Shorten the clocks").click()
    await expect(length).not_to_contain_text("outlast its")
    await hall.desk.until(lambda view: view["plan"]["setup"]["durations"]["discussion"] < 180)


async def test_the_lobby_warns_when_more_come_than_the_slot_can_hold(hall, devices):
    await hall.order(SetCapacity(capacity=24))
    await hall.order(SetRoomSettings(customs=RoomSettings(slot_minutes=15)))
    await hall.join(*crowd(24))
    desk = await still_desk(devices, hall)
    await expect(desk.panel).to_contain_text("Bu oyun 15 dakikaya sığmaz")
    await desk.tap("Yeniden planla", "Planı uygula")
    await desk.agree("Modu değiştir")
    await expect(desk.panel).not_to_contain_text("dakikaya sığmaz")
    assert hall.desk.view["room"]["seating"] == "groups"


async def test_a_role_for_everyone_in_a_hall_sets_the_room_up_for_villages(hall, devices):
    desk = await still_desk(devices, hall, SMALL_PHONE)
    await desk.tab("Kurulum")
    await desk.tap("Plan öner")
    await desk.set_number("Kaç masa?", 20)
    await desk.switch("Herkesin kendi rolü olsun").click()
    await expect(desk.sheet).to_contain_text("20 köy", timeout=30_000)
    await desk.agree("Planı uygula")
    view = hall.desk.view
    assert {"game": "villages", "seating": "groups", "expected_groups": 20}.items() <= view["room"].items()
    await hall.desk.until(lambda view: view["villages_plan"]["setup"]["size"] == 10)
