"""Arenas, a siege's table, and Life Tokens."""

import json

import pytest

from tests.games.defence.random_run import load
from tests.games.defence.stage import GAME, SIX
from vampir_defence.bots import sites
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Loadout, Sandbox, Setup
from vampir_defence.rules import economy, siege
from vampir_defence.rules.terrain import centre
from vampir_defence.run import Run


def begin(where, mode, players, **more):
    loadouts = [Loadout(hero="knight", classes=SIX)] * players
    return Run.begin(
        GAME, Setup(seed=1, map=where, difficulty="normal", loadouts=loadouts, mode=mode, **more)
    )


def gold(run):
    return [player.account.gold for player in run.battle.players]


def build(run, seat, kind="ranger"):
    cell = sites.ranked(run.battle, 185, seat=seat)[0]
    assert run.apply(seat, orders.Build(tower=kind, at=cell)) is None
    return cell


def play_out(run):
    while run.busy:
        run.step()


@pytest.fixture
def pair():
    return begin("arena_two", "arena", 2, sandbox=Sandbox(gold=9000, lives=500))


@pytest.fixture
def table():
    return begin("old_dungeon", "siege", 3, waves=12)


def test_a_wave_waits_for_everyone_every_time(pair):
    for wave in (1, 2):
        for seat, order in [
            (0, orders.CallWave(wave=wave)),
            (0, orders.Wait()),
            (1, orders.CallWave(wave=wave)),
        ]:
            assert pair.apply(seat, order) is None
        assert not pair.busy
        pair.apply(0, orders.CallWave(wave=wave))
        assert pair.battle.wave == wave
        assert pair.apply(0, orders.CallWave(wave=wave + 1)) == "field_not_clear"
        play_out(pair)


def test_nobody_waits_for_one_who_is_away_and_only_the_last_to_leave_ends_the_run(pair):
    pair.apply(1, orders.CallWave(wave=1))
    pair.apply(0, orders.SetPresence(present=False))
    assert pair.busy
    pair.apply(0, orders.GiveUp())
    assert not pair.over
    pair.apply(1, orders.GiveUp())
    assert pair.battle.result == "lost"
    assert pair.apply(0, orders.Revive(receipt="a")) == "not_lost"


def test_gold_is_each_players_own_and_lives_are_shared(pair):
    cell = build(pair, 0)
    assert pair.apply(1, orders.Sell(at=cell)) == "not_your_tower"
    for seat in (0, 1):
        pair.apply(seat, orders.CallWave(wave=1))
    play_out(pair)
    for player in pair.battle.players:
        kills = sum(tally.kills for tally in player.tallies.values())
        assert player.account.earned.get("bounties", 0) == kills * GAME.enemy["goblin"].bounty
        assert player.account.earned["waves"] == economy.wave_reward(1)
    assert pair.battle.players[0].tallies["ranger"].kills
    assert pair.battle.lives == 500 - pair.battle.lives_lost < 500


def test_frames_say_who_has_each_bounty_and_how_much(pair, table):
    def deaths(run):
        died, slayers = [], []
        run.frame()
        while run.busy:
            run.step()
            frame = json.loads(run.frame())
            died += frame.get("died", [])
            slayers += frame.get("slayers", [])
        return [dict(zip(twos[::2], twos[1::2], strict=True)) for twos in (died, slayers)]

    build(pair, 1)
    for seat in (0, 1):
        pair.apply(seat, orders.CallWave(wave=1))
    bounties, slayers = deaths(pair)
    shown = sum(bounty for enemy, bounty in bounties.items() if slayers[enemy] == 1)
    assert shown == pair.battle.players[1].account.earned["bounties"]

    build(table, 0)
    table.apply(0, orders.HallWave(wave=1))
    assert sum(deaths(table)[0].values()) == table.battle.players[2].account.earned["bounties"]


def test_each_player_keeps_to_their_island_and_has_their_own_third_tier(pair):
    theirs = pair.battle.terrain.starts[1]
    assert pair.apply(0, orders.Build(tower="ranger", at=(theirs[0] + 1, theirs[1]))) == "not_your_island"
    assert pair.apply(0, orders.Walk(to=centre(theirs))) == "cannot_walk_there"
    for seat in (0, 1):
        cell = build(pair, seat)
        assert [pair.apply(seat, orders.Upgrade(at=cell, path=0)) for _ in range(3)] == [None] * 3


