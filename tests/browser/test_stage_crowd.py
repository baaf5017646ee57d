"""What the hall sees on the TV when there are too many seats to stand still."""

import re

from playwright.async_api import expect

from tests.browser.devices import assert_accessible, settle
from tests.browser.screens.stage import Stage
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

SCREENS = [(1280, 720), (1920, 1080), (3840, 2160), (1024, 768)]


def one_vampire_among(names):
    return dict.fromkeys(names, "villager") | {names[0]: "vampire"}


async def heading_of(items):
    """The signs of x and y along which the last of these is carried."""
    await expect(items.first).to_be_attached()
    # The first is about to leave the page.
    return await items.evaluate_all("""(items) => {
        const item = items.pop();
        const [ride] = item.getAnimations();
        const [from, to] = [0, 100].map((time) => {
            ride.currentTime = time;
            return item.getBoundingClientRect();
        });
        return [Math.sign(Math.round(to.x - from.x)), Math.sign(Math.round(to.y - from.y))];
    }""")


async def test_twenty_seats_stand_in_a_grid_that_fits_every_screen(hall, devices):
    await hall.start(one_vampire_among([f"{name} Karaosmanoğlu"[:24] for name in crowd(20)]))
    stage = Stage(await devices.tv(hall))
    await expect(stage.houses).to_have_count(20)
    for width, height in SCREENS:
        await stage.page.set_viewport_size({"width": width, "height": height})
        await settle(stage.page)
        for house in (stage.houses.first, stage.houses.last, stage.deck.last, stage.clock, stage.code):
            await expect(house).to_be_in_viewport(ratio=0.98)
        assert await stage.page.evaluate("document.documentElement.scrollHeight") == height
        assert await stage.page.evaluate("document.documentElement.scrollWidth") == width

    await stage.page.set_viewport_size({"width": 1920, "height": 1080})
    name = stage.village.get_by_text("Karaosman").first
    assert await name.evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)") >= 28


async def test_a_crowd_passes_in_lanes_and_its_votes_rise(hall, devices):
    names = crowd(200)
    await hall.join(*names[:21])
    stage = Stage(await devices.tv(hall))
    await expect(stage.lanes).to_have_count(2)
    assert await heading_of(stage.houses) == [1, 0]
    await hall.start(one_vampire_among(names))
    await expect(stage.lanes).to_have_count(3)

    for _ in ("intro", "night", "morning"):
        await hall.close_phase()
    await hall.order(commands.Nominate(seat=hall.seat(names[0])))
    await hall.vote(dict.fromkeys(names[1:], "hang"))
    await expect(stage.column("Asılsın").get_by_role("heading")).to_have_text("Asılsın 199")
    assert await heading_of(stage.voters("Asılsın")) == [0, -1]
    rising = await stage.voters("Asılsın").all_inner_texts()
    assert len(set(rising)) == len(rising)
    await expect(stage.voters("Asılsın")).not_to_have_text(rising)

    await hall.vote(dict.fromkeys(names[2:], "spare"))
    await expect(stage.voters("Asılsın")).to_have_text([names[1]])


async def test_reduced_motion_turns_pages_and_so_does_a_long_scoreboard(hall, devices):
    names = crowd(40)
    await hall.start(one_vampire_among(names))
    stage = Stage(await devices.tv(hall, reduced_motion="reduce"))
    await expect(stage.village).to_contain_text(re.compile(r"Sayfa \d/3"))
    await assert_accessible(stage.page)
    await expect(stage.village).to_contain_text("Sayfa 2/3")
    await expect(stage.houses).to_have_count(13)
    assert await stage.page.evaluate("document.getAnimations().every((one) => one.playState !== 'running')")

    await stage.page.clock.install()
    await hall.order(room.RemoveSeat(seat=hall.seat(names[0])))
    await hall.order(room.ShowScoreboard(shown=True))
    await expect(stage.scoreboard).to_contain_text("Sayfa 1/2")
    await expect(stage.scoreboard.get_by_role("list")).to_have_count(2)
    await stage.page.keyboard.press("ArrowRight")
    await expect(stage.standings.last).to_have_text(f"40 {names[0]} 0 puan", timeout=5000)
    await stage.page.clock.run_for(9000)
    await expect(stage.scoreboard).to_contain_text("Sayfa 1/2")
