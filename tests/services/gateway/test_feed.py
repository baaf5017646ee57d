"""A gateway that misses an update must not leave anyone in an audience that they have left."""

import asyncio
from contextlib import aclosing

from tests.registry import GAMES
from tests.waiting import eventually
from vampir_common.contracts import bus
from vampir_gateway.feed import Feeds


class Phone:
    sender, ticket = "player:a", ""

    def __init__(self):
        self.frames = []

    def show(self, *frames):
        self.frames += frames

    async def aclose(self):
        self.feed.leave(self)
        await asyncio.sleep(0)


async def test_after_a_gap_nothing_is_forwarded_until_the_view_is_whole_again(ports, unique):
    messages, broker = [], ports.broker

    def tell(epoch, serial, audiences=None, **changes):
        welcomes = {phone.ticket: audiences} if audiences else {}
        update = bus.Update(epoch=epoch, serial=serial, welcomes=welcomes, changes=bus.Changes(**changes))
        broker.publish(bus.updates(unique), update)

    inbox = GAMES.inbox(bus.partition_of(unique))
    async with broker.listen(inbox, messages.append), aclosing(Phone()) as phone:
        phone.feed = Feeds(broker).of(unique)
        phone.feed.enter(phone)
        await eventually(lambda: messages)
        tell(5, 1, ["pack"], wholes={"pack": '{"a":1}'})
        tell(5, 2, patches={"pack": '{"b":2}'})
        tell(4, 9, patches={"pack": '{"from":"a deposed engine"}'})
        tell(5, 4, patches={"pack": '{"after":"the gap"}'})
        tell(5, 5, ["village"], wholes={"village": '{"c":3}'}, patches={"pack": '{"d":4}'})
        await eventually(lambda: len(phone.frames) >= 3)
    assert phone.frames == [
        '{"t":"view","parts":[{"a":1}]}',
        '{"t":"patch","parts":[{"b":2}]}',
        '{"t":"view","parts":[{"c":3}]}',
    ]
