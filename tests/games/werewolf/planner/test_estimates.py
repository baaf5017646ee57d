import asyncio
import sys

import pytest

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse, Unavailable
from vampir_werewolf.contracts.planning import OwnGame
from vampir_werewolf.contracts.terms import Durations, Rules
from vampir_werewolf.planner import estimates
from vampir_werewolf.planner.estimates import Estimator
from vampir_werewolf.planner.figures import stored
from vampir_werewolf.rules.deck import recommended

TWENTY = recommended(20, Rules())


def plain(villagers):
    return OwnGame(deck={"vampire": 1, "villager": villagers})


@pytest.fixture
def simulated(monkeypatch):
    """Stands in for the worker, and lists what it was asked."""
    asked = []
    answer = stored()[5, Rules()].outlook.model_dump_json()
    monkeypatch.setattr(estimates, "_work", lambda _, question: asked.append(question) or answer)
    return asked


async def asked_of(estimator, game, host):
    try:
        return await estimator.estimate(game, host)
    except Refuse as refused:
        return refused.refusal


async def test_a_hosts_own_deck_is_simulated_for_a_host_only(venue):
    body = {"deck": {"vampire": 2, "villager": 3}, "rules": {"night": "classic"}}
    answer = (await venue.host.http.post("planner/estimate", json=body)).json()
    # The first attack makes it two against two.
    assert (answer["village_win_rate"], answer["vampire_win_rate"], answer["minutes"]) == (0, 1, 1)

    stranger = await venue.client()
    assert (await stranger.http.post("planner/estimate", json=body)).status_code == 401
    assert (await stranger.http.post("planner/plan", json={"people": 9, "minutes": 9})).status_code == 401


@pytest.mark.parametrize(
    ("cards", "refusal"),
    [
        ({}, Refusal.TOO_FEW_SEATS),
        ({"villager": 9}, Refusal.NO_VAMPIRE),
        ({"vampire": 50, "villager": 200}, Refusal.TOO_MANY_SEATS),
    ],
)
async def test_a_deck_that_makes_no_game_is_refused_unplayed(simulated, cards, refusal):
    assert await asked_of(Estimator(), OwnGame(deck=cards), "host") == refusal
    assert not simulated


async def test_a_recommended_deck_needs_no_games_and_other_clocks_need_no_more(simulated):
    estimator = Estimator()
    await estimator.estimate(OwnGame(deck=TWENTY | {"cursed": TWENTY.get("cursed", 0)}), "host")
    assert not simulated
    slow = plain(4).model_copy(update={"durations": Durations(discussion=900)})
    usual, slower = await asyncio.gather(*(estimator.estimate(game, "host") for game in (plain(4), slow)))
    assert slower.minutes > usual.minutes
    assert len(simulated) == 1


async def test_shorter_clocks_are_offered_only_if_they_mend_an_overrun():
    async def within(minutes):
        game = OwnGame(deck=TWENTY, durations=Durations(vote=10), slot_minutes=minutes)
        return (await Estimator().estimate(game, "host")).quicker

    assert await within(600) is None
    assert await within(10) is None
    quicker = await within(40)
    assert (quicker.durations.discussion, quicker.durations.vote) == (120, 10)


async def test_one_host_cannot_keep_the_worker_busy_and_the_queue_is_short(simulated):
    estimator = Estimator()
    in_turn = [await asked_of(estimator, plain(count), "eager") for count in range(2, 50)]
    assert Refusal.TOO_FAST in in_turn
    assert await estimator.estimate(plain(2), "eager") == in_turn[0]

    at_once = await asyncio.gather(*(asked_of(estimator, plain(50 + n), f"host {n}") for n in range(9)))
    assert at_once.count(Refusal.TOO_FAST) == 9 - estimates.MOST_QUEUED


async def test_a_worker_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(estimates, "WORKER", [sys.executable, "-c", "import time; time.sleep(60)"])
    monkeypatch.setattr(estimates, "TIMEOUT_SECONDS", 0.05)
    with pytest.raises(Unavailable):
        await Estimator().estimate(plain(4), "host")
