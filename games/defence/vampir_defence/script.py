"""`vampir defence play`: a run as one line of JSON, and its outcome as another."""

from typing import Annotated, Any, Literal, cast

from pydantic import ConfigDict, Field, PlainValidator, ValidationError

from vampir_common.contracts.base import Frozen, Id
from vampir_common.games.ticking import Order
from vampir_defence.contracts import orders
from vampir_defence.contracts.saves import Classes, Loadout, Sandbox, Setup
from vampir_defence.contracts.terms import LAST_WAVE, TICK, BookId, DifficultyId, PowerId, Priority
from vampir_defence.rules.content import Content
from vampir_defence.rules.terrain import centre
from vampir_defence.run import Run
from vampir_defence.viewing.report import player_report

MOST_STEPS = 10_000
Cell = tuple[int, int]


class Written(Frozen):
    """Its author may add notes of their own."""

    model_config = ConfigDict(extra="ignore")


class Step(Written):
    def order(self, run: Run) -> Order:
        raise NotImplementedError

    def take(self, run: Run) -> bool:
        """False if it is refused."""
        try:
            order = self.order(run)
        except ValidationError:  # There can be no such order: a fourth path, say, or a cell far off the map.
            return False
        return not run.apply(0, order)


class Build(Step):
    build: str
    at: Cell

    def order(self, run: Run) -> Order:
        return orders.Build(tower=self.build, at=self.at)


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

    def order(self, run: Run) -> Order:
        return orders.Upgrade(at=self.upgrade, path=self.path)


class Book(Step):
    book: Cell
    kind: str

    def order(self, run: Run) -> Order:
        return orders.BuyBook(at=self.book, book=cast(BookId, self.kind))


class Aim(Step):
    aim: Cell | Literal["hero"]
    priority: Priority

    def order(self, run: Run) -> Order:
        return orders.Aim(at=None if self.aim == "hero" else self.aim, priority=self.priority)


class Walk(Step):
    walk: Cell

    def order(self, run: Run) -> Order:
        return orders.Walk(to=centre(self.walk))


class Talent(Step):
    talent: int

    def order(self, run: Run) -> Order:
        return orders.Learn(branch=self.talent)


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
        for _ in range(round(self.seconds * 1000 / TICK)):
            run.step()
        return True


class Waves(Step):
    waves: int

    def take(self, run: Run) -> bool:
        """A wave that has been called is the first of them. Once the run is over, there are none to play."""
        until = min(LAST_WAVE, run.battle.cleared + self.waves)
        while run.battle.cleared < until and not run.over:
            if not run.busy:
                run.apply(0, orders.CallWave(wave=run.battle.wave + 1))
            run.step()
        return self.waves >= 0


_VERBS = {next(iter(kind.model_fields)): kind for kind in Step.__subclasses__()}


def _step(given: Any) -> Step:
    for key in given if isinstance(given, dict) else ():
        if key in _VERBS:
            return _VERBS[key].model_validate(given)
    raise ValueError(f"a step is one of {', '.join(_VERBS)}")


class ScriptSandbox(Sandbox):
    """Any great number will do for "never short"."""

    gold: Annotated[int, Field(ge=0)] | None = None
    lives: Annotated[int, Field(ge=1)] | None = None


class Script(Written):
    id: str | int
    seed: int
    map: Id
    difficulty: DifficultyId
    hero: Id
    classes: Classes
    steps: Annotated[list[Annotated[Step, PlainValidator(_step)]], Field(max_length=MOST_STEPS)]
    sandbox: ScriptSandbox | None = None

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
