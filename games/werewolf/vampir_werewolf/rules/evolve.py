"""How each event changes a game in progress. Nothing is decided here, so old journals replay alike."""

from collections.abc import Iterable
from typing import cast

from vampir_common.contracts.base import Event, SeatId
from vampir_common.contracts.room.events import (
    ClockSet,
    MemberKicked,
    MemberMoved,
    MemberReadmitted,
    PhaseOpened,
)
from vampir_werewolf.contracts import events
from vampir_werewolf.contracts.effects import Effect
from vampir_werewolf.contracts.terms import PAIR, PASS, Phase, Role
from vampir_werewolf.rules import guesses
from vampir_werewolf.rules.play import Character, Day, Guesses, Happening, Learned, Play, team_of
from vampir_werewolf.rules.role import EVERY_ATTACK
from vampir_werewolf.rules.roles import ROLES

_THE_MODERATOR = ""


def evolve(play: Play, event: Event) -> None:
    this_phase, next_phase = play.room.phase, play.room.phase + 1
    match event:
        case events.ChoiceMade():
            play.choices.setdefault(event.seat, {})[event.member] = event.choice
            play.voided.pop(event.member, None)
        case events.NightSuspectNamed():
            play.night_suspects[event.member] = event.target
            play.voided.pop(event.member, None)
        case events.SuspectsNamed():
            _note_suspects(play, event)
        case PhaseOpened():
            enter_phase(play, cast(Phase, event.name))
        case ClockSet(clock=clock) if clock is None or clock.deadline is not None:
            play.paused_by = None
        case events.PauseCalled():
            play.paused_by = event.member
            play.pauses[event.member] += 1
        case MemberKicked() | MemberReadmitted() | MemberMoved():
            for choices in (*play.choices.values(), play.night_suspects, play.voided):
                choices.pop(event.member, None)
            play.backers.discard(event.member)
            _note_insiders(play, [play.seat_of(play.room.members[event.member])])
        case events.SeatsEntered():
            _enter(play, event)
        case events.PickRecorded():
            play.choices |= {seat: {_THE_MODERATOR: event.target} for seat in event.seats}
        case events.ResultShown(effect=Effect(seat=str(seat))):
            play.shown[seat] = event.effect
        case events.ExtraTimeBegan():
            play.extra_time = True
        case events.NightResolved():
            _remember_night(play, event)
            play.log.append(Happening("dawn", play.round, next_phase, event.dead))
        case events.SeatDied():
            _bury(play, event)
            if event.cause == "removal":
                play.log.append(Happening("removal", play.round, this_phase, [event.seat]))
            elif event.cause == "grief":
                _announce_grief(play, Happening("grief", play.round, next_phase, [event.seat]))
        case events.SeatTurned():
            _turn(play, event.seat, event.role)
        case events.NextBiteChanged():
            play.bite_changes.setdefault(play.round + 1, set()).add(event.change)
        case events.DeclarationBacked():
            (play.backers.add if event.backed else play.backers.discard)(event.member)
        case events.SeatDeclared():
            character = play.cast[event.seat]
            character.revealed, character.weight = True, ROLES[character.role].declared_weight or 1
            play.log.append(Happening("declared", play.round, this_phase, [event.seat]))
        case events.RoleRevealed():
            play.cast[event.seat].revealed = True
            _void_picks_on(play, event.seat)
            if event.by_hand:
                play.log.append(Happening("reveal", play.round, this_phase, [event.seat]))
        case events.ShotOwed():
            play.shots_owed.append(event.seat)
        case events.ShotTaken():
            play.shots_owed.remove(event.seat)
            hit = [event.target] if event.target else []
            play.log.append(Happening("shot", play.round, next_phase, hit, shooter=event.seat))
        case events.DiscussionHalted():
            play.day.discussion_left = event.remaining
        case events.PollClosed():
            play.day.ranking = event.votes
            play.silent_polls = 0 if any(play.choices.values()) else play.silent_polls + 1
        case events.TrialWaived():
            play.log.append(Happening("no_trial", play.round, next_phase, []))
        case events.Nominated():
            play.day.accused, play.day.ties, play.day.by_lot = event.seat, 0, event.by_lot
            play.day.tried.append(event.seat)
        case events.VoteCancelled():
            accused = [play.day.accused] if play.day.accused else []
            play.log.append(Happening("cancelled", play.round, next_phase, accused))
        case events.VotesCounted():
            _count(play, event)
            play.log.append(
                Happening(event.ruling, play.round, next_phase, [event.accused], tally=event.tally)
            )
        case events.GameDecided():
            play.ending, play.honoured = event, guesses.to_honour(play)


def enter_phase(play: Play, phase: Phase) -> None:
    play.phase, play.choices, play.shown, play.extra_time = phase, {}, {}, False
    play.night_suspects, play.voided, play.backers = {}, {}, set()
    if phase not in ("defence", "vote", "revote", "verdict", "last_words", "waiting"):
        play.day.accused = None
    if phase == "night":
        play.round += 1
        play.day = Day()
        play.at_nightfall = {seat: play.cast[seat].role for seat in play.living()}
    if phase in ("intro", "night"):
        met = set(play.pack)
        play.pack += [seat for seat in play.living() if play.cast[seat].is_vampire and seat not in met]


