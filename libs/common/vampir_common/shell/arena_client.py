"""Takes one message to a run's arena and waits for its answer, for a service that has no viewer there."""

import secrets
from typing import NamedTuple

from vampir_common.contracts.run.bus import Direct, RunUpdate, inbox_of, run_updates
from vampir_common.contracts.run.socket import Pace
from vampir_common.games.ticking import Order
from vampir_common.ports.broker import Broker
from vampir_common.shell.asking import ask


class Directed(NamedTuple):
    refusal: str | None
    """The game's own word, or a `Refusal`."""
    summary: str


async def direct(
    broker: Broker, run: str, order: Order | None = None, *, seat: int = 0, pace: Pace | None = None
) -> Directed:
    """Returns once it is in the journal. After `Unavailable` it may or may not be."""
    ticket, given = secrets.token_urlsafe(9), order.model_dump(mode="json") if order else None

    def answers(update: RunUpdate) -> bool:
        return ticket in update.rebuffs or any(answer[0] == ticket for answer in update.answers)

    message = Direct(run=run, ticket=ticket, seat=seat, order=given, pace=pace)
    update = await ask(broker, inbox_of(run), message, run_updates(run), answers)
    refusals = {answered: refusal for answered, _, refusal in update.answers} | update.rebuffs
    return Directed(refusals[ticket], update.summary)
