"""The stored figures are a cache. A change fails here only if it makes them false."""

from itertools import islice, pairwise
from math import sqrt
from typing import get_args

import pytest

from vampir_werewolf.contracts.terms import Durations, Rules, Theme
from vampir_werewolf.planner import figures, survey
from vampir_werewolf.planner.figures import VARIANTS
from vampir_werewolf.planner.outlook import seconds
from vampir_werewolf.planner.simulation import outcomes
from vampir_werewolf.rules import deck, recipes

MODERATED = [rules for rules in VARIANTS if not rules.autopilot]


def test_a_sample_of_fresh_games_agrees_with_the_figures():
    sample = [
        (figure.outlook, game)
        for figure in figures.stored().values()
        if figure.seats <= 16
        for game in islice(outcomes(figure.deck, figure.rules, f"check {figure.seats} {figure.rules}"), 8)
    ]
    surplus = sum((game.winner == "village") - stored.share("village") for stored, game in sample)
    fresh = sum(seconds(game.spans(), Durations()) for _, game in sample)
    expected = sum(seconds(stored.mean, Durations()) for stored, _ in sample)
    advice = "The games go differently now: run `make figures ARGS=--all`."
    assert abs(surplus) < 4 * sqrt(len(sample)) / 2, advice
    assert fresh == pytest.approx(expected, rel=0.06), advice


def test_a_changed_recipe_is_played_on_the_spot(monkeypatch):
    monkeypatch.setitem(recipes._RECIPES, 5, ["2V"] * 4)
    figure = figures.figure_of.__wrapped__(5, Rules())
    assert (figure.deck, figure.outlook.wins) == ({"vampire": 2, "villager": 3}, {"vampires": 200})


def test_the_docs_give_the_same_figures(pytestconfig):
    page = pytestconfig.rootpath / "docs/developers/simulation.md"
    assert "\n".join(survey.table()) in page.read_text("utf-8")


@pytest.mark.parametrize("rules", MODERATED)
def test_the_village_wins_about_half_of_its_games_with_6_to_40_seats(rules):
    outlooks = {seats: figures.figure_of(seats, rules).outlook for seats in range(6, 41)}
    assert [
        seats for seats, one in outlooks.items() if abs(one.share("village") - 0.5) > 0.02 + 2 * one.margin
    ] == []


@pytest.mark.parametrize("rules", MODERATED)
def test_every_recommended_deck_is_playable_and_another_guest_never_takes_a_vampire_away(rules):
    decks = [deck.recommended(seats, rules) for seats in range(3, 201)]
    for seats, cards in enumerate(decks, start=3):
        assert deck.fault_in(cards, seats, rules) is None
        assert seats < 4 or (cards["seer"] >= 1 and cards["villager"] >= 2)
    assert all(smaller["vampire"] <= larger["vampire"] for smaller, larger in pairwise(decks))


@pytest.mark.parametrize("theme", get_args(Theme))
def test_a_theme_makes_a_game_of_any_size_and_a_fair_one_at_a_table(theme):
    lead = 0
    for rules in (Rules(theme=theme, reveal="always"), Rules(theme=theme, truce=True)):
        for seats in range(3, 201):
            cards = deck.recommended(seats, rules)
            assert deck.fault_in(cards, seats, rules) is None
            assert min(cards.values()) >= 0
            for game in islice(outcomes(cards, rules, "check"), 10 * (6 <= seats <= 12)):
                lead += (game.winner == "village") - (game.winner == "vampires")
    assert abs(lead) < 0.4 * 140
