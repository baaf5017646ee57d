"""A scene in which the room plays a siege, with its tables' real runs and no I/O."""

from tests.registry import GAMES
from tests.scene import TIMER, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_defence.contracts.orders import Build
from vampir_defence.siege import conducting
from vampir_defence.siege.bots.player import sites_of
from vampir_defence.siege.contracts.commands import ConfigureSiege, NextWave
from vampir_defence.siege.contracts.terms import SiegeRules


class SiegeScene(Scene):
    def __init__(self, seed=0):
        super().__init__(seed)
        self.runs = {}
        self.order(room.ChooseGame(game="defence"))
        self.order(ConfigureSiege(rules=SiegeRules(minutes=10)))

    @classmethod
    def at_tables(cls, *tables, size=2):
        """In the primer. The guests of table "A" are "A 1", "A 2" and so on."""
        scene = cls()
        scene.seat_groups(tables, size)
        scene.begin()
        return scene

    @property
    def plan(self):
        return self.runtime.aggregate.game.hall.plan

    def begin(self):
        self.order(room.Start())
        self.conduct()

    def conduct(self, ticks=0):
        """One round of the arena."""
        plan = self.plan
        for name in plan.seats:
            if name not in self.runs:
                self.runs[name] = GAMES.ticking["defence"].simulation(conducting.first_save(plan, name))
            run = self.runs[name]
            while order := conducting.next_order(plan, name, run.summary()):
                assert run.apply(0, order) is None
            for _ in range(ticks):
                if run.busy:
                    run.step()
        summaries = {name: self.runs[name].summary() for name in plan.seats}
        assert self.send(TIMER, room.RunsReported(summaries=summaries)) is None

    def play_wave(self):
        self.order(NextWave())
        self.conduct(ticks=1000)

    def end(self):
        self.order(room.EndEarly())
        self.conduct()

    def build(self, name, towers=2):
        place = self.views[name]["run"]
        run = self.runs[place["id"]]
        for kind in ("ranger", "fighter")[:towers]:
            cell = next(cell for cell in sites_of(run.battle.map.id) if cell not in run.battle.towers)
            assert run.apply(place["seat"], Build(tower=kind, at=cell)) is None

    def teams(self):
        return {row["name"]: row["guests"] for row in self.views[TV]["tables"].values()}

    def happened(self):
        return [event for commit in self.journal for event in GAMES.commit.model_validate_json(commit).events]

    def finished(self):
        return next(event for event in reversed(self.happened()) if event.type == "game_finished")

    def merits(self):
        return {score.name: score.merit for score in self.finished().scores.values()}
