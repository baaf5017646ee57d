"""Ports for the brokers that run on this machine."""

import random
import socket
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from vampir_common.errors import Unavailable

_PORTS = range(12_000, 20_000)
"""Below those that the system hands out, so that no socket is given one while its broker is not running."""


def free_port() -> int:
    """Never the same one twice, since the last may not be in use yet."""
    for port in _untried():
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise Unavailable(f"No port from {_PORTS[0]} to {_PORTS[-1]} is free for a broker.")


@cache
def _untried() -> Iterator[int]:
    return iter(random.sample(_PORTS, len(_PORTS)))
