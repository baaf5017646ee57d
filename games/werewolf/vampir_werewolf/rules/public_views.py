"""What the whole room knows. Every entry here must be safe on the TV."""

from collections import Counter
from collections.abc import Iterator

from vampir_common.contracts.base import SeatId
from vampir_common.room.audiences import DESK, EVERYONE, STAGE
from vampir_common.room.game import ViewEntry
from vampir_werewolf.contracts.events import GameDecided
from vampir_werewolf.contracts.terms import READY, VOTED, Role
from vampir_werewolf.contracts.views import Final, House, News, PhaseView, Rank
from vampir_werewolf.rules import endings, guesses
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import ROLES

LATEST_NEWS = 6


def game_entries(play: Play) -> Iterator[ViewEntry]:
    seats = play.room.seats
    yield EVERYONE, "phase", _phase(play)
    deck = Counter[Role]()
    for role, count in play.deck.items():
        deck[ROLES[role].card] += count
    yield EVERYONE, "deck", dict(sorted(deck.items()))
    if play.phase == "discussion" and _has_undeclared(play):
        yield EVERYONE, "declarable", True
    village = play.by_name(filter(play.has_entered, play.cast))
    yield EVERYONE, "village", [(seat, seats[seat].name) for seat in village]
    for index in range(len(play.log)):
        told = news(play, index)
        yield DESK, f"log/{index}", told
        if index >= len(play.log) - LATEST_NEWS:
            yield EVERYONE, f"news/{index}", told
    if play.ending:
        yield EVERYONE, "final", _final(play, play.ending)
    elif (votes := play.day.ranking) is not None:
        named = play.by_name(seat for seat in votes if play.cast[seat].alive)
        ranks = [Rank(id=seat, name=seats[seat].name, votes=votes[seat]) for seat in named]
        yield STAGE, "ranking", sorted(ranks, key=lambda rank: -rank["votes"])


def seat_entries(play: Play, seat: SeatId) -> Iterator[ViewEntry]:
    yield STAGE, f"houses/{seat}", house(play, seat)
    if not play.cast[seat].alive:
        yield EVERYONE, f"dead/{seat}", True


def choice_entries(play: Play, seat: SeatId) -> Iterator[ViewEntry]:
    if vote := _open_vote(play, seat):
        # With no moderator to count them, every phone shows how many are ready.
        yield EVERYONE if play.autopilot and vote == READY else STAGE, f"votes/{seat}", vote
    if play.phase == "revote" and seat in play.day.ballots:
        yield STAGE, f"tied_votes/{seat}", play.day.ballots[seat]


def _has_undeclared(play: Play) -> bool:
    known = Counter(character.role for character in play.cast.values() if character.revealed)
    return any(ROLES[role].declared_weight and dealt > known[role] for role, dealt in play.deck.items())


def _final(play: Play, ending: GameDecided) -> Final:
    final = Final(
        game=play.room.game,
        winner=ending.winner,
        jesters=[play.room.seats[seat].named() for seat in play.by_name(ending.jesters)],
        scorers=play.by_name(ending.scorers),
        oracles=guesses.oracles(play),
    )
    winners = endings.winners(play, ending.winner) if ending.winner else set()
    if ending.winner not in (None, "village", "vampires"):
        final["victors"] = [house(play, seat) for seat in play.by_name(winners)]
    if loners := set(ending.scorers) - winners - set(ending.jesters):
        final["loners"] = [house(play, seat) for seat in play.by_name(loners)]
    return final


def _open_vote(play: Play, seat: SeatId) -> str | None:
    choices = play.choices.get(seat)
    match play.phase:
        case "verdict":
            return play.day.ballots.get(seat)
        case "intro" | "discussion" if choices and len(choices) == len(play.members(seat)):
            return READY
        case "poll" | "vote" | "revote" if choices:
            # A decision that swung with each member's tap would give the split away.
            return VOTED if play.by_groups else play.decision(seat)
    return None


def _phase(play: Play) -> PhaseView:
    phase = PhaseView(id=play.room.phase, name=play.phase, round=play.round)
    if play.day.accused:
        phase["accused"], phase["ties"] = play.room.seats[play.day.accused].named(), play.day.ties
        if play.day.by_lot:
            phase["by_lot"] = True
    if play.autopilot:
        phase["autopilot"] = True
    if play.phase == "shot" and play.shooter:
        phase["shooter"] = play.room.seats[play.shooter].named()
    if play.classic:
        phase["classic"] = True
    if play.truce and play.phase in ("night", "morning"):
        phase["truce"] = True
    return phase


def house(play: Play, seat: SeatId) -> House:
    character = play.cast[seat]
    shown = House(id=seat, name=play.room.seats[seat].name, alive=character.alive)
    if play.is_public(seat):
        shown["role"] = character.role
        if endings.cheers(play, seat) and not (play.ending and play.ending.winner is None):
            shown["jester_won"] = True
    if character.weight > 1:
        shown["weight"] = character.weight
    return shown


def news(play: Play, index: int) -> News:
    happening = play.log[index]
    houses = [house(play, seat) for seat in play.by_name(happening.seats)]
    told = News(index=index, round=happening.round, phase=happening.phase, kind=happening.kind, seats=houses)
    if happening.shooter:
        told["shooter"] = play.room.seats[happening.shooter].named()
    if happening.tally:
        told["tally"] = happening.tally
    return told
