"""The moderator's desk, as a moderator finds things on it: by role and Turkish label."""

import secrets
from contextlib import asynccontextmanager
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.venue import PASSWORD


async def still_desk(devices, hall, *size):
    """With reduced motion, so that no tap waits for a sheet to rise."""
    return Desk(await devices.desk(hall, *size, reduced_motion="reduce"))


class Desk:
    def __init__(self, page):
        self.page = page
        self.bar = page.get_by_role("region", name="Eylem çubuğu")
        self.panel = page.get_by_role("tabpanel")
        self.sheet = page.get_by_role("dialog")
        """The topmost one: those below it are shut out."""
        self.say = page.get_by_role("figure", name="Söyle")
        self.clock = page.get_by_role("timer")
        self.notice = page.get_by_role("alert")

    @property
    def code(self):
        return self.page.url.split("/host/")[1][:6]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def stepper(self, label):
        return self.page.get_by_role("spinbutton", name=label, exact=True)

    def option(self, label):
        return self.page.get_by_role("radio", name=label)

    def switch(self, label):
        return self.page.get_by_role("switch", name=label)

    async def open_person(self, name):
        await self.page.get_by_role("list", name="Odadakiler").get_by_role("button", name=name).click()

    async def open_customs(self, topic):
        await self.card("Bu akşam").get_by_role("button", name=topic).click()

    async def tap(self, *names):
        for name in names:
            await self.button(name).click()

    async def choose_language(self, code):
        await self.page.locator(".language-switch select").select_option(code, force=True)
        await expect(self.page.locator("html")).to_have_attribute("lang", code)

    async def tab(self, name):
        await self.page.get_by_role("tab", name=name).click()

    async def choose(self, name):
        """Taps the row of the open sheet that has this name on it."""
        await self.sheet.get_by_role("button").filter(has=self.page.get_by_text(name, exact=True)).click()

    async def agree(self, verb):
        """Answers a confirmation, and waits for every sheet to go."""
        await self.sheet.get_by_role("button", name=verb, exact=True).click()
        await expect(self.sheet).to_have_count(0)

    async def set_number(self, label, number):
        await self.stepper(label).fill(str(number))
        await self.stepper(label).press("Enter")

    async def expect_phase(self, name):
        await expect(self.panel.get_by_role("heading", name=name, exact=True)).to_be_visible()

    @asynccontextmanager
    async def holding(self, label):
        button = self.page.get_by_role("button", name=label).and_(self.page.locator(".holdable"))
        await button.hover()
        held = await button.element_handle()
        await self.page.mouse.down()
        yield held
        await self.page.mouse.up()

    async def end_phase(self, label):
        """Holds the button until the phase that it belongs to has gone."""
        async with self.holding(label) as held:
            await held.wait_for_element_state("hidden")

    async def register(self, name, password):
        await self._enter(name, password, "Hesabı oluştur")

    async def sign_in(self, name, password):
        await self._enter(name, password, "Giriş yap")

    async def open_room(self, capacity=None):
        """From the list of rooms to the new room's set-up. Returns its code."""
        await self.tap("Yeni oda aç")
        await expect(self.stepper("Oyuncu sayısı")).to_be_visible()
        if capacity:
            await self.set_number("Oyuncu sayısı", capacity)
        return self.code

    async def open_advanced(self):
        await self.tab("Kurulum")
        await self.page.get_by_text("Gelişmiş ayarlar").click()

    async def open_stage(self):
        """Returns the TV's page."""
        await self.tab("Oyun")
        async with self.page.context.expect_page() as opened:
            await self.page.get_by_role("link", name="Sunum Ekranı").click()
        return await opened.value

    async def deal_at_random(self):
        await self.tab("Oyun")
        await self.tap("Rastgele dağıt")
        await self.agree("Dağıt")

    async def deal_by_hand(self, roles):
        """Takes each seat's role by its Turkish name."""
        await self.tab("Oyun")
        await self.tap("Elle ata")
        for seat, role in roles.items():
            await self.choose(seat)
            await self.choose(role)
            await expect(self.sheet).to_have_accessible_name("Elle ata")
        await self.tap("Kapat")

    async def start(self):
        await self.tap("Oyunu Başlat")
        await self.expect_phase("Rolünü öğren")

    async def nominate(self, name):
        await self.tap("Aday göster")
        await self.choose(name)

    async def record(self, target):
        """In a classic night, for the role being called."""
        await self.tap("Hedefi kaydet")
        await self.choose(target)
        await expect(self.sheet).to_have_count(0)

    async def rematch(self):
        await self.tap("Aynı ekiple yeni oyun")
        await self.agree("Lobiye dön")

    async def paste_groups(self, pasted):
        await self.tap("Listeden grup kur")
        await self.sheet.get_by_label("Grup isimleri").fill(pasted)

    async def _enter(self, name, password, verb):
        await self.page.get_by_label("Kullanıcı adı").fill(name)
        await self.page.get_by_label("Parola", exact=True).fill(password)
        await self.tap(verb)


async def read_qrs(part):
    """The text of each QR code in a page or an element, as a camera would read it."""
    return sorted(
        found.text for found in zxingcpp.read_barcodes(Image.open(BytesIO(await part.screenshot())))
    )


async def enlist(venue, hall, duty, member=None):
    """Brings a signed-in client into the room's crew, on a new account unless one is given."""
    invited = await hall.host.http.post(f"rooms/{hall.card.id}/invitations", json={"duty": duty})
    form = {"invitation": invited.json()["url"].rpartition("=")[2]}
    if member is None:
        member = await venue.client()
        account = {"name": f"Ekip {secrets.token_hex(4)}", "password": PASSWORD}
        (await member.http.post("crew/accounts", json=form | account)).raise_for_status()
    (await member.http.post("crew", json=form)).raise_for_status()
    return member


async def desk_of(member, devices, hall, **options):
    address = f"{hall.card.address}/host/{hall.card.code}"
    return Desk(await devices.open(address, host=member, reduced_motion="reduce", **options))
