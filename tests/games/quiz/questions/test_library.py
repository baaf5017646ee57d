"""Sets over HTTP, and in a backup."""

import asyncio
import gzip
import io
import json

import pytest

from tests.colleagues import new_host
from tests.games.quiz.questions.files import FRUIT, kahoot
from tests.quiz_hall import THREE
from vampir_cli.backup import back_up, restore
from vampir_common.adapters import laptop
from vampir_common.contracts.room.commands import ChooseGame
from vampir_quiz.contracts.questions import ChoiceQuestion
from vampir_quiz.contracts.sets import MOST_SETS, QuestionSet, SetEdit
from vampir_quiz.library import Library

EDIT = SetEdit(title="Isınma", questions=THREE)
BODY = EDIT.model_dump_json().encode()


def refusal(response):
    return response.json()["refusal"]


async def refusals(*saves):
    results = await asyncio.gather(*saves, return_exceptions=True)
    return [result.refusal for result in results if isinstance(result, Exception)]


ADA = '{"id":"ada","name":"Ada","password_hash":"","founder":true}'


async def test_of_two_edits_of_one_revision_the_second_is_refused(ports, unique):
    library = Library(ports, unique)
    first = await library.save("a", BODY)
    assert await library.save("a", BODY) == first

    edits = (SetEdit(title=title, questions=THREE, revision=1) for title in ("Sol", "Sağ"))
    assert await refusals(*(library.save("a", edit.model_dump_json().encode()) for edit in edits)) == [
        "set_changed"
    ]
    assert QuestionSet.model_validate_json(await library.open("a")).revision == 2

    await library.delete("a")
    assert await refusals(library.save("a", BODY.replace(b'"revision":0', b'"revision":2'))) == [
        "no_such_set"
    ]


@pytest.mark.parametrize("ports", ["laptop with a slow disk"], indirect=True)
async def test_only_one_of_several_new_sets_takes_the_last_place(ports, unique):
    library = Library(ports, unique)
    for number in range(MOST_SETS - 1):
        await library.save(f"old{number}", BODY)
    assert await refusals(*(library.save(name, BODY) for name in "abc")) == ["too_many_sets"] * 2
    await library.delete("old0")
    assert await refusals(library.save("d", BODY)) == []


async def test_a_set_belongs_to_its_account_alone(venue, unique):
    path, other = f"library/sets/{unique}", await new_host(venue, unique)
    assert (await venue.host.http.put(path, content=BODY)).is_success
    assert [card["id"] for card in (await other.http.get("library/sets")).json()] == [
        "starter-tr",
        "starter-en",
    ]
    assert refusal(await other.http.get(path)) == "no_such_set"
    assert refusal(await other.http.get(f"{path}/questions.csv")) == "no_such_set"
    await other.http.delete(path)
    assert (await venue.host.http.get(path)).json()["title"] == "Isınma"
    assert refusal(await other.http.put("library/sets/starter-tr", content=BODY)) == "not_allowed"

    guest = await venue.client()
    for asked in (guest.http.get("library/sets/starter-tr"), guest.http.post("library/import", content=b"x")):
        assert refusal(await asked) == "signed_out"


async def test_the_largest_set_is_loaded_only_by_the_rooms_host_into_a_quiz_lobby(venue, hall, unique):
    options = [letter * 200 for letter in "🦇🧄🌙🐈🦉🍷"]
    longest = ChoiceQuestion(question="🦇" * 700, options=options, correct=[1], explanation="🦇" * 300)
    edit = SetEdit(title="Uzun", questions=[longest] * 100)
    path, form = f"library/sets/{unique}", {"room": hall.card.id}
    await venue.host.http.put(path, json=edit.model_dump())
    assert refusal(await venue.host.http.post(f"{path}/load", json=form)) == "wrong_phase"

    await hall.order(ChooseGame(game="quiz"))
    other = await new_host(venue, unique)
    assert refusal(await other.http.post("library/sets/starter-en/load", json=form)) == "not_allowed"
    assert (await venue.host.http.post(f"{path}/load", json=form)).is_success
    await hall.desk.until(lambda view: "Uzun" in str(view))


async def test_a_file_is_read_without_being_stored_and_a_large_one_is_turned_away(venue):
    http = venue.host.http
    before = (await http.get("library/sets")).json()
    assert (await http.post("library/import", content=kahoot(FRUIT))).json()["questions"][0]["correct"] == [
        1,
        3,
    ]
    assert (await http.get("library/sets")).json() == before
    assert refusal(await http.post("library/import", content=bytes(2**23 + 1))) == "too_large"


async def test_a_backup_holds_the_sets_and_one_from_before_them_still_restores(tmp_path):
    file = io.BytesIO()
    async with laptop.open_ports(tmp_path / "first") as ports:
        await ports.store.put({("accounts", "ada"): ADA})
        saved = await Library(ports, "ada").save("a", BODY)
        await back_up(ports, file)
    async with laptop.open_ports(tmp_path / "second") as ports:
        await restore(ports, file)
        assert await Library(ports, "ada").open("a") == saved
        assert (await Library(ports, "ada").cards())[0].title == "Isınma"

    older = b'{"vampir_backup":1}\n{"shelf":"accounts","name":"ada","value":%b}\n' % json.dumps(ADA).encode()
    async with laptop.open_ports(tmp_path / "third") as ports:
        assert (await restore(ports, io.BytesIO(gzip.compress(older)))).accounts == 1
