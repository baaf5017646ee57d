"""The broker on NATS. It uses nothing newer than JetStream 2.9."""

import asyncio
import signal
import zlib
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Set
from contextlib import AbstractAsyncContextManager, AsyncExitStack, aclosing, asynccontextmanager, suppress
from typing import TypeVar

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js import api
from nats.js.errors import APIError, NotFoundError

from vampir_common.adapters.cluster import consumer
from vampir_common.adapters.cluster.consumer import STREAM, TIMEOUT
from vampir_common.adapters.cluster.nats_errors import or_unavailable
from vampir_common.adapters.cluster.outbox import LARGEST_MESSAGE, Outbox
from vampir_common.adapters.cluster.tail import ANNOUNCEMENTS, Tail
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.bus import Topic, partition_of
from vampir_common.errors import Fenced, Unavailable
from vampir_common.ports.broker import Entry, Responder
from vampir_common.shell.logs import log

T = TypeVar("T")

FIRST_CONNECTION_TIMEOUT = 15.0

_WRONG_LAST_SEQUENCE = (10071, 10164)


class NatsBroker:
    def __init__(self) -> None:
        self._nats = Client()
        self.jetstream = self._nats.jetstream(timeout=TIMEOUT)
        self._closing = False
        self._outbox = Outbox(self._nats)
        self._tail: Tail | None = None
        self._starting_tail, self._stopping_tail = asyncio.Lock(), AsyncExitStack()

    async def connect(self, url: str) -> None:
        try:
            async with asyncio.timeout(FIRST_CONNECTION_TIMEOUT):
                await self._nats.connect(
                    url,
                    max_reconnect_attempts=-1,
                    reconnect_time_wait=1,
                    ping_interval=5,
                    error_cb=_complain,
                    closed_cb=self._give_up,
                )
                try:
                    await self.jetstream.stream_info(STREAM)
                except NotFoundError:
                    # Discarding old messages would eat the start of a room.
                    await self.jetstream.add_stream(
                        name=STREAM, subjects=["journal.>"], discard=api.DiscardPolicy.NEW
                    )
        except (nats.errors.Error, TimeoutError) as error:
            raise Unavailable("NATS does not answer, or runs without JetStream. Check --nats-url.") from error

    async def aclose(self) -> None:
        self._closing = True
        await self._outbox.drain()
        await self._stopping_tail.aclose()
        if self._nats.is_connected or self._nats.is_reconnecting:
            with suppress(nats.errors.Error, OSError):
                await self._nats.close()

    def publish(self, topic: Topic[T], message: T) -> None:
        # Not kept while disconnected: it would arrive late, and senders repeat what matters.
        if self._nats.is_connected:
            self._outbox.put(topic, message)

    def listen(self, topic: Topic[T], listener: Callable[[T], object]) -> AbstractAsyncContextManager[None]:
        async def hear(batch: Msg) -> None:
            for message in topic.batch.validate_json(batch.data):
                listener(message)

        return self._subscribed(topic.subject, "", hear)

    async def request(self, subject: str, payload: bytes) -> bytes:
        with or_unavailable():
            return zlib.decompress((await self._nats.request(subject, payload, timeout=TIMEOUT)).data)

    @asynccontextmanager
    async def serve(self, subject: str, responder: Responder) -> AsyncIterator[None]:
        answering: set[asyncio.Task[None]] = set()

        async def answer(message: Msg) -> None:
            try:
                # The story of a very long game is larger than a NATS message.
                await message.respond(zlib.compress(await responder(message.data), 1))
            except Exception as error:
                await _complain(error)

        async def take(message: Msg) -> None:
            # The client would hold the next request back until this one is answered.
            answering.add(task := asyncio.create_task(answer(message)))
            task.add_done_callback(answering.discard)

        try:
            async with self._subscribed(subject, "responders", take):
                yield
        finally:
            for task in answering:
                task.cancel()

    async def append(self, room: RoomId, payload: bytes, kinds: Set[str], after: int) -> int:
        if len(payload) > LARGEST_MESSAGE:
            raise ValueError(f"A commit of {len(payload)} bytes is too large for the journal.")
        # No message id: servers differ on whether it or the fence is checked first.
        headers = {
            api.Header.EXPECTED_LAST_SUBJECT_SEQUENCE.value: str(after),
            consumer.KINDS: " ".join(kinds),
        }
        with or_unavailable():
            try:
                position = (await self.jetstream.publish(_subject(room), payload, headers=headers)).seq
            except APIError as error:
                if error.err_code in _WRONG_LAST_SEQUENCE:
                    raise Fenced(room) from error
                raise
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
        with suppress(Unavailable), or_unavailable():
            return self._nats.is_connected and bool(await self.jetstream.stream_info(STREAM))
        return False

    async def _stored(self, subject: str, after: int) -> AsyncGenerator[Entry, None]:
        """Every commit that was stored before the call."""
        with or_unavailable():
            try:
                last = (await self.jetstream.get_last_msg(STREAM, subject)).seq or 0
            except NotFoundError:
                return
            async with aclosing(consumer.entries(self._nats, subject, after, last)) as entries:
                async for entry in entries:
                    yield entry

    async def _fetch(self, position: int) -> Entry | None:
        """None for a commit that has been erased."""
        with or_unavailable():
            try:
                found = await self.jetstream.get_msg(STREAM, position)
            except NotFoundError:
                if (await self.jetstream.stream_info(STREAM)).state.last_seq < position:
                    raise  # A new leader has yet to catch up.
                return None
        return consumer.entry(position, found.subject or "", found.headers, found.data or b"")

    async def _running_tail(self) -> Tail:
        async with self._starting_tail:
            if self._tail is None:
                async with AsyncExitStack() as starting:
                    tail = Tail(self._nats)
                    await starting.enter_async_context(self.listen(ANNOUNCEMENTS, tail.hear))
                    await tail.start()
                    starting.callback(asyncio.create_task(tail.mend_gaps()).cancel)
                    self._tail, self._stopping_tail = tail, starting.pop_all()
        return self._tail

    async def _give_up(self) -> None:
        """After some errors the client never reconnects, and only a new process helps."""
        if not self._closing:
            log.error("nats_closed")
            signal.raise_signal(signal.SIGTERM)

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


async def _complain(error: Exception) -> None:
    log.warning("nats_trouble", error=repr(error))
