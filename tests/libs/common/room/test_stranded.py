"""Guests who could be left outside, or without a table."""

import pytest

from tests.hall import FIVE
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import senders
from vampir_werewolf.contracts import commands


def claim(scene, phone, name):
    scene.watch(phone)
    return scene.send(phone, room.Claim(name=name))


def answer(scene, phone, name, granted=True):
    return room.AnswerClaim(member=scene.seat(name), code=scene.views[phone]["claim_code"], granted=granted)


def test_a_guest_who_lost_their_key_asks_the_desk_and_gets_their_place_back_in_a_locked_room():
    scene = Scene.playing(FIVE)
    scene.order(room.Lock(locked=True))
    assert claim(scene, "New", "nobody") == "no_such_member"
    assert claim(scene, "New", " MEHMET") is None
    assert not scene.views["New"].keys() & {"me", "card"}
    assert scene.views[DESK]["claims"][scene.seat("Mehmet")]["code"] == scene.views["New"]["claim_code"]
    assert scene.restarted().views == scene.views

    scene.order(answer(scene, "New", "Mehmet"))
    assert scene.views["New"]["card"]["role"] == "vampire"
    assert scene.views["Mehmet"]["replaced"]
    assert "claims" not in scene.views[DESK]
    assert "claim_code" not in scene.views["New"]


def test_a_desk_grants_only_the_claim_that_it_has_checked():
    scene = Scene.playing(FIVE)
    claim(scene, "New", "Ali")
    checked = answer(scene, "New", "Ali")
    assert claim(scene, "Impostor", "Ali") == "too_many_tries"
    scene.now += 30_000
    assert claim(scene, "Impostor", "Ali") is None
    assert "claim_code" not in scene.views["New"]
    assert scene.send(DESK, checked) == "bad_rescue"
    scene.order(answer(scene, "Impostor", "Ali", granted=False))
    assert not scene.views["Impostor"].keys() & {"me", "claim_code"}
    assert scene.send("Can", room.Claim(name="Ali")) == "not_allowed"


def test_a_claim_lapses_when_its_phone_joins_as_someone_else():
    scene = Scene()
    scene.join("Ali")
    claim(scene, "Ali K", "Ali")
    scene.join("Ali K")
    assert "claims" not in scene.views[DESK]
    assert scene.restarted().views == scene.views


def playing_with_the_host(**options):
    """The host plays as "Ev"."""
    scene, own = Scene(), senders.player_with("the host's first token")
    scene.change_settings(host_plays=True)
    if options:
        scene.seat_groups(["A", "B", "C"], **options)
    else:
        scene.join("Ali", "Can")
    scene.watch(own)
    scene.send(own, room.Join(name="Ev"))
    scene.order(room.TakeOwnSeat(token="the host's first token"))
    if options:
        scene.send(own, room.JoinGroup(seat=scene.seat("A")))
    scene.order(room.OfferRescue(member=scene.seat("A 1" if options else "Ali"), secret="made in the lobby"))
    for command in (commands.Deal(), room.Start()):
        scene.order(command)
    return scene


def test_a_host_who_plays_cannot_put_anyones_role_on_another_phone():
    scene = playing_with_the_host()
    offer = room.OfferRescue(member=scene.seat("Ali"), secret="a secret on a QR code")
    assert scene.send(DESK, offer) == "host_is_playing"
    assert scene.send("New", room.Rescue(secret="made in the lobby")) == "bad_rescue"
    claim(scene, "New", "Ali")
    assert scene.send(DESK, answer(scene, "New", "Ali")) == "host_is_playing"
    assert scene.send(scene.enlist("Efe", "helper"), answer(scene, "New", "Ali")) is None


def test_a_host_who_plays_takes_their_own_seat_to_a_new_phone_but_not_to_another_table():
    scene, phone = playing_with_the_host(size=1), senders.player_with("the host's second token")
    scene.watch(phone)
    scene.order(room.TakeOwnSeat(token="the host's second token"))
    assert scene.views[phone]["me"]["id"] == scene.views[DESK]["post"]["member"] == scene.seat("Ev")
    assert scene.send(DESK, room.TakeOwnSeat(token="the host's first token")) == "phone_replaced"
    assert scene.send(DESK, room.Move(members=[scene.seat("Ev")], seat=scene.seat("B"))) == "host_is_playing"


def test_the_hosts_log_shows_each_phone_that_a_helper_replaced_and_each_guest_moved_in_a_game():
    scene = Scene.playing(FIVE, group_size=2)
    helper, ali = scene.enlist("Efe", "helper"), scene.member("Ali 1")
    scene.send(helper, room.OfferRescue(member=ali, secret="a secret on a QR code"))
    scene.send("New", room.Rescue(secret="a secret on a QR code"))
    scene.send(helper, room.Move(members=[ali], seat=scene.seat("Mehmet")))
    logged = [
        (row["act"], row["by"], row["members"], row["in_game"]) for row in scene.views[DESK]["audit"].values()
    ]
    assert logged == [("rescue", "Efe", [ali], True), ("move", "Efe", [ali], True)]
    assert "audit" not in scene.views[helper].keys() | scene.views[TV].keys()


def test_a_guest_mends_their_own_name_in_the_lobby_only():
    scene = Scene()
    scene.join("Alu", "Can", "Ece")
    refusals = [scene.send("Alu", room.RenameSelf(name=name)) for name in ("can", "#2", " ", "Ali")]
    assert refusals == ["name_taken", "name_taken", "name_blank", None]
    assert scene.views[TV]["seats"][scene.member("Alu")]["name"] == "Ali"
    scene.start({"Ali": "vampire", "Can": "villager", "Ece": "villager"})
    assert scene.send("Alu", room.RenameSelf(name="Can is it")) == "wrong_phase"


