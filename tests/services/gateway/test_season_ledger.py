"""A season's points, and who is who."""

import pytest

from vampir_common.contracts.seasons import MOST_EVENINGS, SeasonCard
from vampir_common.errors import Refuse
from vampir_common.ranks import ranks
from vampir_gateway.seasons import ledger, matching, ranking
from vampir_gateway.seasons.ledger import Ledger


def play(season, room, totals, accounts=None):
    """A seat's id is its name."""
    if room not in season.evenings:
        ledger.add_evening(season, room, len(season.evenings))
    rows = [
        {"id": name, "name": name, "merit": totals[name], "place": at} for name, at in ranks(totals).items()
    ]
    ledger.record(season, room, "", None, {"rows": rows, "in_wins": False}, accounts or {})


def table(season, best=None):
    rows = ranking.whole_table(season, SeasonCard(id="s", name="S", best=best, created_at=0)).rows
    return [(row.name, row.points, row.wins, row.evenings) for row in rows]


def test_evenings_weigh_alike_and_only_the_best_count():
    season = Ledger()
    play(season, "one", {"Ali": 100, "Gül": 50})
    play(season, "five", {"Ali": 200, "Gül": 500})
    play(season, "close", {"Ali": 999, "Gül": 1000, "Can": -20})
    matching.merge_suggested(season, {})
    assert table(season) == [
        ("Gül", 250, 2, [50, 100, 100]),
        ("Ali", 239, 1, [100, 40, 99]),
        ("Can", 0, 0, [None, None, 0]),
    ]
    assert [row[:2] for row in table(season, best=2)] == [("Gül", 200), ("Ali", 199), ("Can", 0)]


def test_namesakes_are_suggested_but_never_two_of_one_evening_or_of_two_accounts():
    season, accounts = Ledger(), {"a": {"Can": "one"}, "b": {"Can": "two"}}
    play(season, "a", {"Işıl": 4, "Gul": 3, "Gül": 2, "Can": 1}, accounts)
    play(season, "b", {"ISIL!": 4, "Gül": 3, "Can": 1}, accounts)
    found = matching.matching(season, accounts, "", 0).suggestions
    assert [[one.name for one in group] for group in found] == [["Gül", "Gül"], ["Işıl", "ISIL!"]]
    with pytest.raises(Refuse, match="same_evening"):
        ledger.merge(season, [[found[0][0].id, found[1][0].id]])
    ledger.keep_apart(season, [one.id for one in found[1]])
    assert len(matching.suggestions(season, accounts)) == 1


def test_an_account_is_one_regular_under_any_name_until_the_host_splits_it():
    season, accounts = Ledger(), {"a": {"Ali": "his"}, "b": {"Kral": "his"}}
    play(season, "a", {"Ali": 1}, accounts)
    play(season, "b", {"Kral": 1}, {"a": accounts["a"]})
    assert len(table(season)) == 2
    play(season, "b", {"Kral": 1}, accounts)
    assert table(season) == [("Kral", 200, 2, [100, 100])]
    ledger.split(season, 1, "b")
    play(season, "b", {"Kral": 1}, accounts)
    assert len(table(season)) == 2


def test_an_erased_name_does_not_come_back_with_its_room():
    season = Ledger()
    play(season, "a", {"Ali": 1})
    ledger.erase_name(season, 1)
    play(season, "a", {"Ali": 1})
    assert table(season) == [("#1", 100, 1, [100])]


def test_a_season_has_a_last_evening():
    season = Ledger()
    for number in range(MOST_EVENINGS):
        ledger.add_evening(season, str(number), 0)
    with pytest.raises(Refuse, match="season_full"):
        ledger.add_evening(season, "more", 0)
