"""Pictures of a game with no moderator, and of the quick way to one, for a person to look at."""

import asyncio
from itertools import count

import pytest

from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, TV, shoot
from tests.browser.screens import friends
from tests.browser.screens.desk import still_desk
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

LONG = "Abdülmuttalip Karamanlı"


async def test_quick_start(new_venue, devices):
    async def shoot_host(what):
        await asyncio.sleep(1)
        await shoot(desk.page, f"autopilot-quick-{what}", PHONE, SMALL_PHONE)

    desk = await friends.found(devices, new_venue)
    await shoot_host("1-rooms")
    await friends.take_a_seat(desk)
    await shoot_host("2-alone")
    phones = await friends.gather(devices, desk)
    await shoot_host("3-gathered")
    await desk.tap("Oyunu Başlat")
    await shoot_host("4-intro")
    for phone in phones.values():
        await phone.button("Hazırım").click()
    await shoot_host("5-night")
    await desk.page.go_back()
    await shoot_host("6-desk")
    await desk.tap("Oyunu erken bitir")
    await desk.sheet.get_by_role("button").last.click()
    await desk.page.reload()
    await desk.button("Yeniden oyna").wait_for()
    await shoot_host("7-final")


async def test_setup(hall, devices):
    desk = await still_desk(devices, hall)
    await desk.tab("Kurulum")
    await desk.option("Kendi kendine yürüsün").check(force=True)
    await desk.switch("Herkes mola verebilir").scroll_into_view_if_needed()
    await shoot(desk.page, "autopilot-setup", PHONE, SMALL_PHONE)


@pytest.mark.parametrize("locale", ["tr-TR", "de-DE"])
async def test_a_day(hall, devices, locale):
    await hall.start(roles := FIVE | {LONG: "hunter", "Nur": "villager"}, autopilot=True)
    tv, desk = await devices.tv(hall, TV, locale=locale), await devices.desk(hall, locale=locale)
    phones = {name: await devices.phone_of(hall, name, locale=locale) for name in ("Ali", LONG)}
    taken = count()
    await tv.evaluate(
        "speechSynthesis.getVoices = () => ['tr', 'de'].map((lang) => ({ lang, localService: true })); 0"
    )
    await tv.evaluate("window.SpeechSynthesisUtterance = class {}; speechSynthesis.speak = () => {}; 0")
    await tv.locator(".sound-button").click()

    async def shoot_all(what, wait=1):
        await asyncio.sleep(wait)
        name = f"autopilot-{locale}-{next(taken):02}-{what}"
        await shoot(tv, f"{name}-tv", SMALL_TV if locale == "de-DE" else TV)
        await shoot(desk, f"{name}-desk")
        await shoot(phones["Ali"], f"{name}-phone", PHONE, SMALL_PHONE)
        await shoot(phones[LONG], f"{name}-accused", SMALL_PHONE)

    async def poll(picks):
        await hall.close_phase()
        for name, target in picks.items():
            await hall.pick(name, target)

    await hall.close_phase()
    await hall.close_phase()
    await shoot_all("morning", wait=4)
    await hall.close_phase()
    for name in ("Can", "Nur", LONG):
        await hall.act(name, commands.Ready())
    await shoot_all("discussion")
    await hall.act(LONG, commands.CallPause(paused=True))
    await shoot_all("pause")
    await hall.order(room.Pause(paused=False))
    await poll({"Can": LONG, "Nur": LONG, "Gül": "pass"})
    await shoot_all("poll")
    await hall.pick("Nur", "Can")
    await hall.close_phase()
    await shoot_all("lot")
    await hall.close_phase()
    await hall.close_phase()
    await shoot_all("revote")
    await hall.close_phase()
    await shoot_all("acquitted")
    await hall.close_phase()
    await poll({})
    await hall.close_phase()
    await shoot_all("no-trial")
    await hall.close_phase()
    await hall.close_phase()
    await poll({})
    await hall.close_phase()
    await shoot_all("idle", wait=6)
    await hall.order(room.Pause(paused=False))
    await hall.close_phase()
    await hall.close_phase()
    await poll({"Can": LONG})
    await hall.close_phase()
    await shoot_all("defence")
    await hall.close_phase()
    await hall.vote({name: "hang" for name in roles if name not in (LONG, "Ali")})
    await hall.close_phase()
    await hall.close_phase()
    await shoot_all("last-words")
    await phones["Ali"].get_by_role("banner").get_by_role("button").last.click()
    await shoot(phones["Ali"], f"autopilot-{locale}-menu", SMALL_PHONE)
