"""A process that takes a set-up as JSON, plays a second or two of its games, and prints the outlook."""

import os
import sys
from itertools import islice

from vampir_werewolf.contracts.terms import Setup
from vampir_werewolf.planner.outlook import outlook_of
from vampir_werewolf.planner.simulation import outcomes

FEWEST_GAMES, MOST_GAMES = 8, 400
EFFORT = 200_000
"""A game costs about the square of its seats. Counting that, not seconds, gives every machine one answer."""


def main(setup_json: str) -> None:
    if sys.platform != "win32":
        os.nice(5)
    setup = Setup.model_validate_json(setup_json)
    assert setup.deck
    games = min(MOST_GAMES, max(FEWEST_GAMES, EFFORT // sum(setup.deck.values()) ** 2))
    print(outlook_of(list(islice(outcomes(setup.deck, setup.rules, "estimate"), games))).model_dump_json())


if __name__ == "__main__":
    main(sys.argv[1])
