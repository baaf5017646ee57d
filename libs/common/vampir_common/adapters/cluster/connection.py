"""The connection to NATS: made with a true word on what is wrong, and moved to a server that works."""

import asyncio
import random
import signal
import time
from contextlib import suppress

import nats.errors
from nats.aio.client import Client
from nats.js import api
from nats.js.errors import APIError

from vampir_common.adapters.cluster import leader, streams
from vampir_common.adapters.cluster.addresses import urls_in
from vampir_common.adapters.cluster.consumer import STREAM, TIMEOUT
from vampir_common.adapters.cluster.nats_errors import or_unavailable
from vampir_common.errors import Unavailable
from vampir_common.shell.logs import log

FIRST_CONNECTION_TIMEOUT = 15.0
"""For each server, since a cluster has to hold its elections."""
RETRY_AFTER = 0.3
SETTLES_IN = 3.0
"""After a reconnection, others may still be on their way back."""
CHECK_EVERY = 1.0
LAST_CHANCE = 0.5
"""For this server to reach the leader, once another has."""

_ADVICE = "--nats-url must look like nats://user:password@host:4222, with commas between several."
_OUTDATED = "After a partition, the replicas of NATS 2.9 can lose commits. Use 2.10.27 or later."
_NO_JETSTREAM = (None, 10039, 10076)
_TOO_FEW_SERVERS = (10005, 10023)


class Connection:
    def __init__(self) -> None:
        self.client = Client()
        self.jetstream = self.client.jetstream(timeout=TIMEOUT)
        self.clustered = False
        self._closing = False
        self._fault = "NATS does not answer. Check --nats-url."
        self._settled_at = 0.0
        self._watching: asyncio.Task[None] | None = None

    async def open(self, listed: str) -> None:
        urls = urls_in(listed, ("nats", "tls", "ws", "wss"), _ADVICE)
        random.shuffle(urls)
        several = len(urls) > 1
        try:
            async with asyncio.timeout(FIRST_CONNECTION_TIMEOUT * len(urls)):
                await self.client.connect(
                    urls,
                    dont_randomize=True,  # Or it might try first the server that has just failed.
                    max_reconnect_attempts=-1,
                    reconnect_time_wait=1,
                    # A machine that is lost closes no connection.
                    ping_interval=1 if several else 5,
                    connect_timeout=1 if several else 2,
                    error_cb=self._note,
                    reconnected_cb=self._unsettle,
                    closed_cb=self._give_up,
                )
                self.clustered = await self._set_up(several)
        except (nats.errors.Error, TimeoutError) as error:
            raise Unavailable(self._fault) from error
        if self.clustered:
            self._watching = asyncio.create_task(self._stay_in_reach(urls))
        if self.fence_needs_help:
            log.warning("broker_outdated", name="nats", advice=_OUTDATED)

    async def aclose(self) -> None:
        self._closing = True
        if self._watching:
            self._watching.cancel()
        if self.client.is_connected or self.client.is_reconnecting:
            with suppress(nats.errors.Error, OSError):
                await self.client.close()

    @property
    def settled(self) -> bool:
        return self.client.is_connected and time.monotonic() >= self._settled_at

    @property
    def fence_needs_help(self) -> bool:
        """Until 2.9.21, a cluster checks the fence before replicating, so two appends in flight both pass."""
        version = self.client.connected_server_version
        return self.clustered and (version.major, version.minor) < (2, 10)

    async def journal(self, within: float = TIMEOUT) -> api.StreamInfo:
        """As its leader knows it."""
        if not self.client.is_connected:
            raise Unavailable("NATS is away.")
        if self.clustered:
            info = await leader.journal(self.jetstream, within)
        else:
            with or_unavailable():
                info = await self.jetstream.stream_info(STREAM)
        streams.count_missing(info)
        return info

    async def _set_up(self, several: bool) -> bool:
        while True:
            try:
                return await streams.set_up(self.jetstream, several=several)
            except nats.errors.Error as error:
                self._fault = _explained(error)
            await asyncio.sleep(RETRY_AFTER)

    async def _stay_in_reach(self, urls: list[str]) -> None:
        """A server that has lost its peers still answers pings, so it has to be left on purpose."""
        while True:
            await asyncio.sleep(CHECK_EVERY)
            if not await self._reaches(TIMEOUT) and (better := await self._better_server(urls)):
                log.warning("nats_left")
                self.client.set_server_pool([better, *(url for url in urls if url != better)])
                await self.client.force_reconnect()

    async def _better_server(self, urls: list[str]) -> str | None:
        """None if this one recovers first, as after an election."""
        scouts = [asyncio.create_task(leader.reached_through(url)) for url in urls]
        try:
            while True:
                found = next((scout.result() for scout in scouts if scout.done()), None)
                self._drop_unsent()
                if await self._reaches(LAST_CHANCE):
                    return None
                if found and self.client.is_connected:
                    return found
                await asyncio.sleep(0 if self.client.is_connected else leader.ASK_EVERY)
        finally:
            for scout in scouts:
                scout.cancel()

    async def _reaches(self, within: float) -> bool:
        with suppress(Unavailable):
            return bool(await self.journal(within))
        return False

    def _drop_unsent(self) -> None:
        """The client reconnects only once its last bytes have left, and none leave for a lost machine."""
        writer = getattr(self.client._transport, "_io_writer", None)
        if writer and writer.is_closing():
            writer.transport.abort()

    async def _note(self, error: Exception) -> None:
        if "authorization violation" in str(error).lower():
            self._fault = "NATS refuses the user or password in --nats-url."
        await complain(error)

    async def _unsettle(self) -> None:
        self._settled_at = time.monotonic() + SETTLES_IN

    async def _give_up(self) -> None:
        """After some errors the client never reconnects, and only a new process helps."""
        if not self._closing:
            log.error("nats_closed")
            signal.raise_signal(signal.SIGTERM)


async def complain(error: Exception) -> None:
    log.warning("nats_trouble", error=repr(error))


def _explained(error: nats.errors.Error) -> str:
    if not isinstance(error, APIError):
        return (
            "NATS answers, but its JetStream does not. A cluster needs most of its servers, "
            "and only the engine's user may create the journal."
        )
    if error.err_code in _NO_JETSTREAM:
        return "NATS runs without JetStream. Start it with --jetstream."
    if error.err_code in _TOO_FEW_SERVERS:
        return "To create the journal, a NATS cluster needs three running servers with JetStream."
    return f"JetStream is not ready: {error.description}."
