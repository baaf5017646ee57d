"""Run by a server at its start: Windows's event loop and a bad registry, simulated.

The loop is CPython's own proactor loop. Only the completion port under it is made of `select`.
"""

import asyncio
import itertools
import mimetypes
import select
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import suppress

import uvloop

for extension in (".js", ".css", ".svg", ".html"):
    mimetypes.add_type("text/plain", extension)


class Proactor:
    def __init__(self):
        self._waiting = {}
        self._accepts = itertools.count()

    def set_loop(self, loop):
        self._loop = loop

    def accept(self, listener):
        def finish():
            connection, address = listener.accept()
            if next(self._accepts) == 0:
                connection.close()
                raise OSError(22, "The specified network name is no longer available")
            return connection, address

        return self._when_readable(listener, finish)

    def recv(self, connection, size):
        return self._when_readable(connection, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._when_readable(connection, lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        sent = self._loop.create_future()
        with suppress(OSError):
            connection.sendall(data)
        sent.set_result(len(data))
        return sent

    def select(self, timeout):
        self._waiting = {
            sock: waiter
            for sock, waiter in self._waiting.items()
            if sock.fileno() >= 0 and not waiter[0].done()
        }
        for sock in select.select(list(self._waiting), [], [], timeout)[0]:
            future, finish = self._waiting.pop(sock)
            try:
                future.set_result(finish())
            except OSError as error:
                future.set_exception(error)
        return []

    def _when_readable(self, sock: socket.socket, finish):
        self._waiting[sock] = (self._loop.create_future(), finish)
        return self._waiting[sock][0]

    def _stop_serving(self, sock):
        pass

    def close(self):
        pass


def run(main):
    loop = BaseProactorEventLoop(Proactor())
    loop.call_soon(loop._loop_self_reading)
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(main)


uvloop.run = run
