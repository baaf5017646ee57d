"""A quiz's recap, and what an evening of two games leaves on the TV."""

import re

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import assert_accessible
from tests.browser.screens.stage import Stage
from tests.browser.screens.story import RECAP, StoryRemote, StoryStage, cue, story_of
from vampir_common.contracts.room.commands import ChooseGame, Kick, Rematch, Rename, ShowNames, ShowScoreboard

AT_REST = 4_900


async def test_the_recap_is_played_from_the_desk_and_a_story_follows_it(hall, devices):
    await quiz_hall.play_three(hall)
    starts = {beat["card"]["kind"]: beat["start"] for beat in (await story_of(hall))["beats"]}
    tv, remote = StoryStage(await devices.tv(hall), RECAP), StoryRemote(await devices.desk(hall), RECAP)
    await expect(remote.panel.get_by_role("button")).to_have_text(["Özeti oynat 0:40", "Özeti indir"])
    await remote.press("Özeti oynat")
    await remote.press("Durdur")
    await expect(tv.paused).to_be_visible()

    told = {
        "opening": re.compile("3 soru3 yarışmacı%56 doğru cevap"),
        "leads": re.compile(r"(Ali|Gül) \d\. soru"),
        "hardest": re.compile(r"Is 7 even\?3 kişiden 1 kişi bildi\.Doğru cevap: No"),
        "fastest": re.compile(r"\d,\d\d saniye(Ali|Gül)"),
        "winners": re.compile(r"1 Ali 3\.\d{3} puan2 Gül"),
    }
    for kind, text in told.items():
        await cue(hall, starts[kind] + AT_REST, paused=True)
        await expect(tv.layer).to_contain_text(text)
    await expect(remote.status).to_have_text("Bölüm 5/5 · Kazananlar")
    await assert_accessible(tv.page)

    await hall.order(ShowNames(ids=[hall.member("Ali")], shown=False))
    await expect(tv.layer).to_contain_text(re.compile(r"1 #\d"))
    await expect(tv.layer).not_to_contain_text("Ali")
    await hall.order(ShowNames(ids=[hall.member("Ali")], shown=True))

    await hall.order(Rematch())
    await hall.order(ChooseGame(game="vampir"))
    await expect(remote.page.get_by_role("button", name="Nasıl oynanır? (1 dk)")).to_be_visible()
    await expect(remote.panel).to_have_count(0)
    await hall.play_five()
    await hall.order(Rename(member=hall.member("Gül"), name="Gülizar"))
    await cue(hall, (await story_of(hall))["cuts"]["full"]["ending"] + 3_000, paused=True)
    await expect(StoryStage(tv.page).layer).to_contain_text(re.compile("Köy kazandı.*Gülizar"))
    await expect(StoryRemote(remote.page).status).to_have_text("Hikâye bitti")

    await hall.order(ShowScoreboard(shown=True))
    await expect(Stage(tv.page).standings).to_have_text(
        [
            "1 Ali Yarışma 100 Vampir 70 170 puan",
            "2 Gülizar Yarışma 50 Vampir 100 150 puan",
            "3 Fatma Yarışma – Vampir 100 100 puan",
            "4 Can Yarışma 0 Vampir 70 70 puan",
            "5 Mehmet Yarışma – Vampir 0 0 puan",
        ]
    )
    await expect(Stage(tv.page).scoreboard).to_contain_text("0 ile 100 arasında")
    await assert_accessible(tv.page)

    # A guest who is put out has no seat on the TV any more, and still a row.
    await hall.order(ShowNames(ids=[hall.member("Mehmet")], shown=False))
    await hall.order(Kick(member=hall.member("Mehmet")))
    await hall.order(Rename(member=hall.member("Can"), name="Cancan"))
    await expect(Stage(tv.page).scoreboard).to_contain_text("Cancan")
    await expect(Stage(tv.page).standings.last).to_contain_text(re.compile(r"5 #\d"))
