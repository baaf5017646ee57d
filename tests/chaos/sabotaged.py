"""`vampir`, with three faults planted in its engine for the checker to find."""

from vampir_cli.main import app
from vampir_common.contracts.bus import Envelope
from vampir_common.receipts import Receipts
from vampir_engine.repository import RoomRepository
from vampir_engine.service import Engine
from vampir_werewolf.rules import secret_views

append, deliver, audiences = RoomRepository.append, Engine._deliver, secret_views.audiences


async def forget_abstentions(self, commit):
    kept = [event for event in commit.events if getattr(event, "choice", None) != "abstain"]
    await append(self, commit.model_copy(update={"events": kept}))


def add_time_twice(self, message):
    for _ in range(1 + (isinstance(message, Envelope) and message.command.type == "add_time")):
        deliver(self, message)


def show_doctors_the_pack(play, seat):
    return [*audiences(play, seat), *[secret_views.PACK] * (play.cast[seat].role == "doctor")]


if __name__ == "__main__":
    RoomRepository.append, Engine._deliver, secret_views.audiences = (
        forget_abstentions,
        add_time_twice,
        show_doctors_the_pack,
    )
    Receipts.earlier = lambda *_: None
    app()
