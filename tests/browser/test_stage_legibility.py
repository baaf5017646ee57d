"""The TV from the back of a hall: how large, in which order, and under what."""

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import SMALL_PHONE, TV, assert_accessible
from tests.browser.screens.legibility import TVS, cut_off, overlap, resize, smallest_type
from tests.browser.screens.network import set_offline
from tests.browser.screens.stage import Stage
from tests.hall import FIVE, crowd
from vampir_common.contracts.room import commands as room

FROM_THE_LEFT = """(houses) => houses
    .sort((a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left)
    .map((house) => Number(house.querySelector('p').textContent.split(' ')[1]))"""


async def test_tables_stand_in_order_and_a_verdict_fills_the_screen(hall, devices):
    tables = {f"Masa {number}": [name] for number, name in enumerate(crowd(19), 1)}
    await hall.make_groups(tables)
    stage = Stage(await devices.tv(hall, TV))
    await expect(stage.houses).to_have_text([f"{table}1 kişi" for table in tables])
    assert await smallest_type(stage.village.get_by_text("Masa")) >= 40

    await hall.start(dict.fromkeys(tables, "villager") | {"Masa 19": "vampire", "Masa 18": "vampire"})
    for _ in ("intro", "night", "morning"):
        await hall.close_phase()
    await hall.trial("Masa 19", dict.fromkeys(reversed(crowd(18)), "hang"))
    await hall.order(room.Pause(paused=True))
    await expect(stage.voters("Asılsın")).to_have_text(list(tables)[:18])
    for size in TVS:
        await resize(stage.page, size)
        assert await cut_off(stage.page.get_by_text("Masa")) == []
    assert await smallest_type(stage.voters("Asılsın")) >= 60
    full, empty = [await stage.column(title).bounding_box() for title in ("Asılsın", "Asılmasın")]
    assert full["width"] * full["height"] > 5 * empty["width"] * empty["height"]


async def test_the_longest_names_stay_whole_and_do_not_shrink_the_others(hall, devices):
    accused, *voters = names = ["Şemsinur Büyükçekmeceli", "Abdurrahman Karaosmanlar", *crowd(18)]
    await hall.start(dict.fromkeys(names, "villager") | {accused: "vampire"})
    for _ in ("intro", "night", "morning"):
        await hall.close_phase()
    stage = Stage(await devices.tv(hall, TV))
    await expect(stage.houses).to_have_count(20)
    await resize(stage.page, TV)
    assert await cut_off(stage.village.locator("bdi")) == []
    assert await smallest_type(stage.house("Ali")) >= 40

    await hall.trial(accused, dict.fromkeys(voters[:9], "hang") | dict.fromkeys(voters[10:], "spare"))
    await hall.vote(dict.fromkeys(voters, "spare"))
    await expect(stage.voters("Asılmasın")).to_have_count(19)
    for size in TVS:
        await resize(stage.page, size)
        assert await cut_off(stage.page.locator("bdi, h1, h2")) == []
    assert await smallest_type(stage.page.locator(".stage-trial")) >= 28
    assert await smallest_type(stage.voters("Asılmasın").filter(has_text="Ali")) >= 36


async def test_a_lane_of_tables_reads_from_left_to_right(hall, devices):
    await hall.make_groups({f"Masa {number}": [] for number in range(1, 25)})
    stage = Stage(await devices.tv(hall))
    await expect(stage.lanes).to_have_count(2)
    numbers = await stage.lanes.first.get_by_role("listitem").evaluate_all(FROM_THE_LEFT)
    assert numbers == [(numbers[0] + step - 1) % 12 + 1 for step in range(len(numbers))]


async def test_the_tv_counts_no_empty_group_and_invites_nobody_to_a_full_room(hall, devices):
    await hall.make_groups({"Kuzey": ["Ali", "Can"], "Güney": ["Ece"], "Doğu": [], "Batı": []})
    stage = Stage(await devices.tv(hall))
    await expect(stage.page.locator(".stage-lobby-count")).to_have_text("2 grup · 3 kişi")
    await hall.order(room.SetCapacity(capacity=3))
    await expect(stage.code).to_contain_text("Oda dolu")
    await assert_accessible(stage.page)

    await quiz_hall.load(hall)
    await hall.order(room.Start())
    await expect(stage.page.locator(".quiz-doorway")).to_have_text("Oda dolu")
    await expect(stage.code).to_contain_text("Oda dolu")
    await hall.order(room.SetCapacity(capacity=4))
    await expect(stage.qr).to_be_visible()
    await expect(stage.page.get_by_text("Oda dolu")).to_have_count(0)


async def test_reconnecting_leaves_every_clock_in_sight(hall, devices):
    await hall.start(FIVE)
    await hall.order(room.Pause(paused=True))
    for page in (
        await devices.tv(hall),
        await devices.phone_of(hall, "Ali", SMALL_PHONE),
        await devices.desk(hall, SMALL_PHONE),
    ):
        clock, banner = page.get_by_role("timer").first, page.get_by_text("Bağlantı yeniden kuruluyor…")
        await expect(clock).to_be_visible()
        await set_offline(page, True)
        await expect(banner).to_be_visible()
        assert not await overlap(banner, clock)
