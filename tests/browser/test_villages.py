"""Two villages on one TV, with their compère's desk and a guest's phone."""

import re

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.browser.screens.story import StoryRemote, StoryStage
from tests.browser.screens.villages import choose_villages, skip_to, view_of
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts.commands import Pick, Vote

TABLES = {"Çınar": ["Ali", "Ayşe", "Can", "Ece", "Gül"], "Pınar": ["Naz", "Oya", "Efe", "Ata", "Nil"]}
TALES = "Köylerin hikâyeleri"


async def test_two_villages_play_to_their_ends_on_one_tv(hall, devices, tmp_path):
    await choose_villages(hall, decks=[{"vampire": 1, "villager": 4}])
    await hall.make_groups(TABLES)
    desk = await still_desk(devices, hall)
    tv = await devices.tv(hall, reduced_motion="reduce")
    cinar, pinar = (tv.locator(".valley-village").filter(has_text=table) for table in TABLES)
    await expect(desk.page.get_by_role("status").filter(has_text="5 kişilik 2 köy")).to_be_visible()
    await desk.tap("Oyunu başlat")
    await expect(pinar.get_by_role("listitem")).to_have_text(sorted(TABLES["Pınar"]))
    await desk.end_phase("Rolleri dağıt")
    await hall.until_phase("intro")

    async def vampire_first(names):
        roles = {name: (await view_of(hall, name))["card"]["role"] for name in names}
        return sorted(names, key=lambda name: roles[name] != "vampire")

    async def name(accused, *accusers):
        for accuser in accusers:
            assert await hall.act(accuser, Pick(target=hall.member(accused))) is None

    async def hang(*voters):
        await skip_to(hall, "vote")
        for voter in voters:
            assert await hall.act(voter, Vote(ballot="hang")) is None

    (caught, hero, *_), (vampire, first, second, third, _) = [
        await vampire_first(one) for one in TABLES.values()
    ]
    phone = Phone(await devices.phone_of(hall, hero, SMALL_PHONE, reduced_motion="reduce"))
    assert await phone.role() == "Köylü"

    # Çınar hangs its vampire, and Pınar an innocent.
    await skip_to(hall, "poll")
    await expect(phone.option_names).to_have_text([one for one in TABLES["Çınar"] if one != hero])
    await phone.pick(caught)
    await name(first, vampire)
    await hang(vampire)
    await expect(cinar).to_contain_text(f"Sanık: {caught}")
    await expect(pinar).to_contain_text(f"Sanık: {first}")
    await phone.vote("Asılsın")
    await skip_to(hall, "night")
    await expect(tv.locator(".valley-endings")).to_contain_text(re.compile("Çınar.*Köy kazandı"))
    await tv.keyboard.press("Escape")

    await expect(phone.headline).to_have_text("Köy kazandı")
    await phone.scene.get_by_role("button", name="Pınar").click()
    await phone.button("Vampirler").click()
    await expect(pinar.get_by_role("img", name="Tahminler: köylüler 0, vampirler 1")).to_be_visible()
    await name(second, vampire)
    await skip_to(hall, "morning")
    await expect(pinar).to_contain_text(f"Öldü: {second}")
    await expect(pinar.get_by_role("img", name="3/5 hayatta")).to_be_visible()
    for page in (tv, phone.page, desk.page):
        await assert_accessible(page)

    await skip_to(hall, "poll")
    await name(third, vampire)
    await hang(vampire)
    await skip_to(hall, "final")
    await expect(tv.locator(".valley-endings")).to_contain_text(re.compile("Pınar.*Vampirler kazandı"))
    await tv.keyboard.press("Escape")
    await expect(tv.get_by_role("heading", name="Vadi paylaşıldı")).to_be_visible()
    await expect(pinar).to_contain_text(vampire)
    await expect(phone.scene.get_by_role("img", name="Doğru")).to_be_visible()

    remote = StoryRemote(desk.page, TALES)
    await remote.panel.get_by_role("combobox").select_option(label="Pınar")
    await remote.play()
    await expect(StoryStage(tv, TALES).layer).to_contain_text("Pınar · ")
    await remote.press("Sonraki")
    await expect(remote.status).to_contain_text(re.compile("Pınar · .*2"))
    async with desk.page.expect_download() as download:
        await remote.press("Hikâyeleri indir")
    await (await download.value).save_as(saved := tmp_path / "tales.html")
    assert saved.read_text().count('class="story-book"') == 2
    await phone.scene.get_by_role("button", name="Hikâyeyi oku").click()
    await expect(phone.sheet.locator(".story-cast")).to_contain_text(hero)

    await desk.tap("Sonraki oyun")
    await desk.page.get_by_role("button", name="Sahnede final").click()
    await expect(desk.switch("Sahnede final")).to_be_checked()
    await desk.tap("Oyunu başlat")
    await expect(tv.get_by_role("heading", name="Finalistler sahneye!")).to_be_visible()
    await desk.end_phase("Rolleri dağıt")
    await expect(tv.get_by_role("list", name="Bu oyundaki roller")).to_be_visible()


async def test_drawn_tables_can_be_kept_for_the_next_game(hall, devices):
    await choose_villages(hall, size=5)
    await hall.join(*crowd(10))
    desk = await still_desk(devices, hall)

    def tables():
        return sorted(
            [house["name"] for house in houses] for houses in hall.desk.view["village_houses"].values()
        )

    await hall.order(room.Start())
    drawn = tables()
    await hall.close_phase()
    await hall.order(room.EndEarly())
    await desk.tap("Sonraki oyun")
    await desk.page.get_by_role("button", name="Aynı masalarla yeniden").click()
    await hall.desk.until(lambda view: [seat["size"] for seat in view["seats"].values()] == [5, 5])
    await hall.order(room.Start())
    assert tables() == drawn
