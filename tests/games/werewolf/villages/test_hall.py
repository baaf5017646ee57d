from copy import deepcopy
from random import Random

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from tests.games.werewolf.test_secrecy import same_bytes
from tests.games.werewolf.villages.scene import PLAIN, HallScene
from tests.random_play import ROLES
from tests.scene import DESK, TV
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands
from vampir_werewolf.villages.contracts.commands import Bet
from vampir_werewolf.villages.contracts.recap import VillagesRecap
from vampir_werewolf.villages.contracts.views import VillagesView

VIEW, RECAP = TypeAdapter(VillagesView), TypeAdapter(VillagesRecap)


@pytest.fixture
def scene():
    return HallScene.dealt({"A": 5, "B": 5, "C": 5}, decks=[PLAIN])


def row(scene, table):
    return scene.views[TV]["villages"][scene.seat(table)]


def win_for_the_village(scene, *tables):
    scene.hang([scene.holders(table, "vampire")[0] for table in tables])
    while "winner" not in row(scene, tables[0]):
        scene.ring()


def test_a_phase_ends_early_only_when_every_table_is_ready(scene):
    *others, last = scene.guests
    for name in others:
        assert scene.send(name, commands.Ready()) is None
    assert scene.phase == "intro"
    scene.send(last, commands.Ready())
    assert scene.phase == "night"


def test_a_village_with_no_trial_waits_and_night_falls_on_all_at_once(scene):
    victim = scene.holders("A", "villager")[0]
    scene.hang([victim])
    assert [row(scene, table)["phase"] for table in "ABC"] == ["verdict", "waiting", "waiting"]
    assert scene.send("B1", commands.Vote(ballot="hang")) == "wrong_phase"
    scene.until("night")
    assert [(row(scene, table)["phase"], row(scene, table)["living"]) for table in "ABC"] == [
        ("night", 4),
        ("night", 5),
        ("night", 5),
    ]


def test_nobody_can_name_a_guest_of_another_table(scene):
    scene.until("poll")
    assert scene.try_pick("A1", "B1") == "bad_target"


def test_a_table_that_has_finished_watches_and_bets(scene):
    b, c = scene.seat("B"), scene.seat("C")
    assert scene.send("A1", Bet(table=b, on="village")) == "no_action"
    win_for_the_village(scene, "A")
    assert scene.views["A1"]["final"]["winner"] == "village"
    assert "villages" in scene.views["A1"]
    assert "villages" not in scene.views["B1"]

    sharp, blind, idle = scene.holders("A", "villager")[1:]
    for name, on_c in [(sharp, "village"), (blind, "vampires")]:
        assert scene.send(name, Bet(table=b, on="village")) is None
        assert scene.send(name, Bet(table=c, on=on_c)) is None
    assert scene.send(sharp, Bet(table=b, on="village")) is None
    assert scene.send(sharp, Bet(table=b, on="vampires")) == "already_bet"
    assert scene.send(sharp, Bet(table=scene.seat("A"), on="village")) == "too_late"

    win_for_the_village(scene, "B", "C")
    scores = scene.last_game()[0].scores
    sharp, blind, idle = (scores[scene.member(name)] for name in (sharp, blind, idle))
    assert (sharp.merit - idle.merit, blind.merit - idle.merit) == (4, 0)
    assert sharp.points == idle.points == 1


def test_a_table_that_has_left_is_given_up_and_does_not_hold_the_hall(scene):
    for _ in range(3):
        scene.until("poll")
        scene.pick({"A1": "pass", "B1": "pass"})
        scene.until("night")
    assert row(scene, "C")["winner"] is None
    assert "winner" not in row(scene, "A")


def test_a_hall_in_which_nobody_votes_pauses_and_gives_up_no_table(scene):
    for _ in range(2):
        scene.until("poll")
        scene.until("night")
    assert scene.room.clock.deadline is None
    assert not any("winner" in row(scene, table) for table in "ABC")


def test_kicking_the_accused_or_the_last_vampire_stalls_nothing(scene):
    accused = scene.holders("A", "villager")[0]
    scene.until("poll")
    scene.pick({scene.holders("A", "villager")[1]: accused})
    scene.until("vote")
    scene.order(room.Kick(member=scene.member(accused)))
    assert scene.phase == "night"
    for table in "ABC":
        scene.order(room.Kick(member=scene.member(scene.holders(table, "vampire")[0])))
    assert scene.phase == "final"


