"""A host's own pictures and sounds, and those that a room shows."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from vampir_common.contracts.base import Id, RoomId
from vampir_common.contracts.media import LATEST_CLIP_START, Clip, MediaId, MediaSize, Picture, Version
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_gateway.callers import Staff
from vampir_gateway.context import CurrentGateway
from vampir_gateway.media.responses import media_response

routes = APIRouter()

_in_memory = asyncio.Semaphore(4)


async def _upload(request: Request, _account: Staff) -> AsyncIterator[bytes]:
    if _in_memory.locked():
        raise Refuse(Refusal.TOO_MANY_UPLOADS)
    async with _in_memory:
        yield await request.body()


Upload = Annotated[bytes, Depends(_upload, scope="function")]


@routes.post("/media/pictures")
async def upload_picture(file: Upload, gateway: CurrentGateway, account: Staff) -> Picture:
    """The body is the file itself."""
    return await gateway.media.add_picture(account.id, file)


@routes.post("/media/sounds")
async def upload_sound(
    file: Upload,
    gateway: CurrentGateway,
    account: Staff,
    start: Annotated[float, Query(ge=0, le=LATEST_CLIP_START)] = 0,
) -> Clip:
    """The body is the file itself. The clip begins `start` seconds into it."""
    return await gateway.media.add_sound(account.id, file, round(1000 * start))


@routes.get("/media/{id}/{size}", response_class=Response)
async def own_media(
    id: MediaId, size: MediaSize, request: Request, gateway: CurrentGateway, account: Staff
) -> Response:
    return media_response(request, *await gateway.media.read(account.id, id, size))


@routes.get("/rooms/{room}/media/{key}/{version}", response_class=Response)
async def shown_media(
    room: RoomId, key: Id, version: Version, request: Request, gateway: CurrentGateway
) -> Response:
    """By a key from the room's view. `version` is a size, or a stage of a gradual reveal."""
    if not (file := gateway.shown_media.cached(room, key, version)):
        await gateway.directory.by_id(room)
        file = await gateway.shown_media.read(room, key, version)
    return media_response(request, *file)
