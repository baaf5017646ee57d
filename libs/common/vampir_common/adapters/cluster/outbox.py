"""Messages on their way to NATS. Those published to a topic at about the same time travel as one."""

import asyncio
import math
import time
from typing import Any, TypeVar

import nats.errors
import structlog
from nats.aio.client import Client

from vampir_common.contracts.bus import Topic

T = TypeVar("T")

LARGEST_MESSAGE = 960 * 1024
"""Under NATS's 1 MiB, near which the server hangs up on a client for good."""

BUSY = 400
"""Messages a second: more than three full halls voting at once."""
WINDOW = 0.1
LINGER = 0.025

log = structlog.get_logger()


class Outbox:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._waiting: dict[str, tuple[Topic[Any], list[Any]]] = {}
        self._sending: asyncio.Task[None] | None = None
        self._recent, self._counted_at = 0.0, 0.0

    def put(self, topic: Topic[T], message: T) -> None:
        self._waiting.setdefault(topic.subject, (topic, []))[1].append(message)
        linger = topic.cheaper_in_bulk and self._busy()
        self._sending = self._sending or asyncio.create_task(self._send(linger))

    async def drain(self) -> None:
        if self._sending:
            await self._sending

    def _busy(self) -> bool:
        """Counts one more message into an average that fades over `WINDOW`."""
        now = time.monotonic()
        self._recent = 1 + self._recent * math.exp((self._counted_at - now) / WINDOW)
        self._counted_at = now
        return self._recent > BUSY * WINDOW

    async def _send(self, linger: bool) -> None:
        if linger:
            await asyncio.sleep(LINGER)
        while self._waiting:
            topic, messages = self._waiting.pop(next(iter(self._waiting)))
            try:
                for payload in _payloads(topic, messages):
                    await self._client.publish(topic.subject, payload)
            except (nats.errors.Error, ValueError) as error:
                log.warning("message_lost", error=type(error).__name__)
        self._sending = None


def _payloads(topic: Topic[T], messages: list[T]) -> list[bytes]:
    payload = topic.batch.dump_json(messages)
    if len(payload) <= LARGEST_MESSAGE:
        return [payload]
    if len(messages) == 1:
        raise ValueError("too large")
    half = len(messages) // 2
    return _payloads(topic, messages[:half]) + _payloads(topic, messages[half:])
