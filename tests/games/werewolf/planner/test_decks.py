"""Saved decks, ready-made ones, and their codes."""

import json
from typing import get_args

import pytest
from typer.testing import CliRunner

from tests.colleagues import new_host
from tests.site import ok, refusal
from vampir_common.adapters import laptop
from vampir_common.errors import Refuse
from vampir_werewolf import deck_routes
from vampir_werewolf.contracts.decks import SavedDeck
from vampir_werewolf.contracts.terms import DeckRole, Theme
from vampir_werewolf.rules import deck_code
from vampir_werewolf.subcommands import app

FIVE = {"vampire": 1, "witch": 1, "villager": 3}


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", *arguments])


async def test_a_host_keeps_decks_by_name_that_no_other_host_sees(venue):
    http, other = (await new_host(venue, "Desteci")).http, venue.host.http
    for name, deck in [("Cuma", FIVE), ("a/b? ç", FIVE), (" Cuma ", FIVE | {"seer": 1})]:
        ok(await http.put("decks/saved", json={"name": name, "deck": deck}))
    assert ok(await other.delete("decks/saved", params={"name": "Cuma"})) == {"decks": []}
    kept = ok(await http.delete("decks/saved", params={"name": "a/b? ç"}))
    assert (
        kept == ok(await http.get("decks/saved")) == {"decks": [{"name": "Cuma", "deck": FIVE | {"seer": 1}}]}
    )

    assert refusal(await http.put("decks/saved", json={"name": "Cuma", "deck": {"seer": 5}})) == "no_vampire"
    for name in (" ", "x" * 41, "a\0"):
        assert (await http.put("decks/saved", json={"name": name, "deck": FIVE})).is_client_error
    assert ok(await http.get("decks/saved")) == kept

    ready = ok(await http.post("decks/ready", json={"seats": 11}))
    assert [(one["theme"], sum(one["deck"].values())) for one in ready] == [
        (theme, 11) for theme in (None, *get_args(Theme))
    ]


async def test_a_full_shelf_takes_no_new_name_but_a_deck_can_be_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(deck_routes, "MOST_SAVED", 1)
    async with laptop.open_ports(tmp_path) as ports:
        for _ in range(2):
            await deck_routes._replace(ports.store, "ada", "A", [SavedDeck(name="A", deck=FIVE)])
        with pytest.raises(Refuse, match="too_many_decks"):
            await deck_routes._replace(ports.store, "ada", "B", [SavedDeck(name="B", deck=FIVE)])


def test_every_role_has_a_code_of_its_own():
    roles = get_args(DeckRole)
    assert deck_code.decode("-".join(role[: deck_code.LETTERS] for role in roles)) == dict.fromkeys(roles, 1)


@pytest.mark.parametrize(
    "code", ["VAM-3VIL-WIT", "http://10.0.0.2/deck#VAM-3VIL-WIT", "vampire, witch, 3 villager"]
)
def test_a_code_a_link_and_plain_words_give_the_same_deck(code):
    assert deck_code.decode(code) == FIVE


def test_the_command_plays_a_typed_deck():
    answer = json.loads(simulate("vam-kil-cup", "--seats=7", "--games=50", "--json").output)
    assert answer["simulated_games"] == 50
    assert sum(rate for name, rate in answer.items() if name.endswith("win_rate")) == pytest.approx(1)
    assert "give or take" in simulate("--theme=hunt", "--seats=8", "--villages=3", "--games=5").output


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "Give a deck"),
        (["2wolf-5vil"], "is no role"),
        (["5vil"], "needs a vampire"),
        (["vam-999vil"], "at most 200"),
        (["vam-9vil", "--seats=5"], "more roles"),
        (["--seats=9", "--theme=space"], "Choose from"),
        (["--seats=30", "--villages=2"], "at most 16"),
    ],
)
def test_the_command_says_what_is_wrong(arguments, said):
    result = simulate(*arguments)
    assert result.exit_code == 2
    assert said in " ".join(result.output.replace("│", " ").split())
