"""The classic night: eyes closed, roles called in turn, and the moderator noting where they point."""

from collections import defaultdict
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Literal

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room.game import Chance, Decision
from vampir_werewolf.contracts.commands import RecordPick, ShowResult
from vampir_werewolf.contracts.effects import Effect
from vampir_werewolf.contracts.events import PickRecorded, ResultShown
from vampir_werewolf.contracts.terms import PASS, DeckRole, Role
from vampir_werewolf.contracts.views import Call, Result
from vampir_werewolf.rules import night
from vampir_werewolf.rules.asks import Ask, is_due, night_ask
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import Action, Night
from vampir_werewolf.rules.roles import ROLES, vampire

_CALLED = {
    role.id: role.action
    for role in ROLES.values()
    if role.action and not role.believes_it_is and (role.side != "vampire" or role is vampire.ROLE)
}
WAKE_ORDER = sorted(_CALLED, key=lambda role: _CALLED[role].step)
_THE_PACK = "vampires"


def call_signs(play: Play, roles: dict[SeatId, DeckRole], chance: Chance) -> dict[SeatId, str]:
    """Drawn at random, since a place in the order must not tell a Fool from a Seer."""
    alike: defaultdict[Role, list[SeatId]] = defaultdict(list)
    for seat, role in roles.items():
        if _wakes_alone(role):
            alike[ROLES[role].card].append(seat)
    signs: dict[SeatId, str] = {}
    for seats in alike.values():
        # Among groups, a lone Seer may be joined by another later.
        if len(seats) > 1 or play.by_groups:
            chance.shuffle(seats)
            signs |= {seat: _sign(place) for place, seat in enumerate(seats)}
    return signs


def next_sign(play: Play, role: DeckRole) -> str | None:
    before = sum(ROLES[character.dealt].card == ROLES[role].card for character in play.cast.values())
    return _sign(before) if _wakes_alone(role) else None


def calls(play: Play) -> Iterator[Call]:
    course = night.course(play)
    holders: defaultdict[Role, list[SeatId]] = defaultdict(list)
    for seat in filter(play.has_entered, play.cast):
        holders[ROLES[play.cast[seat].dealt].card].append(seat)
    findings_last = not all(ROLES[character.dealt].in_the_rulebook for character in play.cast.values())
    for role in WAKE_ORDER:
        if role == vampire.ROLE.id:  # They wake in a truce too, to meet.
            yield _call(
                play, course, role, [seat for seat in play.pack if play.cast[seat].alive], findings_last
            )
        elif is_due(play, _CALLED[role]):
            for seat in sorted(holders[role], key=lambda seat: (play.cast[seat].sign or "").rjust(2)):
                yield _call(play, course, role, [seat], findings_last)


def decide(play: Play, command: RecordPick | ShowResult, chance: Chance) -> Decision:
    awake = {call["id"]: call for call in calls(play) if call["pretend"] not in ("dead", "idle")}
    if command.call not in awake:
        return Refusal.NO_ACTION
    call = awake[command.call]
    seat = call["seats"][0]
    if isinstance(command, RecordPick):
        if call["locked"]:
            return Refusal.RESULT_SHOWN
        choice = _ask(play, seat).choice(play, command.target, command.second)
        return choice if isinstance(choice, Refusal) else [PickRecorded(seats=call["seats"], target=choice)]
    if call["result"]:
        return []
    if "asks" not in call or call["pick"] in (None, PASS):
        return Refusal.NO_ACTION
    if call["asks"] == "last" and any(other["pick"] is None for other in awake.values()):
        return Refusal.PICKS_MISSING
    course = night.course(play)
    return [ResultShown(effect=night.answer(course, course.deeds[seat], chance))]


def _call(play: Play, course: Night, role: Role, seats: list[SeatId], findings_last: bool) -> Call:
    # The pack is empty when it is dead, or when its last vampire is a group that has yet to act.
    seat, action = seats[0] if seats else "", _CALLED[role]
    ask, shown, voided = _ask(play, seat), play.shown.get(seat), play.choices.get(seat) == {}
    still_free = voided or (action.find is not None and not findings_last)
    call = Call(
        id=_THE_PACK if action is vampire.BITE else seat,
        role=role,
        sign=play.cast[seat].sign if seat and action is not vampire.BITE else None,
        seats=seats,
        pretend=_pretence(play, course, action, seat, ask),
        roll=ask.roll or "living",
        barred=sorted(ask.barred),
        pick=play.decision(seat),
        locked=shown is not None or (bool(play.shown) and not still_free),
        result=_result(play, shown) if shown else None,
    )
    if action.find:
        call["asks"] = "last" if findings_last else "now"
    if ask.pair:
        call["pair"] = True
    if ask.options:
        call["options"] = list(ask.options)
    if ask.spent:
        call["spent"] = True
    return call


def _ask(play: Play, seat: SeatId) -> Ask:
    ask = night_ask(play, seat) if seat and play.cast[seat].alive else None
    return ask if isinstance(ask, Ask) else Ask("night")


def _result(play: Play, shown: Effect) -> Result:
    seats = play.room.seats
    first, *others = (seats[seat].named() for seat in play.by_name(shown.targets))
    result = Result(target=first, finding=shown.finding)
    if others:
        result["second"] = others[0]
    if shown.finding in ("visitors", "visited"):
        result["seen"] = [seats[seat].named() for seat in play.by_name(shown.seen)]
    return result


def _pretence(
    play: Play, course: Night, action: Action, seat: SeatId, ask: Ask
) -> Literal["dead", "blocked", "killed", "idle"] | None:
    if not seat or not play.cast[seat].alive:
        return "dead"
    if not ask.has_choices(play):
        return "idle"
    if action.find and seat in course.dead:
        return "killed"
    return "blocked" if action is not vampire.BITE and seat in course.hindered else None


def _wakes_alone(role: DeckRole) -> bool:
    return ROLES[role].action not in (None, vampire.BITE)


def _sign(place: int) -> str:
    lap, letter = divmod(place, len(ascii_uppercase))
    return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[letter]
