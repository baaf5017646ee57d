"""Every screen of a guest's phone."""

from playwright.async_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.screens.phone import Phone
from tests.hall import FIVE, crowd
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

LONG, LONG_GROUP = "Muhammed Mümtaz Wolfgang", "Muhasebenin Mahşer Ekibi"
CAST = FIVE | {"Ece": "hunter", "İsmail": "vampire", LONG: "villager", "Zeynep": "escort", "Umut": "jester"}


async def snap(phone, name, text):
    await phone.shows(text)
    await shoot(phone.page, f"phone-{name}", PHONE, SMALL_PHONE)


async def snap_held(phone, name, button):
    await button.focus()
    await phone.page.keyboard.down("Space")
    await expect(button).to_have_attribute("aria-expanded", "true")
    await shoot(phone.page, f"phone-{name}", PHONE, SMALL_PHONE)
    await phone.page.keyboard.up("Space")


async def test_the_door_and_the_help(hall, devices):
    await hall.join("Ayşe")
    phone = Phone(await devices.open(hall.card.address))
    await snap(phone, "front", "Oda kodu")
    await phone.enter_code(hall.card.code)
    await phone.offer_name("ayşe")
    await snap(phone, "join-refused", "bu isimde biri var")
    await phone.join(LONG)
    await snap(phone, "lobby", "Hoş geldin")
    await phone.button("Arkadaşını davet et").click()
    await snap(phone, "invitation", "Kopyala")
    await phone.button("Kapat").click()
    await phone.button("Yardım").click()
    for tab, name in {"Oyun": "round", "Roller": "roles", "Örnekler": "examples", "Sorular": "faq"}.items():
        await phone.button(tab).click()
        await snap(phone, f"help-{name}", tab)
    await phone.button("Kapat").click()
    await phone.button("Oda").click()
    await snap(phone, "menu", "Kopyala")
    await hall.order(room.Kick(member=hall.member(LONG)))
    await snap(phone, "kicked", "odadan çıkardı")


async def test_a_game(hall, devices):
    await hall.start(CAST, {"night": 60, "vote": 45, "discussion": 180})
    seer, vampire, hunter = [Phone(await devices.phone_of(hall, name)) for name in ("Gül", "Mehmet", "Ece")]
    await snap(seer, "intro", "Rolün geldi")
    await snap_held(seer, "role", seer.role_button)
    await hall.close_phase()
    await snap(seer, "night-unread", "Önce görevini oku")
    await seer.pick("Mehmet")
    await snap(seer, "night", "Bir isme dokun")
    await hunter.pick("Can")
    await snap_held(hunter, "night-idle-task", hunter.task_button)
    await hall.pick("İsmail", "Can")
    await vampire.pick("Ece")
    await hall.begin_extra_time()
    await vampire.tap_at_night("İsmail")
    await snap_held(vampire, "night-pack-task", vampire.task_button)
    await snap_held(vampire, "role-pack", vampire.role_button)
    await hall.night({"İsmail": "Ece"})
    await snap(seer, "morning", "Sabaha çıkamadı")
    await snap_held(seer, "morning-note", seer.note_button)
    await hall.close_phase()
    await hunter.pick("İsmail")
    await snap(hunter, "shot", "Son atışın")
    await snap(seer, "shot-watched", "nişan alıyor")
    await hall.close_phase()
    await snap(seer, "discussion", "Söz meydanda")
    await snap(hunter, "dead", "Artık oy veremezsin")
    await hall.order(commands.OpenPoll())
    await snap(seer, "poll", "Kimden")
    await hall.close_phase()
    await hall.order(commands.Nominate(seat=hall.seat("Mehmet")))
    await seer.vote("Asılsın")
    await snap(seer, "vote", "asılsın mı")
    await snap(vampire, "accused", "Kendini savun")
    await hall.order(room.Pause(paused=True))
    await snap(seer, "paused", "Mola")
    await hall.order(room.Pause(paused=False))
    await hall.close_phase()
    await snap(vampire, "verdict", "kararını verdi")
    await hall.close_phase()
    await snap(seer, "final", "Köy kazandı")
    await snap(vampire, "final-lost", "Köy kazandı")
    await seer.button("Hikâyeyi oku").click()
    await snap(seer, "story", "Mehmet")


async def test_groups(hall, devices):
    names = iter(crowd(40))
    tables = {name: [next(names) for _ in range(6)] for name in (LONG_GROUP, "Satış", "İK", "Hukuk", "Depo")}
    await hall.make_groups(tables)
    phone = Phone(await devices.guest(hall))
    await phone.join(LONG)
    await snap(phone, "groups", "Grubunu seç")
    await phone.join_group("Hukuk")
    await snap(phone, "groups-joined", "Senin grubun")
    await hall.start(dict(zip(tables, ("villager", "doctor", "seer", "vampire", "villager"), strict=True)))
    await hall.close_phase()
    for mate, target in zip(tables["Hukuk"], ("Depo", "Depo", "İK", "Depo"), strict=False):
        await hall.pick(mate, target)
    await phone.pick("İK")
    await snap_held(phone, "groups-night-task", phone.task_button)
    await hall.close_phase()
    await hall.close_phase()
    await hall.trial(LONG_GROUP, {})
    await hall.vote(dict.fromkeys(tables["Hukuk"][:3], "spare"))
    await phone.vote("Asılsın")
    await snap(phone, "groups-revote", "eşit çıktı")
    await phone.decision.click()
    await snap(phone, "groups-split", "Seçmedi")
    await phone.button("Kapat").click()
    await hall.order(room.Move(members=[hall.member(LONG)], seat=hall.seat("Satış")))
    await snap(phone, "groups-moved", "Artık Satış")
    await hall.order(room.Move(members=[hall.member(LONG)], seat=None))
    await snap(phone, "groups-waiting", "bekleniyor")


async def test_two_hundred_in_english(hall, devices):
    names = crowd(199)
    await hall.start(
        {LONG: "vampire"} | dict.fromkeys(names[:44], "vampire") | dict.fromkeys(names[44:], "villager")
    )
    phone = Phone(await devices.phone_of(hall, LONG, locale="en-GB"))
    await snap(phone, "en-intro", "Your role is here")
    await hall.close_phase()
    for index, vampire in enumerate(names[:9]):
        await hall.pick(vampire, names[44 + index % 2])
    await snap(phone, "en-night-200", "The village sleeps")
    await snap_held(phone, "en-task-200", phone.button("Hold to see your task"))
    await snap_held(phone, "en-role-200", phone.button("Hold to see your role"))


async def test_a_classic_night(hall, devices):
    await hall.start(FIVE | {"Umut": "fool"}, night="classic")
    phone = Phone(await devices.phone_of(hall, "Umut"))
    await hall.close_phase()
    await snap(phone, "classic", "Gözlerini kapat")
    await snap_held(phone, "classic-role", phone.role_button)
