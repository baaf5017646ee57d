from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.hall import FIVE
from vampir_common.contracts.room import talk

MARKUP = "<img src=x onerror=alert(1)> kim?"


async def test_a_team_on_a_call_talks_from_a_laptop_and_a_phone(devices, venue):
    async with venue.hall() as hall:
        await hall.start(FIVE | {"Volkan": "vampire", "Ece": "villager"})
        desk = await devices.desk(hall)
        laptop = await devices.phone_of(hall, "Mehmet", (1366, 700))
        phone = await devices.phone_of(hall, "Can", SMALL_PHONE)
        board = laptop.frame_locator("iframe")
        await desk.get_by_role("tab", name="Sunum").click()
        await desk.get_by_role("button", name="Sohbet ve tepkiler").click()
        for label in ("Köy sohbeti", "Vampirlerin sohbeti"):
            await desk.get_by_role("switch", name=label).click()
        await hall.desk.until(lambda view: view["customs"]["channels"] == ["room", "team"])
        await desk.keyboard.press("Escape")

        # At night a vampire's chat is a villager's, until it is held.
        await hall.close_phase()
        assert await hall.act("Volkan", talk.Say(channel="pack.1", text="Ali olsun")) is None
        await phone.get_by_role("button", name="Sohbet").click()
        await laptop.get_by_label("Geceye fısılda").fill("Olur")
        await laptop.keyboard.press("Enter")
        await hall.phones["Volkan"].until(lambda view: len(view["messages"]) == 2)
        villagers = await phone.locator(".talk-chat").inner_html()
        await expect(laptop.locator(".talk-chat")).to_have_js_property("innerHTML", villagers)
        await laptop.get_by_role("button", name="Okumak için basılı tut").focus()
        await laptop.keyboard.down("Space")
        await expect(laptop.get_by_role("log")).to_contain_text("Ali olsun")
        await laptop.keyboard.up("Space")

        # What was being typed for the pack at dawn does not go to the village.
        await laptop.get_by_label("Geceye fısılda").fill("Yarın Can")
        await hall.night({"Mehmet": "Ali"})
        await hall.close_phase()
        await expect(laptop.get_by_label("Köye yaz")).to_have_value("")
        await expect(phone.locator(".phone-bar")).to_contain_text("Tartışma")
        await phone.get_by_role("button", name="Sohbet").click()
        await phone.get_by_label("Köye yaz").fill(MARKUP)
        await phone.get_by_role("button", name="Gönder").click()
        await expect(laptop.get_by_role("log")).to_have_text(f"Can {MARKUP}")
        await assert_accessible(phone)

        await laptop.get_by_role("button", name="El kaldır").click()
        await expect(board.get_by_role("list", name="Söz isteyenler")).to_have_text("Mehmet")
        await desk.get_by_role("button", name="Elini indir: Mehmet").click()
        await expect(laptop.get_by_role("button", name="El kaldır")).to_be_visible()
        await laptop.get_by_role("button", name="Şüpheli").click()
        await hall.stage.until(
            lambda view: [one["emote"] for one in view.get("reactions", {}).values()] == ["doubt"]
        )

        await desk.get_by_role("tab", name="Oyun").click()
        await desk.get_by_role("button", name="Sohbeti oku").click()
        await desk.get_by_role("button", name="Sessize al: Can").click()
        await expect(phone.get_by_role("dialog")).to_contain_text("Moderatör seni sessize aldı")
        await desk.get_by_role("button", name="Mesajı sil").click()
        await (
            desk.get_by_role("dialog", name="Mesaj herkesten")
            .get_by_role("button", name="Mesajı sil")
            .click()
        )
        await expect(laptop.get_by_role("log")).to_have_text("Henüz mesaj yok.")
