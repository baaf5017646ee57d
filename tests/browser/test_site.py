"""A visitor's way through a public site."""

import re

from playwright.async_api import expect

from tests.browser.battles import LAPTOP, TAUGHT, build, button, field, open_menu
from tests.browser.devices import assert_accessible
from tests.venue import PASSWORD

MARKUP = '<b>kalın</b> <img src="x" onerror="alert(1)"> &amp;'


def link(page, name):
    return page.get_by_role("link", name=name)


async def test_from_registering_to_a_leaderboard_a_post_and_a_granted_tier(devices, new_venue):
    await new_venue.found()
    still = {"reduced_motion": "reduce"}
    page = await open_menu(devices, new_venue, settings=TAUGHT | {"fourthSpeed": True}, **still)
    sheet = page.get_by_role("dialog")
    await button(page, "Giriş yap").click()
    await expect(sheet).to_contain_text("hesaplar davetle açılır")
    await expect(page.get_by_text(re.compile("Kayıt ol|Forum|Üyelik"))).to_have_count(0)

    admin = await devices.open(f"{new_venue.origin}/admin#site", LAPTOP, host=new_venue.host, **still)
    await admin.get_by_role("switch", name="Herkese açık site").click()
    await link(admin, "Talepler").click()

    await page.keyboard.press("Escape")
    await page.reload()
    await page.get_by_role("link", name="Oyna", exact=True).click()
    await link(page, "Eski Zindan").click()
    await button(page, "Barbar Kilitli Üye").click()
    await button(sheet, "Kayıt ol").click()
    await page.get_by_label("Kullanıcı adı").fill("Işıl")
    await page.get_by_label("Parola", exact=True).fill(PASSWORD)
    await expect(page.get_by_role("radio", name="Midas")).to_be_disabled()
    await page.get_by_role("radio", name="Korucu").check()
    await assert_accessible(page)
    await button(page, "Hesabımı aç").click()
    await button(sheet, "Ozan yerine al").click()

    await button(page, "Savaşa!").click()
    await expect(field(page)).to_be_visible()
    await build(page, 0, (3, 3))
    await page.keyboard.press("Escape")
    for key in ("f", "f", "f", "Space"):
        await page.keyboard.press(key)
    await expect(button(page, "Başlat Dalga 2")).to_be_visible(timeout=90_000)
    await button(page, "Menü").click()
    await button(page, "Pes et").click()
    await button(page.get_by_role("dialog", name="Pes ediyor musun?"), "Pes et").click()
    await button(page, "Menüye dön").click()
    await link(page, "Skor tablosu").click()
    await expect(page.locator(".scores-rows .scores-name")).to_contain_text(["Işıl"])
    await assert_accessible(page)
    await link(page, "Geri").click()

    await link(page, "Forum").click()
    await button(page, "Yeni konu").click()
    await page.get_by_label("Başlık").fill("<i>Merhaba</i>")
    await page.get_by_label("Mesajın").fill(MARKUP)
    await page.reload()
    await button(page, "Yeni konu").click()
    await button(page, "Gönder").dblclick()
    await expect(page.get_by_role("article").locator(".site-written")).to_have_text([MARKUP])
    await assert_accessible(page)
    await link(page, "Geri").click()
    await expect(page.get_by_role("heading", level=2)).to_have_text(["<i>Merhaba</i>"])

    await link(page, "Geri").click()
    await link(page, "Üyelik").click()
    await button(page, "King iste").click()
    await page.get_by_label("Yöneticiye notun").fill(MARKUP)
    await button(page, "Talebi gönder").click()
    await expect(page.get_by_text("King talebin yanıt bekliyor")).to_be_visible()
    await assert_accessible(page)
    await admin.reload()
    await expect(admin.get_by_role("article")).to_contain_text(MARKUP)
    await assert_accessible(admin)
    await button(admin, "Onayla").click()
    await expect(admin.get_by_role("article")).to_have_count(0)
    await page.reload()
    await expect(page.get_by_text("King talebin kabul edildi")).to_be_visible()
    await expect(page.locator(".site-tier.king")).to_contain_text("Senin kademen")

    await page.goto(f"{new_venue.origin}/host")
    await expect(page.get_by_role("heading", name="Bu hesap oda yönetemez")).to_be_visible()
