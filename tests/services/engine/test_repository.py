import base64
import os
import pickle
import zlib
from random import Random

import pytest
from pydantic_core import from_json

from tests.random_play import random_game, random_step
from tests.registry import GAMES
from vampir_engine import snapshot
from vampir_engine.repository import RoomRepository
from vampir_engine.snapshot_schedule import LONG_TAIL


async def journalled(ports, room, scene):
    """Returns each commit's position."""
    positions = [0]
    for commit in scene.journal:
        kinds = {event["type"] for event in from_json(commit)["events"]}
        positions.append(await ports.broker.append(room, commit, kinds, positions[-1]))
    return positions[1:]


def halfway(seed):
    """A played game, and a snapshot from its middle with the number of commits in it."""
    scene, chance = random_game(seed), Random(seed)
    for step in range(200):
        random_step(scene, chance)
        if step == 100:
            frozen, commits = snapshot.freeze(GAMES, scene.runtime.stored), len(scene.journal)
    return scene, frozen, commits


@pytest.mark.parametrize("seed", range(4))
async def test_a_snapshot_and_the_journals_tail_give_the_room(ports, unique, seed):
    scene, frozen, commits = halfway(seed)
    scene.journal[0] = scene.journal[0].replace(
        b'"version":1', b'"version":9'
    )  # So that it cannot be replayed.
    positions = await journalled(ports, unique, scene)
    repository = RoomRepository(ports, GAMES, unique)
    await repository.save(frozen, positions[commits - 1])
    assert (await repository.load()).aggregate == scene.runtime.aggregate
    assert repository.position == positions[-1]


@pytest.mark.parametrize("fault", ["other code", "damaged", "another journal's", "ahead of the journal"])
async def test_a_snapshot_that_does_not_fit_is_passed_over(ports, unique, fault):
    scene, frozen, commits = halfway(0)
    positions = await journalled(ports, unique, scene)
    position = {"another journal's": positions[3], "ahead of the journal": positions[-1] + 1}
    frozen = {"other code": f"x{frozen}", "damaged": frozen[:-40]}.get(fault, frozen)
    await RoomRepository(ports, GAMES, unique).save(frozen, position.get(fault, positions[commits - 1]))
    assert (await RoomRepository(ports, GAMES, unique).load()).aggregate == scene.runtime.aggregate


@pytest.mark.parametrize("commits", [LONG_TAIL - 1, LONG_TAIL])
async def test_a_long_tail_read_over_a_network_is_worth_a_snapshot_at_once(ports, unique, commits):
    scene = halfway(0)[0]
    del scene.journal[commits:]
    await journalled(ports, unique, scene)
    repository = RoomRepository(ports, GAMES, unique)
    await repository.load()
    assert repository.schedule.due == (ports.broker.remote and commits == LONG_TAIL)


def test_a_snapshot_cannot_run_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    build = halfway(0)[1].split()[0]
    assert (
        snapshot.thaw(GAMES, f"{build} {base64.b64encode(zlib.compress(pickle.dumps(Trap()))).decode()}")
        is None
    )
    assert not (tmp_path / "sprung").exists()
