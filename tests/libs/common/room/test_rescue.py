from copy import deepcopy

from tests.hall import FIVE
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

SECRET = "a secret on a QR code"


def offer(scene, name, secret=SECRET):
    scene.order(room.OfferRescue(member=scene.member(name), secret=secret))


def test_a_borrowed_phone_gets_the_seat_the_role_and_the_pick_and_the_old_key_ends():
    scene = Scene.playing(FIVE)
    scene.pick({"Mehmet": "Ali"})
    before = deepcopy(scene.views["Mehmet"])
    offer(scene, "Mehmet")
    scene.watch("Borrowed")
    scene.order(room.Lock(locked=True))
    assert scene.send("Borrowed", room.Rescue(secret=SECRET)) is None
    assert scene.views["Borrowed"] | {"room": None} == before | {"room": None}
    assert scene.views["Mehmet"]["replaced"]
    assert not scene.views["Mehmet"].keys() & {"me", "card", "pack", "bites", "task"}
    assert scene.try_pick("Mehmet", "Can") == scene.send("Mehmet", room.Join(name="M")) == "phone_replaced"
    assert scene.try_pick("Borrowed", "Can") is None
    assert scene.send("Third", room.Rescue(secret=SECRET)) == "bad_rescue"
    assert scene.restarted().views == scene.views
    assert SECRET.encode() not in b"".join(scene.journal)


def test_an_offer_ends_with_a_newer_one_or_after_ten_minutes_and_never_merges_two_guests():
    scene = Scene.playing(FIVE)
    offer(scene, "Ali", "an earlier secret")
    offer(scene, "Ali")
    assert scene.send("New", room.Rescue(secret="an earlier secret")) == "bad_rescue"
    assert scene.send("Can", room.Rescue(secret=SECRET)) == "not_allowed"
    scene.now += 600_001
    assert scene.send("New", room.Rescue(secret=SECRET)) == "bad_rescue"


def test_the_moderator_sees_and_acts_as_a_guest_with_no_phone():
    scene = Scene()
    scene.join("Ali", "Can", "Ece")
    scene.order(room.AddGuest(name="Nine"))
    assert scene.views[TV]["absent"] == scene.views[DESK]["offline"] == []
    scene.start({"Ali": "vampire", "Can": "villager", "Ece": "villager", "Nine": "seer"})
    nine = scene.stand_in(scene.seat("Nine"))
    scene.close_phase()
    scene.night({nine: "Ali"})
    assert scene.views[nine]["card"]["notes"][0]["finding"] == "vampire"
    assert scene.send(nine, commands.ClosePhase()) == "not_allowed"


def test_an_offer_is_worth_no_more_than_its_makers_rights_when_it_is_taken_up():
    scene = Scene()
    scene.join("Ali", "Can")
    scene.order(room.AddGuest(name="Nine"))
    helper = scene.enlist("Efe", "helper")
    for name in ("Ali", "Nine"):
        assert scene.send(helper, room.OfferRescue(member=scene.seat(name), secret=SECRET + name)) is None
    scene.start({"Ali": "vampire", "Can": "villager", "Nine": "seer"})
    assert scene.send("New", room.Rescue(secret=SECRET + "Nine")) == "bad_rescue"
    scene.order(room.Dismiss(host=helper))
    assert scene.send("New", room.Rescue(secret=SECRET + "Ali")) == "bad_rescue"
