"""One bot: a visit like a phone's, with no network between, and in no more of a hurry than a person."""

import asyncio
import secrets
from collections.abc import Hashable
from random import Random
from typing import Any, cast

from pydantic_core import from_json, to_json

from vampir_backstage import bots
from vampir_backstage.viewing import apply
from vampir_common.contracts import socket
from vampir_common.contracts.base import Command, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.commands import Join, JoinGroup
from vampir_common.contracts.vampir.views import View
from vampir_gateway.visit import Visit, Visitors

QUICKEST, SLOWEST = 0.6, 6.0
"""Seconds of thought."""
TRY_AGAIN_AFTER = 1.0

_PASSING = (Refusal.PAUSED, Refusal.GROUP_FULL, Refusal.UNAVAILABLE)


class Extra:
    def __init__(self, room: RoomId, name: str, token: str, seed: int) -> None:
        self._name, self._seed, self._own = name, seed, Random()
        self._hello = socket.Hello(room=room, screen="player", page=secrets.token_hex(8), token=token)
        self._view: dict[str, Any] = {}
        self._news = asyncio.Event()
        self._count = 0
        self._played: Hashable = None
        self._closed: int | None = None

    async def play(self, visitors: Visitors) -> None:
        """Until the room is gone."""
        while self._closed != socket.CLOSE_REFUSED:
            self._view, self._played, self._closed = {}, None, None
            visit = Visit(self, visitors)
            try:
                visit.receive(to_json(self._hello))
                while not self._closed:
                    await self._take_turn(visit)
            finally:
                visit.end()
            await asyncio.sleep(TRY_AGAIN_AFTER)

    def send(self, frame: bytes | str) -> None:
        heard = from_json(frame)
        if heard["t"] == "view":
            self._view = {}
        if heard["t"] == "answer" and heard["refusal"] in _PASSING:
            self._played = None
        apply(self._view, heard.get("parts", []))
        if self._turn() != self._played:
            self._news.set()

    def close(self, code: int, reason: str) -> None:
        self._closed = code
        self._news.set()

    async def _take_turn(self, visit: Visit) -> None:
        await self._news.wait()
        self._news.clear()
        turn = self._turn()
        await asyncio.sleep(self._thought())
        if self._view and turn == self._turn() != self._played and not self._closed:
            self._played = turn
            if command := self._move():
                self._count += 1
                phase = self._view["phase"]["id"]
                visit.receive(to_json({"t": "do", "n": self._count, "phase": phase, "command": command}))

    def _turn(self) -> Hashable:
        """Changes whenever there may be something new to do."""
        view = self._view
        if "phase" not in view:
            return None
        door, seated = view["room"], bool(view.get("me", {}).get("seat"))
        waiting = (
            () if seated else ("me" in view, door["locked"], door["capacity"], len(view.get("groups", ())))
        )
        return view["phase"]["id"], "task" in view, "extra" in view, waiting

    def _thought(self) -> float:
        clock = self._view.get("clock")
        longest = min(SLOWEST, clock["length"] / 2000) if clock else SLOWEST / 2
        return self._own.uniform(min(QUICKEST, longest), longest)

    def _move(self) -> Command | None:
        view = cast(View, self._view)
        if "me" not in view:
            return Join(name=self._name)
        if view["me"]["seat"] is None and (groups := list(view.get("groups", {}).values())):
            self._own.shuffle(groups)
            return JoinGroup(seat=min(groups, key=lambda group: group["size"])["id"])
        return bots.move(view, self._own, self._seed)
