import re

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import read_qrs, still_desk
from vampir_common.contracts.room.commands import SetSeating

A4_POINTS, A4_PIXELS = (595, 842), {"width": 794, "height": 1123}
TABLES = ["Çınar", "Dut", "Fener", "Muhammed Mümtaz Wowoğlum", "Servi"]


async def test_each_group_gets_a_card_on_a4_whose_codes_lead_to_its_table_and_the_wifi(hall, devices):
    await hall.order(SetSeating(seating="groups", expected_groups=5))
    desk = await still_desk(devices, hall)
    await desk.tap("Grup kuralları")
    await desk.switch("Oyuncular grup kurabilsin").click()
    await desk.option("Sabit sınır").click()
    await desk.set_number("Bir grupta en çok", 8)
    await hall.desk.until(lambda view: view["customs"]["group_cap"] == 8)
    assert not hall.desk.view["customs"]["player_groups"]
    await desk.tap("Kapat")

    async with desk.page.context.expect_page() as opened:
        await desk.page.get_by_role("link", name="Masa kartları").click()
    cards = await opened.value
    await expect(cards.get_by_role("heading", name="Henüz grup yok")).to_be_visible()
    await hall.make_groups({name: [] for name in TABLES})
    await cards.get_by_label("Ağın adı").fill('Salon; "Üst":1')
    await cards.get_by_label("Wi-Fi parolası").fill("a\\b,c;şifre")
    await assert_accessible(cards)

    pdf = await cards.pdf(prefer_css_page_size=True)
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert [(round(float(width)), round(float(height))) for width, height in sizes] == [A4_POINTS] * 2
    await cards.emulate_media(media="print")
    await cards.set_viewport_size(A4_PIXELS)
    wifi = r"WIFI:T:WPA;S:Salon\; \"Üst\"\:1;P:a\\b\,c\;şifre;;"
    for name in TABLES[-2:]:
        card = cards.get_by_role("article", name=name)
        assert await read_qrs(card) == [wifi, f"{hall.card.join_url}&t={hall.seat(name)}"]

    await hall.order(SetSeating(seating="groups", expected_groups=7))
    await desk.tap("Listeden grup kur", "Numarala: Masa 1–7", "7 grup kur")
    await expect(cards.get_by_role("article", name="Masa 7")).to_be_visible()
