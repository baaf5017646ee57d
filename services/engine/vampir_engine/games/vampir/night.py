"""Resolves a night, always in one order: Escorts, Doctors, vampires, then Seers, Fools and Mediums."""

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.vampir.events import NightResolved, Query
from vampir_common.contracts.vampir.terms import Finding, Role
from vampir_engine.games.vampir.play import Play
from vampir_engine.games.vampir.roles import doctor, escort, fool, medium, seer, vampire
from vampir_engine.room.game import Chance


def resolve(play: Play, chance: Chance) -> NightResolved:
    picks = play.picks()

    def picks_of(*roles: Role) -> dict[SeatId, SeatId]:
        return {seat: target for seat, target in picks.items() if play.cast[seat].role in roles}

    wishes = picks_of("escort")
    out = escort.go_out(wishes)
    blocked = set(out.values())

    protections = doctor.protect(picks_of("doctor"), blocked)
    protected = {protection.target for protection in protections if not protection.blocked}

    favourites = vampire.favourites(play)
    attack = vampire.attack(play, favourites[0], protected, away=out) if len(favourites) == 1 else None
    visits = escort.come_home(play, wishes, out, attack)
    dead = {visit.seat for visit in visits if visit.outcome in ("met_vampire", "died_with_host")}
    if attack and attack.outcome == "killed":
        dead.add(attack.target)

    silenced = blocked | dead
    queries = [
        Query(seat=seat, target=target, finding=None if seat in silenced else find(play, seat, target, chance))
        for seat, target in picks_of("seer", "fool", "medium").items()
    ]
    return NightResolved(
        visits=visits,
        protections=protections,
        attack=attack,
        tied=len(favourites) > 1,
        queries=queries,
        dead=sorted(dead),
    )


def find(play: Play, asker: SeatId, target: SeatId, chance: Chance) -> Finding:
    match play.cast[asker].role:
        case "fool":
            return fool.find(play, asker, target, chance)
        case "medium":
            return medium.find(play, target)
    return seer.find(play, target)
