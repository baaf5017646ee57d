"""Doktor: stops the attack on one seat."""

from collections.abc import Set

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.events import Protection
from vampir_werewolf.contracts.terms import DoctorBar
from vampir_werewolf.rules.play import Play


def barred(play: Play, doctor: SeatId) -> dict[SeatId, DoctorBar]:
    rules, patients = play.setup.rules, play.cast[doctor].patients
    seats: dict[SeatId, DoctorBar] = {} if rules.doctor_self else {doctor: "self"}
    if rules.doctor_repeat == "once":
        seats |= dict.fromkeys(patients.values(), "already")
    elif rules.doctor_repeat == "not_consecutive" and play.round - 1 in patients:
        seats[patients[play.round - 1]] = "last_night"
    return seats


def protect(picks: dict[SeatId, SeatId], blocked: Set[SeatId]) -> list[Protection]:
    return [Protection(seat=seat, target=target, blocked=seat in blocked) for seat, target in picks.items()]
