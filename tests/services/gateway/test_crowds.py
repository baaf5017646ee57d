"""A hall's many small changes reach everyone in the end, in order, and in few writes."""

from random import Random

import pytest

from tests.scene import DESK, TV, Scene
from tests.waiting import eventually
from vampir_common.contracts.room import commands as room
from vampir_gateway.pacing import Pacer


def a_lobby(guests, tables):
    scene = Scene()
    scene.order(room.SetSeating(seating="groups", expected_groups=5))
    scene.order(room.MakeGroups(names=[f"Table {number}" for number in range(tables)]))
    scene.join(*(f"Guest {number}" for number in range(guests)))
    scene.caught_up_per_turn = 0
    return scene


def test_sitting_down_wakes_only_the_table_and_the_screens():
    scene = a_lobby(100, tables=10)
    for guest in ("Guest 1", "Guest 2"):
        scene.frames.clear()
        scene.send(guest, room.JoinGroup(seat=scene.seat("Table 3")))
    assert scene.frames.keys() == {"Guest 1", "Guest 2", TV, DESK}
    assert scene.views["Guest 2"]["groups"][scene.seat("Table 3")]["size"] == 2


@pytest.mark.parametrize("seed", range(6))
def test_whoever_is_sent_anything_is_brought_up_to_date_and_so_is_everyone_in_the_end(seed):
    scene, chance = a_lobby(50, tables=6), Random(seed)
    scene.order(room.SetCapacity(capacity=55))
    for step in range(60):
        guest, table = f"Guest {chance.randrange(50)}", chance.choice(list(scene.room.groups))
        scene.caught_up_per_turn = chance.choice([0, 0, 3])
        scene.frames.clear()
        if step % 20 == 19:
            scene.order(room.DeleteGroup(seat=table))
        elif step % 12 == 0:
            scene.join(f"Late {step}")
        elif step % 25 == 3:
            scene.order(room.Move(members=[scene.member(guest)], seat=None))
        else:
            scene.send(guest, room.JoinGroup(seat=table))
        if step % 6 == 1:
            truth = scene.restarted().views
            woken = [name for name, frames in scene.frames.items() if frames[0].startswith("{")]
            assert [scene.views[name] for name in woken] == [truth[name] for name in woken]
    scene.caught_up_per_turn = 1000
    scene.turn()
    assert scene.views == scene.restarted().views


class Screen:
    def __init__(self):
        self.writes = []

    def show(self, *frames):
        self.writes.append("".join(frames))


async def test_a_screen_gets_a_lone_frame_at_once_and_those_close_behind_it_together():
    pacer, screen = Pacer(), Screen()
    for frame in "abc":
        pacer.offer(screen, frame)
    assert screen.writes == ["a"]
    await eventually(lambda: screen.writes == ["a", "bc"])


async def test_what_is_held_can_be_taken_to_go_ahead_of_something_urgent():
    pacer, screen = Pacer(), Screen()
    for frame in "abc":
        pacer.offer(screen, frame)
    assert pacer.take(screen) == ["b", "c"]
    assert pacer.take(screen) == []
