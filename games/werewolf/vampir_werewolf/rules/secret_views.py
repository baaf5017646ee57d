"""What only a seat, the pack or the desk knows. This is the one way out for a secret."""

from collections.abc import Iterable, Iterator
from typing import get_args

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.room.views import Named
from vampir_common.room.audiences import DESK, MODERATOR, of_member, of_seat
from vampir_common.room.game import ViewEntry
from vampir_werewolf.contracts.terms import Roll
from vampir_werewolf.contracts.views import Card, Declaring, Guessing, Note, Task
from vampir_werewolf.rules import choosing, classic, endings, fate, flow, guesses
from vampir_werewolf.rules.asks import Ask, action_tonight, ask_of, is_entranced, is_on
from vampir_werewolf.rules.play import Learned, Play
from vampir_werewolf.rules.role import nobody, oneself
from vampir_werewolf.rules.roles import ROLES

PACK = "pack"

_BEFALLS = ("turned", "lover", "entranced")


def audiences(play: Play, seat: SeatId) -> Iterator[str]:
    if runs_with_the_pack(play, seat):
        yield PACK


def woken_by_nightfall(play: Play) -> list[SeatId]:
    """Those with an action, which every vampire has, and the dead, who guess."""
    return [seat for seat, one in play.cast.items() if ROLES[one.role].action or one.cause_of_death]


def game_entries(play: Play) -> Iterator[ViewEntry]:
    yield PACK, "pack", _named(play, play.pack)
    if play.classic and play.phase == "night":
        for roll in get_args(Roll):
            yield MODERATOR, f"rolls/{roll}", _on_roll(play, roll)
        yield MODERATOR, "calls", list(classic.calls(play))
    if play.extra_time:
        yield PACK, "extra", True
        yield DESK, "extra", True
    if flow.extra_time_is_due(play):
        yield DESK, "extra_due", True
    yield DESK, "tried", list(play.day.tried)
    if play.day.entranced and not play.ending:
        yield MODERATOR, "voteless", sorted(play.day.entranced)
    if not play.ending:
        yield MODERATOR, "tipping", endings.tipping(play)


def seat_entries(play: Play, seat: SeatId) -> Iterator[ViewEntry]:
    character, own = play.cast[seat], of_seat(seat)
    yield MODERATOR, f"roles/{seat}", character.role
    yield own, "card", _card(play, seat)
    if character.remembered_pack:
        yield own, "pack", _named(play, character.remembered_pack)


def choice_entries(play: Play, seat: SeatId) -> Iterator[ViewEntry]:
    own, ask, members = of_seat(seat), ask_of(play, seat), play.members(seat)
    if guesses.may_guess(play, seat):
        for member in members:
            named = _named(play, guesses.held_by(play, member))
            yield of_member(member), "hunch", Guessing(seats=named, most=guesses.most(play))
    for member in members:
        if member in play.night_suspects:
            yield of_member(member), "night_suspect", play.night_suspects[member]
        if member in play.voided:
            yield of_member(member), "voided", play.room.seats[play.voided[member]].named()
    if choosing.may_declare(play, seat):
        backers = [member for member in members if member in play.backers]
        yield own, "declaring", Declaring(backers=backers, needed=choosing.backers_needed(play, seat))
    if not isinstance(ask, Ask):
        return
    yield (own, "entranced", True) if is_entranced(play, seat, ask) else (own, "task", _task(play, seat, ask))
    choices = play.choices.get(seat, {})
    for member in members:
        if member in choices:
            yield own, f"choices/{member}", choices[member]
        elif ask.roll is None or ask.has_choices(play):
            yield MODERATOR if play.phase == "night" else DESK, f"awaited/{member}", True
    if decision := play.decision(seat):
        if play.by_groups:
            yield own, "decision", decision
        if ask.roll == "prey":
            yield PACK, f"bites/{seat}", decision


def _task(play: Play, seat: SeatId, ask: Ask) -> Task:
    task = Task(kind=ask.kind, barred=sorted(ask.barred))
    if ask.roll:
        task["roll"] = ask.roll
    if ask.roll == "unread":
        task["unread"] = _on_roll(play, "unread")
    action = action_tonight(play, seat) if ask.kind == "night" else None
    if action and action.barred not in (oneself, nobody):
        task["reasons"] = dict(sorted(action.barred(play, seat).items()))
    if ask.pair:
        task["pair"] = True
    if ask.options:
        task["options"] = list(ask.options)
    if ask.spent:
        task["spent"] = True
    return task


def runs_with_the_pack(play: Play, seat: SeatId) -> bool:
    character = play.cast[seat]
    return character.alive and character.is_vampire and seat in play.pack


def _on_roll(play: Play, roll: Roll) -> list[SeatId]:
    return play.by_name(seat for seat in play.cast if is_on(play, roll, seat))


def _named(play: Play, seats: Iterable[SeatId]) -> list[Named]:
    return [play.room.seats[seat].named() for seat in play.by_name(seats)]


def _card(play: Play, seat: SeatId) -> Card:
    character = play.cast[seat]
    # A classic night shows its findings on the desk.
    told = [one for one in character.learned if not play.classic or one.finding in _BEFALLS]
    # The order in which a night's notes arose would tell of those who caused them.
    told.sort(key=lambda one: (one.round, one.finding, one.targets))
    role = character.role if play.is_public(seat) else ROLES[character.role].card
    card = Card(role=role, alive=character.alive, notes=[_note(play, one) for one in told])
    if ROLES[character.dealt].knows:
        card["allies"] = _named(play, character.allies)
    if other := fate.bound_to(play, seat):
        card["bound_to"] = play.room.seats[other].named()
    if character.sign:
        card["sign"] = character.sign
    if character.revealed:
        card["revealed"] = True
    if play.ending:
        card["points"] = int(seat in play.ending.scorers)
    elif endings.cheers(play, seat):
        card["won"] = True
    return card


def _note(play: Play, learned: Learned) -> Note:
    targets = _named(play, learned.targets)
    note = Note(round=learned.round, target=targets[0] if targets else None, finding=learned.finding)
    if len(targets) > 1:
        note["second"] = targets[1]
    if learned.finding in ("visitors", "visited"):
        note["seen"] = _named(play, learned.seen)
    return note
