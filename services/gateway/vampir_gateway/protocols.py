"""The protocol classes that the gateway gives uvicorn, on its one port."""

import asyncio
import logging
from typing import Any, cast

from picows import WSAutoPingStrategy, WSUpgradeRequest
from picows.picows import WSProtocol  # type: ignore[attr-defined]
from uvicorn import Config
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from vampir_gateway.socket_options import WithFewerOptions
from vampir_gateway.transports import SocketTransport, Transports

SOCKET_PATH = b"/api/socket"
_HANDSHAKE = b"GET %b " % SOCKET_PATH
LARGEST_MESSAGE = 128 * 1024
"""Between the limit on frames and this, one is refused by name; beyond, its socket is closed."""
LARGEST_HEAD = 16 * 1024
REQUEST_WITHIN = 10.0
SLOWEST_UPLOAD = 20_000
"""Bytes a second. A body that comes this fast may take longer."""

_PICOWS_LOG = logging.LoggerAdapter(logging.getLogger("picows"))
"""Given a plain logger, picows would make another for each socket."""
_PICOWS_LOG.setLevel(logging.CRITICAL)


class BoundedHttp(HttpToolsProtocol):
    """uvicorn alone would wait for ever for a request, and keep a head of any size."""

    _deadline: asyncio.TimerHandle | None = None
    _head: int | None = 0
    _body = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadline = self.loop.call_later(REQUEST_WITHIN, transport.abort)

    def data_received(self, data: bytes) -> None:
        self._deadline = self._deadline or self.loop.call_later(REQUEST_WITHIN, self.transport.abort)
        super().data_received(data)
        if self._deadline and self._head is not None:
            self._head += len(data)
            if self._head > LARGEST_HEAD:
                self.transport.abort()

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._body += len(body)
        if (
            self._deadline
            and self._body >= SLOWEST_UPLOAD * REQUEST_WITHIN
            and not self.cycle.response_complete
        ):
            self._deadline.cancel()
            self._deadline, self._body = self.loop.call_later(REQUEST_WITHIN, self.transport.abort), 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._stop_waiting()
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline, self._head = None, 0


def serve_sockets(transports: Transports, config: Config) -> None:
    """Has uvicorn hand WebSockets to picows, which costs a fraction of a socket served through ASGI."""
    proxies = ProxyHeadersMiddleware(config.app, config.forwarded_allow_ips).trusted_hosts  # type: ignore[arg-type]

    class Handover(asyncio.Protocol):
        def __init__(self, **uvicorns: Any) -> None:
            self._uvicorns = uvicorns

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            self._transport = transport

        def data_received(self, request: bytes) -> None:
            self._peer = (self._transport.get_extra_info("peername") or [""])[0]
            protocol = WSProtocol(
                host_port=None,
                ws_path=None,
                is_client_side=False,
                ws_listener_factory=self._new_transport,
                logger=_PICOWS_LOG,
                disconnect_on_exception=True,
                websocket_handshake_timeout=None,
                enable_auto_ping=False,
                auto_ping_idle_timeout=0,
                auto_ping_reply_timeout=0,
                auto_ping_strategy=WSAutoPingStrategy.PING_WHEN_IDLE,
                enable_auto_pong=False,
                max_frame_size=LARGEST_MESSAGE,
                extra_headers=None,
                read_buffer_init_size=len(request) + 1024,
            )
            protocol.connection_made(WithFewerOptions(self._transport))
            self._transport.set_protocol(protocol)
            protocol.get_buffer(-1)[: len(request)] = request
            protocol.buffer_updated(len(request))

        def _new_transport(self, request: WSUpgradeRequest) -> SocketTransport | None:
            if request.path != SOCKET_PATH:
                return None
            forwarded = ", ".join(request.headers.getall("x-forwarded-for", []))
            proxied = forwarded and self._peer in proxies
            return SocketTransport(
                transports,
                cast(asyncio.Transport, self._transport),
                proxies.get_trusted_client_address(forwarded)[0] if proxied else self._peer,
                request.headers,
            )

    class FirstBytes(Handover):
        """Spares a connection that opens with a socket's handshake the making of an HTTP parser."""

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            self._transport = transport
            self._deadline = asyncio.get_running_loop().call_later(REQUEST_WITHIN, transport.close)

        def connection_lost(self, exc: Exception | None) -> None:
            self._deadline.cancel()

        def data_received(self, request: bytes) -> None:
            self._deadline.cancel()
            if request.startswith(_HANDSHAKE) and request.endswith(b"\r\n\r\n"):
                super().data_received(request)
            else:
                http = BoundedHttp(**self._uvicorns)
                http.connection_made(cast(asyncio.Transport, self._transport))
                self._transport.set_protocol(http)
                http.data_received(request)

    config.http, config.ws = FirstBytes, Handover
