import json

from tests.registry import GAMES
from tests.waiting import eventually
from vampir_common.adapters import laptop
from vampir_common.contracts import bus
from vampir_gateway.connection import MOST_WAITING, Connection, Connections
from vampir_gateway.feed import Feeds
from vampir_gateway.runs.runs import Runs


class Transport(list):
    def send(self, *frames):
        self.extend(map(json.loads, frames))


async def test_a_command_repeated_through_an_outage_waits_once_and_always_gets_the_same_answer(tmp_path):
    async with laptop.open_ports(tmp_path) as ports:
        messages, transport = [], Transport()
        connection = Connection(transport, Connections(Feeds(ports.broker), Runs(ports), GAMES))
        async with ports.broker.listen(GAMES.inbox(bus.partition_of("room")), messages.append):
            connection.receive(
                b'{"t": "hello", "room": "room", "screen": "player", "page": "p", "token": "%b"}'
                % (b"t" * 16)
            )
            for n in [1] * (MOST_WAITING + 1) + [2]:
                connection.receive(
                    b'{"t": "do", "n": %d, "phase": 0, "command": {"type": "join", "name": "Ali"}}' % n
                )
            await eventually(lambda: messages)

            welcome = {connection.ticket: []}
            for serial, n in enumerate([1, 1, 2], start=1):
                answers = [(connection.ticket, n, None)]
                update = bus.Update(epoch=1, serial=serial, welcomes=welcome, answers=answers)
                ports.broker.publish(bus.updates("room"), update)
        connection.end()
    assert [(frame["n"], frame["refusal"]) for frame in transport if frame["t"] == "answer"] == [
        *[(1, None)] * (MOST_WAITING + 1),
        (2, None),
    ]
