"""What a game is worth on the evening's board: most for the win, and the rest for good votes and guesses."""

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.room.evening import Feat
from vampir_common.contracts.room.events import Score
from vampir_werewolf.rules import guesses
from vampir_werewolf.rules.play import Play, team_of

FOR_THE_WIN, FOR_GOOD_CALLS = 70, 30


def scores(play: Play) -> dict[SeatId, Score]:
    """The best of each team gets all that good calls can earn, since the teams' chances differ."""
    assert play.ending
    calls = {seat: good_calls(play, seat) if play.ending.winner else 0 for seat in play.cast}
    camp = {seat: team_of(seat, character.side) == "vampires" for seat, character in play.cast.items()}
    best = {
        one: max((calls[seat] for seat in calls if camp[seat] == one), default=0) for one in (True, False)
    }
    return {
        seat: Score(
            name=play.room.seats[seat].name,
            points=int(won := seat in play.ending.scorers),
            merit=FOR_THE_WIN * won + round(FOR_GOOD_CALLS * calls[seat] / max(best[camp[seat]], 1)),
        )
        for seat in play.cast
    }


def good_calls(play: Play, seat: SeatId) -> float:
    """Ballots that served its team less those that did not, and its members' mean of right guesses."""
    ballots, members = play.cast[seat].ballots, play.members(seat)
    hits = sum(sum(guesses.marks(play, member)) for member in members)
    return max(0, 2 * sum(ballots) - len(ballots)) + hits / max(len(members), 1)


def feats(play: Play) -> list[Feat]:
    """Each seat's, but for a guess, which is its member's own."""
    measures = [("oracle", member, sum(guesses.marks(play, member))) for member in guesses.guessers(play)]
    for seat, character in play.cast.items():
        if character.is_vampire:
            turned = max((one.round for one in character.learned if one.finding == "turned"), default=0)
            lasted = play.round if character.alive else character.died_in_round - 1
            measures.append(("master_of_disguise", seat, lasted - turned))
        elif character.side == "village":
            measures += [
                ("sharp_voter", seat, sum(character.ballots)),
                ("lifesaver", seat, sum(deed.outcome == "saved" for deed in character.deeds.values())),
                ("scapegoat", seat, character.votes_against),
            ]
    return [Feat(kind=kind, by=by, measure=measure) for kind, by, measure in measures if measure > 0]


def was_played(play: Play) -> bool:
    return bool(play.ending and play.ending.winner) or any(happening.kind == "dawn" for happening in play.log)
