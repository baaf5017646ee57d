"""Fahişe: spends the night at another house, and blocks whoever lives there."""

from collections import Counter

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.events import Attack, Visit
from vampir_werewolf.contracts.terms import VisitOutcome
from vampir_werewolf.rules.play import Play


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


def come_home(
    play: Play, wishes: dict[SeatId, SeatId], out: dict[SeatId, SeatId], attack: Attack | None
) -> list[Visit]:
    def outcome(escort: SeatId, host: SeatId) -> VisitOutcome:
        if escort not in out:
            return "kept_home"
        if play.cast[host].is_vampire and not play.truce:
            return "met_vampire"
        if attack and attack.outcome == "killed" and attack.target == host:
            return "died_with_host"
        return "blocked"

    return [Visit(seat=escort, target=host, outcome=outcome(escort, host)) for escort, host in wishes.items()]