def test_a_guest_who_is_moved_to_another_group_stays_in_their_village(scene):
    card = scene.views["A1"]["card"]
    scene.send(DESK, room.Move(members=[scene.member("A1")], seat=scene.seat("B")))
    assert (scene.views["A1"]["card"], scene.views["A1"]["own_table"]["name"]) == (card, "A")


def test_no_screen_and_no_other_table_learns_a_secret_of_a_village():
    deck = {"vampire": 2, "seer": 1, "doctor": 1, "villager": 3}

    def world(seed):
        scene = HallScene.seated({"A": 5, "B": 7}, decks=[PLAIN, deck])
        scene.order(room.Start())
        shuffle = scene.chance.shuffle
        scene.chance.shuffle = lambda cards: (Random(seed).shuffle if len(cards) == 7 else shuffle)(cards)
        scene.order(commands.ClosePhase())
        scene.join("Late")
        for _ in range(2):
            scene.until("night")
            victim, (vampire, _) = scene.holders("B", "villager")[0], scene.holders("B", "vampire")
            for name in (vampire, *scene.holders("B", "doctor"), *scene.holders("B", "seer"))[
                : 3 * (seed % 2)
            ]:
                scene.try_pick(name, victim)
            scene.until("poll")
            scene.pick({"A1": "pass"})
        return scene

    same_bytes([world(seed) for seed in range(6)], TV, DESK, "Late", "A1", "A2")


def test_a_hall_does_not_tell_by_a_long_night_that_some_pack_tied():
    def world(tie):
        scene = HallScene.dealt({"A": 5, "B": 7}, decks=[PLAIN, {"vampire": 2, "villager": 5}])
        scene.until("poll")
        scene.until("night")
        prey = scene.holders("B", "villager")
        scene.pick(dict(zip(scene.holders("B", "vampire"), prey if tie else [], strict=False)))
        scene.until("morning")
        return scene

    same_bytes([world(True), world(False)], TV, DESK, *(f"A{number + 1}" for number in range(5)))


def an_upset(scene, chance):
    member, seat = chance.choice(list(scene.room.members)), chance.choice(list(scene.room.seats))
    return chance.choice(
        [
            room.Kick(member=member),
            room.Readmit(member=member),
            room.RemoveSeat(seat=member),
            room.RemoveSeat(seat=seat),
            room.Rename(member=member, name=f"Name {chance.randrange(99)}"),
            room.Move(members=[member], seat=chance.choice([seat, None])),
            room.Merge(seat=seat, into=chance.choice(list(scene.room.seats))),
            room.DeleteGroup(seat=chance.choice([seat, *scene.room.groups])),
            room.Scatter(groups=3, label="Table"),
            room.AddTime(seconds=15),
            commands.ClosePhase(),
        ]
    )


@pytest.mark.parametrize("seed", range(16))
def test_any_hall_comes_to_an_end_replays_alike_and_is_retold(seed):
    chance = Random(seed)
    decks = [{"vampire": 1} | dict.fromkeys(chance.sample(ROLES[1:], size - 1), 1) for size in (6, 7)]
    decks = [deck for deck in decks if not {"count", "fledgling"} <= deck.keys()]
    scene = HallScene.seated({"A": 6, "B": 7, "C": 7} if seed % 2 else 20, seed=seed, size=7, decks=decks)
    scene.order(room.Start())
    scene.send(DESK, an_upset(scene, chance))
    scene.order(commands.ClosePhase())
    for step in range(400):
        if scene.room.status != "playing":
            break
        phase = scene.room.phase
        scene.let_bots_move(chance, share=0.9)
        if chance.random() < 0.3:
            before = deepcopy(scene.runtime.aggregate) if step < 6 else None
            if scene.send(DESK, an_upset(scene, chance)) and before:
                assert scene.runtime.aggregate == before
        if step % 15 == 7:
            restarted = scene.restarted()
            assert (restarted.runtime.aggregate, restarted.views) == (scene.runtime.aggregate, scene.views)
            for view in scene.views.values():
                VIEW.validate_json(to_json(view), strict=True)
        if scene.room.phase == phase:
            scene.send(DESK, room.Pause(paused=False))
            scene.ring()
    finished, recap = scene.last_game()
    tales = RECAP.validate_python(recap, strict=True)["villages"]
    winners = {table: one["winner"] for table, one in scene.views[TV]["villages"].items()}
    assert {tale["table"]["id"]: tale["story"]["winner"] for tale in tales} == winners
    assert all(0 <= score.merit <= 100 for score in finished.scores.values())
