"""Pictures of chat, hands and reactions on every screen, and of a laptop's wide page."""

import asyncio
from itertools import cycle
from typing import get_args

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, TV, shoot
from tests.browser.screens.phone import Phone
from tests.hall import FIVE, crowd
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import talk
from vampir_common.contracts.room.terms import RoomSettings
from vampir_werewolf.contracts.commands import ClosePhase, Configure, Nominate
from vampir_werewolf.contracts.terms import Rules, Setup

SIZES, LAPTOPS = (PHONE, SMALL_PHONE), ((1440, 760), (1120, 600), (1920, 970))
LONGEST = "Abdurrahman Karaosmanoğl"
ROLES = FIVE | {"Volkan": "vampire", LONGEST: "villager", "Ece": "villager", "Nur": "villager"}
SAID = {
    "Fatma": "Günaydın! Bu gece kim kimi duydu?",
    LONGEST: "Bence Mehmet çok sessiz. Dün de oylamada en son o el kaldırdı, üstelik Ali'yi hiç savunmadı. "
    * 2,
    "Mehmet": "Ben mi? Uyuyordum!",
    "Gül": "Hmm",
}


async def say(hall, name, channel, text):
    assert await hall.act(name, talk.Say(channel=channel, text=text)) is None


async def keep_reacting(hall, names):
    for name, emote in zip(cycle(names), cycle(get_args(talk.Emote))):
        await hall.act(name, talk.React(emote=emote))
        await asyncio.sleep(0.3)


@pytest.mark.parametrize("locale", ["tr", "de"])
async def test_talk(devices, venue, locale):
    async with venue.hall() as hall:
        await hall.deal(ROLES)
        phone, desk = (
            await devices.phone_of(hall, "Mehmet", locale=locale),
            await devices.desk(hall, locale=locale),
        )
        await expect(phone.locator(".phone-hand")).to_be_visible()
        await shoot(phone, f"talk-bar-lobby-{locale}", *SIZES)
        await hall.order(room.Start())
        await phone.get_by_role("timer").wait_for()
        await shoot(phone, f"talk-bar-{locale}", *SIZES)
        await phone.locator(".phone-hand").click()
        await phone.locator(".talk-hand").click()
        await shoot(phone, f"talk-signals-{locale}", *SIZES)

        await hall.order(
            room.SetRoomSettings(customs=RoomSettings(channels=["room", "table", "team", "out"]))
        )
        laptop = await devices.phone_of(hall, "Volkan", LAPTOPS[0], locale=locale)
        tv = await devices.tv(hall, locale=locale, reduced_motion="reduce")
        await hall.close_phase()
        await say(hall, "Volkan", "pack.1", "Ali'yi alalım mı? Doktor onu korumaz.")
        await shoot(phone, f"talk-dock-night-{locale}", *SIZES)
        await phone.locator(".talk-opener").click()
        await shoot(phone, f"talk-night-{locale}", *SIZES)
        await laptop.get_by_role("checkbox").check()
        await laptop.frame_locator("iframe").get_by_role("timer").wait_for()
        await shoot(laptop, f"talk-wide-night-{locale}")

        await hall.night({"Mehmet": "Ali"})
        await hall.close_phase()
        for name, text in SAID.items():
            await say(hall, name, "room", text)
        for name in (LONGEST, "Volkan", "Gül", "Can"):
            await hall.act(name, talk.RaiseHand(raised=True))
        await say(hall, LONGEST, "room", SAID[LONGEST])
        await expect(tv.locator(".talk-queue")).to_be_visible()
        reacting = asyncio.create_task(keep_reacting(hall, ROLES))
        await shoot(tv, f"talk-tv-{locale}", TV, SMALL_TV)
        reacting.cancel()
        await shoot(laptop, f"talk-wide-{locale}", *LAPTOPS)
        await shoot(phone, f"talk-dock-{locale}", *SIZES)
        await phone.locator(".talk-opener").click()
        await shoot(phone, f"talk-chat-{locale}", *SIZES)

        await desk.locator(".lucide-messages-square").scroll_into_view_if_needed()
        await shoot(desk, f"talk-desk-{locale}", *SIZES)
        await desk.locator(".lucide-messages-square").click()
        await desk.locator(".talk-mute").nth(1).click()
        await shoot(desk, f"talk-desk-chat-{locale}", *SIZES)
        await desk.keyboard.press("Escape")
        await desk.locator("#desk-tab-show").click()
        await desk.locator(".lucide-messages-square").click()
        await shoot(desk, f"talk-desk-switches-{locale}", *SIZES)

        await hall.order(Nominate(seat=hall.seat("Mehmet")))
        await hall.vote({"Gül": "hang", "Can": "spare"})
        await hall.act("Gül", talk.RaiseHand(raised=True))
        await shoot(laptop, f"talk-wide-vote-{locale}")
        await shoot(tv, f"talk-tv-vote-{locale}")


async def test_a_host_who_plays_on_a_laptop(devices, hall):
    settings = RoomSettings(channels=["room", "team", "out"], host_plays=True, board_on_phones=True)
    await hall.order(room.SetRoomSettings(customs=settings))
    await hall.order(Configure(setup=Setup(rules=Rules(autopilot=True))))
    await hall.join(*FIVE)
    desk, phone = await devices.desk(hall, LAPTOPS[0]), await devices.phone_of(hall, "Can")
    await Phone(desk).join("Sunucu")
    await desk.frame_locator("iframe").get_by_text("Mehmet").first.wait_for()
    await shoot(desk, "talk-own-lobby")
    await hall.order(room.Start())
    await say(hall, "Fatma", "room", SAID["Fatma"])
    await desk.frame_locator("iframe").get_by_role("timer").wait_for()
    await shoot(desk, "talk-own")
    reacting = asyncio.create_task(keep_reacting(hall, FIVE))
    await phone.emulate_media(reduced_motion="reduce")
    await phone.locator(".talk-float").nth(3).wait_for()
    await shoot(phone, "talk-no-tv")
    reacting.cancel()


async def test_other_games_on_a_laptop(devices, hall):
    await hall.order(room.SetRoomSettings(customs=RoomSettings(channels=["room", "table"])))
    await hall.make_groups({"Çınar": crowd(12)[:6], "Servi": crowd(12)[6:]})
    laptop = await devices.phone_of(hall, crowd(1)[0], LAPTOPS[0])
    await quiz_hall.load(hall)
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")
    await say(hall, crowd(2)[1], f"table.{hall.seat('Çınar')}", "Bence ikincisi")
    await laptop.frame_locator("iframe").get_by_role("timer").wait_for()
    await shoot(laptop, "talk-wide-quiz")
    for command in (
        room.EndEarly(),
        room.Rematch(),
        room.ChooseGame(game="villages"),
        room.Start(),
        ClosePhase(),
    ):
        await hall.order(command)
    await laptop.frame_locator("iframe").locator("[data-game=villages] [role=timer]").wait_for()
    await shoot(laptop, "talk-wide-villages")
