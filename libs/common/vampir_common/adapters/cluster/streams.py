"""Sets the journal's stream up, with three replicas where NATS is a cluster."""

from contextlib import suppress

import nats.errors
from nats.js import JetStreamContext, api
from nats.js.errors import APIError, NotFoundError

from vampir_common.adapters.cluster import blobs
from vampir_common.adapters.cluster.consumer import STREAM
from vampir_common.adapters.cluster.replicas import MISSING, REPLICAS
from vampir_common.errors import Unavailable
from vampir_common.shell.logs import log

HEARD_WITHIN = 2.5
"""Seconds. A leader that has heard from no follower for so long may have been replaced."""

_NOT_CLUSTERED = 10074
_STRANGERS = (
    "The servers in --nats-url do not form a cluster, so each would keep a journal of its own. "
    "Join them, or name only one."
)


async def set_up(jetstream: JetStreamContext, *, several: bool) -> bool:
    """Returns whether NATS is a cluster."""
    try:
        info = await jetstream.stream_info(STREAM)
    except NotFoundError:
        info = await _create(jetstream, several)
    clustered = bool(info.cluster and info.cluster.name)
    if several and not clustered:
        raise Unavailable(_STRANGERS)
    if clustered and (info.config.num_replicas or 1) < REPLICAS:
        await _replicate(jetstream)
    return clustered


def led(info: api.StreamInfo) -> bool:
    """Whether this came from a leader that can still store."""
    if not info.cluster or (info.config.num_replicas or 1) == 1:
        return True
    return bool(info.cluster.leader and _heard(info.cluster))


def count_missing(info: api.StreamInfo) -> None:
    if info.cluster and info.cluster.name:
        present = 1 + sum(bool(peer.current or not peer.lag) for peer in _heard(info.cluster))
        MISSING.labels("nats").set(max(0, REPLICAS - present))
    else:
        MISSING.labels("nats").set(0)


def _heard(cluster: api.ClusterInfo) -> list[api.PeerInfo]:
    # One that was never heard from is active "0 ns ago".
    return [
        peer
        for peer in cluster.replicas or []
        if not peer.offline and 0 < (peer.active or 0) < HEARD_WITHIN * 10**9
    ]


async def _create(jetstream: JetStreamContext, several: bool) -> api.StreamInfo:
    # Discarding old messages would eat the start of a room.
    config = api.StreamConfig(name=STREAM, subjects=["journal.>"], discard=api.DiscardPolicy.NEW)
    try:
        return await jetstream.add_stream(config, num_replicas=REPLICAS)
    except APIError as error:
        if error.err_code != _NOT_CLUSTERED:
            raise
    if several:
        raise Unavailable(_STRANGERS)
    return await jetstream.add_stream(config)


async def _replicate(jetstream: JetStreamContext) -> None:
    """The journal comes last, since it is what brings the next start here again."""
    try:
        for stream in (blobs.STREAM, STREAM):
            with suppress(NotFoundError):
                config = (await jetstream.stream_info(stream)).config
                if (config.num_replicas or 1) < REPLICAS:
                    await jetstream.update_stream(config, num_replicas=REPLICAS)
                    log.info("stream_replicated", stream=stream)
    except nats.errors.Error as error:
        log.warning("stream_not_replicated", error=str(error))
