"""Who has won, and who scores."""

from collections.abc import Mapping

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.events import GameDecided
from vampir_werewolf.contracts.terms import Team
from vampir_werewolf.contracts.views import Tipping
from vampir_werewolf.rules import fate, lovers
from vampir_werewolf.rules.play import Play, team_of
from vampir_werewolf.rules.role import RoleSpec
from vampir_werewolf.rules.roles import ROLES, vampire

Living = Mapping[SeatId, RoleSpec]


def winner(play: Play) -> Team | None:
    """Nobody wins while a shot is owed."""
    return None if play.shooter else _winner(play, _living(play))


def decide(play: Play, team: Team | None) -> GameDecided:
    """With no team, the game was ended early."""
    won = winners(play, team) if team else set()
    scorers = [seat for seat in play.cast if seat in won or (team and scores_alone(play, seat))]
    return GameDecided(winner=team, jesters=[seat for seat in scorers if cheers(play, seat)], scorers=scorers)


def scores_alone(play: Play, seat: SeatId) -> bool:
    rule = ROLES[play.cast[seat].role].scores
    return rule is not None and rule(play, seat)


def cheers(play: Play, seat: SeatId) -> bool:
    return ROLES[play.cast[seat].role].cheers and scores_alone(play, seat)


def tipping(play: Play) -> Tipping:
    living = _living(play)
    if play.shooter:
        decided = play.phase == "shot" and len(play.shots_owed) == 1 and _winner(play, living)
        return Tipping(removals=[play.shooter] if decided else [], new_vampire=False)
    bonds = {fate.bound_to(play, seat) for seat in living if play.cast[seat].deeds}
    ends: dict[object, bool] = {}
    removals = []
    for seat, role in living.items():
        # In a crowd, seats of one side tip it alike, unless another's fate hangs on theirs.
        alike = seat if len(living) <= 3 or seat in bonds else (role.side, role.rival)
        if alike not in ends:
            turned = {other: ROLES[new] for other, new in fate.turned_by(play, [seat]).items()}
            ends[alike] = bool(_winner(play, {one: living[one] for one in living if one != seat} | turned))
        if ends[alike]:
            removals.append(seat)
    return Tipping(removals=removals, new_vampire=bool(_winner(play, {**living, "": vampire.ROLE})))


def _living(play: Play) -> Living:
    return {seat: ROLES[play.cast[seat].role] for seat in play.living()}


def _winner(play: Play, living: Living) -> Team | None:
    if len(living) == 2:
        one, other = living
        if other in play.cast[one].lovers and len({team_of(seat, living[seat].side) for seat in living}) == 2:
            return "lovers"
    if rivals := [role.rival for role in living.values() if role.rival]:
        return rivals[0] if len(living) <= max(2, len(rivals)) else None
    vampires = sum(role.side == "vampire" for role in living.values())
    if not vampires:
        return "village"
    return "vampires" if 2 * vampires >= len(living) else None


def winners(play: Play, team: Team) -> set[SeatId]:
    living = _living(play)
    if team == "lovers":
        return {*living, *lovers.matchmakers(play, living)}
    rivals = {seat for seat, role in living.items() if role.rival == team}
    return rivals or {seat for seat, character in play.cast.items() if team_of(seat, character.side) == team}
