"""Resolves a night, always in one order: Escorts, Doctors, vampires, then Seers, Fools and Mediums."""

from dataclasses import dataclass

from vampir_common.contracts.base import SeatId
from vampir_common.room.game import Chance
from vampir_werewolf.contracts.events import Attack, NightResolved, Protection, Query, Visit
from vampir_werewolf.contracts.terms import Role
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import doctor, escort, fool, medium, seer, vampire


@dataclass(frozen=True)
class Course:
    """How the night goes on the picks so far, up to the questions."""

    visits: list[Visit]
    protections: list[Protection]
    attack: Attack | None
    tied: bool
    blocked: set[SeatId]
    dead: set[SeatId]


def course(play: Play) -> Course:
    wishes = _picks_of(play, "escort")
    out = escort.go_out(wishes)
    blocked = set(out.values())

    protections = doctor.protect(_picks_of(play, "doctor"), blocked)
    protected = {protection.target for protection in protections if not protection.blocked}

    favourites = vampire.favourites(play)
    attack = vampire.attack(play, favourites[0], protected, away=out) if len(favourites) == 1 else None
    visits = escort.come_home(play, wishes, out, attack)
    dead = {visit.seat for visit in visits if visit.outcome in ("met_vampire", "died_with_host")}
    if attack and attack.outcome == "killed":
        dead.add(attack.target)
    return Course(visits, protections, attack, len(favourites) > 1, blocked, dead)


def ask(play: Play, night: Course, asker: SeatId, target: SeatId, chance: Chance) -> Query:
    match play.cast[asker].role:
        case _ if asker in night.blocked or asker in night.dead:
            finding = None
        case "fool":
            finding = fool.find(play, asker, target, chance)
        case "medium":
            finding = medium.find(play, target)
        case _:
            finding = seer.find(play, target)
    return Query(seat=asker, target=target, finding=finding)


def resolve(play: Play, chance: Chance) -> NightResolved:
    night = course(play)
    asked = _picks_of(play, "seer", "fool", "medium")
    queries = [
        ask(play, night, seat, target, chance) for seat, target in asked.items() if seat not in play.shown
    ]
    return NightResolved(
        visits=night.visits,
        protections=night.protections,
        attack=night.attack,
        tied=night.tied,
        queries=[*play.shown.values(), *queries],
        dead=sorted(night.dead),
    )


def _picks_of(play: Play, *roles: Role) -> dict[SeatId, SeatId]:
    return {seat: target for seat, target in play.picks().items() if play.cast[seat].role in roles}
