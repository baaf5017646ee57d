"""A headless game that counts the clocks that run in it."""

from collections import Counter
from collections.abc import Collection
from typing import get_args

from vampir_client.headless import HeadlessGame
from vampir_common.contracts.base import Command, SeatId
from vampir_common.contracts.room import commands as room_commands
from vampir_common.contracts.room import senders
from vampir_werewolf import GAME_ID
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Deck, Rules, Setup
from vampir_werewolf.planner.outlook import Span
from vampir_werewolf.rules.asks import Ask, ask_of
from vampir_werewolf.rules.game import Werewolf

_SPAN_OF: dict[str, Span] = {span: span for span in get_args(Span)}


class TimedGame(HeadlessGame[Werewolf]):
    def __init__(self, deck: Deck, rules: Rules) -> None:
        seats = sum(deck.values())
        super().__init__(GAME_ID, Werewolf, capacity=seats)
        self.play = self.game.play
        self.spans: Counter[Span] = Counter()
        """The clocks that have run in this game."""

        self.must(commands.Configure(setup=Setup(deck=deck, rules=rules)))
        for place in range(seats):
            self.must(room_commands.Join(name=str(place)), senders.player(str(place)))

    @property
    def seconds(self) -> int:
        """Since the deal."""
        return self.now // 1000

    def deal(self, seed: str) -> None:
        if self.room.status == "over":
            self.must(room_commands.Rematch())
        self.set_time(0)
        self.spans = Counter()
        self.chance.seed(seed)
        self.must(commands.Deal())
        self.must(room_commands.Start())
        self.play = self.game.play

    def barred(self, seat: SeatId) -> Collection[SeatId] | None:
        """Whom the seat's phone greys out. None if it is asked nothing."""
        ask = ask_of(self.play, seat)
        return ask.barred if isinstance(ask, Ask) else None

    def choose(self, seat: SeatId, command: Command) -> None:
        self.must(command, self.room.members[seat].phone)

    def wait(self) -> None:
        """Lets the clock run to 0:00."""
        clock, play = self.room.clock, self.play
        assert clock
        assert clock.deadline is not None
        resumed = play.phase == "discussion" and play.day.discussion_left is not None
        if resumed or play.phase not in _SPAN_OF:
            self.spans["fixed"] += clock.length // 1000
        else:
            self.spans["extra" if play.extra_time else _SPAN_OF[play.phase]] += 1
        super().wait()

    def close(self) -> None:
        self.must(commands.ClosePhase(extra=self.play.extra_time))
