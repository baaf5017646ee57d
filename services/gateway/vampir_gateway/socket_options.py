"""Spares a new connection the socket options that picows sets or reads and we do not need.

Five of its seven calls only fill a log line that is off, and uvloop makes a socket object for each call.
"""

import asyncio
import socket
from typing import Any


class _NoDelayOnly:
    __slots__ = ("_socket",)

    def __init__(self, real: socket.socket) -> None:
        self._socket = real

    def fileno(self) -> int:
        return self._socket.fileno()

    def setsockopt(self, level: int, option: int, value: int) -> None:
        if (level, option) == (socket.IPPROTO_TCP, socket.TCP_NODELAY):
            self._socket.setsockopt(level, option, value)

    def getsockopt(self, level: int, option: int) -> int:
        return 0


class WithFewerOptions:
    """Stands for a transport in all but its socket."""

    __slots__ = ("_transport",)

    def __init__(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport

    def get_extra_info(self, name: str) -> Any:
        info = self._transport.get_extra_info(name)
        return _NoDelayOnly(info) if name == "socket" else info

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)
