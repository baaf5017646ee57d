"""The report, from a journal to its cells."""

import io
import json
from zipfile import ZipFile

import openpyxl
import pytest
from PIL import Image

from tests import quiz_hall
from tests.colleagues import new_crew, new_host
from tests.hall import FIVE
from tests.registry import GAMES
from tests.scene import Scene
from tests.site import refusal
from vampir_common.contracts.report import ReportColumn, ReportTable
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import senders
from vampir_common.errors import Refuse
from vampir_gateway.reports import jobs
from vampir_gateway.reports.workbook import Workbook
from vampir_quiz.contracts import commands, questions
from vampir_quiz.contracts.terms import QuizRules

# openpyxl warns that it does not read the bars in cells.
pytestmark = pytest.mark.filterwarnings("ignore:.*extension is not supported")

ASKED = [
    (questions.TypedQuestion(question="Capital?", accepted=["Ankara"]), ["ankara", "Angora", "=1+1"]),
    (questions.EstimateQuestion(question="Steps?", target=100), [100.0, 10.0, None]),
    (questions.PollQuestion(question="Raise?", options=["Content", "Underpaid"]), ["b", "b", "a"]),
    (questions.RatingQuestion(question="The boss?"), [1.0, 2.0, None]),
    (questions.CloudQuestion(question="A word?"), [["Fener"], ["fener"], ["Rude"]]),
]
APPROVED = {1: "Angora", 5: "Fener"}


def advance_to(scene, phase):
    while scene.phase != phase:
        scene.order(commands.Advance())


def quiz(*, to_the_end=True):
    scene = Scene()
    scene.seat_groups(["Teras"], 2)
    scene.order(room.MakeGroups(names=["Bahçe"]))
    scene.join("Can")
    scene.order(room.Move(members=[scene.member("Can")], seat=scene.seat("Bahçe")))
    scene.order(room.ChooseGame(game="quiz"))
    scene.order(commands.LoadQuestions(title="Party", questions=[question for question, _ in ASKED]))
    scene.order(commands.ConfigureQuiz(rules=QuizRules(speed=False, streak=False)))
    scene.order(room.Start())
    for number, (_, answers) in enumerate(ASKED, start=1):
        advance_to(scene, "question")
        for name, value in zip(["Teras 1", "Teras 2", "Can"], answers, strict=True):
            scene.now += 1500
            assert value is None or scene.send(name, commands.AnswerWith(value=value)) is None
        advance_to(scene, "answer")
        if number in APPROVED:
            scene.order(commands.ApproveTexts(round=number, texts=[APPROVED[number]]))
    if to_the_end:
        advance_to(scene, "final")
    return scene


def job(scene, language="en"):
    return jobs.Job(GAMES.all, scene.journal, senders.host("one"), language)


def sheets(workbook):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(workbook))}


def everything(scene):
    return str(sheets(jobs.workbook(job(scene))[0])) + jobs.page_json(job(scene)).decode()


def test_who_answered_what_follows_accepted_spellings_and_ties_no_opinion_to_a_name():
    scene = quiz()
    book = sheets(jobs.workbook(job(scene))[0])
    assert book["1. All answers"][1:] == [
        (1, "Capital?", "Can", "Bahçe", "=1+1", "Wrong", 4.5, 0),
        (1, "Capital?", "Teras 1", "Teras", "ankara", "Right", 1.5, 1000),
        (1, "Capital?", "Teras 2", "Teras", "Angora", "Right", 3, 1000),
        (2, "Steps?", "Can", "Bahçe", None, "No answer", None, 0),
        (2, "Steps?", "Teras 1", "Teras", "100", "Right", 1.5, 1000),
        (2, "Steps?", "Teras 2", "Teras", "10", "Wrong", 3, 0),
    ]
    spread = {(row[0], row[2]): row[3:5] for row in book["1. Distribution"]}
    assert (spread[3, "Underpaid"], spread[5, "Fener"]) == ((2, pytest.approx(2 / 3)),) * 2
    assert book["1. Questions"][4][-1] == 1.5
    assert "Rude" not in everything(scene)


def test_the_standings_show_each_games_share_with_its_weight_and_the_bonus():
    scene = quiz()
    scene.order(room.SetWeight(weight=2, game=scene.room.game))
    scene.order(room.GiveBonus(id="b", to=scene.seat("Bahçe"), points=30, reason="Song"))
    book = sheets(jobs.workbook(job(scene))[0])
    assert book["Standings"] == [
        ("Rank", "Name", "Total", "1. Quiz ×2", "Bonus"),
        (1, "Teras", 200, 200, None),
        (2, "Bahçe", 30, 0, 30),
    ]
    assert book["Bonus points"][1] == ("Bahçe", 30, "Song")