def _enter(play: Play, entered: events.SeatsEntered) -> None:
    if play.cast:
        play.log.append(Happening("arrival", play.round, play.room.phase, list(entered.seats)))
    else:
        play.deck.update(taken.role for taken in entered.seats.values())
    for seat, taken in entered.seats.items():
        play.cast[seat] = Character(
            taken.role, taken.role, ROLES[taken.role].side, play.room.phase, taken.sign
        )
    for seat in play.living():
        if knows := ROLES[play.cast[seat].dealt].knows:
            known = (other for other, character in play.cast.items() if knows(ROLES[character.dealt]))
            play.cast[seat].allies = [other for other in known if other != seat]
    _note_insiders(play, entered.seats)


def _remember_night(play: Play, night: events.NightResolved) -> None:
    for member, suspect in play.night_suspects.items():
        if suspect != PASS:
            play.night_marks.setdefault(member, []).append(play.cast[suspect].is_vampire)
    dead = set(night.dead)
    for effect in night.effects:
        if effect.stood:
            _remember(play, effect, dead)


def _remember(play: Play, effect: Effect, dead: set[SeatId]) -> None:
    def tell(seat: SeatId, news: Learned) -> None:
        if seat not in dead and news not in play.cast[seat].learned:
            play.cast[seat].learned.append(news)

    if effect.seat:
        play.cast[effect.seat].deeds.setdefault(play.round, effect)
        if effect.finding:
            play.cast[effect.seat].learned.append(
                Learned(play.round, effect.targets, effect.finding, effect.seen)
            )
    for target in effect.targets:
        character = play.cast[target]
        if effect.kind in EVERY_ATTACK:
            character.wounds.append(effect)
            if effect.outcome == "turned" and (turned := ROLES[character.role].turns_into):
                _turn(play, target, turned.id)
        elif effect.kind == "trance":
            play.day.entranced.add(target)
            tell(target, Learned(play.round, [], "entranced"))
        elif effect.kind == "love":
            beloved = [other for other in effect.targets if other != target]
            character.lovers += beloved
            tell(target, Learned(play.round, beloved, "lover"))


def _turn(play: Play, seat: SeatId, role: Role) -> None:
    character = play.cast[seat]
    character.role, character.side = role, ROLES[role].side
    character.learned.append(Learned(play.round, [], "turned"))
    _note_insiders(play, [seat])


def _note_suspects(play: Play, named: events.SuspectsNamed) -> None:
    guesses = play.dead_guesses.setdefault(named.member, {}).setdefault(play.round, Guesses())
    guesses.seats = list(named.suspects)
    for seat in named.suspects:
        guesses.marks.setdefault(seat, play.cast[seat].is_vampire)


def _note_insiders(play: Play, seats: Iterable[SeatId | None]) -> None:
    for seat in seats:
        if seat in play.cast and team_of(seat, play.cast[seat].side) == "vampires" and not play.ending:
            play.insiders.update(play.members(seat))


def _bury(play: Play, death: events.SeatDied) -> None:
    character = play.cast[death.seat]
    character.cause_of_death, character.died_in_phase = death.cause, play.room.phase
    character.died_in_round = play.round
    if death.seat in play.pack:
        character.remembered_pack = list(play.pack)
    play.choices.pop(death.seat, None)
    for member in play.members(death.seat):
        play.night_suspects.pop(member, None)
    _void_picks_on(play, death.seat)


def _announce_grief(play: Play, grief: Happening) -> None:
    """By name among those who die together. The order of their chain would tell who loved whom."""
    first = len(play.log)
    while first and (play.log[first - 1].kind, play.log[first - 1].phase) == (grief.kind, grief.phase):
        first -= 1
    play.log[first:] = sorted([*play.log[first:], grief], key=lambda one: play.room.seats[one.seats[0]].order)


def _void_picks_on(play: Play, target: SeatId) -> None:
    for choices in (*play.choices.values(), play.night_suspects):
        for member in [member for member, choice in choices.items() if target in choice.split(PAIR)]:
            del choices[member]
            play.voided[member] = target


def _count(play: Play, count: events.VotesCounted) -> None:
    day, accused = play.day, play.cast[count.accused]
    day.ties += count.ruling == "tied"
    day.hanged, day.ended = count.ruling == "hanged", count.ruling in ("hanged", "pardoned")
    day.ballots = (
        dict.fromkeys(count.hang, "hang")
        | dict.fromkeys(count.spare, "spare")
        | dict.fromkeys(count.abstain, "abstain")
    )
    accused.pardoned |= count.ruling == "pardoned"
    if count.ruling == "tied":
        return
    accused.votes_against += len(count.hang)
    harmless = accused.side == "loner" and not ROLES[accused.role].rival
    for seat in count.hang + count.spare:
        voter = play.cast[seat]
        if voter.side != "loner":
            foe = not harmless and team_of(seat, voter.side) != team_of(count.accused, accused.side)
            voter.ballots.append(foe == (day.ballots[seat] == "hang"))
