"""What a hall of villages is worth on the evening's board: one's own game, and a little for good bets."""

from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.contracts.room.events import Score
from vampir_werewolf.rules import merit
from vampir_werewolf.rules.play import Play
from vampir_werewolf.villages.rules.hall import Hall

STAKE, MOST_FROM_BETS = 2, 10


def scores(hall: Hall) -> dict[SeatId, Score]:
    played = {
        seat: one for village in hall.villages.values() for seat, one in merit.scores(village.play).items()
    }
    lucky = (member for member in hall.bets if winnings(hall, member))
    onlookers = {member: Score(name=hall.room.seats[member].name, points=0) for member in lucky}
    return {
        seat: score.model_copy(
            update={"merit": (score.merit or 0) * (100 - MOST_FROM_BETS) // 100 + winnings(hall, seat)}
        )
        for seat, score in (onlookers | played).items()
    }


def winnings(hall: Hall, member: MemberId) -> int:
    """A lost bet costs what a won one earns, so betting blindly does not pay. No winner voids it."""
    endings = ((hall.villages[table].play.ending, on) for table, on in hall.bets.get(member, {}).items())
    net = sum(STAKE if ending.winner == on else -STAKE for ending, on in endings if ending and ending.winner)
    return min(max(net, 0), MOST_FROM_BETS)


def best_first(play: Play) -> list[SeatId]:
    """Among equals, whoever lasted longer."""
    worth, cast = merit.scores(play), play.cast
    return sorted(
        cast, key=lambda seat: (worth[seat].merit, cast[seat].alive, cast[seat].died_in_phase), reverse=True
    )
