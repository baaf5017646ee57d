"""A gateway's open transports. One sweep a second watches them all, so none needs a task or a timer."""

import asyncio
from collections import Counter as Tally
from collections.abc import Mapping
from struct import pack
from typing import Protocol

from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport
from prometheus_client import Counter, Gauge
from starlette.requests import cookie_parser

from vampir_common.addresses import is_loopback
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Unavailable
from vampir_gateway.accounts import SESSION_COOKIE, Accounts
from vampir_gateway.address import Address
from vampir_gateway.connection import LARGEST_FRAME, Connection, Connections
from vampir_gateway.runs.players import PLAYER_COOKIE
from vampir_gateway.runs.viewer import Browser

MOST_PER_ADDRESS = 2_000
"""Ten full halls behind one router. The machine's own programs are not counted."""
LONGEST_BACKLOG = 512 * 1024

# In sweeps, not by the clock: a process that was frozen must not take everyone else for silent.
HELLO_WITHIN = 10
PING_AFTER = 10
SILENT_FOR_GOOD = 25
CLOSE_WITHIN = 2

SOCKETS = Gauge("vampir_sockets", "Open sockets, and polled lines that stand in for one")
DROPPED = Counter("vampir_slow_sockets", "Sockets cut because their page did not read")

_TEXT = WSMsgType.TEXT
_SHORT = 512
"""picows copies a frame into the socket's own buffer, which never shrinks. A longer one brings its own."""
_HEADROOM = bytearray(14)
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.CONTINUATION)


class SweptTransport(Protocol):
    def age(self) -> None: ...
    def close(self, code: int, reason: str) -> None: ...


class Transports:
    """WebSockets and long polls alike."""

    def __init__(self, address: Address, accounts: Accounts, connections: Connections) -> None:
        self.address, self.connections, self._accounts = address, connections, accounts
        self._open: set[SweptTransport] = set()
        self._by_caller: Tally[str] = Tally()
        SOCKETS.set_function(self._open.__len__)

    def enter(self, transport: SweptTransport, caller: str) -> bool:
        """False if the caller has too many. It must leave even so."""
        self._open.add(transport)
        self._by_caller[caller] += 1
        return self._by_caller[caller] <= MOST_PER_ADDRESS or is_loopback(caller)

    def leave(self, transport: SweptTransport, caller: str) -> None:
        self._open.remove(transport)
        self._by_caller[caller] -= 1
        if not self._by_caller[caller]:
            del self._by_caller[caller]

    async def check_session(self, connection: Connection, session: str | None) -> None:
        try:
            account = await self._accounts.signed_in(session)
            connection.vouch(
                account.id if account else None, staff=bool(account and account.role != "player")
            )
        except Unavailable:
            if not connection.account:
                connection.turn_away(Refusal.UNAVAILABLE)

    async def sweep(self) -> None:
        try:
            while True:
                await asyncio.sleep(1)
                for transport in list(self._open):
                    transport.age()
        finally:
            for transport in list(self._open):
                transport.close(WSCloseCode.SERVICE_RESTART.value, "")


class SocketTransport(WSListener):
    """Carries one connection on a WebSocket."""

    def __init__(
        self, transports: Transports, tcp: asyncio.Transport, caller: str, headers: Mapping[str, str]
    ) -> None:
        self._transports, self._tcp, self._caller = transports, tcp, caller
        self._trusted = transports.address.trusts(headers.get("origin"), headers.get("host"))
        cookies = cookie_parser(headers["cookie"]) if "cookie" in headers else {}
        self._session = cookies.get(SESSION_COOKIE)
        self._connection = Connection(
            self, transports.connections, Browser(caller, cookies.get(PLAYER_COOKIE))
        )
        self._pieces = b""
        self._age = self._heard_at = 0
        self._close_at: int | None = None
        self._checking: asyncio.Task[None] | None = None

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._socket = transport
        # picows would keep them, at a few KB, for as long as the socket.
        transport.request.headers.clear()
        transport.response.headers.clear()
        has_room = self._transports.enter(self, self._caller)
        self._tcp.set_write_buffer_limits(LONGEST_BACKLOG)
        # Refused after the handshake, since a refused handshake tells the page nothing.
        if not self._trusted:
            self._connection.turn_away(Refusal.FOREIGN_ORIGIN)
        elif not has_room:
            self._connection.turn_away(Refusal.TOO_FAST)
        elif self._session:
            self._tcp.pause_reading()
            self._checking = asyncio.create_task(self._check_session(self._connection))

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        self._heard_at = self._age
        kind = frame.msg_type
        if kind is WSMsgType.CLOSE:
            transport.send_close(WSCloseCode.OK)
            transport.disconnect()
        elif not self._connection.keeps_pace():
            return
        elif kind in _DATA:
            # One byte over is enough to refuse it by.
            message, self._pieces = self._pieces + frame.get_payload_as_bytes(), b""
            if frame.fin:
                self._connection.receive(message)
            else:
                self._pieces = message[: LARGEST_FRAME + 1]
        elif kind is WSMsgType.PING:
            transport.send_pong(frame.get_payload_as_bytes())

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._connection.end()
        self._transports.leave(self, self._caller)
        # Breaks the cycle, so that the buffers go now and not at the next collection.
        del self._connection

    def pause_writing(self) -> None:
        """The page is too far behind. It reconnects, and gets a fresh view."""
        DROPPED.inc()
        self._socket.disconnect(graceful=False)

    def send(self, *frames: bytes | str) -> None:
        if len(frames) == 1 and len(frames[0]) <= _SHORT:
            self._socket.send(_TEXT, frames[0])
        elif len(frames) == 1:
            self._socket.send_reuse_external_bytearray(_TEXT, _HEADROOM + _utf8(frames[0]), len(_HEADROOM))
        elif not (self._socket.is_close_frame_sent or self._socket.is_disconnected):
            # picows would make a system call for each, which costs more than all else that a vote needs.
            self._tcp.write(b"".join(map(_framed, frames)))

    def close(self, code: int, reason: str) -> None:
        if self._close_at is None:
            self._close_at = self._age + CLOSE_WITHIN
            self._socket.send_close(code, reason.encode())  # type: ignore[arg-type]

    def age(self) -> None:
        self._age += 1
        silent = self._age - self._heard_at
        if silent >= SILENT_FOR_GOOD or self._age == self._close_at:
            self._socket.disconnect(graceful=False)
        elif silent == PING_AFTER and self._connection.sender:
            self._socket.send_ping()
        elif self._age == HELLO_WITHIN and not self._connection.sender:
            self._connection.turn_away(Refusal.NO_HELLO)
        if self._connection.account and self._checking and self._checking.done():
            self._checking = asyncio.create_task(self._check_session(self._connection))

    async def _check_session(self, connection: Connection) -> None:
        await self._transports.check_session(connection, self._session)
        if not self._tcp.is_closing():
            self._tcp.resume_reading()


def _utf8(text: bytes | str) -> bytes:
    return text.encode() if isinstance(text, str) else text


def _framed(text: bytes | str) -> bytes:
    """As a server's whole text message, by RFC 6455."""
    payload = _utf8(text)
    if len(payload) < 126:
        return pack("!BB", 0x81, len(payload)) + payload
    if len(payload) < 2**16:
        return pack("!BBH", 0x81, 126, len(payload)) + payload
    return pack("!BBQ", 0x81, 127, len(payload)) + payload
