"""A hall of villages. The guests of table A are called "A1", "A2" and so on."""

from random import Random

from tests.registry import GAMES, told
from tests.scene import DESK, Scene
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.events import GameFinished, GameStarted
from vampir_werewolf.contracts import commands
from vampir_werewolf.villages import bots
from vampir_werewolf.villages.contracts.commands import ConfigureVillages
from vampir_werewolf.villages.contracts.terms import VillagesSetup

PLAIN = {"vampire": 1, "villager": 4}


class HallScene(Scene):
    @classmethod
    def seated(cls, sizes, *, seed=0, **setup):
        """In the lobby. `sizes` are those of the groups, or how many guests come without one."""
        scene = cls(seed)
        if isinstance(sizes, int):
            scene.join(*(f"Guest {number}" for number in range(sizes)))
        else:
            scene.order(room.SetSeating(seating="groups", expected_groups=5))
            scene.order(room.MakeGroups(names=list(sizes)))
            for table, size in sizes.items():
                for name in (f"{table}{number + 1}" for number in range(size)):
                    scene.join(name)
                    assert scene.send(name, room.JoinGroup(seat=scene.seat(table))) is None
        scene.order(room.ChooseGame(game="villages"))
        scene.order(ConfigureVillages(setup=VillagesSetup(**setup)))
        return scene

    @classmethod
    def dealt(cls, sizes, **details):
        scene = cls.seated(sizes, **details)
        scene.deal()
        return scene

    @property
    def hall(self):
        return self.runtime.aggregate.games["villages"].hall

    @property
    def guests(self):
        return [name for name, view in self.views.items() if "me" in view]

    def deal(self):
        self.order(room.Start())
        self.order(commands.ClosePhase())

    def village(self, table):
        return self.hall.villages[self.seat(table)].play

    def holders(self, table, role):
        """The living, by name."""
        cast = self.village(table).cast
        return sorted(
            self.room.seats[seat].name for seat in cast if cast[seat].role == role and cast[seat].alive
        )

    def until(self, phase):
        while self.phase != phase:
            self.ring()

    def hang(self, accused):
        """From before a poll until the verdict, at the tables of these guests."""
        self.until("poll")
        accusers = {name: next(one for one in self._mates(name) if one != name) for name in accused}
        self.pick({accuser: name for name, accuser in accusers.items()})
        self.until("vote")
        self.vote(dict.fromkeys(accusers.values(), "hang"))
        self.until("verdict")

    def let_bots_move(self, chance, share=1.0):
        phase = self.room.phase
        for name in self.guests:
            wanted = self.room.phase == phase and chance.random() < share
            if wanted and (command := bots.move(self.views[name], chance, 0)):
                assert self.send(name, command) is None, (name, command)

    def play_out(self, seed=0):
        chance = Random(seed)
        while self.room.status == "playing":
            phase = self.room.phase
            self.let_bots_move(chance)
            while self.room.phase == phase:
                self.ring()

    def last_game(self):
        """Its last event, and its recap."""
        happened = []
        for commit in self.journal:
            for event in GAMES.commit.model_validate_json(commit).events:
                happened = [] if isinstance(event, GameStarted) else [*happened, event]
        finished = next(event for event in happened if isinstance(event, GameFinished))
        return finished, told(happened[: happened.index(finished) + 1], finished)

    def plan(self):
        return self.views[DESK]["villages_plan"]

    def _mates(self, name):
        play = self.hall.village_of(self.member(name)).play
        return [self.room.seats[seat].name for seat in play.living()]
