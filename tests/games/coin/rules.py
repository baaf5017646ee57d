from dataclasses import dataclass, field

from tests.games.coin.contracts import CallSide, CoinTossed, SideCalled, Toss
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.events import GameFinished, RematchCalled, Score
from vampir_common.room import clock
from vampir_common.room.audiences import EVERYONE, of_seat
from vampir_common.room.game import Game
from vampir_common.room.state import Room


@dataclass
class Coin(Game):
    room: Room
    calls: dict = field(default_factory=dict)
    side: str | None = None

    def start(self, moment):
        return clock.open_untimed(self.room, "call") if self.room.occupied() else Refusal.NO_PLAYERS

    def decide(self, command, member, moment):
        match command, self.room.status:
            case CallSide(side=side), "playing":
                return (
                    [SideCalled(seat=member.seat, side=side)]
                    if member and member.seat
                    else Refusal.NOT_PLAYING
                )
            case Toss(), "playing":
                return self.end_early(moment)
        return Refusal.WRONG_PHASE

    def end_early(self, moment):
        yield CoinTossed(side="heads" if moment.chance.getrandbits(1) else "tails")
        room = self.room
        scores = {
            seat: Score(name=room.seats[seat].name, points=int(self.calls.get(seat) == self.side))
            for seat in room.occupied()
        }
        yield GameFinished(game=room.game, scores=scores, kind=room.kind)
        yield from clock.open_untimed(room, "final")

    def evolve(self, event):
        match event:
            case SideCalled():
                self.calls[event.seat] = event.side
            case CoinTossed():
                self.side = event.side
            case RematchCalled():
                self.calls, self.side = {}, None

    def game_entries(self):
        room = self.room
        yield (
            EVERYONE,
            "phase",
            {"id": room.phase, "name": room.phase_name, "round": int(room.status != "lobby")},
        )
        if self.side:
            yield EVERYONE, "side", self.side

    def choice_entries(self, seat):
        if seat in self.calls:
            yield of_seat(seat), "called", self.calls[seat]
