"""Starting and ending a rehearsal. Each is its host's own, and is found by either room's id."""

import asyncio
from contextlib import aclosing, suppress
from typing import Any

from fastapi import APIRouter

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.http import NewRoom
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import ApplyShow, MakeGroups
from vampir_common.contracts.room.terms import RoomSettings
from vampir_common.contracts.venue import NewRehearsal, Rehearsal, RehearsalNotice
from vampir_common.errors import Unavailable
from vampir_common.shell import engine_client
from vampir_common.shell.clock import now
from vampir_gateway.callers import Staff
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.refusing import Refuse
from vampir_gateway.rehearsals import records
from vampir_gateway.rehearsals.copied_settings import settings_of, show_of
from vampir_gateway.rehearsals.local_client import LocalClient
from vampir_gateway.results import keyed
from vampir_gateway.routes.rooms import room_by_id
from vampir_gateway.tokens import new_token

LIFE = 60 * 60 * 1000
MOST_AT_ONCE = 3
SETUP_TIMEOUT = 5.0
SPARE_PLACES = 5
"""For the hosts' own phones."""

routes = APIRouter(prefix="/rooms/{room}/rehearsal")

_one_at_a_time = asyncio.Lock()


@routes.get("")
async def rehearsal(room: RoomId, gateway: CurrentGateway, account: Staff) -> Rehearsal | None:
    record = await _record(gateway, room, account.id)
    return await _told(gateway, record) if record else None


@routes.get("/notice")
async def notice(room: RoomId, gateway: CurrentGateway) -> RehearsalNotice | None:
    """For guests, TVs and cards, which have no account. It does not name the real room."""
    record = await records.record_of(gateway.ports.store, room)
    return RehearsalNotice(ends_at=record.end_date) if record else None


@routes.post("")
async def rehearse(room: RoomId, form: NewRehearsal, gateway: CurrentGateway, account: Staff) -> Rehearsal:
    """A repeat finds the rehearsal that is on."""
    await gateway.directory.by_id(room)
    async with _one_at_a_time:
        if record := await _record(gateway, room, account.id):
            return await _told(gateway, record)
        desk = await engine_client.fetch_view(gateway.ports.broker, room, senders.host(account.id))
        if isinstance(desk, Refusal) or desk["post"]["duty"] == "helper":
            raise Refuse(Refusal.NOT_ALLOWED)
        if await records.record_of(gateway.ports.store, room):
            raise Refuse(Refusal.NOT_ALLOWED)  # Or copies of copies would outlast the hour.
        if len(await records.running(gateway.ports.store)) >= MOST_AT_ONCE:
            raise Refuse(Refusal.TOO_MANY_TRIES)
        capacity = max(desk["room"]["capacity"], form.bots + SPARE_PLACES)
        copy = await gateway.directory.open(
            account.id,
            account.name,
            NewRoom(capacity=capacity, game=desk["room"]["game"], name=desk.get("room_name", "")),
        )
        record = records.RehearsalRecord(
            room=copy.id,
            real=room,
            account=account.id,
            bots=form.bots,
            ends_at=now() + LIFE,
            secret=new_token(),
        )
        await records.save(gateway.ports.store, record)
        try:
            await _set_up(gateway, record, desk, capacity)
        except (Refuse, Unavailable):
            await records.end(gateway.ports, record)
            raise
    return await _told(gateway, record)


@routes.delete("")
async def end_rehearsal(room: RoomId, gateway: CurrentGateway, account: Staff) -> None:
    if record := await _record(gateway, room, account.id):
        await records.end(gateway.ports, record)
        await gateway.directory.catch_up(record.room, account.id, lambda listing, _: listing is None)


async def _set_up(
    gateway: Gateway, record: records.RehearsalRecord, desk: dict[str, Any], capacity: int
) -> None:
    commands = await settings_of(gateway.ports.broker, gateway.games, record.real, desk["room"]["game"])
    tables = []
    if desk["room"]["seating"] == "groups":
        tables = [seat["name"] for seat in keyed(desk, "seats").values()]
        commands.append(MakeGroups(names=tables))
    connections = gateway.transports.connections
    client = LocalClient(connections, record.room, account=record.account, timeout=SETUP_TIMEOUT)
    async with aclosing(client):
        try:
            for command in commands:
                if refusal := await client.do(command):
                    raise Refuse(refusal)
        except Unavailable:
            if client.turned_away:
                raise Refuse(client.turned_away) from None
            raise
    if show := await show_of(gateway.ports.broker, gateway.games, record.real):
        # With what the desk has changed since, and from its first item.
        as_now = {"capacity": capacity, "tables": tables, "customs": RoomSettings(**desk["customs"])}
        await gateway.directory.send_command(
            record.room, record.account, ApplyShow(show=show.model_copy(update=as_now))
        )


async def _record(gateway: Gateway, room: RoomId, account: str) -> records.RehearsalRecord | None:
    running = await records.running(gateway.ports.store)
    return next((one for one in running if one.account == account and room in (one.room, one.real)), None)


async def _told(gateway: Gateway, record: records.RehearsalRecord) -> Rehearsal:
    room, real = await room_by_id(record.room, gateway), None
    with suppress(Refuse):
        real = await room_by_id(record.real, gateway)
    return Rehearsal(real=real, room=room, bots=record.bots, ends_at=record.end_date)
