"""Effects that change a figure of the unit itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from vampir_defence.rules.data import Amount, Attack, Share
from vampir_defence.rules.effects.base import Effect

if TYPE_CHECKING:
    from vampir_defence.rules.kit import Kit


class Raise(Effect):
    """Each multiplies what there is by then. `stride` is a hero's speed, `minions` their damage."""

    stacks = True
    kind: Literal["damage", "rate", "range", "stride", "minions"]
    percent: Amount

    def fit(self, kit: Kit) -> None:
        kit.raises[self.kind].append(self.percent)


class Pierce(Effect):
    """Its attacks ignore that much of a resistance."""

    stacks = True
    kind: Literal["pierce"]
    percent: Share

    def fit(self, kit: Kit) -> None:
        kit.pierce = max(kit.pierce, self.percent)


class Sight(Effect):
    stacks = True
    kind: Literal["sight"]

    def fit(self, kit: Kit) -> None:
        kit.sees = True


class Form(Effect):
    """Another attack, which the unit's raises then apply to."""

    kind: Literal["form"]
    attack: Attack

    def fit(self, kit: Kit) -> None:
        kit.attack = self.attack


class Targets(Effect):
    kind: Literal["targets"]
    count: Amount

    def fit(self, kit: Kit) -> None:
        kit.targets = self.count
