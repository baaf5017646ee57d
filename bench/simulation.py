"""How fast one core plays the tower defence: 18 top-tier towers, in waves 55 to 70."""

import time

from bench.battles import with_towers
from vampir_defence.contracts import orders
from vampir_defence.run import Run

FIRST_WAVE, LAST_WAVE = 55, 70
TEAMS = {
    "old_dungeon": ["fighter", "wizard", "ranger", "cleric", "rogue", "bard"],
    "demon_hall": ["artificer", "barbarian", "paladin", "warlock", "druid", "monk"],
    "last_seal": ["sorcerer", "necromancer", "druid", "bard", "wizard", "artificer"],
}


def measure(run: Run, *, watched: bool) -> tuple[float, int]:
    """Returns its multiple of real time, and the most enemies that were about."""
    began, most = time.process_time(), 0
    while run.battle.cleared < LAST_WAVE:
        if not run.busy:
            run.apply(0, orders.CallWave(wave=run.battle.wave + 1))
        run.step()
        most = max(most, sum(wave.alive for wave in run.battle.waves))
        if watched:
            run.frame()
    return run.battle.now / 1000 / (time.process_time() - began), most


def main() -> None:
    print("| Map | Times real time | With a frame at every tick | Most enemies |\n|---|--:|--:|--:|")
    for where, classes in TEAMS.items():
        alone, most = measure(with_towers(where, classes, "nightmare", FIRST_WAVE), watched=False)
        watched, _ = measure(with_towers(where, classes, "nightmare", FIRST_WAVE), watched=True)
        print(f"| {where} | {alone:.0f} | {watched:.0f} | {most} |")


if __name__ == "__main__":
    main()