def test_a_life_token_takes_up_the_same_enemies_once():
    run = begin("arena_two", "arena", 2, sandbox=Sandbox(lives=1, first_wave=9))
    assert run.apply(0, orders.Revive(receipt="a")) == "not_lost"
    for seat in (0, 1):
        run.apply(seat, orders.CallWave(wave=9))
    play_out(run)
    before, enemies = gold(run), [(enemy.id, enemy.left, enemy.health) for enemy in run.battle.enemies]
    assert (run.battle.result, run.rests) == ("lost", 0)
    assert [run.apply(0, orders.Revive(receipt="a")) for _ in range(2)] == [None, None]
    assert (run.battle.lives, gold(run), run.busy) == (10, [one + 3000 for one in before], True)
    assert [(enemy.id, enemy.left, enemy.health) for enemy in run.battle.enemies] == enemies != []
    play_out(run)
    assert run.apply(0, orders.Revive(receipt="a")) is None
    assert run.apply(0, orders.Revive(receipt="late_for_the_first")) == "not_lost"
    assert run.over
    assert (run.apply(0, orders.Revive(receipt="b", after=1)), run.over) == (None, False)


def test_only_the_hall_calls_a_sieges_waves_and_ends_it(table):
    for order in (orders.CallWave(wave=1), orders.GiveUp()):
        assert table.apply(0, order) == "hall_decides"
    assert [table.apply(0, orders.HallWave(wave=1)) for _ in range(2)] == [None, "wave_already_called"]
    table.apply(0, orders.HallEnd())
    assert table.over
    assert table.apply(0, orders.GoEndless()) == "not_won"


def test_the_hero_passes_to_the_next_guest_who_is_present(table):
    table.apply(2, orders.SetPresence(present=False))
    steerers = []
    for wave in (1, 2, 3):
        table.apply(0, orders.HallWave(wave=wave))
        answers = [table.apply(seat, orders.Aim(priority="last")) for seat in range(3)]
        assert answers.count("not_your_turn") == 2
        steerers.append(answers.index(None))
        play_out(table)
    assert steerers == [1, 0, 1]
    assert len(table.battle.heroes) == 1


def test_every_guest_shares_in_every_bounty_and_a_held_wave_scores(table):
    for kind in ("ranger", "wizard"):
        build(table, 0, kind)
    table.apply(0, orders.HallWave(wave=1))
    play_out(table)
    assert len({player.account.earned["bounties"] for player in table.battle.players}) == 1
    assert table.battle.lives_lost == 0
    assert 100 < table.battle.record.score <= 150


def test_a_table_that_falls_rebuilds_and_plays_on(table):
    table.apply(0, orders.HallWave(wave=26))
    play_out(table)
    battle = table.battle
    assert (battle.record.falls, battle.record.score, battle.lives, battle.cleared) == (1, 0, 25, 26)
    assert not table.over
    assert (
        battle.players[0].account.earned["waves"] == economy.reward_each(battle, 26) + siege.REBUILDING_GOLD
    )


def test_enemies_are_as_tough_as_the_table_is_large_and_a_late_guest_counts(table):
    def health(run, wave):
        run.apply(0, orders.HallWave(wave=wave))
        run.step()
        return next(iter(run.battle.enemies)).full

    larger = load(table.save())
    assert [larger.apply(0, orders.HallSeat(seat=seat)) for seat in (3, 3, 4, 5)] == [
        None,
        "no_such_seat",
        None,
        None,
    ]
    assert health(larger, 1) == pytest.approx(2 * health(table, 1), abs=1)
    build(larger, 5)


def test_a_siege_replays_from_a_rest_with_its_hero_in_the_same_hands(table):
    table.apply(0, orders.HallSeat(seat=3))
    build(table, 3)
    table.apply(0, orders.HallWave(wave=1))
    play_out(table)
    again = load(table.save())
    for run in (table, again):
        assert run.apply(1, orders.Walk(to=centre((9, 5)))) is None
        run.apply(0, orders.HallWave(wave=2))
        play_out(run)
    assert again.digest() == table.digest()


def test_lingering_between_waves_comes_to_a_rest_that_keeps_who_is_ready(pair):
    pair.apply(0, orders.CallWave(wave=1))
    x, y = centre(pair.battle.terrain.starts[1])
    for step in range(600):
        pair.apply(1, orders.Walk(to=(x, y + step % 40)))
        pair.step()
    assert pair.rests == 1
    pair.apply(1, orders.CallWave(wave=1))
    assert pair.busy
