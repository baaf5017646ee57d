from typing import Literal

from vampir_common.contracts.base import Event, HostCommand, PlayerCommand, SeatId

Side = Literal["heads", "tails"]


class CallSide(PlayerCommand):
    type: Literal["call_side"] = "call_side"
    side: Side


class Toss(HostCommand):
    type: Literal["toss"] = "toss"


class SideCalled(Event):
    type: Literal["side_called"] = "side_called"
    seat: SeatId
    side: Side


class CoinTossed(Event):
    type: Literal["coin_tossed"] = "coin_tossed"
    side: Side
