import unicodedata

import pytest

from tests.hall import FIVE
from tests.scene import DESK, TIMER, TV, Scene
from vampir_common import names
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands


@pytest.mark.parametrize(
    "name", ["Ali", "Ali'nin Masası", "Ece ❤️", "<b>Ali</b>", "👨‍👩‍👧 Kaya", "007", "W" * 24]
)
def test_a_name_is_kept_as_it_was_typed(name):
    scene = Scene()
    scene.join(name)
    assert scene.views[name]["me"]["name"] == name


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("", "name_blank"),
        (" \t", "name_blank"),
        ("\u200b", "name_blank"),
        ("\u2800", "name_blank"),
        ("\u3164", "name_invisible"),
        ("Al\u200bi", "name_invisible"),
        ("Ali\u202e", "name_invisible"),
        ("Ali\x00", "name_invisible"),
        ("W" * 25, "name_too_long"),
    ],
)
def test_a_name_that_cannot_be_read_is_refused_with_its_reason(name, refusal):
    assert Scene().send("phone", room.Join(name=name)) == refusal


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ayşe", "ayşe "),
        ("Ayşe", unicodedata.normalize("NFD", "AYŞE")),
        ("İSMAİL", "ismail"),
        ("IŞIK", "ışık"),
        ("Ali", "Аli"),
    ],
)
def test_two_names_that_look_alike_are_one(first, second):
    scene = Scene()
    scene.join(first)
    assert scene.send("phone", room.Join(name=second)) == "name_taken"


def test_names_sort_as_in_a_turkish_dictionary():
    ordered = [
        "Can",
        "Çağla",
        "Deniz",
        "Işık",
        "İpek",
        "Masa 2",
        "Masa 10",
        "Oya",
        "Ömer",
        "Su",
        "Şule",
        "Zeynep",
    ]
    assert sorted(set(ordered), key=names.alphabetical) == ordered


def test_a_locked_or_full_room_still_knows_its_own():
    scene = Scene()
    scene.join("Ali", "Can", "Ece")
    scene.order(room.SetCapacity(capacity=3))
    assert scene.send("Nur", room.Join(name="Nur")) == "room_full"
    scene.order(room.Lock(locked=True))
    assert scene.send("Nur", room.Join(name="Nur")) == "room_locked"
    assert scene.send("Ali", room.Join(name="Ali")) is None
    assert scene.views[TV]["headcount"] == 3


def test_undoing_a_kick_gives_back_the_same_seat():
    scene = Scene()
    scene.join("Ali")
    before = scene.views["Ali"]["me"]
    scene.order(room.Kick(member=before["id"]))
    assert scene.send("Ali", room.Join(name="Veli")) == "kicked"
    assert "seats" not in scene.views[TV]
    scene.order(room.Readmit(member=before["id"]))
    assert scene.views["Ali"]["me"] == before


def test_a_rename_shows_everywhere_and_frees_the_old_name():
    scene = Scene.playing(FIVE)
    ali = scene.member("Ali")
    assert scene.send(DESK, room.Rename(member=ali, name="can")) == "name_taken"
    scene.order(room.Rename(member=ali, name="Zeki"))
    assert scene.views[TV]["houses"][ali]["name"] == "Zeki"
    assert scene.views["Mehmet"]["village"][-1] == [ali, "Zeki"]
    assert scene.send("another", room.Join(name="Ali")) is None


@pytest.mark.parametrize(
    ("sender", "command"),
    [
        ("Ali", commands.ClosePhase()),
        (TV, room.EndEarly()),
        (TV, room.Join(name="TV")),
        (DESK, commands.Ready()),
        ("Ali", room.DeadlineReached(revision=2)),
        (TIMER, commands.ClosePhase()),
    ],
)
def test_a_command_from_the_wrong_sender_is_refused(sender, command):
    assert Scene.playing(FIVE).send(sender, command) == "not_allowed"


def test_a_late_arrival_waits_for_the_next_game():
    scene = Scene.playing(FIVE)
    scene.join("Late")
    assert "card" not in scene.views["Late"]
    assert scene.try_pick("Late", "Ali") == "not_playing"
    scene.order(room.EndEarly())
    scene.order(room.Rematch())
    assert scene.views[DESK]["plan"]["refit"] == {"vampire": 1, "doctor": 1, "seer": 1, "villager": 3}


def test_a_command_sent_again_is_applied_once_even_by_the_next_engine():
    scene = Scene.playing(FIVE)
    for engine in (scene, scene, None):
        engine = engine or scene.restarted()
        assert engine.send(DESK, room.AddTime(seconds=15), page="p", n=7) is None
        assert engine.room.clock.requested == 15_000
        assert engine.send(DESK, room.AddTime(seconds=30), page="p", n=6) == "superseded"
