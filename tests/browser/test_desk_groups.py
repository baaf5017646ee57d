from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import still_desk
from tests.hall import crowd
from vampir_common.contracts.room.commands import MakeGroups, SetSeating

TABLES = {
    "Kule": ["Ali", "İsmail"],
    "Han": ["Ayşe", "İsmet"],
    "Çeşme": ["Can"],
    "Köprü": ["Ece", "Gül"],
    "Değirmen": ["Nur", "Kaan"],
}
ROLES = dict.fromkeys(TABLES, "villager") | {"Kule": "vampire"}
PASTES = {
    "Han\r\n\r\n  Eski   Köprü \n": ["Han", "Eski Köprü"],
    "Han, Çeşme;Köprü,,": ["Han", "Çeşme", "Köprü"],
    'Satış, İzmir\t\t1923\t"İki\nsatır"': ["Satış, İzmir", "1923", "İki satır"],
    '"Satış, İzmir"\n"""Gece"" Kuşları"\n""\n5" Ekran': ["Satış, İzmir", '"Gece" Kuşları', '5" Ekran'],
    '"Gece" Kuşları\n\u200bHan': ['"Gece" Kuşları', "Han"],
    "IŞIK\nışık\nKULE": ["IŞIK", "ışık listede tekrar", "KULE zaten var"],
    f"---\n{'a' * 25}": ["--- harf ya da rakam yok", f"{'a' * 25} 24 karakteri aşıyor"],
}


async def test_a_pasted_list_is_previewed_and_its_groups_take_everyone(hall, devices):
    await hall.order(SetSeating(seating="groups", expected_groups=8))
    await hall.order(MakeGroups(names=["Kule"]))
    await hall.join(*crowd(12))
    desk = await still_desk(devices, hall)
    await desk.tap("Listeden grup kur")
    for pasted, preview in PASTES.items():
        await desk.sheet.get_by_label("Grup isimleri").fill(pasted)
        await expect(desk.sheet.get_by_role("listitem")).to_have_text(preview)
    await expect(desk.button("0 grup kur")).to_be_disabled()
    await desk.sheet.get_by_label("Grup isimleri").fill("Han, han, Çeşme")
    await assert_accessible(desk.page)
    await desk.agree("2 grup kur")

    await desk.tap("Gruplara rastgele dağıt", "Grup sayısı: artır", "Devam")
    await desk.agree("Dağıt")
    await expect(desk.panel).to_contain_text("4 grup · 12 kişi")
    await desk.tap("Beklenen grup sayısını 4 yap")
    await hall.desk.until(lambda view: view["room"]["expected_groups"] == 4)
    sizes = {seat["name"]: seat["size"] for seat in hall.desk.view["seats"].values()}
    assert sizes == {"Kule": 3, "Han": 3, "Çeşme": 3, "Masa 1": 3}


async def test_people_found_by_several_searches_move_together_after_a_warning(hall, devices):
    await hall.make_groups(TABLES)
    await hall.start(ROLES)
    desk = await still_desk(devices, hall)
    await expect(desk.card("Beklenenler")).to_contain_text("Kule: Ali, İsmail")
    await desk.tab("Kişiler")
    await desk.page.get_by_role("searchbox").fill("ism")
    await desk.tap("Bulunan 2 kişiyi seç")
    await desk.page.get_by_role("searchbox").fill("kopru")
    await desk.tap("Gül")
    await assert_accessible(desk.page)
    await desk.tap("Taşı (3)")
    await desk.choose("Çeşme")
    await expect(desk.sheet).to_contain_text("önceki grubun rolünü biliyor")
    await desk.agree("Taşı")
    await desk.page.get_by_role("searchbox").clear()
    await expect(desk.card("Çeşme").get_by_role("listitem")).to_have_text(["Can", "Gül", "İsmail", "İsmet"])


async def test_groups_are_merged_and_deleted_in_a_game_and_their_people_placed_again(hall, devices):
    await hall.make_groups(TABLES)
    await hall.start(ROLES)
    desk = await still_desk(devices, hall)
    await desk.tab("Kişiler")
    await desk.tap("Grubu düzenle: Han", "Başka grupla birleştir")
    await desk.choose("Köprü")
    await expect(desk.sheet).to_contain_text("Han oyundan çıkmış sayılır")
    await desk.agree("Birleştir")
    await expect(desk.card("Köprü")).to_contain_text("4 kişi")

    await desk.tap("Grubu düzenle: Çeşme", "Grubu sil")
    await desk.agree("Grubu sil")
    await expect(desk.card("Grupsuzlar")).to_contain_text("Can")
    await desk.tap("Gruplara yerleştir")
    await expect(desk.card("Değirmen")).to_contain_text("Can")
    await desk.tap("Grubu düzenle: Köprü", "Grubu sil")
    await expect(desk.sheet).to_contain_text("oyun hemen biter")


async def test_latecomers_open_a_group_with_a_role(hall, devices):
    three = {name: members for name, members in TABLES.items() if name not in ("Han", "Köprü")}
    await hall.make_groups(three)
    await hall.start({name: ROLES[name] for name in three})
    await hall.join("Zeynep")
    desk = await still_desk(devices, hall)
    await desk.tab("Kişiler")
    await desk.tap("Yeni grup aç")
    await desk.sheet.get_by_label("Grubun adı").fill("Kervan")
    await assert_accessible(desk.page)
    await desk.tap("Rolünü seç", "Vampir")
    await expect(desk.sheet).to_contain_text("oyun hemen biter")
    await desk.tap("Vazgeç", "Doktor")
    await expect(desk.sheet).to_contain_text("Oyunun dengesi değişir")
    await expect(desk.sheet).not_to_contain_text("oyun hemen biter")
    await desk.agree("Grubu aç")
    await hall.phones["Zeynep"].until(lambda view: view.get("card", {}).get("role") == "doctor")
