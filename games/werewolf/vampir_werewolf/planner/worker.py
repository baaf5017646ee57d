"""A process that takes a set-up as JSON, plays a second or two of its games, and prints the outlook."""

import os
import sys
from itertools import islice

from vampir_backstage.planner.outlook import outlook_of
from vampir_backstage.planner.simulation import outcomes
from vampir_common.contracts.vampir.terms import Setup

FEWEST_GAMES, MOST_GAMES = 8, 400
EFFORT = 200_000
"""A game costs about the square of its seats. Counting that, not seconds, gives every machine one answer."""


def main(errand: str) -> None:
    if sys.platform != "win32":
        os.nice(5)
    setup = Setup.model_validate_json(errand)
    assert setup.deck
    games = min(MOST_GAMES, max(FEWEST_GAMES, EFFORT // sum(setup.deck.values()) ** 2))
    print(outlook_of(list(islice(outcomes(setup.deck, setup.rules, "estimate"), games))).model_dump_json())


if __name__ == "__main__":
    main(sys.argv[1])
