"""How a simulated seat talks, picks and votes. It sees its own phone and the square, and never the game."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from math import exp
from random import Random

from vampir_backstage.planner.square import VAMPIRES, Square
from vampir_common.contracts.base import SeatId
from vampir_common.contracts.vampir.terms import PASS, Ballot, Finding, Role

# How often…
SEER_COMES_OUT = 0.8
SEER_VOUCHES = 0.3
VAMPIRE_BLUFFS = 0.3
VAMPIRE_HUNTS_A_SEER = 0.7
VAMPIRE_SHIELDS_A_MATE = 0.85
DOCTOR_GUARDS_A_SEER = 0.8
DOCTOR_STAYS_HOME = 0.25
ABSTAINS = 0.05

# In log-odds.
JESTERS_ANTICS = 0.5
VAMPIRES_ZEAL = 1.0
LOST_CAUSE = 3.0


@dataclass(slots=True)
class Player:
    seat: SeatId
    square: Square
    chance: Random
    role: Role = "villager"
    """As the phone shows it, so a Fool's is Seer."""
    findings: dict[SeatId, Finding] = field(default_factory=dict)
    pack: Sequence[SeatId] = ()
    last_pick: SeatId = PASS

    def speak(self) -> None:
        """In the morning."""
        square = self.square
        if self.role == "seer":
            found = [finding for seat, finding in self.findings.items() if seat in square.living]
            urge = SEER_COMES_OUT if "vampire" in found else SEER_VOUCHES * (len(found) >= 2)
            if self.seat in square.claims or self.chance.random() < urge:
                self._come_out()
        elif self.role == "medium":
            news = any(role in VAMPIRES or seat in square.claims for seat, role in self.findings.items())
            if news and self.seat not in square.mediums:
                square.mediums.append(self.seat)
            for seat, role in self.findings.items() if news else ():
                square.learn(seat, role)
        elif self.role == "jester":
            square.mark(self.seat, JESTERS_ANTICS)

    def plead(self) -> None:
        """On trial."""
        square = self.square
        if self.role == "seer":
            self._come_out()
        elif self.role in VAMPIRES and square.seers and self.chance.random() < VAMPIRE_BLUFFS:
            accusers = [seer for seer in square.believed() if square.claims[seer].get(self.seat)]
            square.claims.setdefault(self.seat, dict.fromkeys(accusers[:1], True))

    def suspect(self) -> SeatId:
        """Whom it would put on trial, or shoot."""
        square = self.square
        others = [seat for seat in square.living if seat != self.seat and seat not in self.pack]
        for seat in others if self.findings else ():
            if self.findings.get(seat) == "vampire":
                return seat
        doubted = [seat for seat in others if seat not in self.findings] or others
        weights = [exp(min(square.suspicion[seat], 20)) for seat in doubted]
        return self.chance.choices(doubted, weights)[0] if doubted else PASS

    def vote(self, accused: SeatId, mood: float) -> Ballot:
        """`mood` is how the room leans, in log-odds of hanging."""
        luck, case = self.chance.random(), self.square.suspicion[accused]
        if accused in self.findings:
            return "hang" if self.findings[accused] == "vampire" else "spare"
        if accused in self.pack and case < LOST_CAUSE:
            return "spare" if luck < VAMPIRE_SHIELDS_A_MATE else "hang"
        if luck < ABSTAINS:
            return "abstain"
        leaning = mood + case + (VAMPIRES_ZEAL if self.pack and accused not in self.pack else 0)
        return "hang" if self.chance.random() * (1 + exp(-max(leaning, -20))) < 1 else "spare"

    def pick(self, barred: Set[SeatId]) -> SeatId:
        """At night."""
        square, luck = self.square, self.chance.random()
        if self.role == "medium":
            unread = [seat for seat in square.dead if seat not in square.roles and seat not in self.findings]
            telling = [seat for seat in unread if seat in square.trials or seat in square.claims]
            return (telling or unread or [PASS])[-1]
        targets = [seat for seat in square.living if seat not in barred and seat not in self.pack]
        if self.role == "seer":
            return self._hunch([seat for seat in targets if seat not in self.findings] or targets, 1)
        if self.role == "escort":
            return self._hunch([seat for seat in targets if seat not in square.claims], -1)
        if self.pack:  # Whoever lived through last night's attack may be guarded again.
            targets = [seat for seat in targets if seat != self.last_pick] or targets
        seers = [seat for seat in square.believed() if seat in targets]
        if seers and luck < (DOCTOR_GUARDS_A_SEER if self.role == "doctor" else VAMPIRE_HUNTS_A_SEER):
            return self.chance.choice(seers[:2])
        if self.seat in targets and self.chance.random() < DOCTOR_STAYS_HOME:
            return self.seat
        return self._hunch(targets, -1)

    def _hunch(self, targets: list[SeatId], sign: int) -> SeatId:
        """One of the more suspected, or with a sign of -1 one of the more trusted."""
        if not targets:
            return PASS
        names = self.chance.choices(targets, k=2)
        return max(names, key=lambda seat: sign * self.square.suspicion[seat])

    def _come_out(self) -> None:
        self.square.claims[self.seat] = {seat: found == "vampire" for seat, found in self.findings.items()}
