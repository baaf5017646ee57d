"""Pictures of the evening's end: weights, bonus points, and each step of the ceremony on every screen."""

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import PHONE, SMALL_PHONE, TV, shoot
from tests.browser.screens.story import WIDEST
from tests.hall import crowd
from vampir_common.contracts.room import commands as room


async def play(hall, names, tables):
    """A quiz that Ali wins, and bonus points that fill the podium."""
    if tables:
        labels = ["Muhasebenin Yıldızları", "Bahçe", WIDEST, *(f"Masa {n}" for n in range(4, tables + 1))]
        await hall.make_groups({label: names[n::tables] for n, label in enumerate(labels)})
    else:
        await hall.join(*names)
    await hall.order(room.SetWeight(weight=2))
    await quiz_hall.play_three(hall)


@pytest.mark.parametrize(("size", "tables", "locale"), [(180, 20, "tr-TR"), (30, 0, "de-DE")])
async def test_ceremony(hall, devices, size, tables, locale):
    await hall.order(room.SetCapacity(capacity=200))
    await play(hall, ["Ali", "Gül", "Can", WIDEST[1:], *(f"{name} K." for name in crowd(size - 4))], tables)
    prefix = f"ceremony-{size}"
    tv = await devices.tv(hall, TV, locale=locale)
    desk, phone = await devices.desk(hall, locale=locale), await devices.phone_of(hall, "Ali", locale=locale)

    await desk.get_by_role("tab").last.click()
    await desk.locator(".lucide-gift").click()
    await shoot(desk, f"{prefix}-bonus-whom")
    await desk.locator(".search-row", has_text=WIDEST[1:]).first.click()
    await desk.locator(".sheet input[maxlength]").fill("En güzel kostüm, üstelik sahnede şarkı söylediler")
    await shoot(desk, f"{prefix}-bonus", PHONE, SMALL_PHONE)
    await desk.locator(".sheet-foot button").dblclick()
    await expect(tv.locator(".stage-bonus")).to_be_visible()
    await shoot(tv, f"{prefix}-bonus")
    for number, name in enumerate(hall.phones if not tables else ()):
        if 4 <= number < 16:
            await hall.order(room.GiveBonus(id=f"tie{number}", to=hall.member(name), points=10))
    await hall.order(room.GiveBonus(id="late", to=hall.member("Ali"), points=-5, reason="Geç kaldı"))
    await desk.locator(".desk-weights").first.evaluate("(one) => one.scrollIntoView({ block: 'center' })")
    await shoot(desk, f"{prefix}-weights", PHONE, SMALL_PHONE, (1280, 1000))
    await shoot(phone, f"{prefix}-own", PHONE, SMALL_PHONE)
    await expect(tv.locator(".stage-bonus")).to_be_hidden(timeout=10_000)

    await desk.locator(".lucide-party-popper").click()
    await hall.desk.until(lambda view: "ceremony_script" in view)
    for number, step in enumerate(hall.desk.view["ceremony_script"]):
        name = f"{prefix}-{number}"
        await hall.stage.until(lambda view, shown=number + 1: len(view["ceremony"]["steps"]) == shown)
        await expect(tv.locator(".ceremony-stage")).to_have_attribute("data-step", step["id"].split(":")[0])
        if "award" in step or "place" in step:
            await phone.locator(".ceremony-call strong").wait_for()
        if step["id"] == "everyone":
            await phone.locator(".breakdown").wait_for()
            await tv.locator(".stage-scores li").first.wait_for()
        await shoot(tv, f"{name}-tv", TV, *([(1024, 768)] if step["id"] == "champion" else []))
        await shoot(phone, f"{name}-phone", PHONE, SMALL_PHONE)
        await shoot(desk, f"{name}-desk", SMALL_PHONE)
        await desk.locator(".desk-bar .primary").click()


async def test_an_evening_of_two_games(hall, devices):
    """Werewolf alone, whose winners merit parts; then a weighted quiz and a bonus."""
    await hall.play_five()
    await hall.order(room.ShowScoreboard(shown=True))
    tv = await devices.tv(hall, TV)
    await tv.locator(".stage-scores-kind").first.wait_for()
    await shoot(tv, "ceremony-wins-board")
    await hall.order(room.CueCeremony(step="champion"))
    await tv.locator(".ceremony-names").wait_for()
    await tv.emulate_media(reduced_motion="reduce")
    await shoot(tv, "ceremony-wins-calm")
    await hall.order(room.CueCeremony(step=hall.desk.view["ceremony_script"][1]["id"]))
    await tv.locator(".ceremony-medal").wait_for()
    await shoot(tv, "ceremony-wins-award")

    for command in (room.Rematch(), room.SetWeight(weight=2)):
        await hall.order(command)
    await quiz_hall.load(hall)
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await tv.locator(".stage-weight").wait_for()
    await shoot(tv, "ceremony-weighted-game")
    await quiz_hall.answer(hall, {"Mehmet": "Cypress", "Can": "Cypress"})
    await quiz_hall.advance_to(hall, "answer")
    for command in (room.EndEarly(), room.GiveBonus(id="hat", to=hall.member("Ali"), points=25)):
        await hall.order(command)
    await hall.order(room.ShowScoreboard(shown=True))
    await tv.locator(".stage-scores li").first.wait_for()
    await shoot(tv, "ceremony-parts-board")
    desk = await devices.desk(hall)
    await desk.get_by_role("tab").last.click()
    await desk.locator(".desk-standing .desk-grow").first.click()
    await shoot(desk, "ceremony-parts-desk")
