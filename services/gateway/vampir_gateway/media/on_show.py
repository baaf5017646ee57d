"""Serves what a room has on show, and nothing sooner. Its engine says what that is."""

import asyncio
from contextlib import suppress

from cachetools import TTLCache

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.media import STAGE_EDGES, MediaId, OnShow, Version
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.views import ClockView
from vampir_common.errors import Refuse
from vampir_common.media.encoded import Extension
from vampir_common.ports.broker import Broker
from vampir_common.shell import engine_client
from vampir_common.shell.clock import now
from vampir_gateway.coalescing import Coalescer
from vampir_gateway.media.library import MediaLibrary

CACHE_BYTES, CACHE_SECONDS = 32 * 1024 * 1024, 10
"""An address works for that long after its picture has left the screens."""
ASK_EVERY = 0.02
"""However many addresses are tried, an engine is asked no oftener about one room."""

_Address = tuple[RoomId, str, Version]
_File = tuple[bytes, Extension]


class ShownMedia:
    def __init__(self, broker: Broker, library: MediaLibrary) -> None:
        self._broker, self._library = broker, library
        self._files: TTLCache[_Address, _File] = TTLCache(
            CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda one: len(one[0])
        )
        self._due, self._load = Coalescer(self._fetch_due), Coalescer(self._load_once)

    def cached(self, room: RoomId, key: str, version: Version) -> _File | None:
        return self._files.get((room, key, version))

    async def read(self, room: RoomId, key: str, version: Version) -> _File:
        id, stage = (await self._due(room)).get(key, (None, None))
        if id is None or (stage is not None and not (isinstance(version, int) and version <= stage)):
            raise Refuse(Refusal.NO_SUCH_MEDIA)
        return self.cached(room, key, version) or await self._load(((room, key, version), id))

    async def _fetch_due(self, room: RoomId) -> dict[str, tuple[MediaId, int | None]]:
        """By key: the medium, and its latest stage unless it may be seen whole."""
        await asyncio.sleep(ASK_EVERY)
        asked_at = now()  # The clock may be paused just after the answer.
        view = await engine_client.fetch_view(self._broker, room, senders.GATEWAY)
        if isinstance(view, Refusal):
            return {}
        on_show: dict[str, OnShow] = view.get("on_show", {})
        # A logo and the picture of the slide that is up are no secret, so their ids are their keys.
        for picture in filter(
            None, (view.get("branding", {}).get("logo"), view.get("slide", {}).get("picture"))
        ):
            on_show[picture["id"]] = OnShow(id=picture["id"], stages=0)
        return {
            key: (
                one["id"],
                latest_stage(one["stages"], view.get("clock"), asked_at) if one["stages"] else None,
            )
            for key, one in on_show.items()
        }

    async def _load_once(self, wanted: tuple[_Address, MediaId]) -> _File:
        (room, _, version), id = wanted
        with suppress(KeyError):
            return self._files[wanted[0]]
        if isinstance(version, int):
            tiny, extension = await self._library.read_lent(room, id, "tiny")
            if extension == "mp3":
                raise Refuse(Refusal.NO_SUCH_MEDIA)
            file: _File = await asyncio.to_thread(_stage, tiny, version), "png"
        else:
            file = await self._library.read_lent(room, id, version)
        self._files[wanted[0]] = file
        return file


def latest_stage(stages: int, clock: ClockView | None, at: int) -> int:
    """Each has an equal share of the clock."""
    if clock is None:
        return 0
    left = (clock["remaining"] or 0) if clock["deadline"] is None else clock["deadline"] - at
    return max(0, min(stages - 1, stages * (clock["length"] - left) // clock["length"]))


def _stage(file: bytes, stage: int) -> bytes:
    from vampir_common.media.pictures import mosaic

    return mosaic(file, STAGE_EDGES[stage])
