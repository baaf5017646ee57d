import json

from tests.waiting import eventually
from vampir_common.adapters import laptop
from vampir_common.contracts import bus
from vampir_gateway.feed import Feeds
from vampir_gateway.visit import MOST_WAITING, Visit, Visitors


class Wire(list):
    def send(self, frame):
        self.append(json.loads(frame))


async def test_a_command_repeated_through_an_outage_waits_once_and_always_gets_the_same_answer(tmp_path):
    async with laptop.open_ports(tmp_path) as ports:
        letters, wire = [], Wire()
        visit = Visit(wire, Visitors(Feeds(ports.broker)))
        async with ports.broker.listen(bus.inbox(bus.partition_of("room")), letters.append):
            visit.receive(
                b'{"t": "hello", "room": "room", "screen": "player", "page": "p", "token": "%b"}'
                % (b"t" * 16)
            )
            for n in [1] * (MOST_WAITING + 1) + [2]:
                visit.receive(
                    b'{"t": "do", "n": %d, "phase": 0, "command": {"type": "join", "name": "Ali"}}' % n
                )
            await eventually(lambda: letters)

            welcome = {visit.ticket: []}
            for serial, n in enumerate([1, 1, 2], start=1):
                answers = [(visit.ticket, n, None)]
                update = bus.Update(epoch=1, serial=serial, welcomes=welcome, answers=answers)
                ports.broker.publish(bus.updates("room"), update)
        visit.end()
    assert [(frame["n"], frame["refusal"]) for frame in wire if frame["t"] == "answer"] == [
        *[(1, None)] * (MOST_WAITING + 1),
        (2, None),
    ]
