"""Starting and ending a rehearsal. Each is its host's own, and is found by either room's id."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter

from vampir_backstage.extras import bookings
from vampir_backstage.extras.scenery import settings_of
from vampir_backstage.extras.scripted_desk import ScriptedDesk
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.http import NewRoom
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import MakeGroups
from vampir_common.contracts.venue import NewRehearsal, Rehearsal, RehearsalNotice
from vampir_common.errors import Unavailable
from vampir_common.shell import courier
from vampir_common.shell.clock import now
from vampir_gateway.callers import SignedIn
from vampir_gateway.context import Gateway, Here
from vampir_gateway.refusing import Refuse
from vampir_gateway.routes.rooms import room_by_id
from vampir_gateway.tokens import new_token

LIFE = 60 * 60 * 1000
MOST_AT_ONCE = 3
SPARE_PLACES = 5
"""For the hosts' own phones."""

routes = APIRouter(prefix="/rooms/{room}/rehearsal")

_one_at_a_time = asyncio.Lock()


@routes.get("")
async def rehearsal(room: RoomId, here: Here, account: SignedIn) -> Rehearsal | None:
    booking = await _booking(here, room, account.id)
    return await _told(here, booking) if booking else None


@routes.get("/notice")
async def notice(room: RoomId, here: Here) -> RehearsalNotice | None:
    """For guests, TVs and cards, which have no account. It does not name the real room."""
    booking = await bookings.booking_of(here.ports.store, room)
    return RehearsalNotice(ends_at=booking.end_date) if booking else None


@routes.post("")
async def rehearse(room: RoomId, form: NewRehearsal, here: Here, account: SignedIn) -> Rehearsal:
    """A repeat finds the rehearsal that is on."""
    await here.directory.by_id(room)
    async with _one_at_a_time:
        if booking := await _booking(here, room, account.id):
            return await _told(here, booking)
        desk = await courier.look(here.ports.broker, room, senders.host(account.id))
        if isinstance(desk, Refusal) or desk["post"]["duty"] == "helper":
            raise Refuse(Refusal.NOT_ALLOWED)
        if await bookings.booking_of(here.ports.store, room):
            raise Refuse(Refusal.NOT_ALLOWED)  # Or copies of copies would outlast the hour.
        if len(await bookings.booked(here.ports.store)) >= MOST_AT_ONCE:
            raise Refuse(Refusal.TOO_MANY_TRIES)
        capacity = max(desk["room"]["capacity"], form.bots + SPARE_PLACES)
        copy = await here.directory.open(
            account.id, account.name, NewRoom(capacity=capacity, game=desk["room"]["game"])
        )
        booking = bookings.Booking(
            room=copy.id,
            real=room,
            account=account.id,
            bots=form.bots,
            ends_at=now() + LIFE,
            secret=new_token(),
        )
        await bookings.book(here.ports.store, booking)
        try:
            await _set_up(here, booking, desk)
        except (Refuse, Unavailable):
            await bookings.strike(here.ports, booking)
            raise
    return await _told(here, booking)


@routes.delete("")
async def end_rehearsal(room: RoomId, here: Here, account: SignedIn) -> None:
    if booking := await _booking(here, room, account.id):
        await bookings.strike(here.ports, booking)
        await here.directory.catch_up(booking.room, account.id, lambda listing, _: listing is None)


async def _set_up(here: Gateway, booking: bookings.Booking, desk: dict[str, Any]) -> None:
    commands = await settings_of(here.ports.broker, booking.real, desk["room"]["game"])
    if desk["room"]["seating"] == "groups":
        names = [seat["name"] for line, seat in desk.items() if line.startswith("seats/")]
        commands.append(MakeGroups(names=names))
    await ScriptedDesk(senders.host(booking.account)).give(here.feeds.of(booking.room), commands)


async def _booking(here: Gateway, room: RoomId, account: str) -> bookings.Booking | None:
    booked = await bookings.booked(here.ports.store)
    return next((one for one in booked if one.account == account and room in (one.room, one.real)), None)


async def _told(here: Gateway, booking: bookings.Booking) -> Rehearsal:
    room, real = await room_by_id(booking.room, here), None
    with suppress(Refuse):
        real = await room_by_id(booking.real, here)
    return Rehearsal(real=real, room=room, bots=booking.bots, ends_at=booking.end_date)
