"""What the whole village has seen and heard, and whom that makes it suspect."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from math import exp

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.terms import Role
from vampir_werewolf.rules.role import RoleSpec
from vampir_werewolf.rules.roles import ROLES, seer

# Suspicion is in log-odds: 0 for a seat that nothing is known of.
ACCUSED_BY_A_SEER = 5.0
CLEARED_BY_A_SEER = -3.0
CLAIMS_TO_SEE = -3.0
BEARS_WITNESS = -2.0
PROVED_INNOCENT = -6.0
CAUGHT_OUT = 1.5
SPARED_A_FOE = 1.0
HANGED_A_FOE = -0.3
HANGED_AN_INNOCENT = 0.2
SPARED_AN_INNOCENT = -0.4

REMEMBERED = 0.6
"""How much of a seat's repute outlasts a night."""

TRUST_IN_THE_ONLY_SEER = 0.85
TRUST_IN_ONE_OF_SEVERAL = 0.65
TRUST_IN_A_WITNESS = 0.75


def is_foe(role: RoleSpec) -> bool:
    """Of the village."""
    return role.side in ("vampire", "servant") or role.rival is not None


def seems_a_vampire(role: RoleSpec) -> bool:
    return role.side == "vampire" if role.seems_vampire is None else role.seems_vampire


FOES = {role.id for role in ROLES.values() if is_foe(role)}
SEERS = {role.id for role in ROLES.values() if role.action and role.action.find is seer.LOOK.find}
_TURNED = {role.turns_into.id for role in ROLES.values() if role.turns_into}


@dataclass
class PublicKnowledge:
    living: list[SeatId]
    deck: Counter[Role]
    """As everyone is shown it, with the Fools among the Seers."""
    dead: list[SeatId] = field(default_factory=list)
    died_at_night: dict[SeatId, int] = field(default_factory=dict)
    """In which round."""
    roles: dict[SeatId, Role] = field(default_factory=dict)
    """Revealed, declared, or told by a Medium."""
    claims: dict[SeatId, dict[SeatId, bool]] = field(default_factory=dict)
    """Each self-styled Seer's findings. True is a vampire."""
    testimony: dict[SeatId, Mapping[SeatId, float]] = field(default_factory=dict)
    """Whom each other seat that has come out suspects or vouches for."""
    trials: dict[SeatId, Mapping[SeatId, str]] = field(default_factory=dict)
    """The ballots of each seat's last trial."""
    repute: dict[SeatId, float] = field(default_factory=dict)
    """The suspicion that a seat has earned by its votes and its manner."""
    trust: dict[SeatId, float] = field(default_factory=dict)
    suspicion: dict[SeatId, float] = field(default_factory=dict)
    believed: list[SeatId] = field(default_factory=list)
    """The living Seers who have come out and not been caught out, the most trusted first."""
    rival_at_large: bool = False
    """A foe whom no bite harms and no Seer sees."""
    _odds: list[float] = field(default_factory=list)

    @cached_property
    def seers(self) -> int:
        return sum(self.deck[role] for role in SEERS)

    def bury(self, seat: SeatId) -> None:
        self.living.remove(seat)
        self.dead.append(seat)

    def learn(self, seat: SeatId, role: Role) -> None:
        """A seat's role throws light on those who voted at its trial."""
        if seat in self.roles:
            return
        self.roles[seat] = role
        guilty = role in FOES
        marks = {
            "hang": HANGED_A_FOE if guilty else HANGED_AN_INNOCENT,
            "spare": SPARED_A_FOE if guilty else SPARED_AN_INNOCENT,
        }
        for voter, ballot in self.trials.get(seat, {}).items():
            self.mark(voter, marks.get(ballot, 0))

    def mark(self, seat: SeatId, suspicion: float) -> None:
        self.repute[seat] = self.repute.get(seat, 0) + suspicion

    def forget(self) -> None:
        self.repute = {seat: REMEMBERED * self.repute.get(seat, 0) for seat in self.living}

    def weigh(self) -> None:
        """Brings `trust` and the fields after it up to date."""
        suspicion = self.suspicion = dict.fromkeys(self.living + self.dead, 0.0) | self.repute
        trusts = self.trust = {claimant: self._trust_in(claimant) for claimant in self.claims}
        accused, cleared = self._worth_of_findings
        if self._has_rivals:
            at_large = [ROLES[role] for role in self.deck - Counter(self.roles.values())]
            self.rival_at_large = any(role.rival for role in at_large)
            cleared *= any(role.side == "vampire" for role in at_large) or not self.rival_at_large
        for claimant, trust in trusts.items():
            suspicion[claimant] += CLAIMS_TO_SEE * trust if trust else CAUGHT_OUT
            for target, guilty in self.claims[claimant].items() if trust else ():
                suspicion[target] += trust * (accused if guilty else cleared)
        for witness, told in self.testimony.items():
            suspicion[witness] += BEARS_WITNESS
            for target, weight in told.items():
                suspicion[target] += TRUST_IN_A_WITNESS * weight
        for seat in self.roles.keys() - self.dead:
            suspicion[seat] += PROVED_INNOCENT
        trusted = (seat for seat, trust in trusts.items() if trust and seat in self.living)
        self.believed, self._odds = sorted(trusted, key=lambda seat: -trusts[seat]), []

    def odds(self) -> list[float]:
        """That each of the living is named as a suspect, as cumulative weights."""
        self._odds = self._odds or list(accumulate(exp(min(self.suspicion[one], 20)) for one in self.living))
        return self._odds

    @cached_property
    def _has_rivals(self) -> bool:
        return any(ROLES[role].rival for role in self.deck)

    @cached_property
    def _worth_of_findings(self) -> tuple[float, float]:
        """Less in a deck with innocents who seem vampires, or foes who seem none."""
        cards = [ROLES[role] for role in self.deck.elements()]
        seeming = [is_foe(card) for card in cards if seems_a_vampire(card)]
        foes = [seems_a_vampire(card) for card in cards if is_foe(card)]
        return (
            ACCUSED_BY_A_SEER * (1 + sum(seeming)) / (1 + len(seeming)),
            CLEARED_BY_A_SEER * (1 + sum(foes)) / (1 + len(foes)),
        )

    def _trust_in(self, claimant: SeatId) -> float:
        if claimant in self.roles:
            return float(self.roles[claimant] in SEERS)
        trust = TRUST_IN_THE_ONLY_SEER if self.seers == 1 else TRUST_IN_ONE_OF_SEVERAL
        doubt = 1 - trust * min(1, self.seers / len(self.claims))
        for target, guilty in self.claims[claimant].items():
            role = self.roles.get(target)
            if role is None or role in _TURNED:  # He may have turned since.
                continue
            if guilty == seems_a_vampire(ROLES[role]):
                doubt /= 2 if guilty else 1
            elif guilty and self.deck["framer"]:
                doubt = (1 + doubt) / 2
            else:
                return 0
        return 1 - doubt
