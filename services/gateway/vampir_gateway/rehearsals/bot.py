"""One bot in a rehearsal, in no more of a hurry than a person."""

import asyncio
from collections.abc import Hashable, Mapping
from contextlib import suppress
from random import Random

from vampir_client.client import Client
from vampir_common.contracts.base import Command
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.commands import Join, JoinGroup
from vampir_common.errors import Unavailable
from vampir_common.games.bots import AnyView, Bots

QUICKEST, SLOWEST = 0.6, 6.0
"""Seconds of thought."""
_TRANSIENT = (Refusal.PAUSED, Refusal.GROUP_FULL, Refusal.UNAVAILABLE)


class Bot:
    def __init__(self, client: Client, games: Mapping[str, Bots], name: str, seed: int) -> None:
        self._client, self._games = client, games
        self._name, self._seed, self._own = name, seed, Random()
        self._played: Hashable = None

    async def play(self) -> None:
        """Until the room is gone."""
        with suppress(Unavailable):
            while True:
                await self._take_turn()

    async def _take_turn(self) -> None:
        client = self._client
        turn = self._turn(await client.until(lambda view: self._turn(view) != self._played))
        await asyncio.sleep(self._thought(client.view))
        if turn == self._turn(client.view):
            command = self._move(client.view)
            refusal = await client.do(command) if command else None
            self._played = None if refusal in _TRANSIENT else turn

    def _turn(self, view: AnyView) -> Hashable:
        """Changes whenever there may be something new to do."""
        room, seated = view["room"], bool(view.get("me", {}).get("seat"))
        waiting = (
            () if seated else ("me" in view, room["locked"], room["capacity"], len(view.get("groups", ())))
        )
        return view["phase"]["id"], self._games[room["game"]].prompt(view), waiting

    def _thought(self, view: AnyView) -> float:
        clock = view.get("clock")
        longest = min(SLOWEST, clock["length"] / 2000) if clock else SLOWEST / 2
        return self._own.uniform(min(QUICKEST, longest), longest)

    def _move(self, view: AnyView) -> Command | None:
        if "me" not in view:
            return Join(name=self._name)
        if view["me"]["seat"] is None and (groups := list(view.get("groups", {}).values())):
            self._own.shuffle(groups)
            return JoinGroup(seat=min(groups, key=lambda group: group["size"])["id"])
        return self._games[view["room"]["game"]].move(view, self._own, self._seed)
