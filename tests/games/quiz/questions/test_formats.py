"""Other programs' formats and layouts, and tables that a host must explain."""

import json
from base64 import b64encode
from urllib.parse import quote, quote_plus

import pytest

from tests.games.quiz.questions.files import ENGLISH, faults, fruit, questions, xlsx
from vampir_quiz import check
from vampir_quiz.contracts import questions as kinds
from vampir_quiz.contracts.imports import ImportOptions
from vampir_quiz.importing import imported

OAK = kinds.ChoiceQuestion(question="Hangisi ağaç?", options=["Karga", "Meşe", "Kedi"], correct=[2])
OAK_FIRST = OAK.reordered([2, 1, 3])
ROW = "Hangisi ağaç?;Karga;Meşe;Kedi"


def read(file, **options):
    return imported(file.encode() if isinstance(file, str) else file, ImportOptions(partial=True, **options))


def records(*fields):
    return json.dumps({"title": "Ağaçlar", "sorular": [{"soru": OAK.question, **one} for one in fields]})


SAME = {
    "camel case": f"id;soruMetni;secenekA;secenekB;secenekC;dogruCevap\n1;{ROW};secenekB",
    "a weak heading": f"konu;metin;sik1;sik2;sik3;dogru_sik;zorluk\nDoğa;{ROW};B) Meşe;kolay",
    "numbered headings": xlsx(["Question", 1, 2, 3, "Correct"], [*ROW.split(";"), 2]),
    "answers in one cell": "question,options,answer\nHangisi ağaç?,\"['Karga', 'Meşe', 'Kedi']\",Meşe",
    "lettered in one cell": "Soru;Şıklar;Cevap\nHangisi ağaç?;A) Karga B) Meşe C) Kedi;b",
    "a type that is a topic": f"Soru;A;B;C;Cevap;Tür\n{ROW};B;Doğa",
    "Aiken": "Hangisi ağaç?\nA. Karga\nB. Meşe\nC. Kedi\n\nANSWER: B",
    "a typed test": "Hangisi ağaç?\n\na) Karga   b) Meşe\nc) Kedi\nDoğru cevap : b",
    "GIFT": "// a\n$CATEGORY: x\n\n::1::[html]<p>Hangisi\nağaç?</p>{\n~Karga#Hayır\n\n=Meşe\n~%20%Kedi\n}",
    "JSON by letter": records({"secenekler": {"B": "Meşe", "A": "Karga", "C": "Kedi"}, "dogru": "B"}),
    "JSON by hand": '```json\n[ // "a\n{"q": "Hangisi ağaç?", "a": "Karga",'
    '"b": "Meşe", "c": "Kedi", "key": "b",}]\n```',
    "JSON with marks": records(
        {"answers": [{"text": one, "isCorrect": one == "Meşe"} for one in OAK.options]}
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_one_question_in_many_layouts(form):
    assert questions(SAME[form]) == [OAK]


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace("ç", "&ccedil;"),
        quote,
        quote_plus,
        lambda text: b64encode(text.encode()).decode(),
    ],
)
def test_open_trivia_in_each_encoding(encode):
    def record(kind, right, *wrong):
        texts = {"type": kind, "question": OAK.question, "correct_answer": right}
        return {name: encode(text) for name, text in texts.items()} | {
            "incorrect_answers": [*map(encode, wrong)]
        }

    results = [record("multiple", *OAK_FIRST.options), record("boolean", "False", "True")]
    wanted = [OAK_FIRST, kinds.TrueFalseQuestion(question=OAK.question, truth=False)]
    assert (
        questions(json.dumps(results))
        == questions(json.dumps({"response_code": 0, "results": results}))
        == wanted
    )


def test_each_kind_of_gift_question():
    file = r"""Q?{F#No}

    Q?{=ev =%100%hane =%50%oda####Because}
    Q?{#1.5..2.5}

    Q?{~%50%a ~%-100%b ~%50%c \= d}

    The {~a =b} one.

    Q?{=a -> 1 =b -> 2}

    Q?{}

    Q?{~a ~b}

    Q?{=a ~b"""
    got = read(file)
    assert got.questions == [
        kinds.TrueFalseQuestion(question="Q?", truth=False),
        kinds.TypedQuestion(question="Q?", accepted=["ev", "hane"], explanation="Because"),
        kinds.EstimateQuestion(question="Q?", target=2, margin=0.5),
        kinds.SelectAllQuestion(question="Q?", options=["a", "b", "c = d"], correct=[1, 3]),
        kinds.ChoiceQuestion(question="The _____ one.", options=["a", "b"], correct=[2]),
    ]
    named = [(one.fault.line, one.fault.cause, one.fault.found) for one in got.flagged]
    assert named[:3] == [
        (10, "unplayable", "matching"),
        (12, "unplayable", "essay"),
        (14, "correct_missing", ""),
    ]
    assert named[3][:2] == (16, "bad_syntax")


def test_an_aiken_question_with_no_key_takes_none_from_the_next():
    got = read("Deneme\n\n1. Bir?\nA) x\nB) y\n2. İki?\nA) B\nB) A\nCevap: A\nAçıklama: Öyle.")
    assert [(one.draft.question, one.fault.cause) for one in got.flagged] == [("Bir?", "correct_missing")]
    assert got.questions == [
        kinds.ChoiceQuestion(question="İki?", options=["B", "A"], correct=[1], explanation="Öyle.")
    ]


