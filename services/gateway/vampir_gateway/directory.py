"""Opens rooms, and finds them by id, code or host."""

import asyncio
import secrets
from collections.abc import Callable

from vampir_common.contracts.base import Command, RoomId
from vampir_common.contracts.http import CODE_LENGTH, NewRoom
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import OpenRoom
from vampir_common.contracts.room.terms import Duty
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell import engine_client
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.read_models import follow_journal
from vampir_gateway.listings import BY_CODE, KINDS, Lister, Listing, Posting, namespace_of
from vampir_gateway.rate_limits import RateLimit
from vampir_gateway.refusing import Refuse

CODE_LETTERS = "BCDFGHJKLMNPRSTVYZ"
"""No vowels, so no words; all on a Turkish keyboard, and none like a digit."""
CATCH_UP_TRIES, CATCH_UP_PAUSE = 100, 0.03


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Directory:
    def __init__(self, ports: Ports, games: Registry) -> None:
        self._games = games
        self._ports, self._broker, self._store = ports, ports.broker, ports.store
        self._lister = Lister(ports.store)
        self._wrong_codes = RateLimit(burst=60, rate=1)

    async def open(self, account: str, name: str, form: NewRoom) -> Listing:
        room = secrets.token_urlsafe(12)
        code = await self._reserve_code(room)
        command = OpenRoom(code=code, capacity=form.capacity, name=name, game=form.game, room_name=form.name)
        if refusal := await engine_client.send_command(self._broker, room, senders.host(account), command):
            await self._store.put({(BY_CODE, code): None})
            raise Refuse(refusal)
        opening = (await self._broker.read(room))[0]
        await self._store.put(
            await self._lister.read(opening, self._games.commit.model_validate_json(opening.payload))
        )
        return await self.by_id(room)

    async def send_command(self, room: RoomId, account: str, command: Command) -> None:
        """As that host. The command must mean the same in any phase."""
        await self.by_id(room)
        if refusal := await engine_client.send_command(self._broker, room, senders.host(account), command):
            raise Refuse(refusal)

    async def catch_up(
        self, room: RoomId, account: str, shows: Callable[[Listing | None, Duty | None], object]
    ) -> None:
        """Waits a little for the lists to show a command's effect, so that the next request sees it."""
        for _ in range(CATCH_UP_TRIES):
            if shows(await self._lister.listing(room), await self.duty(room, account)):
                return
            await asyncio.sleep(CATCH_UP_PAUSE)

    async def keep_up(self) -> None:
        await Partitions(self._ports, "gateway").work(
            lambda partition: follow_journal(
                self._ports, self._games, "directory", partition, KINDS, self._lister.read
            )
        )

    async def of_account(self, account: str) -> list[tuple[Listing, Duty]]:
        """The newest first."""
        rooms = [
            (listing, Posting.model_validate_json(posting).duty)
            for room, posting in (await self._store.get_all(namespace_of(senders.host(account)))).items()
            if (listing := await self._lister.listing(room))
        ]
        return sorted(rooms, key=lambda room: -room[0].opened_at)

    async def duty(self, room: RoomId, account: str) -> Duty | None:
        stored = await self._store.get((namespace_of(senders.host(account)), room))
        return Posting.model_validate_json(stored).duty if stored else None

    async def by_id(self, room: RoomId) -> Listing:
        listing = await self._lister.listing(room)
        if listing is None:
            raise Refuse(Refusal.NO_SUCH_ROOM)
        return listing

    async def by_code(self, code: str, address: str) -> Listing:
        """Only wrong codes are rate-limited, since a whole hall may share one address."""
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
            code = new_code()
            if await self._store.put({(BY_CODE, code): room}, only_if={(BY_CODE, code): None}):
                return code
