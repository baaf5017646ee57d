"""A guest's right to a seat in their table's run. It lasts as long as their view of the room names it."""

import asyncio
from collections.abc import Callable

from pydantic_core import from_json

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.views import RunSeat
from vampir_gateway.feed import Feeds


class TableSeat:
    """One more viewer of the room, so it hears of a kick, a move or a new phone just as the page does."""

    def __init__(
        self, feeds: Feeds, room: RoomId, token: str, run: str, lose: Callable[[Refusal], None]
    ) -> None:
        self.ticket, self.sender = "", senders.player_with(token)
        self._feed, self._run, self._lose = feeds.of(room), run, lose
        self._seat: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._named: RunSeat | None = None
        self._feed.enter(self)

    async def granted(self) -> int:
        """If it is not, `lose` is called instead."""
        return await self._seat

    def leave(self) -> None:
        self._feed.leave(self)

    def show(self, *frames: str) -> None:
        for frame in frames:
            self._read(frame)

    def _read(self, frame: str) -> None:
        whole = frame.startswith('{"t":"view"')
        if not whole and '"run":' not in frame:
            return
        named = None if whole else self._named
        for part in from_json(frame)["parts"]:
            named = part.get("run", named)
        if not named or named["id"] != self._run or self._named not in (None, named):
            # Not at once, since the feed is going through its viewers.
            asyncio.get_running_loop().call_soon(self._lose, Refusal.NO_SUCH_RUN)
        elif not self._seat.done():
            self._named = named
            self._seat.set_result(named["seat"])

    def answered(self, n: int, refusal: Refusal | None, *frames: str) -> None:
        """It sends no command."""

    def turn_away(self, refusal: Refusal) -> None:
        self._lose(Refusal.NO_SUCH_RUN if refusal == Refusal.NO_SUCH_ROOM else refusal)
