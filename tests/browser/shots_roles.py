"""Pictures of the roles beyond the rulebook, on the phone, the TV and the desk."""

from typing import get_args

import pytest

from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, shoot
from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.browser.screens.story import WIDEST
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import DeckRole

CAST = {
    "Volkan": "vampire",
    "Ece": "cupid",
    "Nur": "witch",
    "Cem": "killer",
    "Gül": "mayor",
    "Bekir": "watcher",
    "Hale": "hypnotist",
    "Selim": "prince",
    "Okan": "archer",
    "Kaan": "avenger",
    "Seda": "wanderer",
    WIDEST: "villager",
    "Ali": "villager",
    "Can": "villager",
}


async def snap(name, *pages):
    for number, page in enumerate(pages):
        await page.wait_for_timeout(400)
        await shoot(page, f"roles-{name}-{number}")


async def under(hold, phone, name):
    async with phone.holding(phone.page.locator(".phone-hold").nth(hold)):
        await phone.page.wait_for_timeout(200)
        await snap(name, phone.page)


@pytest.mark.parametrize(("locale", "size"), [("tr-TR", PHONE), ("de-DE", SMALL_PHONE)])
async def test_a_game(hall, devices, locale, size):
    await hall.start(CAST, reveal="always")
    await hall.close_phase()
    tv, desk = await devices.tv(hall, locale=locale), await devices.desk(hall, size, locale=locale)
    cupid, witch, watcher, servant = [
        Phone(await devices.phone_of(hall, name, size, locale=locale))
        for name in ("Ece", "Nur", "Bekir", "Hale")
    ]
    tag = locale[:2]
    await under(0, witch, f"{tag}-01-witch")
    await under(0, cupid, f"{tag}-02-cupid")
    await cupid.page.get_by_text("Bekir").click()
    await snap(f"{tag}-03-list", cupid.page)
    await under(0, cupid, f"{tag}-04-half")
    await under(1, servant, f"{tag}-05-servant")
    picks = {"Ece": f"Bekir+{WIDEST}", "Hale": "Bekir", "Bekir": "Ali", "Kaan": WIDEST}
    await hall.night(picks | {"Volkan": "Ali", "Cem": "Ali", "Nur": "Can", "Okan": "Ece"})
    await snap(f"{tag}-06-morning", tv, witch.page)
    await under(0, watcher, f"{tag}-07-note")
    await under(1, watcher, f"{tag}-08-card")
    await hall.close_phase()
    await snap(f"{tag}-09-discussion", witch.page)
    await witch.page.locator(".phone-declare").click()
    await snap(f"{tag}-10-declare", witch.page)
    await hall.act("Gül", commands.Declare())
    await snap(f"{tag}-11-declared", tv)
    await hall.order(commands.Nominate(seat=hall.seat("Selim")))
    await hall.vote({"Gül": "hang", "Nur": "spare"})
    await snap(f"{tag}-12-vote", tv, watcher.page, desk)
    await hall.close_phase()
    await snap(f"{tag}-13-pardon", tv, witch.page)
    for _ in ("verdict", "night", "morning"):
        await hall.close_phase()
    await hall.trial(WIDEST, {"Gül": "hang"})
    await tv.locator(".stage-moment").wait_for()
    await snap(f"{tag}-14-grief", tv, witch.page)
    for name in ("Cem", "Volkan"):
        if name == "Volkan":
            await hall.act("Ali", commands.Suspect(seats=[hall.seat(name)]))
        await hall.order(room.RemoveSeat(seat=hall.seat(name)))
    await tv.reload()
    await tv.locator(".stage-final").wait_for()
    for scene in range(4):
        await snap(f"{tag}-15-final-{scene}", tv)
        await tv.keyboard.press("ArrowRight")
    await snap(f"{tag}-16-final", witch.page, desk)


@pytest.mark.parametrize("lovers", ["Cem+Ali", "Ece+Can"])
async def test_endings(hall, devices, lovers):
    await hall.start(
        {"Volkan": "vampire", "Ece": "cupid", "Cem": "killer", "Ali": "villager", "Can": "villager"}
    )
    await hall.close_phase()
    await hall.night({"Ece": lovers, "Volkan": "Ece", "Cem": "Can"})
    await hall.close_phase()
    await hall.trial("Volkan", {"Cem": "hang"})
    await hall.close_phase()
    await snap(f"end-{lovers}", await devices.tv(hall), await devices.phone_of(hall, "Cem"))


async def test_every_portrait(hall, devices):
    page = await devices.guest(hall, (1500, 900))
    await Phone(page).join("Ali")
    await page.get_by_role("button", name="Yardım").click()
    await page.get_by_role("button", name="Roller").click()
    await page.locator(".art-portrait").first.wait_for()
    await page.evaluate("""() => {
        const cards = [...document.querySelectorAll(".art-portrait")];
        for (const card of cards) Object.assign(card.style, { width: "160px", display: "inline-block" });
        document.body.replaceChildren(...cards);
    }""")
    await snap("portraits", page)


async def test_every_role_in_a_classic_night(hall, devices):
    roles = dict(zip(crowd(len(get_args(DeckRole))), get_args(DeckRole), strict=True))
    await hall.start(roles, night="classic")
    tv = await devices.tv(hall, SMALL_TV)
    await tv.locator(".stage-deck").wait_for()
    await snap("all-deck", tv)
    await hall.close_phase()
    desk = await still_desk(devices, hall, SMALL_PHONE)
    async with desk.holding("Rolleri gör"):
        await snap("all-peek", desk.page)
    await desk.tap("Cadı", "Hedefi kaydet")
    await snap("all-witch", desk.page)
    await desk.tap("Şifa", "Dedektif", "Hedefi kaydet")
    await desk.choose(next(iter(roles)))
    await snap("all-pair", desk.page)
    await desk.page.keyboard.press("Escape")
    for call in hall.desk.view["calls"]:
        if call["pretend"] != "idle":
            target = "pass" if call.get("pair") else hall.seat(list(roles)[1])
            await hall.desk.do(commands.RecordPick(call=call["id"], target=target))
    await desk.tap("Bekçi: sonuç")
    await snap("all-again", desk.page)
    await desk.tap("Sonucu göster")
    await snap("all-result", desk.page)
    await hall.order(room.EndEarly())
    await snap("all-final", tv)


async def test_the_mayors_button_with_no_moderator(hall, devices):
    await hall.start({name: CAST[name] for name in ("Volkan", "Gül", "Ali", "Can", "Nur")}, autopilot=True)
    for _ in ("intro", "night", "morning"):
        await hall.close_phase()
    phone = await devices.phone_of(hall, "Gül")
    await phone.locator(".phone-declare").wait_for()
    await shoot(phone, "roles-autopilot", PHONE, SMALL_PHONE, SMALL_TV)
