"""The moderator's desk in a quiz, by role and Turkish label."""

from playwright.async_api import expect

from tests.browser.screens.desk import Desk


async def quiz_desk(devices, hall, *size):
    """With reduced motion, so that no tap waits for a sheet to rise."""
    return QuizDesk(await devices.desk(hall, *size, reduced_motion="reduce"))


class QuizDesk(Desk):
    def __init__(self, page):
        super().__init__(page)
        self.questions = self.card("Sorular")
        self.sets = page.get_by_role("list", name="Soru setleri").locator(".desk-row")
        self.options = self.card("Soru").get_by_role("listitem")
        self.awaited = self.card("Beklenenler").get_by_role("listitem")
        self.leaders = self.card("Öndekiler").get_by_role("listitem")
        self.result = self.card("Yarışmanın sonucu").get_by_role("listitem")
        self.standings = self.card("Puan durumu").get_by_role("listitem")

    def switch(self, label):
        return self.page.get_by_role("switch", name=label, exact=True)

    async def import_questions(self, name, text):
        """Takes the text of a CSV file, whose name becomes the quiz's title."""
        async with self.page.expect_file_chooser() as choosing:
            await self.tap("Dosyadan yükle")
        file = {"name": f"{name}.csv", "mimeType": "text/csv", "buffer": text.encode()}
        await (await choosing.value).set_files(file)
        await self.tap("Set olarak kaydet")
        await expect(self.button("Başka set seç")).to_be_visible()
        await expect(self.questions).to_contain_text(name)

    async def until_answers_open(self):
        """The reading ends by itself after a few seconds."""
        await self.expect_phase("Cevaplar açık")

    async def close_question(self):
        await self.end_phase("Soruyu kapat")
        await self.expect_phase("Doğru cevap")

    async def next_question(self):
        await self.tap("Sıralamayı göster", "Sonraki soru")

    async def end_early(self):
        await self.tap("Yarışmayı erken bitir")
        await self.agree("Yarışmayı bitir")

    async def go_on_to_vampir(self):
        await self.tap("Sırada: Vampir")
        await self.agree("Lobiye dön")
        await expect(self.card("Rolleri dağıt")).to_be_visible()
