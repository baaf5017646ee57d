"""Lovers die together, and may win together."""

from collections.abc import Iterable, Sequence

from vampir_common.contracts.base import SeatId
from vampir_werewolf.rules.play import Play


def mourners(
    play: Play, dying: Iterable[SeatId], joined: Sequence[Sequence[SeatId]] = ()
) -> dict[SeatId, SeatId]:
    """Whoever dies of grief, down each chain, and for whom. `joined` are tonight's new pairs."""
    chain = list(dying)
    gone, grieving = set(chain), dict[SeatId, SeatId]()
    for seat in chain:
        for lover in (*play.cast[seat].lovers, *(one for pair in joined if seat in pair for one in pair)):
            if lover not in gone and play.cast[lover].alive:
                gone.add(lover)
                chain.append(lover)
                grieving[lover] = seat
    return grieving


def matchmakers(play: Play, pair: Iterable[SeatId]) -> list[SeatId]:
    lovers = set(pair)
    return [
        seat
        for seat, one in play.cast.items()
        if any(set(love.targets) == lovers for love in one.did("love"))
    ]
