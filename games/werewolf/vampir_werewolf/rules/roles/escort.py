"""Fahişe: spends the night at another house, and blocks whoever lives there."""

from collections import Counter

from vampir_common.contracts.base import SeatId
from vampir_werewolf.rules.role import EVERY_ATTACK, Action, Deed, Defence, Layer, Night, RoleSpec, Step


def go_out(wishes: dict[SeatId, SeatId]) -> dict[SeatId, SeatId]:
    """The visits that take place. An Escort leaves once all who might call on her are kept home."""
    callers = Counter(wishes.values())
    free = [escort for escort in wishes if not callers[escort]]
    out: dict[SeatId, SeatId] = {}
    kept_home: set[SeatId] = set()
    while free:
        escort = free.pop()
        host = out[escort] = wishes[escort]
        if host in wishes and host not in kept_home:
            kept_home.add(host)
            spared = wishes[host]
            callers[spared] -= 1
            if spared in wishes and not callers[spared]:
                free.append(spared)
    return out


def _visit(night: Night, deeds: list[Deed]) -> None:
    out = go_out({deed.seat: deed.target for deed in deeds})
    for deed in deeds:
        if deed.seat in out:
            night.hinder(deed.target, "blocked")
            night.defences[deed.seat].append(Defence(Layer.OUT_OF_REACH, EVERY_ATTACK, "away"))
        else:
            deed.outcome = "blocked"


def _come_home(night: Night, deed: Deed) -> None:
    if night.cast[deed.target].side == "vampire" and not night.play.truce:
        deed.outcome = "met_vampire"
    elif deed.target in night.killed:
        deed.outcome = "died_with_host"
    else:
        return
    night.dead.add(deed.seat)


ROLE = RoleSpec(
    "escort", "village", Action("visit", Step.GO_OUT, act=_visit, aftermath=_come_home), in_the_rulebook=True
)
