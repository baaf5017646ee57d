"""The words of Vampir Köylü, and a game's settings."""

from typing import Annotated, Final, Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen

DeckRole = Literal[
    "vampire", "villager", "doctor", "seer", "escort", "hunter", "jester", "cursed", "medium", "fool"
]
Role = Literal[DeckRole, "turned_cursed"]
Team = Literal["village", "vampires"]
Phase = Literal[
    "lobby", "intro", "night", "morning", "shot", "discussion", "poll", "vote", "revote", "verdict", "final"
]
Ballot = Literal["hang", "spare", "abstain"]
Ruling = Literal["hanged", "spared", "tied"]
Cause = Literal["night", "hanging", "shot", "removal"]
Finding = Literal[Role, "not_vampire"]
"""A Seer or Fool finds `vampire` or `not_vampire`; a Medium finds a role."""
AttackOutcome = Literal["killed", "saved", "turned", "away"]
VisitOutcome = Literal["blocked", "kept_home", "met_vampire", "died_with_host"]
"""`blocked`: she came home safe, having blocked her host. `kept_home`: another Escort kept her in."""

Roll = Literal["living", "prey", "unread"]
"""A list of targets that many seats share, so that it is built and encoded once."""

DoctorBar = Literal["self", "last_night", "already"]
"""Why a Doctor may not protect a living seat."""

MOST_SEATS = 200
MOST_SUSPECTS = 3
MOST_HIDDEN_ROUNDS = 200
LONGEST_PHASE_SECONDS = 3600

PASS: Final = "pass"
READY: Final = "ready"
VOTED: Final = "voted"

Deck = dict[DeckRole, Annotated[int, Field(ge=0, le=MOST_SEATS)]]
Seconds = Annotated[int, Field(ge=1, le=LONGEST_PHASE_SECONDS)]


class Durations(Frozen):
    intro: Seconds = 30
    night: Seconds = 60
    morning: Seconds = 10
    discussion: Seconds = 180
    vote: Seconds = 45
    revote: Seconds = 30
    extra: Seconds = 30
    shot: Seconds = 30


class Rules(Frozen):
    night: Literal["phone", "classic"] = "phone"
    doctor_self: bool = True
    doctor_repeat: Literal["unlimited", "not_consecutive", "once"] = "not_consecutive"
    reveal: Literal["always", "moderator", "after_rounds"] = "moderator"
    hidden_rounds: Annotated[int, Field(ge=0, le=MOST_HIDDEN_ROUNDS)] = 2
    fixed_night: bool = True
    """Run the vampires' extra time on every night of a deck that could tie, so a long night tells nothing."""
    truce: bool = False
    """Nobody dies on the first night: vampires and Doctors sleep, and an Escort comes home safe."""


class Setup(Frozen):
    deck: Deck | None = None
    """None follows the recommendation for however many seats there are."""
    rules: Rules = Rules()
    durations: Durations = Durations()
