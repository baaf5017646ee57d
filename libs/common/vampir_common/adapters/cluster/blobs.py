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

from vampir_common.adapters.cluster import consumer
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
                journal = await self._jetstream.stream_info(consumer.STREAM)
                bucket = await self._jetstream.create_object_store(
                    BUCKET, replicas=journal.config.num_replicas
                )
            # Where its chunks begin, or the server would search the whole stream for the first.
            start = (await bucket.status()).stream_info.state.last_seq + 1
            await bucket.put(json.dumps(key), value, api.ObjectMeta(description=str(start)))

    async def get(self, key: Key) -> bytes | None:
        with or_unavailable():
            if not (described := await self._description(key)):
                return None
            info = _info(described)
            chunks = [chunk.data or b"" async for chunk in self._chunks(info)]
            return b"".join(chunks) if len(chunks) == info.chunks else None

    async def delete(self, key: Key) -> None:
        with or_unavailable():
            # The description goes last, so that a second try still finds the chunks.
            if described := await self._description(key):
                async for chunk in self._chunks(_info(described)):
                    await self._overwrite(chunk)
                await self._overwrite(described)

    async def listing(self) -> AsyncIterator[Key]:
        position = 1
        while True:
            with or_unavailable():
                described = await self._next(f"{_DESCRIPTIONS}>", position)
            if described is None:
                return
            namespace, name = json.loads(_info(described).name)
            yield namespace, name
            position = (described.seq or 0) + 1

    async def _description(self, key: Key) -> api.RawStreamMsg | None:
        with suppress(NotFoundError):
            return await self._jetstream.get_last_msg(STREAM, _subject(key))
        return None

    async def _chunks(self, info: api.ObjectInfo) -> AsyncIterator[api.RawStreamMsg]:
        # Forwards: once a subject's last message is deleted, NATS 2.9 finds no last one among the rest.
        position = int(info.description or 1)
        for _ in range(info.chunks or 0):
            if not (chunk := await self._next(f"{_CHUNKS}{info.nuid}", position)):
                return
            yield chunk
            position = (chunk.seq or 0) + 1

    async def _next(self, subject: str, position: int) -> api.RawStreamMsg | None:
        with suppress(NotFoundError):
            return await self._jetstream.get_msg(STREAM, position, subject, next=True)
        return None

    async def _overwrite(self, message: api.RawStreamMsg) -> None:
        try:
            await self._jetstream.delete_msg(STREAM, message.seq or 0)
        except APIError:
            with suppress(NotFoundError):  # Somebody else has deleted it first.
                await self._jetstream.get_msg(STREAM, message.seq)
                raise


def _subject(key: Key) -> str:
    return _DESCRIPTIONS + urlsafe_b64encode(json.dumps(key).encode()).decode()


def _info(described: api.RawStreamMsg) -> api.ObjectInfo:
    info: api.ObjectInfo = api.ObjectInfo.from_response(json.loads(described.data or b""))
    return info
