from itertools import pairwise

import pytest

from vampir_werewolf.planner import survey
from vampir_werewolf.planner.figures import VARIANTS, figures
from vampir_werewolf.rules import deck

ADVICE = "The rules, the bots or the decks have changed: run `make figures`."


def test_the_figures_are_those_of_todays_decks_rules_and_bots():
    assert list(figures()) == survey.subjects(), ADVICE
    for (seats, rules), figure in figures().items():
        assert figure.deck == deck.recommended(seats, rules), ADVICE
        if seats in survey.SIZES:
            assert figure.fingerprint == survey.fingerprint(seats, rules), ADVICE


def test_the_docs_give_the_same_figures(pytestconfig):
    page = pytestconfig.rootpath / "docs/developers/simulation.md"
    assert "\n".join(survey.table()) in page.read_text("utf-8")


@pytest.mark.parametrize("rules", VARIANTS)
def test_the_village_wins_about_half_of_its_games_with_6_to_40_seats(rules):
    outlooks = {seats: figures()[seats, rules].outlook for seats in range(6, 41)}
    rates = {seats: outlook.village_wins / outlook.games for seats, outlook in outlooks.items()}
    assert {seats: rate for seats, rate in rates.items() if not 0.45 <= rate <= 0.55} == {}


@pytest.mark.parametrize("rules", VARIANTS)
def test_every_recommended_deck_is_playable_and_another_guest_never_takes_a_vampire_away(rules):
    decks = [deck.recommended(seats, rules) for seats in range(3, 201)]
    for seats, cards in enumerate(decks, start=3):
        assert deck.fault_in(cards, seats, rules) is None
        assert seats < 4 or (cards["seer"] >= 1 and cards["villager"] >= 2)
    assert all(smaller["vampire"] <= larger["vampire"] for smaller, larger in pairwise(decks))
