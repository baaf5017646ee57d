"""A game by the real rules, with no room's commands or clock, which would cost most of its time."""

from collections.abc import Callable
from random import Random

from vampir_client.headless import Unplayable
from vampir_common.contracts.base import Event, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room.game import Moment
from vampir_common.room.people import Member, Seat
from vampir_common.room.state import Room
from vampir_werewolf.contracts.events import SeatsEntered, SeatTaken
from vampir_werewolf.contracts.terms import Deck, Phase, Rules, Setup
from vampir_werewolf.rules import autopilot, deck, phases
from vampir_werewolf.rules.asks import Ask
from vampir_werewolf.rules.evolve import enter_phase, evolve
from vampir_werewolf.rules.play import Play


class Table:
    def __init__(self, cards: Deck, rules: Rules, *, in_a_hall: bool = False) -> None:
        seats = [str(place) for place in range(sum(cards.values()))]
        room = Room(
            seats={seat: Seat(seat, seat, seat, [seat]) for seat in seats},
            members={seat: Member(seat, seat, seat, seat) for seat in seats},
        )
        # A classic night takes the same picks, and only asks for them aloud.
        setup = Setup(deck=cards, rules=rules.model_copy(update={"night": "phone"}))
        self._cards, self._chance = cards, Random()
        self._new_play: Callable[[], Play] = lambda: Play(room, setup, in_a_hall)
        self._closers = autopilot.CLOSERS if rules.autopilot else phases.MODERATED
        self._moment = Moment(0, 0, self._chance)
        self.play = self._new_play()

    def deal(self, seed: str) -> None:
        self._chance.seed(seed)
        self.play = self._new_play()
        roles = deck.dealt(self._cards, list(self.play.room.seats), self._chance)
        self.record(SeatsEntered(seats={seat: SeatTaken(name=seat, role=roles[seat]) for seat in roles}))

    def open(self, phase: Phase) -> None:
        self.play.room.phase += 1
        enter_phase(self.play, phase)

    def choose(self, seat: SeatId, choice: str) -> None:
        self.play.choices[seat] = {seat: choice}

    def pick(self, seat: SeatId, ask: Ask, target: str, second: SeatId | None = None) -> None:
        choice = ask.choice(self.play, target, second)
        if isinstance(choice, Refusal):
            raise Unplayable(f"A {self.play.cast[seat].role}'s pick was refused: {choice}")
        self.choose(seat, choice)

    def record(self, event: Event) -> None:
        evolve(self.play, event)

    def close(self) -> Phase:
        """Returns the phase that follows."""
        closing = self._closers[self.play.phase](self.play, self._moment)
        while True:
            try:
                self.record(next(closing))
            except StopIteration as end:
                following: Phase = end.value
                return following
