"""What the arena does to a table's run, so that it keeps up with its hall. A `Conducting`."""

from dataclasses import replace

from vampir_common.contracts.room.tables import RunsPlanned
from vampir_common.games.ticking import Order
from vampir_defence import content
from vampir_defence.contracts.orders import HallEnd, HallSeat, HallWave
from vampir_defence.contracts.saves import Loadout, Setup
from vampir_defence.contracts.summary import Summary
from vampir_defence.rules import saving, siege
from vampir_defence.siege.contracts.terms import CLASSES, HERO, Terms


def first_save(plan: RunsPlanned, run: str) -> str:
    """A table that opens late begins with the next wave, and with the gold of a late guest."""
    terms = Terms.model_validate(plan.terms)
    setup = Setup(
        seed=terms.seed,
        map=terms.rules.map,
        difficulty=terms.rules.difficulty,
        loadouts=[Loadout(hero=HERO, classes=[*CLASSES])] * plan.seats[run],
        mode="siege",
        waves=terms.rules.waves,
    )
    save, gold = saving.first_save(content.load(), setup), siege.starting_gold(terms.wave)
    players = [
        one.model_copy(update={"account": replace(one.account, start=gold, gold=gold)})
        for one in save.players
    ]
    return save.model_copy(update={"cleared": terms.wave, "players": players}).model_dump_json()


def next_order(plan: RunsPlanned, run: str, summary: str) -> Order | None:
    stands, wave = Summary.model_validate_json(summary), Terms.model_validate(plan.terms).wave
    if stands.result != "playing":
        return None
    if plan.state == "ending":
        return HallEnd()
    if stands.seats < plan.seats[run]:
        return HallSeat(seat=stands.seats)
    return HallWave(wave=wave) if stands.wave < wave else None
