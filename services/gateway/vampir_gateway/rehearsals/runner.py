"""Plays each rehearsal's bots on one of the gateways, and ends it when its time is up."""

import asyncio
import secrets
import zlib
from contextlib import suppress
from itertools import islice

import structlog

from vampir_backstage import bots
from vampir_backstage.extras import bookings
from vampir_backstage.extras.extra import Extra
from vampir_common.errors import Unavailable
from vampir_common.shell.clock import now
from vampir_gateway.context import Gateway
from vampir_gateway.visit import Visitors

LOOK_EVERY, LEASE = 1.0, 5.0

log = structlog.get_logger()


async def keep_troupes(gateway: Gateway) -> None:
    ports, name = gateway.ports, secrets.token_hex(6)
    playing: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as troupes:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            with suppress(Unavailable):
                booked = {booking.room: booking for booking in await bookings.booked(ports.store)}
                holders = await ports.store.lease(bookings.SHELF, booked, name, LEASE) if booked else {}
                ours = {room for room in booked if holders.get(room) == name}
                for room in playing.keys() - ours:
                    playing.pop(room).cancel()
                for room in ours - playing.keys():
                    playing[room] = troupes.create_task(_play(gateway, booked[room]))
                for room in ours:
                    if playing[room].done() or now() >= booked[room].ends_at:
                        await bookings.strike(ports, booked[room])


async def _play(gateway: Gateway, booking: bookings.Booking) -> None:
    visitors = Visitors(gateway.feeds)  # With no doorman: a bot could not pass for a person.
    seed = zlib.crc32(booking.secret.encode())
    try:
        async with asyncio.TaskGroup() as extras:
            for place, name in enumerate(islice(bots.bot_names(), booking.bots)):
                extra = Extra(booking.room, name, f"{booking.secret}{place}", seed)
                extras.create_task(extra.play(visitors))
    except Exception as error:
        # A real game may be on in this process.
        log.error("rehearsal_failed", room=booking.room, exc_info=error)
