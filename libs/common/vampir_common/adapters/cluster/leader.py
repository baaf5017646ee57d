"""Finds the leader of a replicated journal, and a server through which it can be reached."""

import asyncio
from contextlib import suppress

import nats.errors
from nats.aio.client import Client
from nats.js import JetStreamContext, api

from vampir_common.adapters.cluster import streams
from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.adapters.cluster.consumer import STREAM, TIMEOUT
from vampir_common.errors import Unavailable

ASK_EVERY = 0.25


async def journal(jetstream: JetStreamContext, within: float = TIMEOUT) -> api.StreamInfo:
    """Asks again and again, since a question that is put during an election is never answered."""
    answer: asyncio.Future[api.StreamInfo] = asyncio.get_running_loop().create_future()

    async def ask() -> None:
        with suppress(nats.errors.Error, TimeoutError):
            info = await jetstream.stream_info(STREAM)
            if streams.led(info) and not answer.done():
                answer.set_result(info)

    asking = []
    try:
        for _ in range(round(within / ASK_EVERY)):
            asking.append(asyncio.create_task(ask()))
            await asyncio.wait([answer], timeout=ASK_EVERY)
            if answer.done():
                return answer.result()
    finally:
        for task in asking:
            task.cancel()
    raise Unavailable("The journal has no leader.")


async def reached_through(url: str) -> str:
    """Returns the URL once the leader answers through that server."""
    while True:
        scout = Client()
        with heeding_cancellation(), suppress(Unavailable, nats.errors.Error, OSError):
            try:
                await scout.connect(
                    url, allow_reconnect=False, max_reconnect_attempts=1, connect_timeout=1, error_cb=_ignore
                )
                await journal(scout.jetstream(timeout=TIMEOUT), 2 * TIMEOUT)
                return url
            finally:
                await asyncio.shield(_close(scout))
        await asyncio.sleep(2 * ASK_EVERY)


async def _close(scout: Client) -> None:
    if scout.is_connected or scout.is_connecting:
        with suppress(nats.errors.Error, OSError):
            await scout.close()


async def _ignore(_error: Exception) -> None:
    pass
