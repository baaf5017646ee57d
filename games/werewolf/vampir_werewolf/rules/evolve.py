"""How each event changes a game in progress. Nothing is decided here, so old journals replay alike."""

from collections.abc import Iterable

from vampir_common.contracts.base import Event, SeatId
from vampir_common.contracts.room.events import MemberKicked, MemberMoved, MemberReadmitted, PhaseOpened
from vampir_werewolf.contracts import events
from vampir_werewolf.contracts.terms import PASS
from vampir_werewolf.contracts.views import Tally
from vampir_werewolf.rules import guesses
from vampir_werewolf.rules.play import Character, Day, Guesses, Happening, Learned, Play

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
            _open_phase(play)
        case MemberKicked() | MemberReadmitted() | MemberMoved():
            for choices in (*play.choices.values(), play.night_suspects, play.voided):
                choices.pop(event.member, None)
            _note_insiders(play, [play.room.members[event.member].seat])
        case events.SeatsEntered():
            if play.cast:
                play.log.append(Happening("arrival", play.round, this_phase, list(event.seats)))
            else:
                play.deck.update(taken.role for taken in event.seats.values())
            play.cast |= {
                seat: Character(taken.role, this_phase, taken.sign) for seat, taken in event.seats.items()
            }
            _note_insiders(play, event.seats)
        case events.PickRecorded():
            play.choices |= {seat: {_THE_MODERATOR: event.target} for seat in event.seats}
        case events.ResultShown():
            play.shown[event.query.seat] = event.query
        case events.ExtraTimeBegan():
            play.extra_time = True
        case events.NightResolved():
            _remember_night(play, event)
            play.log.append(Happening("dawn", play.round, next_phase, event.dead))
        case events.SeatDied():
            _bury(play, event)
            if event.cause == "removal":
                play.log.append(Happening("removal", play.round, this_phase, [event.seat]))
        case events.RoleRevealed():
            play.cast[event.seat].revealed = True
            _void_picks_on(play, event.seat)
            if event.by_hand:
                play.log.append(Happening("reveal", play.round, this_phase, [event.seat]))
        case events.ShotOwed():
            play.shooter = event.seat
        case events.ShotTaken():
            play.shooter = None
            hit = [event.target] if event.target else []
            play.log.append(Happening("shot", play.round, next_phase, hit, shooter=event.seat))
        case events.DiscussionHalted():
            play.day.discussion_left = event.remaining
        case events.PollClosed():
            play.day.ranking = event.votes
        case events.Nominated():
            play.day.accused, play.day.ties = event.seat, 0
            play.day.tried.append(event.seat)
        case events.VoteCancelled():
            accused = [play.day.accused] if play.day.accused else []
            play.log.append(Happening("cancelled", play.round, next_phase, accused))
        case events.VotesCounted():
            _count(play.day, event)
            tally = Tally(hang=len(event.hang), spare=len(event.spare), abstain=len(event.abstain))
            play.log.append(Happening(event.ruling, play.round, next_phase, [event.accused], tally=tally))
        case events.GameDecided():
            play.ending, play.honoured = event, guesses.to_honour(play)


def _open_phase(play: Play) -> None:
    play.choices, play.shown, play.extra_time = {}, {}, False
    play.night_suspects, play.voided = {}, {}
    if play.phase not in ("vote", "revote", "verdict"):
        play.day.accused = None
    if play.phase == "night":
        play.round += 1
        play.day = Day()
    if play.phase in ("intro", "night"):
        met = set(play.pack)
        play.pack += [seat for seat in play.living() if play.cast[seat].is_vampire and seat not in met]


def _remember_night(play: Play, night: events.NightResolved) -> None:
    for member, suspect in play.night_suspects.items():
        if suspect != PASS:
            play.night_marks.setdefault(member, []).append(play.cast[suspect].is_vampire)
    for protection in night.protections:
        if not protection.blocked:
            play.cast[protection.seat].patients[play.round] = protection.target
    for query in night.queries:
        if query.finding:
            play.cast[query.seat].learned.append(Learned(play.round, query.target, query.finding))
    if night.attack and night.attack.outcome == "turned":
        cursed = play.cast[night.attack.target]
        cursed.role = "turned_cursed"
        cursed.learned.append(Learned(play.round, None, "turned"))
        _note_insiders(play, [night.attack.target])


def _note_suspects(play: Play, named: events.SuspectsNamed) -> None:
    guesses = play.dead_guesses.setdefault(named.member, {}).setdefault(play.round, Guesses())
    guesses.seats = list(named.suspects)
    for seat in named.suspects:
        guesses.marks.setdefault(seat, play.cast[seat].is_vampire)


def _note_insiders(play: Play, seats: Iterable[SeatId | None]) -> None:
    for seat in seats:
        if seat in play.cast and play.cast[seat].is_vampire and not play.ending:
            play.insiders.update(play.room.seats[seat].members)


def _bury(play: Play, death: events.SeatDied) -> None:
    character = play.cast[death.seat]
    character.cause_of_death, character.died_in_phase = death.cause, play.room.phase
    if death.seat in play.pack:
        character.remembered_pack = list(play.pack)
    play.choices.pop(death.seat, None)
    for member in play.room.seats[death.seat].members:
        play.night_suspects.pop(member, None)
    _void_picks_on(play, death.seat)


def _void_picks_on(play: Play, target: SeatId) -> None:
    for choices in (*play.choices.values(), play.night_suspects):
        for member in [member for member, choice in choices.items() if choice == target]:
            play.voided[member] = choices.pop(member)


def _count(day: Day, count: events.VotesCounted) -> None:
    day.ties += count.ruling == "tied"
    day.hanged = count.ruling == "hanged"
    day.ballots = (
        dict.fromkeys(count.hang, "hang")
        | dict.fromkeys(count.spare, "spare")
        | dict.fromkeys(count.abstain, "abstain")
    )
