"""Stands in for Docker's DNS: a service's name gives the address of each of its copies."""

import asyncio
import socket
import struct

_HEADER, _A = 12, 1


class Names(asyncio.DatagramProtocol):
    def __init__(self, addresses):
        self._addresses = addresses

    def connection_made(self, transport):
        self._transport = transport

    def datagram_received(self, query, asker):
        service = query[_HEADER + 1 :][: query[_HEADER]].decode()
        end = query.index(0, _HEADER) + 5
        kind, _ = struct.unpack("!HH", query[end - 4 : end])
        found = self._addresses.get(service, []) if kind == _A else []
        header = query[:2] + struct.pack("!5H", 0x8580, 1, len(found), 0, 0)
        answers = (
            struct.pack("!HHHIH", 0xC000 | _HEADER, _A, 1, 0, 4) + socket.inet_aton(one) for one in found
        )
        self._transport.sendto(header + query[_HEADER:end] + b"".join(answers), asker)
