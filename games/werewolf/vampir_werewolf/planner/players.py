"""How a simulated seat talks and votes. It sees its own phone and what is public, never the game."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import cast

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.terms import PASS, Ballot, Role
from vampir_werewolf.planner import evidence
from vampir_werewolf.planner.public_knowledge import FOES, SEERS, PublicKnowledge
from vampir_werewolf.rules.play import Learned
from vampir_werewolf.rules.role import RoleSpec

# How often…
SEER_COMES_OUT = 0.8
SEER_VOUCHES = 0.3
FOE_BLUFFS = 0.3
SORCERESS_SLANDERS = 0.6
SHIELDS_A_MATE = 0.85
MAYOR_DECLARES_UNPRESSED = 0.3
ABSTAINS = 0.05

# In log-odds.
JESTERS_ANTICS = 0.5
GOSSIP = 0.5
A_FRIENDS_WORD = -1.0
A_MASONS_WORD = -5.0
FOES_ZEAL = 1.0
UNDER_A_CLOUD = 0.8
WORTH_TELLING = 2.0
LOST_CAUSE = 3.0

DRAWS = 6
"""Of a seat at random, before it lists those that would do. In a crowd that saves most of the time."""

Fits = Callable[[SeatId], bool]


@dataclass(slots=True)
class Player:
    seat: SeatId
    public: PublicKnowledge
    chance: Random
    role: RoleSpec
    """As the phone shows it, so a Fool's is Seer."""
    mates: Collection[SeatId] = ()
    """The pack, or a servant's vampires. It shields them until the case is lost."""
    fellows: Collection[SeatId] = ()
    """The other Masons."""
    dear: set[SeatId] = field(default_factory=set)
    """Fellows, lovers and an Orphan's model, whom it never harms."""
    quarry: set[SeatId] = field(default_factory=set)
    """An Avenger's grudge, a Seer whom a Sorceress has found, and a vampire's guess at the Killer."""
    asked: set[SeatId] = field(default_factory=set)
    visions: dict[SeatId, bool] = field(default_factory=dict)
    """True is a vampire."""
    readings: dict[SeatId, Role] = field(default_factory=dict)
    clues: list[Learned] = field(default_factory=list)
    hunches: dict[SeatId, float] = field(default_factory=dict)
    notes_read: int = 0
    last_pick: str = PASS

    def read(self, note: Learned) -> None:
        """By the finding, whatever role found it."""
        finding = note.finding
        if finding == "lover":
            self.dear.update(note.targets)
            return
        self.asked.update(note.targets)
        if finding in evidence.CLUES:
            self.clues.append(note)
        elif not note.targets:
            return
        elif self.role.action and self.role.action.roll == "unread":
            self.readings[note.targets[0]] = cast(Role, finding)
        elif finding in ("vampire", "not_vampire"):
            self.visions[note.targets[0]] = finding == "vampire"
        elif finding == "seer":
            self.quarry.update(note.targets)

    def speak(self) -> None:
        """In the morning."""
        public = self.public
        if self.visions:
            found = [guilty for seat, guilty in self._told().items() if seat in public.living]
            urge = SEER_COMES_OUT if any(found) else SEER_VOUCHES * (len(found) >= 2)
            if self.seat in public.claims or self.chance.random() < urge:
                public.claims[self.seat] = self._told()
        elif any(role in FOES or seat in public.claims for seat, role in self.readings.items()):
            public.testimony[self.seat] = {}
            for seat, role in self.readings.items():
                public.learn(seat, role)
        elif self.clues:
            self.hunches = evidence.hunches(self.clues, public)
            if self.seat in public.testimony or max(self.hunches.values(), default=0) >= WORTH_TELLING:
                self._testify()
        elif self.role.cheers:
            public.mark(self.seat, JESTERS_ANTICS)
        for seat in sorted(self.quarry.intersection(public.living)) if self.quarry else ():
            if self.role.side != "servant":
                public.mark(seat, GOSSIP)
            elif self.chance.random() < SORCERESS_SLANDERS:
                public.claims.setdefault(self.seat, {})[seat] = True

    def declares(self) -> bool:
        """A Mayor does to clear his name, or once a second vote would tell."""
        public = self.public
        pressed = public.suspicion[self.seat] > UNDER_A_CLOUD or len(public.dead) >= len(public.living)
        return pressed or self.chance.random() < MAYOR_DECLARES_UNPRESSED

    def plead(self) -> None:
        """On trial."""
        public = self.public
        if self.role.id in SEERS:
            public.claims[self.seat] = self._told()
        elif self.clues:
            self._testify()
        elif self.role.id in FOES and public.seers and self.chance.random() < FOE_BLUFFS:
            accusers = [seer for seer in public.believed if public.claims[seer].get(self.seat)]
            public.claims.setdefault(self.seat, dict.fromkeys(accusers[:1], True))

    def defend(self, accused: SeatId) -> None:
        """At the trial of someone dear."""
        if accused in self.fellows:
            self.public.testimony[self.seat] = dict.fromkeys(self.fellows, A_MASONS_WORD)
        else:
            self.public.mark(accused, A_FRIENDS_WORD)

    def spares(self, seat: SeatId) -> bool:
        return seat == self.seat or seat in self.dear or seat in self.mates

    def has_cleared(self, seat: SeatId) -> bool:
        return self.visions.get(seat) is False and not self.public.rival_at_large

    def case_against(self, seat: SeatId) -> float:
        return self.public.suspicion[seat] + self.hunches.get(seat, 0)

    def suspect(self, allowed: Fits = bool) -> str:
        """Whom it would put on trial, or shoot."""
        living, chance = self.public.living, self.chance

        def fair_game(seat: SeatId) -> bool:
            return allowed(seat) and not self.spares(seat)

        for seat in living if self.visions or self.quarry or self.hunches else ():
            sure = self.visions.get(seat) or seat in self.quarry or self.hunches.get(seat, 0) >= LOST_CAUSE
            if sure and fair_game(seat):
                return seat
        for _ in range(DRAWS):
            seat = chance.choices(living, cum_weights=self.public.odds())[0]
            if fair_game(seat) and not self.has_cleared(seat):
                return seat
        others = list(filter(fair_game, living))
        doubted = [seat for seat in others if not self.has_cleared(seat)] or others
        weights = [exp(min(self.public.suspicion[seat], 20)) for seat in doubted]
        return chance.choices(doubted, weights)[0] if doubted else PASS

    def vote(self, accused: SeatId, mood: float) -> Ballot:
        """`mood` is how the room leans, in log-odds of hanging."""
        if accused in self.dear:
            return "spare"
        if accused in self.quarry:
            return "hang"
        if self.visions.get(accused) or self.has_cleared(accused):
            return "hang" if self.visions[accused] else "spare"
        luck, case, is_mate = self.chance.random(), self.case_against(accused), accused in self.mates
        if is_mate and case < LOST_CAUSE:
            return "spare" if luck < SHIELDS_A_MATE else "hang"
        if luck < ABSTAINS:
            return "abstain"
        leaning = mood + case + (FOES_ZEAL if (self.mates or self.role.rival) and not is_mate else 0)
        return "hang" if self.chance.random() * (1 + exp(-max(leaning, -20))) < 1 else "spare"

    def _told(self) -> dict[SeatId, bool]:
        return {seat: guilty for seat, guilty in self.visions.items() if not (guilty and seat in self.dear)}

    def _testify(self) -> None:
        self.public.testimony[self.seat] = {
            seat: weight for seat, weight in self.hunches.items() if weight < 0 or seat not in self.dear
        }
