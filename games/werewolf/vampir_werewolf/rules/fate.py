"""Deaths, reveals and endings."""

from vampir_common.contracts.base import SeatId
from vampir_common.contracts.room.events import GameFinished, Score
from vampir_common.room import clock
from vampir_common.room.game import Events
from vampir_werewolf.contracts.events import GameDecided, RoleRevealed, SeatDied, ShotOwed
from vampir_werewolf.contracts.terms import Cause, Team
from vampir_werewolf.contracts.views import Tipping
from vampir_werewolf.rules.play import Character, Play
from vampir_werewolf.rules.roles import hunter


def die(play: Play, seat: SeatId, cause: Cause) -> Events:
    yield SeatDied(seat=seat, cause=cause)
    rules = play.setup.rules
    if rules.reveal == "always" or (rules.reveal == "after_rounds" and play.round > rules.hidden_rounds):
        yield RoleRevealed(seat=seat)
    if hunter.is_owed_a_shot(play.cast[seat]):
        yield ShotOwed(seat=seat)


def winner(play: Play) -> Team | None:
    """Nobody wins while a shot is owed."""
    return None if play.shooter else _winner(*_sides(play))


def tipping(play: Play) -> Tipping:
    vampires, others = _sides(play)
    if play.shooter:
        decided = play.phase == "shot" and _winner(vampires, others)
        return Tipping(removals=[play.shooter] if decided else [], new_vampire=False)
    ends = {True: _winner(vampires - 1, others), False: _winner(vampires, others - 1)}
    removals = [seat for seat in play.living() if ends[play.cast[seat].is_vampire]]
    return Tipping(removals=removals, new_vampire=bool(_winner(vampires + 1, others)))


def finish(play: Play, team: Team | None) -> Events:
    scorers = [seat for seat, character in play.cast.items() if team and _scores(character, team)]
    jesters = [seat for seat in scorers if play.cast[seat].is_hanged_jester]
    yield GameDecided(winner=team, jesters=jesters, scorers=scorers)
    scores = {seat: Score(name=play.room.seats[seat].name, points=int(seat in scorers)) for seat in play.cast}
    played = team is not None or any(happening.kind == "dawn" for happening in play.log)
    yield GameFinished(game=play.room.game, scores=scores, kind=play.room.kind, played=played)
    yield from clock.open_untimed(play.room, "final")


def _sides(play: Play) -> tuple[int, int]:
    living = play.living()
    vampires = sum(play.cast[seat].is_vampire for seat in living)
    return vampires, len(living) - vampires


def _winner(vampires: int, others: int) -> Team | None:
    if not vampires:
        return "village"
    return "vampires" if vampires >= others else None


def _scores(character: Character, team: Team) -> bool:
    if character.role == "jester":
        return character.is_hanged_jester
    return character.is_vampire == (team == "vampires")
