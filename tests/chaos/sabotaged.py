"""`vampir`, with faults planted in its engine, arena and community service, for the checker to find."""

import sys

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


def plant_in_the_arena():
    from vampir_defence.rules import building, economy

    def twice(act):
        return lambda *arguments: [act(*arguments), act(*arguments)][0]

    building.buy_book, economy.pay_wave = twice(building.buy_book), twice(economy.pay_wave)
    building.move = lambda *_: None


def plant_in_the_community():
    from vampir_community.scores import tokens

    credit = tokens.credit
    tokens.credit = lambda tx, account, receipt, count: credit(tx, account, receipt, 2 * count)


if __name__ == "__main__":
    if "community" in sys.argv:
        plant_in_the_community()
    if "arena" in sys.argv:
        plant_in_the_arena()
    RoomRepository.append, Engine._deliver, secret_views.audiences = (
        forget_abstentions,
        add_time_twice,
        show_doctors_the_pack,
    )
    Receipts.earlier = lambda *_: None
    app()
