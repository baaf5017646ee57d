"""The classic night: eyes closed, roles called in turn, and the moderator noting where they point."""

from collections import defaultdict
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Literal

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room.game import Chance, Decision
from vampir_werewolf.contracts.commands import RecordPick, ShowResult
from vampir_werewolf.contracts.events import PickRecorded, ResultShown
from vampir_werewolf.contracts.terms import PASS, DeckRole, Role
from vampir_werewolf.contracts.views import Call, Result
from vampir_werewolf.rules import night
from vampir_werewolf.rules.asks import Ask, night_ask
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import fool

Called = Literal["escort", "doctor", "vampire", "seer", "medium"]

WAKE_ORDER: tuple[Called, ...] = ("escort", "doctor", "vampire", "seer", "medium")
_ASKERS = ("seer", "medium")
_THE_PACK = "vampires"


def call_signs(play: Play, roles: dict[SeatId, DeckRole], chance: Chance) -> dict[SeatId, str]:
    """Drawn at random, since a place in the order must not tell a Fool from a Seer."""
    alike: defaultdict[Role, list[SeatId]] = defaultdict(list)
    for seat, role in roles.items():
        if _wakes_alone(role):
            alike[fool.masked(role)].append(seat)
    signs: dict[SeatId, str] = {}
    for seats in alike.values():
        # Among groups, a lone Seer may be joined by another later.
        if len(seats) > 1 or play.room.seating == "groups":
            chance.shuffle(seats)
            signs |= {seat: _sign(place) for place, seat in enumerate(seats)}
    return signs


def next_sign(play: Play, role: DeckRole) -> str | None:
    before = sum(fool.masked(character.role) == fool.masked(role) for character in play.cast.values())
    return _sign(before) if _wakes_alone(role) else None


def calls(play: Play) -> Iterator[Call]:
    course = night.course(play)
    for role in WAKE_ORDER:
        if role == "doctor" and play.truce:
            continue
        if role == "vampire":
            yield _call(play, course, role, [seat for seat in play.pack if play.cast[seat].alive])
            continue
        seats = [
            seat for seat in play.cast if fool.masked(play.cast[seat].role) == role and play.has_entered(seat)
        ]
        for seat in sorted(seats, key=lambda seat: (play.cast[seat].sign or "").rjust(2)):
            yield _call(play, course, role, [seat])


def decide(play: Play, command: RecordPick | ShowResult, chance: Chance) -> Decision:
    call = next((call for call in calls(play) if call["id"] == command.call), None)
    if call is None or call["pretend"] in ("dead", "idle"):
        return Refusal.NO_ACTION
    if isinstance(command, RecordPick):
        if call["locked"]:
            return Refusal.RESULT_SHOWN
        legal = command.target == PASS or Ask("night", call["roll"], set(call["barred"])).allows(
            play, command.target
        )
        return [PickRecorded(seats=call["seats"], target=command.target)] if legal else Refusal.BAD_TARGET
    if call["result"]:
        return []
    if call["role"] not in _ASKERS or call["pick"] is None or call["pick"] == PASS:
        return Refusal.NO_ACTION
    return [ResultShown(query=night.ask(play, night.course(play), call["seats"][0], call["pick"], chance))]


def _call(play: Play, course: night.Course, role: Called, seats: list[SeatId]) -> Call:
    # The pack is empty only when its last vampire is a group that has yet to act.
    seat = seats[0] if seats else ""
    ask = night_ask(play, seat) if seat else Refusal.NO_ACTION
    ask = ask if isinstance(ask, Ask) else Ask("night")
    shown, voided = play.shown.get(seat), play.choices.get(seat) == {}
    return Call(
        id=_THE_PACK if role == "vampire" else seat,
        role=role,
        sign=play.cast[seat].sign if seat else None,
        seats=seats,
        pretend=_pretence(play, course, role, seat, ask),
        roll=ask.roll or "living",
        barred=sorted(ask.barred),
        pick=play.decision(seat),
        locked=shown is not None if role in _ASKERS else bool(play.shown) and not voided,
        result=Result(target=play.room.seats[shown.target].named(), finding=shown.finding) if shown else None,
    )


def _pretence(
    play: Play, course: night.Course, role: Called, seat: SeatId, ask: Ask
) -> Literal["dead", "blocked", "killed", "idle"] | None:
    if not seat or not play.cast[seat].alive:
        return "dead"
    if not ask.has_targets(play):
        return "idle"
    if role in _ASKERS and seat in course.dead:
        return "killed"
    return "blocked" if role != "vampire" and seat in course.blocked else None


def _wakes_alone(role: DeckRole) -> bool:
    return role != "vampire" and fool.masked(role) in WAKE_ORDER


def _sign(place: int) -> str:
    lap, letter = divmod(place, len(ascii_uppercase))
    return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[letter]
