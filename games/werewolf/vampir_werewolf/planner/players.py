"""How a simulated seat talks, picks and votes. It sees its own phone and what is public, never the game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from math import exp
from random import Random

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.terms import PASS, Ballot, Finding, Role
from vampir_werewolf.planner.public_knowledge import VAMPIRES, PublicKnowledge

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
    public: PublicKnowledge
    chance: Random
    role: Role = "villager"
    """As the phone shows it, so a Fool's is Seer."""
    findings: dict[SeatId, Finding] = field(default_factory=dict)
    pack: Sequence[SeatId] = ()
    last_pick: SeatId = PASS

    def speak(self) -> None:
        """In the morning."""
        public = self.public
        if self.role == "seer":
            found = [finding for seat, finding in self.findings.items() if seat in public.living]
            urge = SEER_COMES_OUT if "vampire" in found else SEER_VOUCHES * (len(found) >= 2)
            if self.seat in public.claims or self.chance.random() < urge:
                self._come_out()
        elif self.role == "medium":
            news = any(role in VAMPIRES or seat in public.claims for seat, role in self.findings.items())
            if news and self.seat not in public.mediums:
                public.mediums.append(self.seat)
            for seat, role in self.findings.items() if news else ():
                public.learn(seat, role)
        elif self.role == "jester":
            public.mark(self.seat, JESTERS_ANTICS)

    def plead(self) -> None:
        """On trial."""
        public = self.public
        if self.role == "seer":
            self._come_out()
        elif self.role in VAMPIRES and public.seers and self.chance.random() < VAMPIRE_BLUFFS:
            accusers = [seer for seer in public.believed() if public.claims[seer].get(self.seat)]
            public.claims.setdefault(self.seat, dict.fromkeys(accusers[:1], True))

    def suspect(self) -> SeatId:
        """Whom it would put on trial, or shoot."""
        public = self.public
        others = [seat for seat in public.living if seat != self.seat and seat not in self.pack]
        for seat in others if self.findings else ():
            if self.findings.get(seat) == "vampire":
                return seat
        doubted = [seat for seat in others if seat not in self.findings] or others
        weights = [exp(min(public.suspicion[seat], 20)) for seat in doubted]
        return self.chance.choices(doubted, weights)[0] if doubted else PASS

    def vote(self, accused: SeatId, mood: float) -> Ballot:
        """`mood` is how the room leans, in log-odds of hanging."""
        luck, case = self.chance.random(), self.public.suspicion[accused]
        if accused in self.findings:
            return "hang" if self.findings[accused] == "vampire" else "spare"
        if accused in self.pack and case < LOST_CAUSE:
            return "spare" if luck < VAMPIRE_SHIELDS_A_MATE else "hang"
        if luck < ABSTAINS:
            return "abstain"
        leaning = mood + case + (VAMPIRES_ZEAL if self.pack and accused not in self.pack else 0)
        return "hang" if self.chance.random() * (1 + exp(-max(leaning, -20))) < 1 else "spare"

    def pick(self, barred: Collection[SeatId]) -> SeatId:
        """At night."""
        public, luck = self.public, self.chance.random()
        if self.role == "medium":
            unread = [seat for seat in public.dead if seat not in public.roles and seat not in self.findings]
            telling = [seat for seat in unread if seat in public.trials or seat in public.claims]
            return (telling or unread or [PASS])[-1]
        targets = [seat for seat in public.living if seat not in barred and seat not in self.pack]
        if self.role == "seer":
            return self._guess([seat for seat in targets if seat not in self.findings] or targets, 1)
        if self.role == "escort":
            return self._guess([seat for seat in targets if seat not in public.claims], -1)
        if self.pack:  # Whoever lived through last night's attack may be guarded again.
            targets = [seat for seat in targets if seat != self.last_pick] or targets
        seers = [seat for seat in public.believed() if seat in targets]
        if seers and luck < (DOCTOR_GUARDS_A_SEER if self.role == "doctor" else VAMPIRE_HUNTS_A_SEER):
            return self.chance.choice(seers[:2])
        if self.seat in targets and self.chance.random() < DOCTOR_STAYS_HOME:
            return self.seat
        return self._guess(targets, -1)

    def _guess(self, targets: list[SeatId], sign: int) -> SeatId:
        """One of the more suspected, or with a sign of -1 one of the more trusted."""
        if not targets:
            return PASS
        names = self.chance.choices(targets, k=2)
        return max(names, key=lambda seat: sign * self.public.suspicion[seat])

    def _come_out(self) -> None:
        self.public.claims[self.seat] = {seat: found == "vampire" for seat, found in self.findings.items()}
