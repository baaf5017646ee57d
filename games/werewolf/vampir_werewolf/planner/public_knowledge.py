"""What the whole village has seen and heard, and whom that makes it suspect."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.terms import Finding

# Suspicion is in log-odds: 0 for a seat that nothing is known of.
ACCUSED_BY_A_SEER = 5.0
CLEARED_BY_A_SEER = -3.0
CLAIMS_TO_SEE = -3.0
CLAIMS_TO_BE_A_MEDIUM = -2.0
CAUGHT_OUT = 1.5
SPARED_A_VAMPIRE = 1.0
HANGED_A_VAMPIRE = -0.3
HANGED_AN_INNOCENT = 0.2
SPARED_AN_INNOCENT = -0.4

REMEMBERED = 0.6
"""How much of a seat's repute outlasts a night."""

TRUST_IN_THE_ONLY_SEER = 0.85
TRUST_IN_ONE_OF_SEVERAL = 0.65

VAMPIRES = ("vampire", "turned_cursed")


@dataclass
class PublicKnowledge:
    living: list[SeatId]
    seers: int
    """Seers and Fools together, as the public deck shows them."""
    dead: list[SeatId] = field(default_factory=list)
    roles: dict[SeatId, Finding] = field(default_factory=dict)
    """Of the dead: revealed, or told by a Medium."""
    claims: dict[SeatId, dict[SeatId, bool]] = field(default_factory=dict)
    """Each self-styled Seer's findings. True is a vampire."""
    mediums: list[SeatId] = field(default_factory=list)
    trials: dict[SeatId, Mapping[SeatId, str]] = field(default_factory=dict)
    """The ballots of each seat's last trial."""
    repute: dict[SeatId, float] = field(default_factory=dict)
    """The suspicion that a seat has earned by its votes and its manner."""
    trust: dict[SeatId, float] = field(default_factory=dict)
    suspicion: dict[SeatId, float] = field(default_factory=dict)

    def bury(self, seat: SeatId) -> None:
        self.living.remove(seat)
        self.dead.append(seat)

    def learn(self, seat: SeatId, role: Finding) -> None:
        """A dead seat's role throws light on those who voted at its trial."""
        if seat in self.roles:
            return
        self.roles[seat] = role
        guilty = role in VAMPIRES
        marks = {
            "hang": HANGED_A_VAMPIRE if guilty else HANGED_AN_INNOCENT,
            "spare": SPARED_A_VAMPIRE if guilty else SPARED_AN_INNOCENT,
        }
        for voter, ballot in self.trials.get(seat, {}).items():
            self.mark(voter, marks.get(ballot, 0))

    def mark(self, seat: SeatId, suspicion: float) -> None:
        self.repute[seat] = self.repute.get(seat, 0) + suspicion

    def forget(self) -> None:
        self.repute = {seat: REMEMBERED * self.repute.get(seat, 0) for seat in self.living}

    def weigh(self) -> None:
        """Brings `trust` and `suspicion` up to date."""
        suspicion = self.suspicion = dict.fromkeys(self.living + self.dead, 0.0) | self.repute
        self.trust = {claimant: self._trust_in(claimant) for claimant in self.claims}
        for claimant, trust in self.trust.items():
            suspicion[claimant] += CLAIMS_TO_SEE * trust if trust else CAUGHT_OUT
            for target, guilty in self.claims[claimant].items():
                suspicion[target] += trust * (ACCUSED_BY_A_SEER if guilty else CLEARED_BY_A_SEER)
        for medium in self.mediums:
            suspicion[medium] += CLAIMS_TO_BE_A_MEDIUM

    def believed(self) -> list[SeatId]:
        """The living Seers who have come out and not been caught out, the most trusted first."""
        trusted = [seat for seat, trust in self.trust.items() if trust and seat in self.living]
        return sorted(trusted, key=lambda seat: -self.trust[seat])

    def _trust_in(self, claimant: SeatId) -> float:
        if claimant in self.roles:
            return float(self.roles[claimant] == "seer")
        trust = TRUST_IN_THE_ONLY_SEER if self.seers == 1 else TRUST_IN_ONE_OF_SEVERAL
        doubt = 1 - trust * min(1, self.seers / len(self.claims))
        for target, guilty in self.claims[claimant].items():
            role = self.roles.get(target)
            if role and role != "turned_cursed":  # He may have turned since.
                if guilty != (role == "vampire"):
                    return 0
                doubt /= 2 if guilty else 1
        return 1 - doubt
