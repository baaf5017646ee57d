"""Which questions keep the order of their options."""

from random import Random

import pytest

from tests.games.quiz.questions.files import TURKISH, faults, fruit, questions, xlsx
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.exporting import as_csv, as_xlsx
from vampir_quiz.kinds.options import shuffled

REFERRING = """
All of the above|None of the above.|all of these|None|Both|Neither of them|All three are correct
Both A and B|A and C|A & B|A, B|(a) or (b)|Neither A nor B|Only B|1 and 3|I and II only|Options 1 and 2
The first two|All the answers are wrong|Same as above|Any of the following|A and B, but not C
Hepsi|HİÇBİRİ|Hiç biri|hicbiri|Tümü|Yukarıdakilerin hepsi|Hepsi doğru|Her ikisi de|İkisi de değil|Üçü de
A ve B|A ile C|Hem A hem B|Ne A ne de B|Yalnız I|Yalnızca II|I, II ve III|I-II|A ve B şıkları|İlk ikisi
Diğer|Other|Все перечисленные|Todas las anteriores|Aucune de ces réponses|Alle oben genannten
"""
STANDING_ALONE = """
Vitamin A|C|II|3|1,3|1/2|2-1|3.4|Henry IV|II. Mehmet|All Saints|None but the Brave|Above the clouds|Only you
Tom and Jerry|Leyla ile Mecnun|Yalnız Efe|Birinci|Doğru|Wrong|The first|A dog|Ne zaman|Hepsiburada
"""


def each(texts):
    return texts.strip().replace("\n", "|").split("|")


def is_shuffled(*options, **fields):
    question = ChoiceQuestion(question="Which?", options=list(options), correct=[1], **fields)
    return any(shuffled(question, Random(seed)) != question for seed in range(10))


def test_an_option_that_refers_to_others_keeps_the_order():
    assert [text for text in each(REFERRING) if is_shuffled("Oak", "Elm", text)] == []


def test_other_options_are_shuffled():
    assert [text for text in each(STANDING_ALONE) if not is_shuffled("Oak", "Elm", text)] == []


def test_options_that_carry_their_own_labels_keep_the_order():
    assert not is_shuffled("A) Oak", "B) Elm", "C) Fir")
    assert not is_shuffled("I", "II", "III", "IV")
    assert is_shuffled("A dog", "B movie")


def test_an_author_can_keep_any_order():
    assert not is_shuffled("Small", "Medium", "Large", keep_order=True)


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
@pytest.mark.parametrize("language", ["tr", "en"])
def test_a_kept_order_survives_an_export(write, language):
    written = [
        ChoiceQuestion(question="?", options=["S", "M"], correct=[1], keep_order=one) for one in (True, False)
    ]
    assert questions(write(written, language)) == written


def test_a_file_says_yes_or_no_to_keeping_the_order():
    header = [*TURKISH, "Sırayı koru"]
    read = questions(xlsx(header, *(fruit(keep=cell) for cell in ("Evet", "x", True, "hayır", False, None))))
    assert [one.keep_order for one in read] == [True] * 3 + [False] * 3
    assert faults(xlsx(header, fruit(keep="belki"))) == [("H2", "bad_keep_order")]
