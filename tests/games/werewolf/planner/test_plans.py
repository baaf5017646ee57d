import json

import pytest

from tests.system.test_backup import vampir
from vampir_werewolf.contracts.planning import Occasion
from vampir_werewolf.contracts.terms import Durations, Rules
from vampir_werewolf.planner import plans
from vampir_werewolf.planner.report import plan_lines
from vampir_werewolf.rules import deck


def plan(people, minutes, rules, tables=None, **wishes):
    return plans.plan(
        Occasion(people=people, minutes=minutes, rules=rules, truce=rules.truce, tables=tables, **wishes)
    )


@pytest.mark.parametrize("rules", [Rules(), Rules(truce=True, reveal="always", night="classic")])
def test_every_plan_seats_everyone_and_is_honest_about_its_slot(rules):
    for people in (*range(3, 14), 25, 40, 41, 77, 200, 500):
        proposals = {minutes: plan(people, minutes, rules) for minutes in (5, 10, 20, 45, 90, 600)}
        for minutes, proposal in proposals.items():
            assert proposal.deck == deck.recommended(proposal.groups, rules)
            assert (
                proposal.smallest_group * proposal.groups
                <= people
                <= proposal.largest_group * proposal.groups
            )
            assert (proposal.seating == "groups") == (proposal.smallest_group >= 2)
            assert proposal.minutes_low <= proposal.minutes <= proposal.minutes_high
            assert proposal.fits == (proposal.minutes_high <= minutes)
        assert proposals[45].fits


def test_a_few_with_time_play_alone_and_unhurried():
    proposal = plan(12, 60, Rules())
    assert (proposal.seating, proposal.groups, proposal.durations) == ("individual", 12, Durations())
    assert proposal.games_in_slot == 2


def test_a_hall_plays_by_tables_and_more_time_makes_them_smaller():
    short, long = plan(200, 45, Rules()), plan(200, 120, Rules())
    assert 5 <= long.largest_group < short.largest_group <= 10
    assert not short.crowded


def test_when_nothing_fits_the_shortest_game_is_offered_with_a_warning():
    occasion = Occasion(people=500, minutes=5)
    printed = "\n".join(plan_lines(occasion, plans.plan(occasion)))
    assert "No game for 500 people fits comfortably in 5 minutes" in printed
    assert "cannot talk round one table" in printed
    assert "simulated" in printed


async def test_the_command_prints_one_line_of_json():
    status, printed, _ = await vampir("plan", "--people=200", "--minutes=45", "--json")
    answer = json.loads(printed)
    assert status == 0
    assert sum(answer["deck"].values()) == answer["groups"]
    assert answer["truce"]
    assert 30 <= answer["minutes"] <= 45
    assert 0.45 <= answer["village_win_rate"] <= 0.55


@pytest.mark.parametrize(("minutes", "groups", "together"), [(120, 20, 1), (25, 10, 2)])
def test_the_groups_are_the_venues_tables_joined_only_where_time_is_short(minutes, groups, together):
    proposal = plan(180, minutes, Rules(), tables=20)
    assert (proposal.groups, proposal.tables_per_group, proposal.fits) == (groups, together, True)


@pytest.mark.parametrize("people", [3, 7, 41, 60, 500])
def test_there_is_a_plan_for_any_venue_and_never_more_groups_than_tables(people):
    for tables in (3, 4, 6, 7, 21, 41, 200):
        proposal = plan(people, 60, Rules(), tables)
        assert proposal.seating == "individual" or proposal.groups <= tables


def test_a_game_on_autopilot_is_planned_with_its_polls_and_speeches():
    assert plan(12, 90, Rules(autopilot=True)).minutes > plan(12, 90, Rules()).minutes


async def test_two_hundred_with_a_role_each_play_in_villages_within_the_hour():
    _, printed, _ = await vampir("plan", "--people=200", "--minutes=60", "--individual", "--json")
    answer = json.loads(printed)
    assert {"fits": True, "seating": "villages", "groups": 20, "truce": True}.items() <= answer.items()
    assert answer["deck"] == deck.recommended(10, Rules(truce=True))
    assert answer["minutes"] > plan(10, 60, Rules(truce=True)).minutes


def test_villages_keep_to_the_venues_tables_if_they_can_and_a_few_still_play_one_game():
    def seating(people, minutes, tables=None):
        proposal = plan(people, minutes, Rules(truce=True), tables, individual=True)
        return proposal.seating, proposal.groups, proposal.tables_per_group

    assert seating(60, 60, tables=10) == ("villages", 10, 1)
    assert seating(60, 60, tables=3) == ("villages", 6, None)
    assert seating(12, 60) == ("individual", 12, None)
    assert seating(9, 5) == ("individual", 9, None)
