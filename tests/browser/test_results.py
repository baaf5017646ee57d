"""Finished games on the desk, on phones, on the TV and in the export."""

import io
import zipfile

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import assert_accessible, settle
from tests.browser.screens.desk import Desk
from tests.browser.screens.stage import Stage
from tests.browser.screens.story import MARKUP, WIDEST, in_node
from tests.games.werewolf.record import periods
from tests.games.werewolf.seeded_games import SEEDS, seeded_game
from tests.games.werewolf.test_story_truth import ATTACKS, VAMPIRES
from tests.hall import FIVE, crowd
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings

CLOSING_TAG = "</script><!--<script>"

STOPPED = {"saved", "locked_in", "immune", "cured", "spare_life"}
LAID_BY = {"jailed": "jail", "joined": "love", "framed": "frame", "entranced": "trance"}

STAMPED = """(scenes) => scenes.map((scene) => {
    const name = situation.situationOf(scene);
    return [name, situation.stampOf(name)];
})"""
SIZES = """(names) => names.map((name) => {
    const [own, row] = [name, name.parentElement].map((one) => one.getBoundingClientRect());
    const whole = name.scrollWidth <= name.clientWidth && own.height <= row.height;
    const fits = whole && row.bottom <= innerHeight;
    return [name.textContent, parseFloat(getComputedStyle(name).fontSize), fits];
})"""


async def win_at_once(hall, names):
    await hall.start(dict.fromkeys(names, "villager") | {names[0]: "vampire"})
    await hall.order(room.RemoveSeat(seat=hall.seat(names[0])))


async def test_earlier_games_are_read_in_the_next_one_and_from_the_export(hall, devices, tmp_path):
    await hall.join(*FIVE)
    await quiz_hall.play_three(hall)
    for command in (room.Rematch(), room.ChooseGame(game="vampir")):
        await hall.order(command)
    await hall.play_five()
    await hall.order(room.Rematch())
    await hall.start(FIVE)
    desk = Desk(await devices.desk(hall))
    await desk.tab("Sunum")
    book = desk.page.get_by_role("article")

    await desk.tap("2. oyun · Vampir Köylü")
    await expect(book).to_contain_text("Gül")
    await hall.order(room.Rename(member=hall.member("Gül"), name=CLOSING_TAG))
    await hall.order(room.Rename(member=hall.member("Ali"), name=MARKUP))
    await expect(book).to_contain_text(MARKUP)
    read = {"2-vampir": await book.text_content()}
    await desk.page.keyboard.press("Escape")
    await desk.tap("1. oyun · Bilgi yarışması")
    await expect(book).to_contain_text("3 soru, 5 yarışmacı")
    read["1-quiz"] = await book.text_content()
    await assert_accessible(desk.page)
    async with desk.page.expect_download() as download:
        await desk.tap("Özeti indir")
    await (await download.value).save_as(tmp_path / "recap.html")

    export = await hall.host.http.get(f"rooms/{hall.card.id}/export.zip?lang=tr")
    zipfile.ZipFile(io.BytesIO(export.content)).extractall(tmp_path)
    files = {tmp_path / f"games/{game}/story.html": text for game, text in read.items()}
    page = await devices.open("about:blank", locale="en-GB", offline=True)
    for file, text in (files | {tmp_path / "recap.html": read["1-quiz"]}).items():
        await page.goto(file.as_uri())
        assert await page.get_by_role("article").text_content() == text
        assert (CLOSING_TAG in text, "Gül" in text) == (True, False)
        await expect(page.locator("img")).to_have_count(0)


async def test_any_name_is_hidden_from_the_standings_card_and_the_tv_fills_its_room(hall, devices):
    await win_at_once(hall, ["Zümrüt", WIDEST, *crowd(10)])
    await hall.order(room.ShowScoreboard(shown=True))
    tv = Stage(await devices.tv(hall, (1920, 1080)))
    await expect(tv.standings).to_have_count(12)
    await settle(tv.page)
    sizes = await tv.page.locator(".stage-scores-name").evaluate_all(SIZES)
    assert [name for name, size, fits in sizes if not fits or size < (28 if name == WIDEST else 48)] == []

    desk = Desk(await devices.desk(hall))
    card = desk.page.get_by_role("region", name="Puan durumu")
    await card.get_by_role("button", name="Hepsini göster").click()
    await card.get_by_role("button", name="İsmi gizle: Zümrüt").click()
    for rows in (tv.standings, card.get_by_role("listitem")):
        await expect(rows.last).to_contain_text("#")
        await expect(rows.filter(has_text="Zümrüt")).to_have_count(0)

    await tv.page.route("**/standings", lambda route: route.abort())
    await hall.order(room.Kick(member=hall.member(WIDEST)))
    await expect(tv.scoreboard).not_to_contain_text(WIDEST)


