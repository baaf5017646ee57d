"""The broker on NATS. It uses nothing newer than JetStream 2.9."""

import asyncio
import signal
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterator, Set
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager, contextmanager, suppress

import nats.errors
import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js import api
from nats.js.errors import APIError, NotFoundError

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.bus import PARTITIONS, partition_of
from vampir_common.ports.broker import Entry, Listener, Responder
from vampir_common.ports.errors import Fenced, Unavailable

STREAM = "JOURNAL"
PATIENCE = 2.0
FIRST_CONNECTION_PATIENCE = 15.0
LARGEST_COMMIT = 512 * 1024
"""Well under NATS's 1 MiB, near which the server hangs up on a client for good."""

_KINDS = "Kinds"
_WRONG_LAST_SEQUENCE = (10071, 10164)

log = structlog.get_logger()


class NatsBroker:
    def __init__(self) -> None:
        self._nats = Client()
        self._jetstream = self._nats.jetstream(timeout=PATIENCE)
        self._closing = False
        self._waiting: set[asyncio.Timeout] = set()

    async def connect(self, url: str) -> None:
        try:
            async with asyncio.timeout(FIRST_CONNECTION_PATIENCE):
                await self._nats.connect(
                    url,
                    max_reconnect_attempts=-1,
                    reconnect_time_wait=1,
                    ping_interval=5,
                    error_cb=_complain,
                    reconnected_cb=self._interrupt_followers,
                    closed_cb=self._give_up,
                )
                try:
                    await self._jetstream.stream_info(STREAM)
                except NotFoundError:
                    # Discarding old messages would eat the start of a room.
                    await self._jetstream.add_stream(
                        name=STREAM, subjects=["journal.>"], discard=api.DiscardPolicy.NEW
                    )
        except (nats.errors.Error, TimeoutError) as error:
            raise Unavailable("NATS does not answer, or runs without JetStream. Check --nats-url.") from error

    async def aclose(self) -> None:
        self._closing = True
        if self._nats.is_connected or self._nats.is_reconnecting:
            with suppress(nats.errors.Error, OSError):
                await self._nats.close()

    async def publish(self, subject: str, payload: bytes) -> None:
        # Not buffered while disconnected: it would arrive late, and senders repeat what matters.
        if self._nats.is_connected:
            await self._nats.publish(subject, payload)

    def listen(self, subject: str, listener: Listener) -> AbstractAsyncContextManager[None]:
        async def hear(message: Msg) -> None:
            listener(message.data)

        return self._subscribed(subject, "", hear)

    async def request(self, subject: str, payload: bytes) -> bytes:
        with _or_unavailable():
            return (await self._nats.request(subject, payload, timeout=PATIENCE)).data

    def serve(self, subject: str, responder: Responder) -> AbstractAsyncContextManager[None]:
        async def answer(message: Msg) -> None:
            await message.respond(await responder(message.data))

        return self._subscribed(subject, "responders", answer)

    async def append(self, room: RoomId, payload: bytes, kinds: Set[str], after: int) -> int:
        if len(payload) > LARGEST_COMMIT:
            raise ValueError(f"A commit of {len(payload)} bytes is too large for the journal.")
        # No message id: servers differ on whether it or the fence is checked first.
        headers = {api.Header.EXPECTED_LAST_SUBJECT_SEQUENCE.value: str(after), _KINDS: " ".join(kinds)}
        with _or_unavailable():
            try:
                return (await self._jetstream.publish(_subject(room), payload, headers=headers)).seq
            except APIError as error:
                if error.err_code in _WRONG_LAST_SEQUENCE:
                    raise Fenced(room) from error
                raise

    async def read(self, room: RoomId, since: int = 1) -> list[Entry]:
        with _or_unavailable():
            try:
                last = (await self._jetstream.get_last_msg(STREAM, _subject(room))).seq or 0
            except NotFoundError:
                return []
            if last < since:
                return []
            found: list[Entry] = []
            async with aclosing(self._entries(_subject(room), since - 1)) as entries:
                while not found or found[-1].position < last:
                    async with asyncio.timeout(PATIENCE):
                        found.append(await anext(entries))
            return found

    async def rooms(self) -> list[RoomId]:
        rooms: list[RoomId] = []
        with _or_unavailable():
            # A partition at a time, to stay under the size of one reply.
            for partition in PARTITIONS:
                info = await self._jetstream.stream_info(STREAM, subjects_filter=f"journal.{partition}.*")
                rooms += (subject.rpartition(".")[2] for subject in info.state.subjects or {})
        return rooms

    async def follow(self, partition: int, after: int, kinds: Set[str]) -> AsyncGenerator[Entry, None]:
        with _or_unavailable():
            async with aclosing(self._entries(f"journal.{partition}.*", after)) as entries:
                async for entry in entries:
                    if entry.kinds & kinds:
                        yield entry

    async def ready(self) -> bool:
        return self._nats.is_connected

    async def _interrupt_followers(self) -> None:
        """A restarted server has forgotten their consumers, which the client takes seconds to notice."""
        while self._waiting:
            self._waiting.pop().reschedule(0)

    async def _give_up(self) -> None:
        """After some errors the client never reconnects, and only a new process helps."""
        if not self._closing:
            log.error("nats_closed")
            signal.raise_signal(signal.SIGTERM)

    async def _entries(self, subject: str, after: int) -> AsyncGenerator[Entry, None]:
        subscription = await self._jetstream.subscribe(
            subject,
            stream=STREAM,
            ordered_consumer=True,
            idle_heartbeat=1,
            inactive_threshold=5,
            config=api.ConsumerConfig(
                deliver_policy=api.DeliverPolicy.BY_START_SEQUENCE, opt_start_seq=after + 1
            ),
        )
        try:
            while True:
                async with asyncio.timeout(None) as waiting:
                    self._waiting.add(waiting)
                    try:
                        message = await subscription.next_msg(timeout=None)
                    finally:
                        self._waiting.discard(waiting)
                # A consumer that the client remakes before its first message starts from the beginning.
                if (position := message.metadata.sequence.stream) > after:
                    after, kinds = position, (message.headers or {}).get(_KINDS, "").split()
                    yield Entry(position, message.subject.rpartition(".")[2], frozenset(kinds), message.data)
        finally:
            with suppress(nats.errors.Error):
                await subscription.unsubscribe()

    @asynccontextmanager
    async def _subscribed(
        self, subject: str, queue: str, callback: Callable[[Msg], Awaitable[None]]
    ) -> AsyncIterator[None]:
        with _or_unavailable():
            subscription = await self._nats.subscribe(subject, queue=queue, cb=callback)
        try:
            yield
        finally:
            with suppress(nats.errors.Error):
                await subscription.unsubscribe()


def _subject(room: RoomId) -> str:
    return f"journal.{partition_of(room)}.{room}"


@contextmanager
def _or_unavailable() -> Iterator[None]:
    try:
        yield
    except (nats.errors.Error, TimeoutError) as error:
        raise Unavailable(f"NATS: {error!r}") from error


async def _complain(error: Exception) -> None:
    log.warning("nats_trouble", error=repr(error))
