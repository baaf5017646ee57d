"""Sets too large to play whole: what is drawn or picked from them."""

import json

import pytest

from vampir_common.errors import Refuse
from vampir_quiz import banks
from vampir_quiz.contracts.sets import MOST_IN_SET, Selection
from vampir_quiz.library import Library


def edit(texts, revision=0, first=()):
    questions = [{"question": str(text), "options": ["Meşe", "Çam"], "correct": [1]} for text in texts]
    return json.dumps({"title": "Banka", "questions": [*first, *questions], "revision": revision}).encode()


async def asked(library, **selection):
    return [one.question for one in (await library.load_command("a", Selection(**selection))).questions]


async def test_the_largest_bank_is_saved_listed_and_drawn_from(ports, unique):
    library = Library(ports, unique)
    with pytest.raises(Refuse):
        await library.save("a", edit(range(MOST_IN_SET + 1)))
    await library.save("a", edit(range(MOST_IN_SET)))
    assert (await library.cards())[0].count == MOST_IN_SET
    assert len({*await asked(library)}) == 20


async def test_a_draw_repeats_nothing_until_it_must_and_takes_no_slide(ports, unique):
    library = Library(ports, unique)
    await library.save("a", edit("abcdefg", first=[{"kind": "slide", "question": "Hoş geldiniz"}]))
    first, second, third = [{*await asked(library, draw=3)} for _ in range(3)]
    assert first | second | third == {*"abcdefg"}
    assert not second & (first | third)


async def test_picks_keep_their_order_and_outlast_changes_to_the_set(ports, unique):
    library = Library(ports, unique)
    await library.save("a", edit("abbcd"))
    a, _, b, _, d = (one["id"] for one in json.loads(await library.read("a", banks.titles_json)))
    await library.save("a", edit("xdbbc", revision=1))
    assert await asked(library, picks=[b, a, d]) == ["b", "d"]
    with pytest.raises(Refuse):
        await asked(library, picks=[a])
