from collections import Counter
from itertools import islice

import pytest

from vampir_werewolf.contracts.terms import Durations, Rules
from vampir_werewolf.planner.outlook import Outcome, outlook_of, seconds
from vampir_werewolf.planner.paces import forecast
from vampir_werewolf.planner.simulation import Match, outcomes
from vampir_werewolf.planner.timed_game import TimedGame

EVERY_ROLE = {"vampire": 3, "villager": 2} | dict.fromkeys(
    ["seer", "doctor", "hunter", "escort", "jester", "cursed", "medium", "fool"], 1
)


def played(deck, games, seed="test", **rules):
    return list(islice(outcomes(deck, Rules(**rules), seed), games))


def test_a_seed_gives_the_same_games_and_another_gives_others():
    assert played(EVERY_ROLE, 10) == played(EVERY_ROLE, 10) != played(EVERY_ROLE, 10, "another")


def test_the_counted_clocks_add_up_to_the_time_that_passed_at_the_table():
    game, seen = TimedGame(EVERY_ROLE, Rules()), set()
    for seed in range(40):
        outcome = Match(game, str(seed)).play_out()
        assert seconds(outcome.spans, Durations()) == game.seconds
        seen.update(outcome.spans)
    assert seen == {*Durations.model_fields, "fixed"} - {"defence", "last_words", "verdict"}


def test_a_bot_is_told_no_more_than_its_phone_would_show():
    game = TimedGame(EVERY_ROLE, Rules())
    players = Match(game, "test").players
    for seat, character in game.play.cast.items():
        assert players[seat].role == ("seer" if character.role == "fool" else character.role)
        assert bool(players[seat].pack) == (character.role == "vampire")
        assert not players[seat].public.roles


def test_a_seer_helps_the_village_and_a_fool_in_his_place_does_not():
    seer, fool = (
        outlook_of(played({"vampire": 1, role: 1, "villager": 4}, 300)).village_wins
        for role in ("seer", "fool")
    )
    assert seer > fool + 30


@pytest.mark.parametrize("deck", [EVERY_ROLE, {"vampire": 1, "villager": 6}])
@pytest.mark.parametrize("rules", [Rules(), Rules(truce=True), Rules(fixed_night=False)])
def test_a_forecast_counts_the_extra_time_that_the_table_runs(deck, rules):
    game, slow = TimedGame(deck, rules), Durations(extra=600)
    for seed in range(5):
        spans = Match(game, str(seed)).play_out().spans
        simulated = Counter(spans, extra=-spans["extra"] if rules.fixed_night else 0)
        expected = forecast(outlook_of([Outcome(True, simulated)]), deck, rules, slow)
        assert expected.minutes == round(seconds(spans, slow) / 60)


@pytest.mark.parametrize("role", [role for role in EVERY_ROLE if role != "vampire"])
@pytest.mark.parametrize(
    "rules",
    [{"truce": True, "doctor_repeat": "unlimited"}, {"reveal": "after_rounds", "doctor_repeat": "once"}],
)
def test_the_oddest_decks_are_played_to_an_end_with_no_move_refused(role, rules):
    for deck in ({"vampire": 1, role: 2}, {"vampire": 2, role: 7}):
        assert all(game.spans["night"] for game in played(deck, 8, doctor_self=False, **rules))