def test_a_name_hidden_after_the_end_is_nowhere():
    scene = quiz()
    assert "Teras 1" in everything(scene)
    for seat in ("Teras 1", "Bahçe"):
        scene.order(room.ShowNames(ids=[scene.seat(seat)], shown=False))
    assert "Teras 1" not in everything(scene)
    assert "Bahçe" not in everything(scene)


def test_a_game_in_play_changes_nothing_in_the_report():
    with pytest.raises(Refuse, match="no_finished_game"):
        jobs.page_json(job(quiz(to_the_end=False)))
    scene = Scene.playing(FIVE)
    scene.night({"Mehmet": "Ali"})
    scene.order(room.RemoveSeat(seat=scene.seat("Mehmet")))
    before = jobs.page_json(job(scene, "de"))
    facts = {fact["label"]: fact["value"] for fact in json.loads(before)["games"][0]["facts"]}
    assert (facts["Sieg"], facts["Überlebende"], facts["Nächte"]) == ("Das Dorf", 3, 1)
    scene.order(room.Rematch())
    scene.start(FIVE)
    scene.close_phase()
    scene.night({"Mehmet": "Can"})
    assert jobs.page_json(job(scene, "de")) == before


def test_any_text_stays_text_under_a_valid_name():
    typed = ["=1+1", "007", "https://a.example", "<r><t>x</r>", "_x0041_", "a\x00\x1bb\uffff"]
    table = ReportTable(
        title="", columns=[ReportColumn(title="=A1", format="text")], rows=[[x] for x in typed]
    )
    book = Workbook("R&D\x07")
    for name in ("'[Q1]: a/b?*'", "x" * 40, "X" * 40, "History"):
        book.add_table(name, table)
    opened = openpyxl.load_workbook(io.BytesIO(book.finished()))
    assert opened.sheetnames == ["Q1 a b", "x" * 31, "X" * 27 + " (2)", "History (2)"]
    assert {cell.data_type for cell in opened.active["A"]} == {"s"}
    assert [cell.value.strip() for cell in opened.active["A"]] == ["=A1", *typed[:-1], "a  b"]
    assert (opened.active.freeze_panes, opened.active.auto_filter.ref) == ("A2", "A1:A7")


def test_the_workbook_has_the_logo_on_a_plate_that_shows_it_and_the_readers_day():
    logo = Image.new("RGBA", (80, 40))
    logo.paste("white", (0, 0, 40, 40))
    logo.save(file := io.BytesIO(), "PNG")
    book, title = jobs.workbook(job(quiz()), file.getvalue(), utc_offset=-60)
    with ZipFile(io.BytesIO(book)) as files:
        assert Image.open(files.open("xl/media/image1.png")).getpixel((0, 0)) == (36, 34, 83, 255)
    assert title.endswith("1969-12-31")


async def test_only_the_owner_and_co_hosts_have_it_until_the_room_is_erased(venue, hall, unique):
    path = f"rooms/{hall.card.id}/report"
    await quiz_hall.play_three(hall)
    cohost = await new_crew(venue, hall.card, f"c{unique}", "cohost")
    answer = await cohost.http.get(f"{path}.xlsx?lang=tr")
    assert sheets(answer.content)["Genel sıralama"][1][:2] == (1, "Ali")
    others = [await new_crew(venue, hall.card, f"h{unique}", "helper"), await new_host(venue, unique)]
    refused = [refusal(await one.http.get(path)) for one in (*others, await venue.client())]
    assert refused == ["not_allowed", "not_allowed", "signed_out"]
    assert refusal(await others[0].http.get(f"{path}/pictures/{'0' * 24}")) == "not_allowed"
    await hall.host.http.delete(f"rooms/{hall.card.id}")
    assert refusal(await hall.host.http.get(path)) == "no_such_room"


def test_a_row_is_as_tall_as_its_wrapped_text():
    book = Workbook("Gece")
    rows = [["Ali"], [", ".join(["Mehmet"] * 12)], ["kelime " * 300]]
    book.add_table("Masalar", {"title": "", "columns": [{"title": "Masa", "format": "text"}], "rows": rows})
    sheet = openpyxl.load_workbook(io.BytesIO(book.finished())).active
    assert [sheet.row_dimensions[number].height for number in (2, 3, 4)] == [None, 45, 405]
