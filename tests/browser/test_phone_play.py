"""A game as one guest sees it, alone and in a group."""

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.phone import Phone
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands


async def reaches(phone, headline):
    await expect(phone.headline).to_have_text(headline)
    await assert_accessible(phone.page)


async def test_a_hunter_plays_from_the_first_night_to_the_rematch(hall, devices):
    await hall.start(FIVE | {"Ece": "hunter"})
    phone = Phone(await devices.phone_of(hall, "Ece"))
    await reaches(phone, "Rolün geldi")
    await phone.ready()
    await hall.close_phase()
    await hall.night({"Mehmet": "Ali"})
    await reaches(phone, "Sabaha çıkamadı")
    await expect(phone.scene).to_contain_text("Ali")
    await hall.close_phase()
    await reaches(phone, "Söz meydanda")

    await hall.order(commands.OpenPoll())
    await expect(phone.option_names).to_have_text(["Can", "Fatma", "Gül", "Mehmet"])
    await phone.pick("Can")
    await hall.order(commands.Nominate(seat=hall.seat("Can")))
    await phone.vote("Asılsın")
    await reaches(phone, "Bu oyuncu asılsın mı?")
    await hall.vote({"Gül": "spare"})
    await hall.close_phase()
    await phone.shows("Oylar eşit çıktı")
    await phone.shows("Henüz seçmedin")
    await phone.vote("Asılmasın")
    await hall.close_phase()
    await hall.close_phase()

    await hall.order(commands.Nominate(seat=hall.seat("Ece")))
    await phone.shows("Senin hakkında oylama yapılıyor")
    await hall.vote({"Mehmet": "hang"})
    await hall.close_phase()
    await reaches(phone, "Köy kararını verdi")
    await phone.shows("Köy seni astı")
    await hall.close_phase()
    await phone.pick("Mehmet")
    await reaches(phone, "Son atışın")
    await hall.close_phase()
    await reaches(phone, "Köy kazandı")
    await phone.shows("+1 puan")
    await phone.button("Hikâyeyi oku").click()
    await expect(phone.sheet).to_contain_text("Mehmet")

    await hall.order(room.Rematch())
    await expect(phone.headline).to_have_text("Hoş geldin, Ece")


async def test_the_dead_the_removed_and_the_late_are_told_why_they_only_watch(hall, devices):
    await hall.start(FIVE)
    await hall.close_phase()
    await hall.join("Geç Kalan")
    dead, removed, late = [Phone(await devices.phone_of(hall, name)) for name in ("Ali", "Can", "Geç Kalan")]
    await hall.night({"Mehmet": "Ali"})
    await dead.shows("Bu gece öldün")
    await hall.close_phase()
    await hall.order(room.RemoveSeat(seat=hall.seat("Can")))
    await reaches(dead, "Öldün")
    await expect(removed.headline).to_have_text("Moderatör seni oyundan çıkardı")
    await late.shows("Sıradaki oyunda sen de varsın")
    await expect(late.role_button).to_have_count(0)
    await assert_accessible(late.page)
    await dead.button("Oda").click()
    await expect(dead.sheet).to_contain_text(hall.card.code)
    await assert_accessible(dead.page)


async def test_a_member_founds_switches_decides_with_mates_and_is_moved(hall, devices):
    await hall.make_groups({"Depo": ["Ali", "Can"], "Hukuk": ["Ece"], "Satış": ["Gül"], "Üretim": ["Umut"]})
    phone = Phone(await devices.guest(hall))
    await phone.join("Ayşe")
    await phone.found_group("depo")
    await expect(phone.alert).to_contain_text("Bu isimde bir grup var")
    await assert_accessible(phone.page)
    await phone.button("Kapat").click()
    await phone.found_group("Bizim Masa")
    await reaches(phone, "Bizim Masa")
    await phone.join_group("Depo")
    await phone.shows("Senin grubunAli, Ayşe, Can")

    await hall.start({"Depo": "seer", "Hukuk": "vampire", "Satış": "doctor", "Üretim": "villager"})
    await hall.close_phase()
    await phone.pick("Hukuk")
    await hall.pick("Ali", "Satış")
    async with phone.holding(phone.task_button):
        await expect(phone.task).to_contain_text("Grubun kararı: Pas")
        await hall.pick("Can", "Satış")
        await expect(phone.task).to_contain_text("Grubun kararı: SatışAli » SatışAyşe » HukukCan » Satış")
    await reaches(phone, "Köy uyuyor")

    await hall.order(room.Move(members=[hall.member("Ayşe")], seat=None))
    await phone.shows("Moderatörün seni bir gruba alması bekleniyor")
    await expect(phone.role_button).to_have_count(0)
    await hall.order(room.Move(members=[hall.member("Ayşe")], seat=hall.seat("Satış")))
    await phone.shows("Artık Satış grubundasın")
    assert "Henüz seçmedin" in await phone.night_task()
    assert await phone.role() == "Doktor"

    for _ in ("night", "morning"):
        await hall.close_phase()
    await hall.order(commands.OpenPoll())
    await phone.pick("Depo")
    await hall.pick("Gül", "Depo")
    await expect(phone.decision).to_contain_text("Depo 2/2")
    await expect(phone.option("Depo")).to_contain_text("Gül")
    await phone.decision.click()
    await expect(phone.sheet.get_by_role("listitem")).to_have_text(["Ayşe Depo", "Gül Depo"])
    await hall.order(room.RemoveSeat(seat=hall.seat("Depo")))
    await phone.shows("Seçimin iptal oldu: Depo")
