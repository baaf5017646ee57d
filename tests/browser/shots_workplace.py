"""The screens that the workplace wording changes, with the longest name in the dock."""

import pytest

from tests.browser.devices import SMALL_PHONE, shoot
from tests.browser.screens.story import WIDEST, beats_of, cue, story_of
from tests.browser.shots_story import AT_REST
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings
from vampir_werewolf.contracts.commands import Nominate

CAST = {
    "Mehmet": "vampire",
    "Ayşe": "escort",
    WIDEST: "fool",
    "Gül": "seer",
    "Umut": "jester",
    "Fatma": "doctor",
    "Can": "villager",
    "Ece": "hunter",
    "Nur": "cursed",
}


@pytest.mark.parametrize("locale", ["tr-TR", "en-GB"])
async def test_a_game_at_work(hall, devices, locale):
    await hall.order(room.SetRoomSettings(customs=RoomSettings(wording="workplace")))
    await hall.start(CAST, reveal="always")
    tv = await devices.tv(hall, locale=locale)
    desk = await devices.desk(hall, locale=locale)
    phone = await devices.phone_of(hall, "Ayşe", SMALL_PHONE, locale=locale)

    async def shot(what):
        for screen, page in {"stage": tv, "desk": desk, "phone": phone}.items():
            await page.wait_for_timeout(200)
            await shoot(page, f"workplace-{screen}-{locale[:2]}-{what}")

    await phone.locator(".holdable").last.hover()
    await phone.mouse.down()
    await desk.get_by_role("tab").last.click()
    await desk.get_by_role("radio").last.scroll_into_view_if_needed()
    await shot("01-intro")
    await phone.mouse.up()
    await desk.get_by_role("tab").first.click()

    await hall.close_phase()
    for day, accused in enumerate([WIDEST, "Umut", "Mehmet"]):
        await hall.night({"Ayşe": "Fatma", WIDEST: "Can"} if day == 0 else {})
        await hall.close_phase()
        if day == 0:
            await hall.trial("Fatma", {"Gül": "spare"})
            await shot("02-0-spared")
            await hall.close_phase()
        await hall.order(Nominate(seat=hall.seat(accused)))
        await hall.vote({"Gül": "hang", "Can": "hang", "Fatma": "spare"})
        await shot(f"0{day + 2}-a-vote")
        await hall.close_phase()
        await shot(f"0{day + 2}-b-verdict")
        await hall.close_phase()

    beats = {beat["scene"]["kind"]: beat["start"] for beat in reversed(beats_of(await story_of(hall)))}
    await shot("05-final")
    for kind in ("visit", "query", "trial", "jester_won"):
        await cue(hall, beats[kind] + AT_REST, paused=True)
        await tv.locator(f".art-scene[data-kind={kind}]").wait_for()
        await shoot(tv, f"workplace-stage-{locale[:2]}-06-{kind}")
