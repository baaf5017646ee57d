"""A real table with no I/O, whose clock jumps from deadline to deadline."""

from collections import Counter
from collections.abc import Set
from random import Random

from vampir_backstage.planner.outlook import Span
from vampir_common.contracts.base import Command, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands as room_commands
from vampir_common.contracts.room import senders
from vampir_common.contracts.vampir import commands
from vampir_common.contracts.vampir.terms import Deck, Durations, Rules, Setup
from vampir_engine.games.cupboard import new_table
from vampir_engine.games.vampir.asks import Ask, ask_of
from vampir_engine.games.vampir.game import Vampir
from vampir_engine.room.game import Moment

MODERATOR = senders.host("planner")

_SPAN_OF: dict[str, Span] = {span: span for span in Durations.model_fields}  # type: ignore[misc]


class Sitting:
    def __init__(self, deck: Deck, rules: Rules) -> None:
        self._table, self._chance = new_table(), Random(0)
        self._moment = Moment(0, 0, self._chance)
        assert isinstance(self._table.game, Vampir)
        self._game, self._room = self._table.game, self._table.room
        self.play = self._game.play
        self.spans: Counter[Span] = Counter()
        """The clocks that have run in this game."""

        seats = sum(deck.values())
        self.order(room_commands.OpenRoom(code="", capacity=seats))
        self.order(commands.Configure(setup=Setup(deck=deck, rules=rules)))
        for place in range(seats):
            self.order(room_commands.Join(name=str(place)), senders.player(str(place)))

    @property
    def seconds(self) -> int:
        """On the table's own clock, since the deal."""
        return self._moment.now // 1000

    def deal(self, seed: str) -> None:
        if self._room.status == "over":
            self.order(room_commands.Rematch())
        self._moment, self.spans = Moment(0, 0, self._chance), Counter()
        self._chance.seed(seed)
        self.order(commands.Deal())
        self.order(room_commands.Start())
        self.play = self._game.play

    def barred(self, seat: SeatId) -> Set[SeatId] | None:
        """Whom the seat's phone greys out. None if it is asked nothing."""
        ask = ask_of(self.play, seat)
        return ask.barred if isinstance(ask, Ask) else None

    def choose(self, seat: SeatId, command: Command) -> None:
        self.order(command, self._room.members[seat].phone)

    def wait(self) -> None:
        """Lets the clock run to 0:00."""
        clock, play = self._room.clock, self.play
        assert clock
        assert clock.deadline is not None
        resumed = play.phase == "discussion" and play.day.discussion_left is not None
        if resumed or play.phase not in _SPAN_OF:
            self.spans["fixed"] += clock.length // 1000
        else:
            self.spans["extra" if play.extra_time else _SPAN_OF[play.phase]] += 1
        self._moment = Moment(clock.deadline, clock.deadline, self._chance)

    def close(self) -> None:
        self.order(commands.ClosePhase(extra=self.play.extra_time))

    def order(self, command: Command, sender: str = MODERATOR) -> None:
        outcome = self._table.handle(sender, self._room.phase, command, self._moment)
        if isinstance(outcome, Refusal):
            raise ValueError(f"{command.type} was refused: {outcome}")
