"""Finished games' standings and stories. They leave the server only through here, under public names."""

import asyncio
from collections.abc import Mapping
from typing import Any

from pydantic_core import from_json, to_json

from vampir_common import names
from vampir_common.contracts.base import GameId, RoomId, SeatId
from vampir_common.contracts.bus import STANDINGS_SUBJECT
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.results import OF_ROOM, Result
from vampir_common.contracts.room import senders
from vampir_common.contracts.standings import Standings
from vampir_common.ports.broker import Broker
from vampir_common.shell import engine_client
from vampir_gateway.coalescing import Coalescer
from vampir_gateway.refusing import Refuse

_STRANGER = senders.player("results")
"""No phone's digest. Its view is the smallest that has the names."""
_PATIENCE = (0.02, 0.05, 0.1, 0.3, 0.5)
"""The waits, in seconds, for a scoreboard that is behind the engine."""


class Results:
    def __init__(self, broker: Broker) -> None:
        self._broker = broker
        self._coalesced = Coalescer(self._fetch)
        self._evenings = Coalescer(self._fetch_evening)

    async def public(self, subject: str, game: GameId) -> bytes:
        """The engine is asked each time, since a read model would lag behind a name just hidden."""
        return await self._coalesced((subject, game))

    async def evening(self, room: RoomId) -> Standings:
        """The room's standings as they are now. Callers share the answer, and must not change it."""
        return await self._evenings(room)

    async def _fetch_evening(self, room: RoomId) -> Standings:
        standings: Standings = from_json(await self._fetch((STANDINGS_SUBJECT, OF_ROOM + room)))
        return standings

    async def _fetch(self, key: tuple[str, str]) -> bytes:
        for wait in _PATIENCE:
            if public := await self._fetch_current(*key):
                return public
            await asyncio.sleep(wait)
        raise Refuse(Refusal.NO_FINISHED_GAME)

    async def _fetch_current(self, subject: str, game: str) -> bytes | None:
        """None for standings that lack the room's last weight or bonus."""
        answer = await self._broker.request(subject, game.encode())
        if not answer:
            raise Refuse(Refusal.NO_FINISHED_GAME)
        result = Result.decode(answer.decode())
        view = await engine_client.fetch_view(self._broker, result.room, _STRANGER)
        if isinstance(view, Refusal):
            raise Refuse(Refusal.NO_SUCH_ROOM if game.startswith(OF_ROOM) else Refusal.NO_FINISHED_GAME)
        if subject == STANDINGS_SUBJECT and from_json(result.json)["revision"] < view["evening"]["revision"]:
            return None
        changed = keyed(view, "names")
        return to_json(_renamed(from_json(result.json), changed)) if changed else result.json.encode()


def keyed(view: Mapping[str, Any], field: str) -> dict[str, Any]:
    """One of a view's keyed fields, from its entries."""
    prefix = f"{field}/"
    return {key.removeprefix(prefix): value for key, value in view.items() if key.startswith(prefix)}


def _renamed(value: Any, changed: Mapping[SeatId, str]) -> Any:
    if _is_seat(value):
        value = value | {"name": changed.get(value["id"], value["name"])}
    if isinstance(value, dict):
        return {key: _renamed(one, changed) for key, one in value.items()}
    if not isinstance(value, list):
        return value
    items = [_renamed(one, changed) for one in value]
    # A number that stood between Ece and Gül would give away the name's first letter.
    return sorted(items, key=_place) if all(map(_is_seat, items)) else items


def _is_seat(value: object) -> bool:
    return isinstance(value, dict) and "id" in value and "name" in value


def _place(seat: dict[str, Any]) -> tuple[int, tuple[str, str]]:
    return seat.get("number", seat.get("rank", 0)), names.alphabetical(seat["name"])
