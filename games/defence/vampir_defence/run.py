"""A run, as the arena service, the bots and `vampir defence play` drive it."""

import hashlib

from pydantic_core import to_json

from vampir_common.games.ticking import Order
from vampir_defence.contracts.saves import Save, Setup
from vampir_defence.contracts.terms import TICK, Denial
from vampir_defence.rules import orders, saving
from vampir_defence.rules.battle import Sights
from vampir_defence.rules.content import Content
from vampir_defence.rules.tick import tick
from vampir_defence.viewing.frames import Framer
from vampir_defence.viewing.report import summary

LONGEST_IDLE_REPLAY, ORDER_COSTS = 6000, 10
"""In ticks. A player who lingers between two waves must not leave a new arena ever more to replay."""


class Run:
    """A `Simulation`."""

    def __init__(self, content: Content, saved: Save) -> None:
        self.battle = saving.load(content, saved, Sights())
        self.rests = self._turns = self._to_replay = 0
        self._framer = Framer()

    @classmethod
    def begin(cls, content: Content, setup: Setup) -> "Run":
        return cls(content, saving.first_save(content, setup))

    @property
    def tick(self) -> int:
        return self.battle.now // TICK

    @property
    def over(self) -> bool:
        return self.battle.result != "playing"

    @property
    def busy(self) -> bool:
        return bool(self.battle.waves) and not self.over

    @property
    def stage(self) -> int:
        """An end is no rest: a Life Token takes the run up again in the middle of its wave."""
        return self.battle.cleared + self._turns

    @property
    def wave(self) -> int:
        return self.battle.wave

    @property
    def presence(self) -> list[bool]:
        return [player.present for player in self.battle.players]

    def summary(self) -> str:
        return summary(self.battle).model_dump_json()

    def apply(self, player: int, order: Order) -> Denial | None:
        was_over = self.over
        denial = orders.obey(self.battle, self.battle.players[player], order)
        self._to_replay += 0 if denial else ORDER_COSTS
        self._turns += self.over != was_over
        return denial

    def step(self) -> None:
        battle = self.battle
        if battle.result != "playing":
            return
        fighting = bool(battle.waves)
        tick(battle)
        self._to_replay += 1
        if not battle.waves and (fighting or self._to_replay >= LONGEST_IDLE_REPLAY):
            # Going on from the save itself is what makes it exact.
            self.battle = saving.load(battle.content, saving.save(battle), battle.sights)
            self.rests, self._to_replay = self.rests + 1, 0
        elif self.over:
            self._turns += 1

    def save(self) -> str:
        return saving.save(self.battle).model_dump_json()

    def frame(self) -> bytes:
        return to_json(self._framer.next(self.battle))

    def whole(self) -> bytes:
        return to_json(self._framer.whole(self.battle))

    def digest(self) -> str:
        enemies = [(enemy.id, enemy.left, enemy.health) for enemy in self.battle.enemies]
        return hashlib.sha256(self.save().encode() + to_json(enemies)).hexdigest()[:16]
