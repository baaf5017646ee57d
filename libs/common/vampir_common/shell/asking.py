"""A question on one topic, and its answer on another."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from vampir_common.contracts.bus import Topic
from vampir_common.errors import Unavailable
from vampir_common.ports.broker import Broker

Question = TypeVar("Question")
Reply = TypeVar("Reply")

TRIES = 20
REPEAT_AFTER = 0.25


async def ask(
    broker: Broker,
    inbox: Topic[Question],
    question: Question,
    replies: Topic[Reply],
    answers: Callable[[Reply], bool],
    tries: int = TRIES,
) -> Reply:
    """Repeats the question until a reply answers it."""
    heard: asyncio.Queue[Reply] = asyncio.Queue()

    def hear(reply: Reply) -> None:
        if answers(reply):
            heard.put_nowait(reply)

    async with broker.listen(replies, hear):
        for _ in range(tries):
            broker.publish(inbox, question)
            with suppress(TimeoutError):
                async with asyncio.timeout(REPEAT_AFTER):
                    return await heard.get()
    raise Unavailable(f"Nobody answers on {inbox.subject}.")
