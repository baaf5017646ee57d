"""The words of Vampir Köylü, and a game's settings."""

from typing import Annotated, Final, Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen

DeckRole = Literal[
    "vampire", "villager", "doctor", "seer", "escort", "hunter", "jester", "cursed", "medium", "fool",
    "jailer", "bodyguard", "witch", "archer", "watcher", "tracker", "detective", "apprentice", "cupid",
    "mason", "mayor", "prince", "elder", "garlic", "pale", "orphan",
    "count", "fledgling", "thrall", "sorceress", "framer", "hypnotist",
    "killer", "avenger", "wanderer",
]  # fmt: skip
"""Each has a file of its name in `rules/roles`."""
Role = Literal[DeckRole, "turned_cursed", "turned_orphan"]
Side = Literal["village", "vampire", "servant", "loner"]
"""Vampires and their servants are one team. Each loner is a team of one."""
Team = Literal["village", "vampires", "lovers", "killer"]
"""Who can win."""
Phase = Literal[
    "lobby", "intro", "night", "morning", "shot", "discussion", "poll", "defence", "vote", "revote",
    "verdict", "last_words", "waiting", "final",
]  # fmt: skip
"""`defence` and `last_words` come on autopilot. A village is `waiting` in a phase that only others need."""
Ballot = Literal["hang", "spare", "abstain"]
Ruling = Literal["hanged", "spared", "tied", "pardoned"]
"""`pardoned`: the vote was to hang a seat whose role lets it live, once."""
Cause = Literal["night", "hanging", "shot", "grief", "removal"]
"""`grief` is a lover's death by day. The night's effects tell how each of its dead died."""
Finding = Literal[Role, "not_vampire", "not_seer", "same", "different", "visitors", "visited"]
"""`visitors` and `visited` come with a list of seats."""

Theme = Literal["guild", "court", "wedding", "cauldron", "masquerade", "mystery", "hunt", "inn"]
"""A cast that is dealt in numbers to suit the seats."""

Roll = Literal["living", "prey", "unread"]
"""A list of targets that many seats share, so that it is built and encoded once."""

Bar = Literal["self", "last_night", "already"]
"""Why a living seat may not be picked."""

MOST_SEATS = 200
MOST_SUSPECTS = 3
MOST_HIDDEN_ROUNDS = 200
LONGEST_PHASE_SECONDS = 3600

PASS: Final = "pass"
CURE: Final = "cure"
READY: Final = "ready"
VOTED: Final = "voted"
PAIR: Final = "+"
"""Joins the two ids of a choice that names a pair."""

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
    defence: Seconds = 30
    last_words: Seconds = 20
    verdict: Seconds = 10


class Rules(Frozen):
    night: Literal["phone", "classic"] = "phone"
    doctor_self: bool = True
    doctor_repeat: Literal["unlimited", "not_consecutive", "once"] = "not_consecutive"
    reveal: Literal["always", "moderator", "after_rounds"] = "moderator"
    hidden_rounds: Annotated[int, Field(ge=0, le=MOST_HIDDEN_ROUNDS)] = 2
    fixed_night: bool = True
    """Run the vampires' extra time on every night of a deck that could tie, so a long night tells nothing."""
    truce: bool = False
    """Nobody dies on the first night: whoever attacks or protects sleeps, and an Escort comes home safe."""
    autopilot: bool = False
    """The game runs with no moderator. Its nights are then played on the phones."""
    anyone_pauses: bool = True
    """On autopilot."""
    theme: Theme | None = None
    """Of the recommended deck. None is the rulebook's."""

    @property
    def classic(self) -> bool:
        return self.night == "classic" and not self.autopilot


class Setup(Frozen):
    deck: Deck | None = None
    """None follows the recommendation for however many seats there are."""
    rules: Rules = Rules()
    durations: Durations = Durations()