def test_an_aiken_question_with_no_options_does_not_run_into_the_next():
    got = read("Bir?\nANSWER: A\n\nHangisi ağaç?\nA. Karga\nB. Meşe\nC. Kedi\nANSWER: B")
    assert (got.questions, [one.draft.question for one in got.flagged]) == ([OAK], ["Bir?"])


def test_a_kind_column_and_what_is_changed_on_the_way():
    got = read(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time,Image Link,Points\n"
        'Q?,Checkbox,a,b,c,"1,3",300,x.png,5\nQ?,Fill-in-the-Blank,a,b\nQ?,Draw\nQ?,Poll,a,b\nQ?,Open-Ended\n'
        "Q?,True/False,Yanlış,Doğru,,2\nQ?,Number,,,,1.234"
    )
    assert got.questions == [
        kinds.SelectAllQuestion(question="Q?", options=["a", "b", "c"], correct=[1, 3], seconds=240),
        kinds.TypedQuestion(question="Q?", accepted=["a", "b"]),
        kinds.PollQuestion(question="Q?", options=["a", "b"]),
        kinds.TrueFalseQuestion(question="Q?", truth=True),
    ]
    named = [(one.place, one.fault.cause, one.fault.found) for one in got.flagged]
    assert named == [(2, "unplayable", "Draw"), (3, "unplayable", "Open-Ended"), (4, "bad_number", "1.234")]
    assert got.changes == {"picture_left_out": 1, "time_capped": 1, "points_ignored": 1}


@pytest.mark.parametrize(
    ("keys", "in_a_table", "in_json"),
    [
        ("001", [1, 1, 2], [1, 1, 2]),
        ("13", [1, 3], [1, 3]),
        ("12", [1, 2], None),
        ("01", None, [1, 2]),
        ("03", None, None),
    ],
)
def test_keys_count_from_zero_only_where_the_file_shows_it(keys, in_a_table, in_json):
    table = "Soru;A;B;C;Cevap\n" + "\n".join(f"{ROW};{key}" for key in keys)
    listed = records(*({"options": OAK.options, "answer": int(key)} for key in keys))
    for file, wanted in ((table, in_a_table), (listed, in_json)):
        got = read(file)
        assert ([one.correct[0] for one in got.questions] or None) == wanted
        assert wanted or got.faults[0].readings.from_zero
    assert read(table, keys="from_zero").questions[0].correct == [int(keys[0]) + 1]


def test_a_table_with_no_header_is_guessed_at_and_read_as_the_host_names_it():
    file = f"1;{ROW};B\n2;{ROW};B\n3;Hangisi; ağaç?;Karga;Meşe;Kedi;B\n" + f"4;{ROW};B\n" * 9
    asked = read(file)
    assert (asked.questions, asked.faults[0].cause, asked.sample.first_row) == ([], "no_header", 1)
    assert asked.sample.columns[:6] == ["skip", "question", "option", "option", "option", "correct"]
    got = read(file, columns=",".join(asked.sample.columns))
    assert (got.questions, [one.fault.cell for one in got.flagged]) == ([OAK] * 11, ["G3"])
    assert read(f"Q;X;Y;Z\n{ROW}", columns="question,wrong,correct,wrong", first_row=2).questions == [
        OAK_FIRST
    ]


def test_answers_under_unknown_headings_never_make_typed_questions():
    assert faults(f"Soru;Birinci;İkinci;Üçüncü;Cevap\n{ROW};B") == [(None, "no_header")]
    assert questions("No;Soru;Cevap\n1;Başkent?;Ankara")[0].accepted == ["Ankara"]


def test_an_open_quotation_mark_spoils_only_its_own_row():
    got = read(f'Soru;A;B;C;Cevap\n"{ROW};B\n{ROW};B\n"Çınar" ne?;Kuş;Ağaç;Taş;B')
    assert [one.question for one in got.questions] == [OAK.question, '"Çınar" ne?']
    assert [(one.fault.cell, one.fault.cause) for one in got.flagged] == [("A2", "bad_quotes")]


def test_one_sheet_is_taken_or_all():
    file = xlsx(ENGLISH, fruit(), Notes=[["x"]], Two=[ENGLISH, fruit(correct=None), fruit(correct=2)])
    assert read(file).sheets == ["Sayfa1", "Two"]
    assert [one.correct for one in read(file, sheet="Two").questions] == [[2]]
    both = read(file, sheet="*")
    assert (len(both.questions), both.flagged[0].place, both.flagged[0].fault.sheet) == (2, 1, "Two")


def test_the_command_gives_true_or_false_as_a_choice_and_names_what_it_skips(tmp_path, capsys):
    (tmp_path / "a").write_text("Q?{F}\n\nQ?{}")
    assert not check.report(tmp_path / "a")
    assert check.report(tmp_path / "a", partial=True)
    printed, remarks = capsys.readouterr()
    assert json.loads(printed) == [
        {"question": "Q?", "options": ["True", "False"], "correct": [2], "seconds": 20}
    ]
    assert 'Skipped: line 3: Questions of the kind "essay" cannot be played.' in remarks


def test_a_key_that_is_never_among_the_options_is_the_right_answer_or_is_flagged():
    rights = ["Meşe", "Çam", "Söğüt", "2"]
    first = "Soru;Cevap;Şık 1;Şık 2\n" + "".join(f"Q?;{right};Kedi;Karga\n" for right in rights)
    assert [one.options[one.correct[0] - 1] for one in questions(first)] == rights
    last = "Soru;Şık 1;Şık 2;Cevap\n" + "".join(f"Q?;Kedi;Karga;{right}\n" for right in rights)
    assert len(faults(last)) == 4
