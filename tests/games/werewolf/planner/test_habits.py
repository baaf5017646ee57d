"""A simulated seat's reasons, among seats called A to F. It is A."""

from collections import Counter
from random import Random

import pytest

from vampir_werewolf.planner import night_habits
from vampir_werewolf.planner.players import Player
from vampir_werewolf.planner.public_knowledge import PublicKnowledge
from vampir_werewolf.rules.asks import Ask
from vampir_werewolf.rules.play import Learned
from vampir_werewolf.rules.roles import ROLES


def seated(role, *notes, claims=None, **known):
    public = PublicKnowledge(list("ABCDEF"), Counter(vampire=2, seer=1), claims=claims or {})
    me = Player("A", public, Random(0), ROLES[role], **known)
    public.weigh()
    for note in notes:
        me.read(note)
    return me


def picks(me, **ask):
    return {night_habits.pick(me, Ask("night", "living", {"A"}, **ask))[0] for _ in range(40)}


def test_a_witch_poisons_only_on_evidence_and_keeps_her_cure_for_a_seer():
    assert picks(seated("witch"), options=["cure"]) == {"cure", "pass"}
    assert picks(seated("witch", claims={"B": {}}), options=["cure"]) == {"cure"}
    assert picks(seated("witch", claims={"B": {"C": True}}), options=["cure"]) == {"C"}
    assert picks(seated("archer")) == {"pass"}


def test_a_lover_neither_bites_nor_hangs_nor_betrays_the_beloved():
    love, found = Learned(1, ["B"], "lover"), Learned(1, ["B"], "vampire")
    assert "B" not in picks(seated("vampire", love))
    seer = seated("seer", found, love)
    seer.plead()
    assert seer.public.claims == {"A": {}}
    assert seer.vote("B", mood=9) == "spare"
    assert seer.suspect() != "B"


@pytest.mark.parametrize("role", ["framer", "hypnotist", "sorceress"])
def test_a_servant_works_against_the_village_and_shields_the_pack(role):
    me = seated(role, mates=["B", "C"])
    assert picks(me) == set("DEF")
    assert Counter(me.vote("B", mood=2) for _ in range(40))["spare"] > 25


def test_a_sorceress_hounds_the_seer_whom_she_has_found():
    me = seated("sorceress", Learned(1, ["D"], "seer"), mates=["B"])
    assert (me.suspect(), me.vote("D", mood=-9)) == ("D", "hang")


@pytest.mark.parametrize(
    ("role", "note"),
    [
        ("watcher", Learned(1, ["F"], "visitors", ["C"])),
        ("tracker", Learned(1, ["C"], "visited", ["F"])),
        ("detective", Learned(1, ["C", "F"], "different")),
    ],
)
def test_a_clue_about_the_nights_victim_turns_the_village_on_the_culprit(role, note):
    me = seated(role, note)
    me.public.bury("F")
    me.public.died_at_night["F"] = 1
    me.speak()
    me.public.weigh()
    assert me.suspect() == "C"
    assert me.public.suspicion["C"] > 2


def test_a_mayor_under_suspicion_declares_himself():
    assert all(seated("mayor", claims={"B": {"A": True}}).declares() for _ in range(20))
