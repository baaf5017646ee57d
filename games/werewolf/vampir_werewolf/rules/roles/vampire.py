"""Vampir: the pack bites the seat that most of its seats pick."""

from vampir_common.contracts.base import SeatId
from vampir_werewolf.rules.play import Play, most_chosen
from vampir_werewolf.rules.role import Action, Deed, Night, RoleSpec, Step, nobody


def favourites(play: Play) -> list[SeatId]:
    """As the picks were made, jailed or not. More than one is a tie."""
    return most_chosen(target for seat, target in play.picks().items() if seat in play.pack)


def _has_appetite(play: Play, seat: SeatId) -> bool:
    return "spoiled" not in play.bite_changes.get(play.round, ())


def _bite(night: Night, picks: list[Deed]) -> None:
    prey = most_chosen(pick.target for pick in picks)
    for pick in picks:
        del night.deeds[pick.seat]
    if len(prey) == 1:
        enraged = "rage" in night.play.bite_changes.get(night.play.round, ())
        biters = [pick.seat for pick in picks if pick.targets == prey]
        night.deeds[""] = Deed("rage" if enraged else "bite", "", prey, biters)
        night.attacks.append(night.deeds[""])
    elif prey:
        night.deeds[""] = Deed("bite", "", [], outcome="tied")


BITE = Action(
    "bite",
    Step.BITE,
    roll="prey",
    barred=nobody,
    may_name=_has_appetite,
    sleeps_in_a_truce=True,
    despite={"blocked"},
    act=_bite,
)
ROLE = RoleSpec("vampire", "vampire", BITE, in_the_rulebook=True)
