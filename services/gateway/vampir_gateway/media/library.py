"""A gateway's way into the media store: uploading, lending to a room, and collecting."""

import asyncio
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from vampir_common.contracts.base import DAY, Millis, RoomId
from vampir_common.contracts.media import (
    BOXES,
    LONGEST_CLIP_SECONDS,
    MOST_PIXELS,
    Clip,
    MediaId,
    MediaSize,
    Picture,
)
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse, Unavailable
from vampir_common.media import worker
from vampir_common.media.encoded import Encoded, Extension
from vampir_common.ports import Ports
from vampir_common.shell.media_store import MediaStore
from vampir_gateway.listings import Lister
from vampir_gateway.rehearsals import records

HOUR: Millis = DAY // 24
GRACE: Millis = 30 * DAY
"""A draft in a host's browser may still name an upload."""
COLLECT_EVERY = 3600.0
_ROOM = "room:"

_DECODER = ThreadPoolExecutor(1, "uploads")
"""Uploads take turns, which bounds their memory and leaves a core to the games."""


class MediaLibrary(MediaStore):
    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self._rooms = Lister(ports.store)

    async def add_picture(self, account: str, file: bytes) -> Picture:
        versions = await _decoded(worker.PictureJob(file, list(BOXES.values()), MOST_PIXELS))
        id = await self._keep(account, dict(zip(BOXES, versions, strict=True)))
        return Picture(id=id, width=versions[0].width, height=versions[0].height)

    async def add_sound(self, account: str, file: bytes, start_ms: Millis = 0) -> Clip:
        (clip,) = await _decoded(worker.SoundJob(file, start_ms, 1000 * LONGEST_CLIP_SECONDS))
        return Clip(id=await self._keep(account, {"large": clip}), ms=clip.ms)

    async def lend(self, account: str, room: RoomId, ids: Collection[MediaId]) -> None:
        """Keeps them for as long as the room lasts, and lets `read_lent` find them."""
        await self.hold(account, _ROOM + room, ids)

    async def read_lent(self, room: RoomId, id: MediaId, size: MediaSize) -> tuple[bytes, Extension]:
        """A rehearsal may use what its real room was lent. The caller judges whether it is due."""
        owner, rehearsal = await self.owner(id), await records.record_of(self._store, room)
        for one in (room, rehearsal.real) if rehearsal else (room,):
            if owner and id in await self.held(owner, _ROOM + one):
                return await self.read(owner, id, size)
        raise Refuse(Refusal.NO_SUCH_MEDIA)

    async def keep_collecting(self) -> None:
        while True:
            await asyncio.sleep(COLLECT_EVERY)
            with suppress(Unavailable):
                for account in await self.accounts():
                    with suppress(Refuse):
                        await self.collect(account, GRACE, self._is_gone)

    async def _keep(self, account: str, versions: Mapping[MediaSize, Encoded]) -> MediaId:
        with suppress(Refuse):
            return await self.add(account, versions)
        await self.collect(account, HOUR, self._is_gone)  # It is full, so drafts wait no month.
        return await self.add(account, versions)

    async def _is_gone(self, holder: str) -> bool:
        return holder.startswith(_ROOM) and not await self._rooms.listing(holder.removeprefix(_ROOM))


async def _decoded(job: worker.PictureJob | worker.SoundJob) -> list[Encoded]:
    return await asyncio.wrap_future(_DECODER.submit(worker.run, job))
