"""Blobs in JetStream's object store, which is a stream of chunks and of one description for each object.

The client library writes them. They are read and deleted here, message by message, since its `get` waits for
ever on one that is being deleted, its `list` holds every name, and its `delete` purges without overwriting.
"""

import json
from base64 import urlsafe_b64encode
from collections.abc import AsyncIterator
from contextlib import suppress

from nats.js import JetStreamContext, api
from nats.js.errors import APIError, NotFoundError

from vampir_common.adapters.cluster.nats_errors import or_unavailable
from vampir_common.ports.blobs import check_size
from vampir_common.ports.store import Key

BUCKET = "blobs"
STREAM = f"OBJ_{BUCKET}"
_CHUNKS, _DESCRIPTIONS = f"$O.{BUCKET}.C.", f"$O.{BUCKET}.M."


class NatsBlobs:
    def __init__(self, jetstream: JetStreamContext) -> None:
        self._jetstream = jetstream

    async def put(self, key: Key, value: bytes) -> None:
        check_size(value)
        if await self.get(key) is not None:
            return
        await self.delete(key)  # In case a deletion was cut short.
        with or_unavailable():
            try:
                bucket = await self._jetstream.object_store(BUCKET)
            except NotFoundError:
                # Not at the start, since most services may not touch it.
                bucket = await self._jetstream.create_object_store(BUCKET)
            # Where its chunks begin, or the server would search the whole stream for the first.
            start = (await bucket.status()).stream_info.state.last_seq + 1
            await bucket.put(json.dumps(key), value, api.ObjectMeta(description=str(start)))

    async def get(self, key: Key) -> bytes | None:
        with or_unavailable():
            if not (described := await self._last(_subject(key))):
                return None
            info, chunks = _info(described), list[bytes]()
            position = int(info.description or 1)
            for _ in range(info.chunks or 0):
                if not (chunk := await self._next(f"{_CHUNKS}{info.nuid}", position)):
                    return None
                chunks.append(chunk.data or b"")
                position = (chunk.seq or 0) + 1
            return b"".join(chunks)

    async def delete(self, key: Key) -> None:
        with or_unavailable():
            # The description goes last, so that a second try still finds the chunks.
            if described := await self._last(_subject(key)):
                while chunk := await self._last(f"{_CHUNKS}{_info(described).nuid}"):
                    await self._overwrite(chunk)
                await self._overwrite(described)

    async def keys(self) -> AsyncIterator[Key]:
        position = 1
        while True:
            with or_unavailable():
                described = await self._next(f"{_DESCRIPTIONS}>", position)
            if described is None:
                return
            namespace, name = json.loads(_info(described).name)
            yield namespace, name
            position = (described.seq or 0) + 1

    async def _last(self, subject: str) -> api.RawStreamMsg | None:
        with suppress(NotFoundError):
            return await self._jetstream.get_last_msg(STREAM, subject)
        return None

    async def _next(self, subject: str, position: int) -> api.RawStreamMsg | None:
        with suppress(NotFoundError):
            return await self._jetstream.get_msg(STREAM, position, subject, next=True)
        return None

    async def _overwrite(self, message: api.RawStreamMsg) -> None:
        try:
            await self._jetstream.delete_msg(STREAM, message.seq or 0)
        except APIError:
            # Somebody else may have deleted it first.
            left = await self._last(message.subject or "")
            if left and left.seq == message.seq:
                raise


def _subject(key: Key) -> str:
    return _DESCRIPTIONS + urlsafe_b64encode(json.dumps(key).encode()).decode()


def _info(described: api.RawStreamMsg) -> api.ObjectInfo:
    info: api.ObjectInfo = api.ObjectInfo.from_response(json.loads(described.data or b""))
    return info
