"""A process that answers one question of the gateway's, as JSON, at low priority."""

import os
import sys

from vampir_werewolf.contracts.planning import Occasion
from vampir_werewolf.planner.plans import plan
from vampir_werewolf.planner.trial import Trial


def main(kind: str, question: str, deadline: str) -> None:
    if sys.platform != "win32":
        os.nice(5)
    if kind == Trial.__name__:
        print(Trial.model_validate_json(question).play(float(deadline)).model_dump_json())
    else:
        print(plan(Occasion.model_validate_json(question)).model_dump_json())


if __name__ == "__main__":
    main(*sys.argv[1:])