async def test_a_latecomer_counts_only_their_own_games_and_reads_an_earlier_one(hall, devices):
    await win_at_once(hall, list(FIVE))
    await hall.order(room.Rematch())
    await win_at_once(hall, ["Ece", *FIVE])
    phone = await devices.phone_of(hall, "Ece", locale="en-GB")
    await expect(phone.get_by_text("0 points in 1 game", exact=True)).to_be_visible()

    await hall.order(room.SetRoomSettings(customs=RoomSettings(board_on_phones=True)))
    await hall.order(room.ShowScoreboard(shown=True))
    await phone.get_by_role("button", name="Game 1 · Vampir Köylü").click()
    await expect(phone.get_by_role("heading", name="Before the first night")).to_be_visible()
    await expect(phone.get_by_role("article")).not_to_contain_text("Ece")


def deserves(stamp, seat, period):
    findings = {one.finding for one in period.effects("ask", targets=[seat])}
    rulings = {ruling for accused, ruling, *_ in period.trials if accused == seat}
    match stamp:
        case "died":
            return seat in period.died("night", "grief")
        case "saved":
            stopped = {one.outcome for one in period.effects(*ATTACKS, targets=[seat])} & STOPPED
            # A bite may fail on a Killer who falls in a later scene.
            return "immune" in stopped or (stopped and seat not in period.night.dead)
        case "turned":
            bitten = period.effects(*ATTACKS, targets=[seat], outcome=stamp)
            return seat in period.turned or (bitten and seat not in period.night.dead)
        case "jailed" | "joined" | "framed" | "entranced":
            return any(one.stood and seat in one.targets for one in period.effects(LAID_BY[stamp]))
        case "declared":
            return seat in period.declared
        case "found":
            return "seer" in findings
        case "blocked" if seat is None:  # The pack, by last night's garlic.
            return not period.effects("bite", "rage")
        case "away":
            return seat in period.out
        case "blocked":
            return seat in period.thwarted
        case "vampire":
            return findings & {*VAMPIRES}
        case "not_vampire":
            return findings - {*VAMPIRES, None}
        case "tied" if seat is None:
            return period.effects(outcome="tied")
        case "shot":
            return seat in period.died("shot") or period.effects("arrow", targets=[seat], outcome="killed")
        case "own_victory" if period.roles[seat] == "avenger":
            return period.died("hanging")
        case "own_victory" if period.roles[seat] == "wanderer":
            return seat not in dict(period.deaths)
        case "own_victory":
            return period.roles[seat] == "jester" and seat in period.died("hanging")
    return stamp in rulings


def test_no_stamp_or_sentence_contradicts_the_journal():
    told = [
        (seed, record[chapter["time"], chapter["round"]], beat["scene"])
        for seed in SEEDS
        for record in [periods(seeded_game(seed)[0])]
        for chapter in seeded_game(seed)[1]["cuts"]["full"]["chapters"]
        for beat in chapter["beats"]
    ]
    stamped = in_node("games/werewolf/story/situation.ts", STAMPED, [scene for *_, scene in told])
    wrong = [
        (seed, topic)
        for (seed, period, scene), (topic, stamp) in zip(told, stamped, strict=True)
        if stamp and not deserves(stamp["kind"], (scene.get(stamp["on"]) or {}).get("id"), period)
    ]
    assert wrong == []
    for (seed, period, scene), (topic, _) in zip(told, stamped, strict=True):
        role = period.roles[scene["target"]["id"]] if scene.get("target") else None
        vampire = role in VAMPIRES
        if topic.endswith(("_vampire", "rightly_accuses", "wrongly_clears", "visit_truce")):
            assert vampire, (seed, topic)
        if topic.endswith(("_innocent", "_clear", "wrongly_accuses", "rightly_clears", "visit_idle")):
            assert not vampire, (seed, topic)
        if topic.startswith("no_attack") or topic == "visit_truce":
            assert topic.endswith("_truce") == period.truce, (seed, topic)
    assert {"protection_in_vain", "visit_truce", "no_attack_truce"} <= {topic for topic, _ in stamped}
