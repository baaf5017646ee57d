"""Gives a host's commands in turn, each in the phase that the one before it led to."""

import asyncio
import secrets
from collections.abc import Iterable
from typing import Any

from pydantic_core import from_json

from vampir_backstage.viewing import apply
from vampir_common.contracts import bus
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.senders import Sender
from vampir_common.errors import Unavailable
from vampir_common.shell.clock import now
from vampir_gateway.feed import Feed
from vampir_gateway.refusing import Refuse

PATIENCE = 5.0


class ScriptedDesk:
    def __init__(self, sender: Sender) -> None:
        self.sender, self.ticket = sender, ""
        self._view: dict[str, Any] = {}
        self._answers: asyncio.Queue[Refusal | None] = asyncio.Queue()
        """The first is to entering the room."""

    async def give(self, feed: Feed, commands: Iterable[bus.AnyCommand]) -> None:
        """Stops at the first that is refused."""
        page = secrets.token_hex(8)
        feed.enter(self)
        try:
            await self._answer()
            for n, command in enumerate(commands, 1):
                phase = self._view["phase"]["id"]
                feed.order(
                    bus.Order(
                        room=feed.room,
                        sender=self.sender,
                        command=command,
                        stamp=now(),
                        phase=phase,
                        page=page,
                        n=n,
                        ticket=self.ticket,
                    )
                )
                await self._answer()
        finally:
            feed.leave(self)

    def show(self, frame: str) -> None:
        if not self._view:
            self._answers.put_nowait(None)
        apply(self._view, from_json(frame).get("parts", []))

    def answered(self, n: int, refusal: Refusal | None) -> None:
        self._answers.put_nowait(refusal)

    def turn_away(self, refusal: Refusal) -> None:
        self._answers.put_nowait(refusal)

    async def _answer(self) -> None:
        try:
            refusal = await asyncio.wait_for(self._answers.get(), PATIENCE)
        except TimeoutError:
            raise Unavailable("No engine answers.") from None
        if refusal:
            raise Refuse(refusal)
