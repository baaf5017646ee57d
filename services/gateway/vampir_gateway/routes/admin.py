"""How every service is doing."""

import asyncio
import secrets

from fastapi import APIRouter

from vampir_common.contracts import bus
from vampir_common.contracts.http import Health, Vitals
from vampir_common.shell.clock import now
from vampir_gateway.callers import RoomMaker
from vampir_gateway.context import CurrentGateway

VITALS_REQUEST = 0.5

routes = APIRouter()


@routes.get("/health")
async def health(gateway: CurrentGateway, _account: RoomMaker) -> Health:
    broker, request_id = gateway.ports.broker, secrets.token_hex(8)
    present: list[Vitals] = []
    async with broker.listen(bus.vitals_replies(request_id), present.append):
        broker.publish(bus.VITALS_REQUEST, request_id)
        await asyncio.sleep(VITALS_REQUEST)
    return Health(
        now=now(),
        broker=await broker.ready(),
        store=await gateway.ports.store.ready(),
        partitions=len(bus.PARTITIONS),
        services=sorted(present, key=lambda one: (one.service, one.process)),
    )