def test_a_guest_cannot_bring_back_a_name_that_a_host_took_away():
    scene = Scene.playing(FIVE)
    for command in (room.EndEarly(), room.Rematch()):
        scene.order(command)
    scene.order(room.Rename(member=scene.member("Ali"), name="Servi"))
    scene.order(room.ShowNames(ids=[scene.member("Can")], shown=False))
    for phone in ("Ali", "Can"):
        assert scene.send(phone, room.RenameSelf(name=f"Rude {phone}")) is None
    scene.change_settings(slot_minutes=60)
    assert "Rude" not in "".join(scene.frames[TV])
    assert [one["veil"] for one in scene.views[DESK]["veiled"].values()] == ["pending"] * 2


def test_a_late_guest_is_placed_at_the_table_whose_card_they_scanned():
    scene = Scene.playing(FIVE, group_size=1)
    scene.join("Other", "Late")
    scene.send("Late", room.AskForGroup(seat=scene.seat("Ali")))
    assert "card" not in scene.views["Late"]
    assert scene.views[DESK]["members"][scene.member("Late")]["asked_for"] == scene.seat("Ali")
    scene.order(room.SeatWaiting())
    assert [scene.views[name]["me"]["seat"]["name"] for name in ("Late", "Other")] == ["Ali", "Can"]
    assert "asked_for" not in scene.views[DESK]["members"][scene.member("Late")]


def test_even_groups_always_have_a_place_for_everyone_whom_the_room_lets_in():
    scene = Scene()
    scene.order(room.SetCapacity(capacity=6))
    scene.change_settings(even_groups=True)
    scene.seat_groups(["A", "B", "C"], 2)
    assert scene.send("A 1", room.JoinGroup(seat=scene.seat("B"))) == "group_full"
    scene.order(room.SetCapacity(capacity=7))
    scene.join("Seventh")
    assert scene.views["Seventh"]["room"]["group_cap"] == 3
    assert scene.send("Seventh", room.JoinGroup(seat=scene.seat("B"))) is None
    scene.order(room.DeleteGroup(seat=scene.seat("C")))
    scene.order(room.SeatWaiting())
    assert all(row["seat"] for row in scene.views[DESK]["members"].values())


def test_the_desk_hears_of_guests_who_stand_at_a_full_room_until_they_are_in_or_gone():
    scene = Scene()
    scene.order(room.SetCapacity(capacity=3))
    scene.join("Ali", "Can", "Ece")
    for name in ("Fourth", "Fifth"):
        scene.watch(name)
        assert scene.send(name, room.Join(name=name)) == "room_full"
    assert scene.views["Fourth"]["room"]["full"]
    assert scene.views[DESK]["turned_away"] == 2
    scene.away = {"Fifth"}
    scene.order(room.SetCapacity(capacity=5))
    scene.join("Fourth")
    assert "turned_away" not in scene.views[DESK]


def test_after_the_lock_and_the_deal_no_guest_can_keep_the_game_from_starting():
    scene = Scene()
    scene.seat_groups(["A", "B", "C"], 2)
    scene.order(room.MakeGroups(names=["Empty"]))
    scene.order(room.Lock(locked=True))
    scene.order(commands.Deal())
    assert scene.send("A 1", room.FoundGroup(name="Mine")) == "groups_settled"
    assert scene.send("A 1", room.JoinGroup(seat=scene.seat("Empty"))) == "groups_settled"
    to_b = room.JoinGroup(seat=scene.seat("B"))
    assert [scene.send(name, to_b) for name in ("A 1", "A 2")] == [None, "groups_settled"]
    scene.order(room.Start())


def test_a_host_who_plays_cannot_become_another_guest_during_a_game():
    scene, second = playing_with_the_host(size=1), senders.player_with("the host's second token")
    scene.send(second, room.Join(name="Ev 2"))
    assert scene.send(DESK, room.TakeOwnSeat(token="the host's second token")) == "host_is_playing"


def test_claims_show_only_while_their_phones_wait_and_a_flood_of_them_is_refused():
    scene = Scene()
    scene.join(*(names := [f"P{n}" for n in range(21)]))
    assert [claim(scene, f"New {name}", name) for name in names] == [None] * 20 + ["too_many_tries"]
    scene.away = {f"New {name}" for name in names[1:]}
    scene.turn()
    assert list(scene.views[DESK]["claims"]) == [scene.seat("P0")]


@pytest.mark.parametrize("started", [False, True])
def test_nobody_is_placed_at_a_table_that_has_no_role(started):
    scene = Scene()
    scene.seat_groups(["A", "B", "C"], 1)
    scene.order(room.MakeGroups(names=["Empty"]))
    scene.order(commands.Deal())
    if started:
        scene.order(room.Start())
    scene.join("Asks", "Other")
    scene.send("Asks", room.AskForGroup(seat=scene.seat("Empty")))
    scene.order(room.SeatWaiting())
    assert (scene.views["Asks"]["me"]["seat"], scene.views["Other"]["me"]["seat"]["name"]) == (None, "A")


def test_a_group_name_that_a_host_hid_cannot_be_founded_again():
    scene = Scene()
    scene.seat_groups(["A"], 1)
    scene.send("A 1", room.FoundGroup(name="Rude"))
    scene.order(room.ShowNames(ids=[scene.seat("Rude")], shown=False))
    scene.send("A 1", room.JoinGroup(seat=scene.seat("A")))
    assert scene.send("A 1", room.FoundGroup(name="Rude")) is None
    assert "Rude" not in str(scene.views[TV])
