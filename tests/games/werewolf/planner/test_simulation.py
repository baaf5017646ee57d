import time
from dataclasses import replace
from itertools import islice
from random import Random
from typing import get_args

import pytest

from tests.games.werewolf.planner.room_table import RoomTable
from tests.games.werewolf.villages.scene import HallScene
from tests.scene import Scene
from vampir_werewolf.bots import player
from vampir_werewolf.contracts.planning import OwnGame
from vampir_werewolf.contracts.terms import DeckRole, Durations, Rules
from vampir_werewolf.planner.halls import in_lock_step
from vampir_werewolf.planner.outlook import Outcome, outlook_of
from vampir_werewolf.planner.paces import forecast
from vampir_werewolf.planner.simulation import Match, outcomes
from vampir_werewolf.planner.table import Table
from vampir_werewolf.planner.trial import Trial
from vampir_werewolf.rules.role import Step
from vampir_werewolf.rules.roles import ROLES

DECK_ROLES = get_args(DeckRole)
EVERY_ROLE = dict.fromkeys(DECK_ROLES, 1) | {"vampire": 3, "mason": 2}
MINUTES = Durations(**{span: 60 * (place + 1) for place, span in enumerate(Durations.model_fields)})


def played(deck, games, seed="test", **rules):
    return list(islice(outcomes(deck, Rules(**rules), seed), games))


def test_a_seed_gives_the_same_games_and_another_gives_others():
    assert played(EVERY_ROLE, 2) == played(EVERY_ROLE, 2) != played(EVERY_ROLE, 2, "another")


@pytest.mark.parametrize("deck", [EVERY_ROLE, {"vampire": 1, "villager": 4}])
@pytest.mark.parametrize("rules", [Rules(), Rules(truce=True, autopilot=True), Rules(fixed_night=False)])
def test_a_real_room_takes_every_move_and_runs_just_the_clocks_that_are_forecast(deck, rules):
    for seed in range(3):
        table = RoomTable(deck, rules, MINUTES)
        outcome = Match(table, str(seed)).play_out()
        assert table.room.status == "over"
        assert forecast(outlook_of([outcome]), deck, rules, MINUTES).minutes == round(table.seconds / 60)


def test_a_real_hall_opens_the_phases_that_are_worked_out_from_its_villages():
    scene = HallScene.dealt({"A": 5, "B": 7, "C": 9})
    opened, own, chance = [], {table: [] for table in scene.hall.villages}, Random(1)
    while scene.room.status == "playing":
        phase = scene.room.phase
        opened.append(scene.phase)
        for village in scene.hall.active():
            own[village.id].append(scene.phase)
        scene.let_bots_move(chance)
        while scene.room.phase == phase:
            scene.ring()
    assert list(in_lock_step(own.values())) == opened
    assert len(set(map(tuple, own.values()))) == 3


def test_a_bot_is_told_no_more_than_its_phone_would_show():
    table = Table(EVERY_ROLE, Rules())
    players = Match(table, "test").players
    for seat, character in table.play.cast.items():
        assert players[seat].role.id == ("seer" if character.role == "fool" else character.role)
        assert {*players[seat].mates, *players[seat].dear} == set(character.allies)
        assert not players[seat].public.roles
        assert "fool" not in players[seat].public.deck


def test_a_seer_helps_the_village_and_a_fool_in_his_place_does_not():
    seer, fool = (
        outlook_of(played({"vampire": 1, role: 1, "villager": 4}, 200)).share("village")
        for role in ("seer", "fool")
    )
    assert seer > fool + 0.1


def test_the_killer_and_the_lovers_win_some_games():
    outlook = outlook_of(played({"vampire": 1, "killer": 1, "cupid": 1, "villager": 3}, 150))
    assert set(outlook.wins) == {"village", "vampires", "killer", "lovers"}


@pytest.mark.parametrize("role", DECK_ROLES[1:])
def test_the_oddest_decks_are_played_to_an_end_with_no_pick_refused(role):
    for rules in ({"truce": True, "autopilot": True}, {"reveal": "after_rounds", "doctor_repeat": "once"}):
        for deck in ({"vampire": 1, role: 3}, {"vampire": 2, role: 7}):
            assert all("night" in game.course for game in played(deck, 3, doctor_self=False, **rules))


@pytest.mark.parametrize("step", set(Step) - {Step.BITE})
def test_a_role_that_the_bots_have_never_heard_of_plays_by_its_action(monkeypatch, step):
    picks = []
    action = replace(
        ROLES["jailer"].action, step=step, effect="frame", act=lambda _, made: picks.extend(made)
    )
    monkeypatch.setitem(ROLES, "wanderer", replace(ROLES["wanderer"], action=action))
    played({"vampire": 1, "wanderer": 1, "villager": 5}, 3)
    assert picks


def test_a_trial_stops_at_its_deadline_and_owns_up_to_its_few_games():
    outlook = Trial.of(OwnGame(deck={"vampire": 40, "villager": 160})).play(deadline=time.time())
    assert outlook.games == 1
    assert outlook.margin > 0.35
    halves = [Outcome(team, ["night"]) for team in ("village", "vampires")]
    assert outlook_of(halves * 500).margin == pytest.approx(0.031, abs=0.001)


@pytest.mark.parametrize("roles", [DECK_ROLES[start::3] for start in range(3)])
def test_a_rehearsals_bots_make_a_legal_move_for_every_role(roles):
    cast = {role: role for role in roles} | {"Drakula": "vampire"}
    scene, chance, picked = Scene.playing(cast, autopilot=True, truce=False), Random(0), set()
    while scene.room.status == "playing":
        phase = scene.room.phase
        for name in cast:
            if scene.room.phase == phase and (move := player.move(scene.views[name], chance, 0)):
                assert scene.send(name, move) is None, (name, move)
                picked.update([name] * (scene.phase == "night" and move.type == "pick"))
        while scene.room.phase == phase:
            scene.ring()
    assert picked >= {role for role in roles if ROLES[role].action and role != "apprentice"}
