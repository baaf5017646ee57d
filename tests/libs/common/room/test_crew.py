import pytest

from tests.hall import FIVE
from tests.scene import DESK, TIMER, TV, Scene, sender_of
from vampir_common.contracts.base import DAY
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands


def midnight(scene, days, **details):
    """With every desk closed for that many days."""
    scene.away = set(scene.views)
    scene.now += round(days * DAY)
    assert (
        scene.send(TIMER, room.CheckAge(midnight=scene.now, erase_at=scene.now + 21 * DAY, **details)) is None
    )


def dormant(scene):
    return "dormant" in scene.views[TV]["room"]


def test_two_hosts_pressing_at_once_advance_one_phase():
    scene = Scene.playing(FIVE)
    cohost = scene.enlist("Eda", "cohost")
    assert scene.views[cohost]["roles"] == scene.views[DESK]["roles"]
    update = scene.turn(*(scene.envelope(desk, commands.ClosePhase()) for desk in (cohost, DESK)))
    assert ([refusal for *_, refusal in update.answers], scene.phase) == ([None, "too_late"], "morning")


def test_a_helper_mends_names_groups_and_phones_and_nothing_else():
    scene = Scene.playing(FIVE, group_size=2)
    helper, ali = scene.enlist("Efe", "helper"), scene.member("Ali 1")
    allowed = [
        room.Rename(member=ali, name="Veli"),
        room.Move(members=[ali], seat=scene.seat("Can")),
        room.OfferRescue(member=ali, secret="s" * 16),
        room.AddGuest(name="Nine"),
    ]
    barred = [
        commands.ClosePhase(),
        room.Kick(member=ali),
        room.EndEarly(),
        room.Erase(),
        room.Enlist(host=helper, name="Efe", duty="cohost"),
        room.Dismiss(host=sender_of(DESK)),
        room.TakeOver(),
    ]
    assert {scene.send(helper, command) for command in allowed} == {None}
    assert {scene.send(helper, command) for command in barred} == {"not_allowed"}
    assert scene.stand_in(ali, helper) not in scene.frames
    assert scene.send(helper, room.OfferRescue(member=scene.seat("Nine"), secret="s" * 16)) == "not_allowed"


def test_a_dismissed_host_loses_the_desk_and_every_seat_that_they_stood_in_for():
    scene = Scene.playing(FIVE)
    first, second = scene.enlist("Eda", "cohost"), scene.enlist("Efe", "cohost")
    as_mehmet = scene.stand_in(scene.member("Mehmet"), first)
    assert scene.send(second, room.Dismiss(host=first)) == "owner_only"
    update = scene.turn(scene.envelope(DESK, room.Dismiss(host=first)))
    assert update.changes.moves == {first: [], as_mehmet: []}
    assert scene.views[first] == scene.views[as_mehmet] == {}
    assert scene.send(first, room.Enlist(host=first, name="Eda", duty="cohost")) == "not_allowed"
    assert scene.send(second, room.Dismiss(host=second)) is None


@pytest.mark.parametrize(("people", "days"), [(99, 3), (100, 7)])
def test_a_room_falls_dormant_after_3_days_or_7_with_100_people(people, days):
    scene = Scene()
    scene.join(*(f"P{n}" for n in range(people)))
    midnight(scene, days - 0.01)
    assert not dormant(scene)
    midnight(scene, 0.01)
    assert dormant(scene)
    assert scene.send("Late", room.Join(name="Late")) == "room_dormant"
    assert scene.send(DESK, room.AddGuest(name="Late")) == "room_dormant"


@pytest.mark.parametrize(("duty", "falls_dormant"), [("cohost", False), ("helper", True)])
def test_any_one_co_host_keeps_a_room_awake_and_a_helper_does_not(duty, falls_dormant):
    scene = Scene()
    other = scene.enlist("Eda", duty)
    midnight(scene, 2)
    scene.watch(other)
    assert scene.send(other, room.Dismiss(host=other)) is None
    midnight(scene, 2)
    assert dormant(scene) == falls_dormant


def test_a_desk_that_is_left_open_keeps_its_room_awake():
    scene = Scene()
    scene.now += 9 * DAY
    scene.turn()
    midnight(scene, 1)
    assert not dormant(scene)


def test_a_returning_host_gets_the_room_back_with_a_summary_in_which_an_idle_helper_has_lapsed():
    scene = Scene.playing(FIVE)
    scene.enlist("Efe", "helper")
    before, left = dict(scene.views["Gül"]), scene.now
    midnight(scene, 3)
    midnight(scene, 17.9)
    assert len(scene.views[DESK]["crew"]) == 2
    midnight(scene, 0.1)
    scene.watch(DESK)
    assert scene.views["Gül"] == before
    assert scene.views[DESK]["homecoming"] == {
        "last_opened": left,
        "dormant_since": left + 3 * DAY,
        "people": 5,
        "groups": 0,
        "games": 0,
        "lapsed": ["Efe"],
    }
    midnight(scene, 60)
    assert scene.runtime.aggregate.exists, "A room gets its 21 grey days, however long the server was off."


@pytest.mark.parametrize("pinned", [False, True])
def test_a_dormant_room_is_erased_after_21_more_days_unless_pinned(pinned):
    scene = Scene()
    scene.order(room.Pin(pinned=pinned))
    midnight(scene, 3)
    for _ in range(20):
        midnight(scene, 1)
    assert scene.runtime.aggregate.exists
    midnight(scene, 1)
    assert scene.turn().gone != pinned
    if pinned:
        scene.order(room.Pin(pinned=False))
        midnight(scene, 1)
        assert scene.runtime.aggregate.exists


@pytest.mark.parametrize("days_seen", [0, 20])
@pytest.mark.parametrize(("jump", "clock_was_set"), [(365, False), (-400, False), (2, False), (1, True)])
def test_no_jump_or_gap_in_time_counts_toward_an_erasure(days_seen, jump, clock_was_set):
    scene = Scene()
    for days in (3, *[1] * days_seen):
        midnight(scene, days)
    midnight(scene, jump, clock_was_set=clock_was_set)
    for _ in range(20 - days_seen):
        midnight(scene, 1)
    assert scene.runtime.aggregate.exists
    midnight(scene, 1)
    assert not scene.runtime.aggregate.exists


def test_setting_the_clock_in_the_middle_of_an_evening_dismisses_nobody():
    scene = Scene()
    scene.enlist("Efe", "helper")
    midnight(scene, 365, clock_was_set=True)
    assert (dormant(scene), len(scene.views[DESK]["crew"])) == (False, 2)


def test_the_commit_that_outlives_a_room_holds_no_name():
    scene = Scene()
    scene.turn(scene.envelope("Ali", room.Join(name="Zümrüt")), scene.envelope(DESK, room.Erase()))
    assert "Zümrüt" not in scene.journal[-1].decode()
    assert scene.send(DESK, room.OpenRoom(code="KDRMZT", capacity=9)) == "no_such_room"


def test_a_co_host_may_take_over_from_an_owner_who_has_been_away_for_21_days():
    scene = Scene()
    cohost, scene.away = scene.enlist("Eda", "cohost"), {DESK}
    scene.now += 21 * DAY - 600_000
    assert scene.send(cohost, room.TakeOver()) == "owner_not_away"
    scene.now += 600_000
    scene.turn()
    assert scene.views[cohost]["post"]["may_take_over"]
    assert scene.send(cohost, room.TakeOver()) is None
    assert [scene.views[desk]["post"]["duty"] for desk in (DESK, cohost)] == ["cohost", "owner"]
