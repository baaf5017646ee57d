"""A run of the real content in which random orders come at random ticks."""

from dataclasses import dataclass, field
from functools import cache
from random import Random

from vampir_defence import content
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Loadout, Sandbox, Save, Setup
from vampir_defence.rules import saving
from vampir_defence.rules.experience import THRESHOLDS
from vampir_defence.rules.terrain import centre
from vampir_defence.run import Run

GAME = content.load()
TICKS = 1500
"""At least. A run goes on until it has rested."""


@dataclass
class Recording:
    orders: dict = field(default_factory=dict)
    """By the step that they come before, each with its answer."""
    rests: list = field(default_factory=list)
    """A step, and the save just before its orders."""
    steps: int = 0
    digest: str = ""


def load(save):
    return Run(GAME, Save.model_validate_json(save))


def _first_save(seed, random):
    classes = [GAME.classes[(6 * seed + place) % 14].id for place in range(6)]
    perks = {perk.id: random.randint(0, perk.ranks) for perk in GAME.perks}
    setup = Setup(
        seed=seed,
        map=GAME.maps[(seed + 3) % 10].id,
        difficulty=GAME.difficulties[seed % 4].id,
        loadouts=[Loadout(hero=GAME.heroes[seed % 7].id, classes=classes, perks=perks)],
        sandbox=Sandbox(gold=16_000, lives=900, first_wave=random.choice([9, 14, 19, 23, 29, 34])),
    )
    save = saving.first_save(GAME, setup).model_dump()
    save["players"][0]["bag"] = dict.fromkeys(GAME.power, 2)
    save["players"][0]["hero"]["experience"] = THRESHOLDS[6]
    return Save.model_validate(save).model_dump_json()


def _order(random, battle):
    road = random.choice([*battle.terrain.road])
    cell = road[0] + random.randint(-1, 1), road[1] + random.randint(-1, 1)
    tower = random.choice([*battle.towers, cell])
    weights = {
        orders.Build(tower=random.choice(battle.players[0].classes), at=cell): 3 if battle.towers else 99,
        orders.Upgrade(at=tower, path=(sum(tower) + (random.random() < 0.1)) % 3): 12,
        orders.Sell(at=tower): 0.3,
        orders.Move(at=tower, to=cell): 0.5,
        orders.BuyBook(at=tower, book=random.choice([*GAME.book])): 0.3,
        orders.Aim(
            at=random.choice([tower, None]), priority=random.choice(["last", "strongest", "nearest"])
        ): 1,
        orders.Walk(to=random.choice([centre(cell), *battle.chests.values()])): 3,
        orders.UseAbility(): 2,
        orders.Learn(branch=random.randrange(3)): 1,
        orders.UsePower(power=random.choice([*GAME.power]), at=road): 1,
        orders.CallWave(wave=battle.wave + random.randint(0, 1)): 1 if battle.waves else 9,
        orders.GoEndless(): 0.3 if battle.result == "playing" else 99,
    }
    return random.choices([*weights], [*weights.values()])[0]


@cache
def record(seed):
    random, recording = Random(seed), Recording()
    run, rests = load(_first_save(seed, random)), -1
    while (step := recording.steps) < TICKS or len(recording.rests) < 2:
        if run.rests != rests:
            rests = run.rests
            recording.rests.append((step, run.save()))
        for _ in range(60 if step == 0 else random.random() < 0.1):
            order = _order(random, run.battle)
            recording.orders.setdefault(step, []).append((order, run.apply(0, order)))
        run.step()
        recording.steps += 1
    recording.digest = run.digest()
    return recording


def replay(recording, rest=0):
    """Yields the run after each step. Refused orders are left out, as a journal leaves them out."""
    start, save = recording.rests[rest]
    run = load(save)
    for step in range(start, recording.steps):
        for order, denial in recording.orders.get(step, ()):
            assert denial or run.apply(0, order) is None
        run.step()
        yield run


if __name__ == "__main__":
    print(record(0).digest)
