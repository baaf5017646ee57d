"""Changing and resetting a password on the screens."""

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.desk import Desk
from tests.colleagues import host_invitation
from tests.services.gateway.test_http import register


async def test_a_reset_link_lets_a_host_in_once_who_then_changes_the_password(venue, devices, unique):
    invitation = await host_invitation(venue.host)
    (await register(venue, invitation, unique)).raise_for_status()
    host = Desk(await devices.open(invitation, SMALL_PHONE, reduced_motion="reduce"))
    await expect(host.notice).to_contain_text("Bu davet kullanılmış")

    admin = Desk(await devices.open(f"{venue.origin}/admin#accounts", host=venue.host))
    await admin.page.get_by_role("button", name=unique).click()
    await admin.tap("Parolasını sıfırla", "Bağlantı oluştur")
    link = await admin.page.get_by_label("Parola sıfırlama bağlantısı").input_value()
    await assert_accessible(admin.page)

    await host.page.goto(link)
    await host.page.get_by_label("Yeni parola").fill("ikinci parola")
    await host.tap("Parolayı kaydet", "Parolanı değiştir")
    assert "reset" not in host.page.url
    await host.page.get_by_label("Yeni parola").fill("üçüncü parola")
    await host.page.get_by_label("Şimdiki parola").fill("yanlış parola")
    await host.tap("Parolayı kaydet")
    await expect(host.notice).to_contain_text("Şimdiki parolan bu değil")
    await assert_accessible(host.page)
    await host.page.get_by_label("Şimdiki parola").fill("ikinci parola")
    await host.tap("Parolayı kaydet")
    await expect(host.sheet).to_contain_text("Parolan değişti")

    await host.page.goto(link)
    await expect(host.notice).to_contain_text("Bu bağlantı kullanılmış")
    await host.tap("Odalarına git")
    await expect(host.button("Yeni oda aç")).to_be_visible()
