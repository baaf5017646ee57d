"""The broker on NATS. It uses nothing newer than JetStream 2.9."""

import asyncio
import secrets
import zlib
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Set
from contextlib import AbstractAsyncContextManager, AsyncExitStack, aclosing, asynccontextmanager, suppress
from typing import TypeVar

import nats.errors
from nats.aio.msg import Msg
from nats.js import api
from nats.js.errors import APIError, NotFoundError

from vampir_common.adapters.cluster import consumer, leader_reads
from vampir_common.adapters.cluster.connection import Connection, complain
from vampir_common.adapters.cluster.consumer import STREAM, TIMEOUT
from vampir_common.adapters.cluster.nats_errors import or_unavailable
from vampir_common.adapters.cluster.outbox import LARGEST_MESSAGE, Outbox
from vampir_common.adapters.cluster.tail import ANNOUNCEMENTS, Tail
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.bus import Topic, partition_of
from vampir_common.errors import Fenced, Unavailable
from vampir_common.ports.broker import Entry, Responder

T = TypeVar("T")

ATTEND_FOR = 0.1

_WRONG_LAST_SEQUENCE = (10071, 10164)


class NatsBroker:
    remote = True

    def __init__(self) -> None:
        self._connection = Connection()
        self._nats, self.jetstream = self._connection.client, self._connection.jetstream
        self._newest = 0
        """The latest position that this process has stored or fetched."""
        self._outbox = Outbox(self._nats)
        self._tail: Tail | None = None
        self._starting_tail, self._stopping_tail = asyncio.Lock(), AsyncExitStack()

    async def connect(self, urls: str) -> None:
        await self._connection.open(urls)

    async def aclose(self) -> None:
        await self._outbox.drain()
        await self._stopping_tail.aclose()
        await self._connection.aclose()

    @property
    def connection(self) -> int | None:
        return int(self._nats.stats["reconnects"]) if self._nats.is_connected else None

    def publish(self, topic: Topic[T], message: T) -> None:
        # Not kept while disconnected: it would arrive late, and senders repeat what matters.
        if self._nats.is_connected:
            self._outbox.put(topic, message)

    def listen(self, topic: Topic[T], listener: Callable[[T], object]) -> AbstractAsyncContextManager[None]:
        async def hear(batch: Msg) -> None:
            for message in topic.batch.validate_json(batch.data):
                listener(message)

        return self._subscribed(topic.subject, "", hear)

    async def deserted(self, topic: Topic[T]) -> bool:
        # The server says at once that a subject has no listener. One that has, even a frozen one, is silent.
        with suppress(Unavailable), or_unavailable():
            try:
                await self._nats.request(topic.subject, b"[]", timeout=ATTEND_FOR)
            except nats.errors.NoRespondersError:
                # A server that is cut off from its cluster knows of no listener on the others.
                return self._connection.settled and await self.ready()
        return False

    async def request(self, subject: str, payload: bytes) -> bytes:
        with or_unavailable():
            if self._connection.clustered:
                # A responder on a lost machine may be dealt its share for minutes, but answers no roll call.
                subject = (await self._nats.request(f"{subject}.roll", timeout=TIMEOUT)).data.decode()
            return zlib.decompress((await self._nats.request(subject, payload, timeout=TIMEOUT)).data)

    @asynccontextmanager
    async def serve(self, subject: str, responder: Responder) -> AsyncIterator[None]:
        answering: set[asyncio.Task[None]] = set()
        own = f"{subject}.{secrets.token_hex(8)}"

        async def present(roll_call: Msg) -> None:
            await roll_call.respond(own.encode())

        async def answer(message: Msg) -> None:
            try:
                # The story of a very long game is larger than a NATS message.
                await message.respond(zlib.compress(await responder(message.data), 1))
            except Exception as error:
                await complain(error)

        async def take(message: Msg) -> None:
            # The client would hold the next request back until this one is answered.
            answering.add(task := asyncio.create_task(answer(message)))
            task.add_done_callback(answering.discard)

        try:
            async with AsyncExitStack() as serving:
                await serving.enter_async_context(self._subscribed(subject, "responders", take))
                if self._connection.clustered:
                    await serving.enter_async_context(self._subscribed(own, "", take))
                    await serving.enter_async_context(self._subscribed(f"{subject}.roll", "", present))
                yield
        finally:
            for task in answering:
                task.cancel()

    async def append(self, room: RoomId, payload: bytes, kinds: Set[str], after: int) -> int:
        if len(payload) > LARGEST_MESSAGE:
            raise ValueError(f"A commit of {len(payload)} bytes is too large for the journal.")
        headers = {
            api.Header.EXPECTED_LAST_SUBJECT_SEQUENCE.value: str(after),
            consumer.KINDS: " ".join(kinds),
        }
        if after and self._connection.fence_needs_help:
            # Ids are checked after replicating, so one made of the fence lets only the first append in.
            headers[api.Header.MSG_ID.value] = f"{room}.{after}"
        with or_unavailable():
            try:
                stored = await self.jetstream.publish(_subject(room), payload, headers=headers)
            except APIError as error:
                if error.err_code in _WRONG_LAST_SEQUENCE:
                    raise Fenced(room) from error
                raise
        if stored.duplicate:
            raise Fenced(room)
        position = stored.seq
        self._newest = max(self._newest, position)
        self.publish(ANNOUNCEMENTS, (position, partition_of(room), headers[consumer.KINDS]))
        return position

    async def read(self, room: RoomId, since: int = 1) -> list[Entry]:
        async with aclosing(self._stored(_subject(room), since - 1)) as entries:
            return [entry async for entry in entries]

    async def erase(self, room: RoomId, before: int) -> None:
        # One by one, since NATS overwrites a message that is deleted, and not one that is purged.
        for entry in await self.read(room):
            if entry.position < before:
                with or_unavailable():
                    await self.jetstream.delete_msg(STREAM, entry.position)

    async def rooms(self, partition: int) -> list[RoomId]:
        with or_unavailable():
            info = await self.jetstream.stream_info(STREAM, subjects_filter=f"journal.{partition}.*")
        return [subject.rpartition(".")[2] for subject in info.state.subjects or {}]

    async def follow(self, partition: int, after: int, kinds: Set[str]) -> AsyncGenerator[Entry, None]:
        with (await self._running_tail()).wanted(partition, kinds) as positions:
            async with aclosing(self._stored(f"journal.{partition}.*", after)) as entries:
                async for entry in entries:
                    after = entry.position
                    if entry.kinds & kinds:
                        yield entry
            while True:
                position = await positions.get()
                if position > after and (fetched := await self._fetch(position)):
                    after = position
                    yield fetched

    async def ready(self) -> bool:
        # After a write to a full disk, NATS keeps its connections while JetStream hangs or is off.
        with suppress(Unavailable):
            return bool(await self._connection.journal())
        return False

    async def _stored(self, subject: str, after: int) -> AsyncGenerator[Entry, None]:
        """Every commit that was stored before the call."""
        if self._connection.clustered and self._newest > (await self._connection.journal()).state.last_seq:
            raise Unavailable("The journal's new leader has yet to catch up.")
        with or_unavailable():
            try:
                last = (await self.jetstream.get_last_msg(STREAM, subject)).seq or 0
            except NotFoundError:
                return
            async with aclosing(self._entries(subject, after, last)) as entries:
                async for entry in entries:
                    yield entry

    def _entries(self, subject: str, after: int, last: int) -> AsyncGenerator[Entry, None]:
        if self._connection.clustered:
            return leader_reads.entries(self.jetstream, subject, after, last)
        return consumer.entries(self._nats, subject, after, last)

    async def _fetch(self, position: int) -> Entry | None:
        """None for a commit that has been erased."""
        with or_unavailable():
            try:
                found = await self.jetstream.get_msg(STREAM, position)
            except NotFoundError:
                if (await self.jetstream.stream_info(STREAM)).state.last_seq < position:
                    raise  # A new leader has yet to catch up.
                return None
        self._newest = max(self._newest, position)
        return consumer.entry(position, found.subject or "", found.headers, found.data or b"")

    async def _running_tail(self) -> Tail:
        async with self._starting_tail:
            if self._tail is None:
                async with AsyncExitStack() as starting:
                    tail = Tail(self._connection, self._entries)
                    await starting.enter_async_context(self.listen(ANNOUNCEMENTS, tail.hear))
                    await tail.start()
                    starting.callback(asyncio.create_task(tail.mend_gaps()).cancel)
                    self._tail, self._stopping_tail = tail, starting.pop_all()
        return self._tail

    @asynccontextmanager
    async def _subscribed(
        self, subject: str, queue: str, callback: Callable[[Msg], Awaitable[None]]
    ) -> AsyncIterator[None]:
        with or_unavailable():
            subscription = await self._nats.subscribe(subject, queue=queue, cb=callback)
        try:
            yield
        finally:
            with suppress(nats.errors.Error):
                await subscription.unsubscribe()


def _subject(room: RoomId) -> str:
    return f"journal.{partition_of(room)}.{room}"
