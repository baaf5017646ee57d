"""Messages on their way to NATS. Those published to a topic at about the same time travel as one."""

import asyncio
from typing import Any, TypeVar

import nats.errors
from nats.aio.client import Client

from vampir_common.contracts.bus import Topic
from vampir_common.shell.logs import log

T = TypeVar("T")

LARGEST_MESSAGE = 960 * 1024
"""Under NATS's 1 MiB, near which the server hangs up on a client for good."""
BUSY_PAUSE = 0.003
"""Seconds after a write for several rooms, so that they share the next one too."""


_Waiting = dict[str, tuple[Topic[Any], list[Any]]]


class Outbox:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._waiting: _Waiting = {}
        self._held: _Waiting = {}
        self._sending: asyncio.Task[None] | None = None

    def put(self, topic: Topic[T], message: T) -> None:
        if topic.subject in self._held:
            self._held[topic.subject][1].append(message)
        else:
            self._send_soon(topic, [message])

    async def drain(self) -> None:
        for subject in list(self._held):
            self._release(subject)
        if self._sending:
            await self._sending

    def _send_soon(self, topic: Topic[T], messages: list[T]) -> None:
        self._waiting.setdefault(topic.subject, (topic, []))[1].extend(messages)
        self._sending = self._sending or asyncio.create_task(self._send())
        if topic.held_for:
            self._held[topic.subject] = (topic, [])
            asyncio.get_running_loop().call_later(topic.held_for, self._release, topic.subject)

    def _release(self, subject: str) -> None:
        if (held := self._held.pop(subject, None)) and held[1]:
            self._send_soon(*held)

    async def _send(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            for topic, messages in batch.values():
                await self._publish(topic, messages)
            if sum(not topic.held_for for topic, _ in batch.values()) > 1:
                await asyncio.sleep(BUSY_PAUSE)
        self._sending = None

    async def _publish(self, topic: Topic[T], messages: list[T]) -> None:
        try:
            for payload in _payloads(topic, messages):
                await self._client.publish(topic.subject, payload)
        except (nats.errors.Error, ValueError) as error:
            log.warning("message_lost", error=type(error).__name__)


def _payloads(topic: Topic[T], messages: list[T]) -> list[bytes]:
    payload = topic.batch.dump_json(messages)
    if len(payload) <= LARGEST_MESSAGE:
        return [payload]
    if len(messages) == 1:
        raise ValueError("too large")
    half = len(messages) // 2
    return _payloads(topic, messages[:half]) + _payloads(topic, messages[half:])
