"""A guest's phone, by role and Turkish label."""

from contextlib import asynccontextmanager

from playwright.async_api import expect


class Phone:
    def __init__(self, page):
        self.page = page
        self.scene = page.get_by_role("main")
        self.headline = page.get_by_role("heading", level=1)
        self.alert = page.get_by_role("alert")
        self.clock = page.get_by_role("timer")
        self.sheet = page.get_by_role("dialog")
        self.role_button = self.button("Rolünü görmek için basılı tut")
        self.role_card = page.get_by_role("region", name="Rolün")
        self.note_button = self.button("Sabah notun: basılı tut")
        self.note = page.get_by_role("region", name="Sabah notu")
        self.task_button = self.button("Görevini görmek için basılı tut")
        self.task = page.get_by_role("region", name="Bu geceki görevin")
        self.hint = self.scene.locator("h1 + p")
        self.search = page.get_by_role("searchbox", name="İsim ara")
        self.options = page.get_by_role("list", name="Seçenekler").get_by_role("button")
        self.option_names = self.options.locator("bdi")
        self.decision = page.get_by_role("button", name="Grubun Kararı")
        self.banner = page.get_by_role("banner")
        self.board = page.get_by_role("region", name="Pano")
        self.houses = page.get_by_role("list", name="Köyün evleri").get_by_role("listitem")
        self.ballots = page.get_by_role("list", name="Oylar").get_by_role("listitem")
        self.suspects = page.get_by_role("list", name="Yaşayanlar").get_by_role("button")
        self.guesses = page.get_by_role("list", name="Tahminlerin").get_by_role("listitem")

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def option(self, name):
        return self.options.filter(has=self.page.locator("bdi").get_by_text(name, exact=True))

    async def shows(self, text):
        await expect(self.page.locator("body")).to_contain_text(text)

    async def enter_code(self, code):
        await self.page.get_by_label("Oda kodu").fill(code)
        await self.button("Odaya gir").click()

    async def offer_name(self, name):
        await self.page.get_by_label("Adın").fill(name)
        await self.button("Köye katıl").click()

    async def join(self, name):
        await self.offer_name(name)
        await expect(self.banner).to_contain_text(name)

    async def join_group(self, name):
        await self.button(f"Katıl: {name}").or_(self.button(f"Geç: {name}")).click()
        await expect(self.headline).to_have_text(name)

    async def found_group(self, name):
        await self.button("Yeni Grup Kur").click()
        await self.page.get_by_label("Grubun adı").fill(name)
        await self.button("Kur ve katıl").click()

    @asynccontextmanager
    async def holding(self, button):
        await button.hover()
        await self.page.mouse.down()
        yield
        await self.page.mouse.up()

    async def role(self):
        """The role's name, as its card shows it."""
        async with self.holding(self.role_button):
            return await self.role_card.get_by_role("heading", level=2).inner_text()

    async def morning_note(self):
        async with self.holding(self.note_button):
            return await self.note.text_content()

    async def night_task(self):
        """Reads it for long enough to open the list."""
        async with self.holding(self.task_button):
            await expect(self.task_button).to_have_attribute("data-beckoning", "false")
            await expect(self.task).not_to_contain_text("Gönderiliyor")
            return await self.task.text_content()

    async def tap_at_night(self, name):
        """Returns the task, once the server has answered."""
        if await self.task_button.get_attribute("data-beckoning") == "true":
            await self.night_task()
        await self._tap(name)
        return await self.night_task()

    async def ready(self):
        await self.button("Hazırım").click()
        await self.shows("Hazırsın")

    async def pick(self, name):
        """At night, in a shot or in a free vote. Returns once the server has it."""
        await expect(self.button("Pas")).to_be_visible()
        if await self.task_button.count():
            task = await self.tap_at_night(name)
            assert f"Seçimin: {name}" in task or f"Şüphelin: {name}" in task
        else:
            await self._tap(name)
            await self.shows(f"Alındı: {name}")

    async def vote(self, ballot):
        """Takes "Asılsın", "Asılmasın" or "Çekimser"."""
        await self.scene.locator("[aria-pressed]", has_text=ballot).click()
        await self.shows(f"Alındı: {ballot}")

    async def hand_to(self, name):
        await self.button("Telefonu devret").click()
        await self.button(f"Ben {name}").click()
        await expect(self.banner).to_contain_text(name)

    async def suspect(self, name):
        """In the open sheet of the dead. Returns once the server has it."""
        await self.suspects.filter(has_text=name).click()
        await expect(self.guesses.filter(has_text=name)).to_be_visible()
        await expect(self.sheet).to_contain_text("Alındı")

    async def _tap(self, name):
        await (self.button("Pas") if name == "Pas" else self.option(name)).click()
