"""One JSON object a line, on standard error."""

import json
import logging
import traceback
from collections.abc import MutableMapping, Sequence
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from vampir_common.contracts.room import senders
from vampir_common.contracts.room.senders import Sender

SERVICE = ContextVar[str]("service")
"""Whose task is running, in a process that has several services."""


class _WithFacts(logging.LoggerAdapter[logging.Logger]):
    """Takes an event's name and any facts: `log.warning("room_dropped", room=room)`."""

    def process(self, msg: str, kwargs: MutableMapping[str, Any]) -> tuple[str, dict[str, Any]]:
        return msg, {"exc_info": kwargs.pop("exc_info", None), "extra": {"facts": kwargs}}


log = _WithFacts(logging.getLogger("vampir"))


class _JsonLines(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "service": SERVICE.get(self._service),
            **getattr(record, "facts", {}),
            "event": record.getMessage(),
            "level": record.levelname.lower(),
            "timestamp": f"{datetime.fromtimestamp(record.created, UTC):%Y-%m-%dT%H:%M:%S.%fZ}",
        }
        if record.exc_info and record.exc_info[1]:
            line |= _without_values(record.exc_info[1])
        return json.dumps(line, default=repr)


def configure(service: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines(service))
    logging.getLogger("httpx").setLevel(logging.WARNING)
    logging.basicConfig(handlers=[handler], level=level.upper(), force=True)


def trace(event: str, room: str, commands: Sequence[tuple[Sender, str, int]], **facts: Any) -> None:
    """Names commands by the id that follows each through every service. Guests' many taps are for `debug`."""
    level = logging.DEBUG if all(senders.is_player(sender) for sender, _, _ in commands) else logging.INFO
    if logging.root.isEnabledFor(level):
        log.log(level, event, room=room, commands=[f"{page}.{n}" for _, page, n in commands], **facts)


def _without_values(error: BaseException) -> dict[str, object]:
    """An exception's message may quote a role or a token, so only its type and frames are kept."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)
    return {
        "error": type(error).__qualname__,
        "frames": [f"{frame.filename}:{frame.lineno}" for frame in frames],
    }
