"""Plays any deck for as many games as are worth waiting for."""

import time

from vampir_common.contracts.base import Frozen
from vampir_common.contracts.refusals import Refusal
from vampir_werewolf.contracts.planning import OwnGame
from vampir_werewolf.contracts.terms import Deck, Rules
from vampir_werewolf.planner.halls import hall_outlook
from vampir_werewolf.planner.outlook import Outcome, Outlook, outlook_of
from vampir_werewolf.planner.simulation import outcomes
from vampir_werewolf.rules import deck as decks
from vampir_werewolf.villages.contracts.terms import LARGEST_TABLE, VillagesSetup

SECONDS = 7
"""From the question to the last game's start, which leaves the answer within ten on a slow machine too."""
FEWEST_GAMES, MOST_GAMES = 400, 1000
EFFORT = 200_000
"""A game costs about the square of its seats. Counting that gives every machine one answer, time allowing."""


class Trial(Frozen):
    """Without what makes no difference to the bots, so that like games share their figures."""

    deck: Deck
    rules: Rules
    villages: int | None

    @classmethod
    def of(cls, game: OwnGame) -> "Trial":
        rules = rules_of(game)
        idle = {"night", "fixed_night", "anyone_pauses", "theme"}
        if rules.reveal != "after_rounds":
            idle.add("hidden_rounds")
        deck = {role: count for role, count in sorted(game.deck.items()) if count}
        return cls(deck=deck, rules=Rules(**rules.model_dump(exclude=idle)), villages=game.villages)

    def play(self, deadline: float, games: int | None = None) -> Outlook:
        """It stops early at the deadline, which is by `time.time`."""
        games = games or min(MOST_GAMES, max(FEWEST_GAMES, EFFORT // sum(self.deck.values()) ** 2))
        played: list[Outcome] = []
        for outcome in outcomes(self.deck, self.rules, "estimate", in_a_hall=bool(self.villages)):
            played.append(outcome)
            if len(played) == games or time.time() >= deadline:
                break
        return hall_outlook([(played, self.villages)]) if self.villages else outlook_of(played)


def rules_of(game: OwnGame) -> Rules:
    return VillagesSetup(rules=game.rules).of_a_village(game.deck).rules if game.villages else game.rules


def fault_in(game: OwnGame) -> Refusal | None:
    seats = sum(game.deck.values())
    if game.villages and seats > LARGEST_TABLE:
        return Refusal.TABLE_SIZE
    return decks.fault_in(game.deck, seats, game.rules)
