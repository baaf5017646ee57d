"""A hall of villages, played by bots as a test tells them."""

import asyncio
from random import Random

from tests.hall import Hall
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts.commands import ClosePhase
from vampir_werewolf.contracts.terms import Durations
from vampir_werewolf.villages import bots
from vampir_werewolf.villages.contracts.commands import ConfigureVillages
from vampir_werewolf.villages.contracts.terms import VillagesSetup

UNHURRIED = Durations(**dict.fromkeys(Durations.model_fields, 600))


async def choose_villages(hall: Hall, **setup):
    """Clocks are long, so that only the test moves the hall on."""
    await hall.order(room.ChooseGame(game="villages"))
    await hall.order(ConfigureVillages(setup=VillagesSetup(durations=UNHURRIED, **setup)))


async def view_of(hall, name):
    """Once that bot's phone has caught up with the desk."""
    phase = hall.phase["id"]
    return await hall.phones[name].until(lambda view: view["phase"]["id"] >= phase)


async def skip_to(hall, phase):
    while hall.phase["name"] != phase:
        await hall.close_phase()


async def play_a_phase(hall, names):
    """These bots make their moves, and the phase ends."""
    phase, chance = hall.phase["id"], Random(hall.phase["id"])

    async def move(name):
        view = await view_of(hall, name)
        if view["phase"]["id"] == phase and (command := bots.move(view, chance, 0)):
            await hall.phones[name].do(command, phase)

    await asyncio.gather(*map(move, names))
    for extra in (False, True):
        await hall.desk.do(ClosePhase(extra=extra), phase)  # Too late, if their choices have ended it.
    await hall.desk.until(lambda view: view["phase"]["id"] > phase)
