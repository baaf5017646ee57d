"""Takes one message to a room's engine and waits for its answer, for a service that has no viewer there."""

import secrets
from collections.abc import Callable
from typing import Any

from pydantic_core import from_json

from vampir_common.contracts import bus
from vampir_common.contracts.base import Command, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.commands import Erase
from vampir_common.contracts.room.senders import Sender
from vampir_common.ports.broker import Broker
from vampir_common.shell.asking import TRIES, ask
from vampir_common.shell.clock import now

ERASURE_TRIES = 240
"""An erasure is answered only when the files have been rewritten."""


async def send_command(broker: Broker, room: RoomId, sender: Sender, command: Command) -> Refusal | None:
    """For a command that means the same in any phase."""
    ticket = secrets.token_urlsafe(9)
    message = bus.Envelope(room=room, sender=sender, command=command, stamp=now(), page=ticket, ticket=ticket)
    tries = ERASURE_TRIES if isinstance(command, Erase) else TRIES
    update = await _deliver(
        broker, message, lambda update: any(one[0] == ticket for one in update.answers), tries
    )
    return next(refusal for answered, _, refusal in update.answers if answered == ticket)


async def fetch_view(broker: Broker, room: RoomId, viewer: Sender) -> dict[str, Any] | Refusal:
    """The viewer's whole view, as entries."""
    ticket = secrets.token_urlsafe(9)
    message = bus.Subscribe(room=room, viewer=viewer, gateway=ticket, ticket=ticket)
    update = await _deliver(
        broker, message, lambda update: update.gone or ticket in update.welcomes or ticket in update.rebuffs
    )
    if ticket not in update.welcomes:
        return update.rebuffs.get(ticket, Refusal.NO_SUCH_ROOM)
    wholes = (update.changes.wholes.get(audience, "{}") for audience in update.welcomes[ticket])
    return {key: value for whole in wholes for key, value in from_json(whole).items()}


async def _deliver(
    broker: Broker, message: bus.Message, answers: Callable[[bus.Update], bool], tries: int = TRIES
) -> bus.Update:
    inbox = bus.inbox(bus.partition_of(message.room))
    return await ask(broker, inbox, message, bus.updates(message.room), answers, tries)
