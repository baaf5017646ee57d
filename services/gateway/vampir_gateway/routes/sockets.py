"""Carries a visit over a WebSocket."""

import asyncio
from collections import deque
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from prometheus_client import Counter

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.socket import CLOSE_TRY_AGAIN
from vampir_common.ports.errors import Unavailable
from vampir_gateway.context import SESSION_COOKIE, Gateway
from vampir_gateway.visit import Visit

LONGEST_BACKLOG = 1024 * 1024
SESSION_CHECK_EVERY = 2.0

DROPPED = Counter("vampir_slow_sockets", "Sockets closed because their page did not read")

routes = APIRouter()


class Outbox:
    """Never makes its sender wait. A page that falls too far behind reconnects, and gets a fresh view."""

    def __init__(self) -> None:
        self._frames: deque[str] = deque()
        self._backlog = 0
        self._closing: tuple[int, str] | None = None
        self._filled = asyncio.Event()

    def send(self, frame: str) -> None:
        if self._closing:
            return
        self._frames.append(frame)
        self._backlog += len(frame)
        self._filled.set()
        if self._backlog > LONGEST_BACKLOG:
            DROPPED.inc()
            self._frames.clear()
            self.close(CLOSE_TRY_AGAIN, "too_slow")

    def close(self, code: int, reason: str) -> None:
        self._closing = self._closing or (code, reason)
        self._filled.set()

    async def drain_to(self, websocket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._frames or not self._closing:
                await self._filled.wait()
                self._filled.clear()
                while self._frames:
                    self._backlog -= len(self._frames[0])
                    await websocket.send_text(self._frames.popleft())
            await websocket.close(*self._closing)


@routes.websocket("/socket")
async def visit_by_socket(websocket: WebSocket) -> None:
    here: Gateway = websocket.app.state.gateway
    session = websocket.cookies.get(SESSION_COOKIE)
    # Accepted first, since a refused handshake tells the page nothing.
    await websocket.accept()
    try:
        account = await here.accounts.signed_in(session)
    except Unavailable:
        return await websocket.close(CLOSE_TRY_AGAIN, Refusal.UNAVAILABLE)

    outbox = Outbox()
    visit = Visit(outbox, here.feeds, account.id if account else None)
    tasks = [asyncio.create_task(outbox.drain_to(websocket))]
    if account:
        tasks.append(asyncio.create_task(_end_with_session(here, session, visit)))
    if not here.address.trusts(websocket.headers.get("origin"), websocket.headers.get("host")):
        visit.turn_away(Refusal.FOREIGN_ORIGIN)
    try:
        while (message := await websocket.receive())["type"] == "websocket.receive":
            visit.receive(message.get("text") or message.get("bytes") or "")
    finally:
        visit.end()
        for task in tasks:
            task.cancel()


async def _end_with_session(here: Gateway, session: str | None, visit: Visit) -> None:
    while True:
        await asyncio.sleep(SESSION_CHECK_EVERY)
        with suppress(Unavailable):
            if not await here.accounts.signed_in(session):
                return visit.sign_out()
