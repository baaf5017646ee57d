"""Pages under a browser's translation, which is simulated as Chrome does it: a <font> for each text node."""

from playwright.async_api import expect

from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.hall import FIVE
from vampir_werewolf.contracts.commands import Ready

TRANSLATE = """(obeysMarks) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        const parent = text.parentElement;
        if (!text.data.trim() || parent.closest("font") || (obeysMarks && !parent.translate)) continue;
        const font = document.createElement("font");
        font.append(document.createElement("font"));
        font.firstChild.append(`«${text.data}»`);
        text.replaceWith(font);
    }
}"""


async def test_a_translated_desk_goes_on_as_an_untranslated_one_does(hall, devices):
    await hall.start()
    desk, plain = await still_desk(devices, hall), await still_desk(devices, hall)
    await expect(desk.bar).to_contain_text("5 kişi henüz hazır değil")
    await desk.page.evaluate(TRANSLATE, False)
    await hall.act("Ali", Ready())
    await expect(desk.bar).to_contain_text("4 kişi henüz hazır değil")
    await expect(desk.page.get_by_role("tab").first).to_have_text("«Oyun»")

    for _ in range(3):
        await desk.page.evaluate(TRANSLATE, False)
        await hall.close_phase()
    await plain.expect_phase("Tartışma")
    await expect(desk.panel).to_contain_text("Tartışma")
    await desk.page.evaluate(TRANSLATE, False)
    await expect(desk.clock).not_to_have_text(await desk.clock.text_content())
    await plain.tap("Mola")
    for one in (desk, plain):
        await expect(one.bar).to_contain_text("Sürdür")
    read = "document.body.textContent.replace(/[«»]/g, '')"
    assert await desk.page.evaluate(read) == await plain.page.evaluate(read)


async def test_a_translated_phone_keeps_names_and_hides_the_role_again(hall, devices):
    await hall.start(FIVE)
    phone = Phone(await devices.phone_of(hall, "Mehmet"))
    async with phone.holding(phone.role_button):
        await expect(phone.role_card).to_be_visible()
        await phone.page.evaluate(TRANSLATE, True)
        await phone.shows("«Vampir takımı»")
    await expect(phone.page.locator("body")).not_to_contain_text("Vampir takımı")
    await expect(phone.banner.locator("bdi")).to_have_text("Mehmet")
