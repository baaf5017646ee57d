"""Doktor: stops the attack on one seat."""

from collections.abc import Set

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.vampir.events import Protection
from vampir_engine.games.vampir.play import Play


def barred(play: Play, doctor: SeatId) -> set[SeatId]:
    rules, patients = play.setup.rules, play.cast[doctor].patients
    seats = set() if rules.doctor_self else {doctor}
    if rules.doctor_repeat == "once":
        seats.update(patients.values())
    elif rules.doctor_repeat == "not_consecutive" and play.round - 1 in patients:
        seats.add(patients[play.round - 1])
    return seats


def protect(picks: dict[SeatId, SeatId], blocked: Set[SeatId]) -> list[Protection]:
    return [Protection(seat=seat, target=target, blocked=seat in blocked) for seat, target in picks.items()]
