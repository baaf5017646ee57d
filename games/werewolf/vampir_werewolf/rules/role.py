"""All that a role's file can declare, and the night that its hooks work on."""

from collections import defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import get_args

from vampir_common.contracts.base import SeatId
from vampir_common.room.game import Chance, Events
from vampir_werewolf.contracts.effects import AttackKind, Effect, EffectKind, Outcome
from vampir_werewolf.contracts.terms import Bar, Finding, Role, Roll, Side, Team
from vampir_werewolf.rules.play import Play

EVERY_ATTACK = frozenset(get_args(AttackKind))
ORDINARY_ATTACKS = EVERY_ATTACK - {"poison", "rage"}


class Step(IntEnum):
    """The order of the night, and of a classic night's calls."""

    JAIL = auto()
    GO_OUT = auto()
    BIND = auto()
    PROTECT = auto()
    BITE = auto()
    ATTACK = auto()
    ASK = auto()


class Layer(IntEnum):
    """The order in which an attack meets a seat's defences."""

    OUT_OF_REACH = auto()
    PROTECTION = auto()
    IMMUNITY = auto()
    CURE = auto()
    NATURE = auto()
    GUARD = auto()


@dataclass(slots=True)
class Deed:
    """An effect, while the night is still being worked out."""

    kind: EffectKind
    seat: SeatId
    """Empty for the pack."""
    targets: list[SeatId]
    visitors: Sequence[SeatId] = ()
    """Who is seen at its targets' doors."""
    outcome: Outcome = "done"
    finding: Finding | None = None
    seen: Sequence[SeatId] = ()

    @property
    def target(self) -> SeatId:
        return self.targets[0]

    @property
    def stands(self) -> bool:
        return self.outcome not in ("jailed", "blocked")

    def effect(self) -> Effect:
        return Effect(
            kind=self.kind,
            seat=self.seat or None,
            targets=self.targets,
            outcome=self.outcome,
            finding=self.finding,
            seen=sorted(self.seen),
        )


@dataclass(frozen=True, slots=True)
class Defence:
    layer: Layer
    stops: Container[str]
    outcome: Outcome
    """Of an attack that it stops."""
    deed: Deed | None = None


@dataclass
class Night:
    play: Play
    cast: "dict[SeatId, RoleSpec]"
    """Those alive at nightfall, in the roles that they had then."""
    deeds: dict[SeatId, Deed]
    attacks: list[Deed] = field(default_factory=list)
    defences: defaultdict[SeatId | None, list[Defence]] = field(default_factory=lambda: defaultdict(list))
    """Under None, those that serve any seat."""
    hindered: dict[SeatId, Outcome] = field(default_factory=dict)
    framed: set[SeatId] = field(default_factory=set)
    killed: set[SeatId] = field(default_factory=set)
    dead: set[SeatId] = field(default_factory=set)
    other_deaths: list[Deed] = field(default_factory=list)

    def hinder(self, seat: SeatId, how: Outcome) -> None:
        """Costs a seat its pick, unless its role is proof against that."""
        action = self.cast[seat].action
        if action and how not in action.despite and seat not in self.hindered:
            self.hindered[seat] = how
            if seat in self.deeds:
                self.deeds[seat].outcome = how

    def die_over(self, kind: EffectKind, seat: SeatId, other: SeatId) -> None:
        if seat not in self.dead:
            self.dead.add(seat)
            self.other_deaths.append(Deed(kind, seat, [other]))

    def visits(self) -> list[tuple[SeatId, SeatId]]:
        return [
            (visitor, host)
            for deed in self.deeds.values()
            if deed.stands
            for visitor in deed.visitors
            for host in deed.targets
            if host != visitor and host in self.cast
        ]


def oneself(play: Play, seat: SeatId) -> Mapping[SeatId, Bar]:
    return {seat: "self"}


def oneself_and_last_nights(play: Play, seat: SeatId) -> Mapping[SeatId, Bar]:
    last = play.cast[seat].deeds.get(play.round - 1)
    return {seat: "self", last.targets[0]: "last_night"} if last else {seat: "self"}


def nobody(play: Play, seat: SeatId) -> Mapping[SeatId, Bar]:
    return {}


def attack(night: Night, deeds: list[Deed]) -> None:
    night.attacks += deeds


@dataclass(frozen=True, eq=False)
class Action:
    """What a role does at night. Roles that share one act as one."""

    effect: EffectKind
    step: Step

    # Its prompt
    roll: Roll = "living"
    pair: bool = False
    barred: Callable[[Play, SeatId], Mapping[SeatId, Bar]] = oneself
    may_name: Callable[[Play, SeatId], bool] = lambda play, seat: True
    """Whether it may name a seat tonight."""
    options: Callable[[Play, SeatId], Sequence[EffectKind]] = lambda play, seat: ()
    """What it may pick in place of a seat. Each is an effect with no target."""
    first_night_only: bool = False
    sleeps_in_a_truce: bool = False

    # Its part in the night
    despite: Container[Outcome] = ()
    """`jailed` and `blocked`, if its pick holds even then."""
    unseen: bool = False
    """Its pick is no visit."""
    act: Callable[[Night, list[Deed]], None] | None = None
    """Takes those of its picks that still stand at its step."""
    aftermath: Callable[[Night, Deed], None] | None = None
    """Once the attacks have killed: may add a death."""
    find: Callable[[Night, Deed, Chance], None] | None = None
    """Gives a standing pick of a living seat its finding."""


@dataclass(frozen=True)
class RoleSpec:
    id: Role
    side: Side
    action: Action | None = None
    in_the_rulebook: bool = False
    seems_vampire: bool | None = None
    """To a Seer, where that is not the truth."""
    believes_it_is: Role | None = None
    """What its own card and the public deck say."""
    knows: "Callable[[RoleSpec], bool] | None" = None
    """Whom it knows, by the role that they were dealt."""
    defence: Callable[[Play, SeatId], Defence | None] | None = None
    turns_into: "RoleSpec | None" = None
    bound_to: EffectKind | None = None
    """The pick that ties it to another seat. If it can turn, that seat's death turns it."""
    on_death: Callable[[Play, SeatId], Events] | None = None
    """After any death but a removal."""
    pardoned_once: bool = False
    declared_weight: int | None = None
    """It may make its role public by day, and its ballot then counts this often."""
    rival: Team | None = None
    """While it lives no team wins. It wins under this name, as the last but one or among its own kind."""
    scores: Callable[[Play, SeatId], bool] | None = None
    """Its own rule, under any winner."""
    cheers: bool = False
    """It is told at once that it will score, and so is the room when its role is public."""

    @property
    def card(self) -> Role:
        return self.believes_it_is or self.id

    def facts(self) -> dict[str, object]:
        """For the screens' table of roles."""
        action = self.action
        return {
            "side": self.side,
            "rulebook": self.in_the_rulebook,
            "card": self.card,
            "turnsInto": self.turns_into and self.turns_into.id,
            "effect": action and action.effect,
            "step": action and action.step.name.lower(),
            "pair": bool(action and action.pair),
            "firstNightOnly": bool(action and action.first_night_only),
            "sleepsInATruce": bool(action and action.sleeps_in_a_truce),
        }
