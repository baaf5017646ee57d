"""`vampir defence play`: a run as one line of JSON, and its outcome as another."""

from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator

from vampir_common.contracts.base import Frozen, Id
from vampir_common.games.ticking import Order
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Classes, Loadout, Sandbox, Setup
from vampir_defence.contracts.terms import LAST_WAVE, TICK, BookId, Cell, DifficultyId, PowerId, Priority
from vampir_defence.rules.content import Content
from vampir_defence.rules.terrain import centre
from vampir_defence.run import Run
from vampir_defence.viewing.report import player_report

MOST_STEPS = 10_000


class Step(Frozen):
    def order(self, run: Run) -> Order | None:
        """None if there can be no such order."""
        raise NotImplementedError

    def take(self, run: Run) -> bool:
        """False if it is refused."""
        order = self.order(run)
        return order is not None and not run.apply(0, order)


class Build(Step):
    build: str
    at: Cell

    def order(self, run: Run) -> Order | None:
        return orders.Build(tower=self.build, at=self.at) if self.build in run.battle.content.tower else None


class Sell(Step):
    sell: Cell

    def order(self, run: Run) -> Order:
        return orders.Sell(at=self.sell)


class Move(Step):
    move: Cell
    to: Cell

    def order(self, run: Run) -> Order:
        return orders.Move(at=self.move, to=self.to)


class Upgrade(Step):
    upgrade: Cell
    path: int

    def order(self, run: Run) -> Order | None:
        return orders.Upgrade(at=self.upgrade, path=self.path) if self.path in range(3) else None


class Book(Step):
    book: Cell
    kind: BookId

    def order(self, run: Run) -> Order:
        return orders.BuyBook(at=self.book, book=self.kind)


class Aim(Step):
    aim: Cell | Literal["hero"]
    priority: Priority

    def order(self, run: Run) -> Order:
        return orders.Aim(at=None if self.aim == "hero" else self.aim, priority=self.priority)


class Walk(Step):
    walk: Cell

    def order(self, run: Run) -> Order | None:
        return orders.Walk(to=centre(self.walk)) if self.walk in run.battle.terrain.walkable else None


class Talent(Step):
    talent: int

    def order(self, run: Run) -> Order | None:
        return orders.Learn(branch=self.talent) if self.talent in range(3) else None


class Ability(Step):
    ability: Literal[True]

    def order(self, run: Run) -> Order:
        return orders.UseAbility()


class Power(Step):
    power: PowerId
    at: Cell | None = None

    def order(self, run: Run) -> Order:
        return orders.UsePower(power=self.power, at=self.at)


class Call(Step):
    call: Literal[True]

    def order(self, run: Run) -> Order:
        return orders.CallWave(wave=run.battle.wave + 1)


class Endless(Step):
    endless: Literal[True]

    def order(self, run: Run) -> Order:
        return orders.GoEndless()


class GiveUp(Step):
    give_up: Literal[True]

    def order(self, run: Run) -> Order:
        return orders.GiveUp()


class Seconds(Step):
    seconds: Annotated[float, Field(ge=0, le=600)]

    def take(self, run: Run) -> bool:
        playing = not run.over
        for _ in range(round(self.seconds * 1000 / TICK)):
            run.step()
        return playing


class Waves(Step):
    waves: Annotated[int, Field(ge=0)]

    def take(self, run: Run) -> bool:
        """A wave that has been called is the first of them."""
        playing, until = not run.over, min(LAST_WAVE, run.battle.cleared + self.waves)
        while run.battle.cleared < until and not run.over:
            if not run.busy:
                run.apply(0, orders.CallWave(wave=run.battle.wave + 1))
            run.step()
        return playing


_VERBS = {next(iter(kind.model_fields)): kind for kind in Step.__subclasses__()}


def _step(given: Any) -> Step:
    for key in given if isinstance(given, dict) else ():
        if key in _VERBS:
            return _VERBS[key].model_validate(given)
    raise ValueError(f"a step is one of {', '.join(_VERBS)}")


class Script(Frozen):
    id: str | int
    seed: int
    map: Id
    difficulty: DifficultyId
    hero: Id
    classes: Classes
    steps: Annotated[list[Annotated[Step, PlainValidator(_step)]], Field(max_length=MOST_STEPS)]
    sandbox: Sandbox | None = None

    def setup(self) -> Setup:
        loadouts = [Loadout(hero=self.hero, classes=self.classes)]
        return Setup(
            seed=self.seed, map=self.map, difficulty=self.difficulty, loadouts=loadouts, sandbox=self.sandbox
        )


def play(content: Content, script: Script) -> dict[str, Any]:
    run = Run.begin(content, script.setup())
    refused = [index for index, step in enumerate(script.steps) if not step.take(run)]
    battle = run.battle
    account = battle.players[0].account
    return {
        "id": script.id,
        "result": battle.result,
        "cleared": battle.cleared,
        "lives": battle.lives,
        "gold": account.gold,
        "earned": sum(account.earned.values()),
        "spent": sum(account.spent.values()),
        "refused": refused,
        "damage": player_report(battle.players[0])["damage"],
        "game_seconds": battle.now / 1000,
        "digest": run.digest(),
    }
