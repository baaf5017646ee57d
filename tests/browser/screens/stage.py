"""The TV, as the hall reads it."""

from playwright.async_api import expect


class Stage:
    def __init__(self, page):
        self.page = page
        self.headline = page.get_by_role("heading", level=1)
        self.subtitle = page.locator(".stage-subtitle")
        self.second_language = page.get_by_role("combobox", name="İkinci dil")
        self.clock = page.get_by_role("timer", name="Kalan süre")
        self.code = page.get_by_role("region", name="Oda kodu")
        self.qr = page.get_by_role("img", name="Odaya katılmak için QR kod")
        self.village = page.get_by_role("region", name="Köy", exact=True)
        self.houses = self.village.get_by_role("listitem")
        self.lanes = self.village.get_by_role("list")
        self.deck = page.get_by_role("list", name="Bu oyundaki roller").get_by_role("listitem")
        self.ranking = page.get_by_role("region", name="En çok oy alanlar").get_by_role("listitem")
        self.tied_vote = page.get_by_role("region", name="Berabere biten oylama")
        self.scoreboard = page.get_by_role("region", name="Puan tablosu")
        self.standings = self.scoreboard.get_by_role("listitem")
        self.primer = page.get_by_role("region", name="Nasıl oynanır?")

    def house(self, name):
        """Its text is the name, then its sign: "Hazır", "Öldü", a public role and so on."""
        return self.houses.filter(has=self.page.get_by_text(name, exact=True).and_(self._names))

    def column(self, title):
        """A choice, by its ballot, or while groups vote, by "Oy verdi" or "Bekleniyor"."""
        return self.page.get_by_role("region", name=title, exact=True)

    def voters(self, title):
        return self.column(title).get_by_role("listitem")

    async def enter_code(self, code):
        await self.page.get_by_label("Oda kodu").fill(code)
        await self.page.get_by_role("button", name="Sunumu aç").click()

    async def shows(self, headline):
        await expect(self.headline).to_have_text(headline)

    async def skip_moment(self):
        """A death holds the whole screen for some seconds. This goes straight on to the village."""
        await self.page.keyboard.press("Escape")

    @property
    def _names(self):
        return self.page.locator(".stage-home-name > bdi")
