"""Rewrites Redis's append-only file, which otherwise keeps every value that was ever stored."""

import asyncio
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.errors import Unavailable
from vampir_common.shell.logs import log

CHECK_EVERY = 0.05


async def rewrite(redis: Redis) -> None:
    # A rewrite that is under way may have begun before the deletion.
    if not (await _when_idle(redis)).get("aof_enabled"):
        return
    try:
        await redis.bgrewriteaof()
    except ResponseError as error:
        if "unknown command" in str(error) or "permission" in str(error):
            log.warning("aof_not_rewritten", error=str(error))  # A hosted Redis may forbid it.
            return
        if "in progress" not in str(error):
            raise
    if (await _when_idle(redis))["aof_last_bgrewrite_status"] != "ok":
        raise Unavailable("Redis could not rewrite its append-only file.")


async def _when_idle(redis: Redis) -> dict[str, Any]:
    while True:
        with heeding_cancellation():
            state: dict[str, Any] = await redis.info("persistence")
        if not state.get("aof_rewrite_in_progress") and not state.get("aof_rewrite_scheduled"):
            return state
        await asyncio.sleep(CHECK_EVERY)
