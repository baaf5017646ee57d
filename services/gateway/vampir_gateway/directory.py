"""Opens rooms, and finds them by id, code or owner."""

import asyncio
import secrets
from contextlib import suppress

from vampir_common.contracts import bus
from vampir_common.contracts.base import Frozen, Millis, RoomId
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import OpenRoom
from vampir_common.contracts.room.events import RoomOpened
from vampir_common.errors import Unavailable
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Values
from vampir_common.shell.clock import now
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.reading import read_along
from vampir_gateway.rations import Ration
from vampir_gateway.refusing import Refuse

CODE_LETTERS = "BCDFGHJKLMNPRSTVYZ"
"""No vowels, so no words; all on a Turkish keyboard, and none like a digit."""
CODE_LENGTH = 6
BY_ID = "directory:rooms"
BY_CODE = "directory:codes"
OPENING_TRIES = 20
OPENING_RETRY = 0.25


class Listing(Frozen):
    id: RoomId
    code: str
    opened_at: Millis


class Directory:
    def __init__(self, ports: Ports) -> None:
        self._ports, self._broker, self._store = ports, ports.broker, ports.store
        self._wrong_codes = Ration(burst=60, rate=1)

    async def open(self, account: str, capacity: int) -> Listing:
        room, owner = secrets.token_urlsafe(12), senders.host(account)
        command = OpenRoom(code=await self._reserve_code(room), capacity=capacity)
        await self._tell_engine(
            bus.Order(room=room, sender=owner, command=command, stamp=now(), page=room, ticket=room)
        )
        opening = (await self._broker.read(room))[0]
        await self._store.put(await _list_room(opening, Commit.model_validate_json(opening.payload)))
        return await self.by_id(room)

    async def keep_up(self) -> None:
        """Lists rooms that only the journal knows: those of a restored backup, or of a wiped store."""
        await Partitions(self._ports, "gateway").work(
            lambda partition: read_along(self._ports, "directory", partition, {"room_opened"}, _list_room)
        )

    async def of_account(self, account: str) -> list[Listing]:
        listings = map(
            Listing.model_validate_json, (await self._store.shelf(_shelf_of(senders.host(account)))).values()
        )
        return sorted(listings, key=lambda listing: -listing.opened_at)

    async def by_id(self, room: RoomId) -> Listing:
        stored = await self._store.get((BY_ID, room))
        if stored is None:
            raise Refuse(Refusal.NO_SUCH_ROOM)
        return Listing.model_validate_json(stored)

    async def by_code(self, code: str, address: str) -> Listing:
        """Only wrong codes are rationed, since a whole hall may share one address."""
        guesses = self._wrong_codes[address]
        if not guesses.has_room():
            raise Refuse(Refusal.TOO_MANY_TRIES)
        room = await self._store.get((BY_CODE, code.strip().upper()))
        if room is None:
            guesses.spend()
            raise Refuse(Refusal.NO_SUCH_ROOM)
        return await self.by_id(room)

    async def _reserve_code(self, room: RoomId) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if await self._store.put({(BY_CODE, code): room}, only_if={(BY_CODE, code): None}):
                return code

    async def _tell_engine(self, order: bus.Order) -> None:
        stored = asyncio.Event()

        def hear(update: bus.Update) -> None:
            if (order.ticket, order.n, None) in update.answers:
                stored.set()

        async with self._broker.listen(bus.updates(order.room), hear):
            for _ in range(OPENING_TRIES):
                self._broker.publish(bus.inbox(bus.partition_of(order.room)), order)
                with suppress(TimeoutError):
                    await asyncio.wait_for(stored.wait(), OPENING_RETRY)
                    return
        raise Unavailable("No engine answers.")


async def _list_room(entry: Entry, commit: Commit) -> Values:
    opened = next(event for event in commit.events if isinstance(event, RoomOpened))
    listing = Listing(id=entry.room, code=opened.code, opened_at=commit.at).model_dump_json()
    return {
        (BY_ID, entry.room): listing,
        (_shelf_of(opened.owner), entry.room): listing,
        (BY_CODE, opened.code): entry.room,
    }


def _shelf_of(owner: senders.Sender) -> str:
    return f"directory:{owner}"
