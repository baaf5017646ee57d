"""The morning after: a host opens the report, and puts the evening into a season."""

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import assert_accessible
from tests.media import plain, upload
from tests.services.gateway.test_report import sheets
from tests.site import ok
from vampir_common.contracts.room import commands as room


async def load_as_a_set(hall, title, questions):
    """Only so is the room lent their pictures."""
    http, path = hall.host.http, f"library/sets/of-{hall.card.code.lower()}"
    await hall.order(room.ChooseGame(game="quiz"))
    ok(await http.put(path, json={"title": title, "questions": questions}))
    ok(await http.post(f"{path}/load", json={"room": hall.card.id}))


@pytest.mark.filterwarnings("ignore:.*extension is not supported")
async def test_from_the_desk_to_the_report_and_to_a_season_on_the_tv(venue, hall, devices, unique):
    picture = await upload(venue.host, plain(size=(60, 40))) | {"description": "A baby"}
    question = quiz_hall.THREE[0].model_dump() | {"picture": picture}
    await hall.join("Ali", "<b>Gül</b>")
    await load_as_a_set(hall, "Photos", [question])
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await quiz_hall.answer(hall, {"<b>Gül</b>": "Cypress", "Ali": "Roof"})
    await quiz_hall.advance_to(hall, "final")

    desk = await devices.desk(hall, locale="en-GB")
    await desk.get_by_role("tab").last.click()
    async with desk.context.expect_page() as opened:
        await desk.get_by_role("link", name="Open the report").first.click()
    report = await opened.value
    await expect(report.get_by_role("table", name="Standings").get_by_role("row").nth(1)).to_contain_text(
        "<b>Gül</b>"
    )
    await expect(report.get_by_role("img", name="A baby")).to_have_js_property("naturalWidth", 60)
    await assert_accessible(report)
    async with report.expect_download() as download:
        await report.get_by_role("button", name="Excel").click()
    answers = sheets((await (await download.value).path()).read_bytes())["1. All answers"]
    assert {row[2]: row[3] for row in answers[1:]} == {"Ali": "Roof", "<b>Gül</b>": "Cypress"}
    await report.close()

    await desk.get_by_role("button", name="New season").click()
    await desk.get_by_label("The season's name").fill(unique)
    await desk.get_by_role("button", name="Start the season").dblclick()
    await hall.order(room.CueStory(cut="full", position=0))
    tv = await devices.tv(hall)
    await tv.locator(".story").wait_for()
    await desk.get_by_role("button", name="Show the season's table").click()
    await expect(tv.locator("tbody tr").first).to_contain_text("<b>Gül</b>")
    await expect(tv.locator(".story")).to_have_count(0)
    assert [one["name"] for one in ok(await venue.host.http.get("seasons"))].count(unique) == 1
    await hall.order(room.Rematch())
    await expect(tv.locator(".stage-season")).to_have_count(0)
