"""What a seat makes of findings that name no vampire outright, in log-odds of guilt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import tanh

from vampir_common.contracts.base import SeatId
from vampir_werewolf.planner.public_knowledge import FOES, PublicKnowledge
from vampir_werewolf.rules.play import Learned

AT_A_VICTIMS_DOOR = 5.0
"""Shared among all who were seen there."""
HARMLESS_NIGHT = -1.0
OF_DIFFERENT_TEAMS = 1.2
OF_ONE_TEAM = -1.0
BY_ASSOCIATION = 3.0

CLUES = {"visitors", "visited", "same", "different"}


def hunches(notes: Iterable[Learned], public: PublicKnowledge) -> dict[SeatId, float]:
    """Worked out anew each day, since a death may show what an old note meant."""
    weights = defaultdict[SeatId, float](float)
    for note in notes:
        for seat, weight in _read(note, public):
            weights[seat] += weight
    return {seat: weight for seat, weight in weights.items() if seat in public.living}


def _read(note: Learned, public: PublicKnowledge) -> Iterator[tuple[SeatId, float]]:
    def died(seat: SeatId) -> bool:
        return public.died_at_night.get(seat) == note.round

    if note.finding == "visitors":
        for visitor in note.seen:
            yield visitor, AT_A_VICTIMS_DOOR / len(note.seen) if died(note.targets[0]) else HARMLESS_NIGHT
    elif note.finding == "visited":
        yield note.targets[0], AT_A_VICTIMS_DOOR if any(map(died, note.seen)) else HARMLESS_NIGHT
    elif note.finding in ("same", "different"):
        for one, other in (note.targets, note.targets[::-1]):
            kinship = BY_ASSOCIATION * _guilt(other, public)
            yield one, OF_ONE_TEAM + kinship if note.finding == "same" else OF_DIFFERENT_TEAMS - kinship


def _guilt(seat: SeatId, public: PublicKnowledge) -> float:
    """From -1 to 1."""
    if seat in public.roles:
        return 1 if public.roles[seat] in FOES else -1
    return -0.7 if seat in public.died_at_night else tanh(public.repute.get(seat, 0) / 2)
