"""One JSON object a line, on standard error."""

import logging
import traceback
from collections.abc import Sequence

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from vampir_common.contracts.room import senders
from vampir_common.contracts.room.senders import Sender

_log = structlog.get_logger()


def configure(service: str, level: str) -> None:
    common: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        lambda _logger, _method, line: {"service": service, **line},
        _exception_without_values,
    ]
    structlog.configure(
        processors=[*common, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processor=structlog.processors.JSONRenderer(), foreign_pre_chain=common
        )
    )
    logging.getLogger("httpx").setLevel(logging.WARNING)
    logging.basicConfig(handlers=[handler], level=level.upper(), force=True)


def trace(event: str, room: str, commands: Sequence[tuple[Sender, str, int]], **facts: object) -> None:
    """Names commands by the id that follows each through every service. Guests' many taps are for `debug`."""
    level = logging.DEBUG if all(senders.is_player(sender) for sender, _, _ in commands) else logging.INFO
    if logging.root.isEnabledFor(level):
        _log.log(level, event, room=room, commands=[f"{page}.{n}" for _, page, n in commands], **facts)


def _exception_without_values(_logger: WrappedLogger, _method: str, line: EventDict) -> EventDict:
    """An exception's message may quote a role or a token, so only its type and frames are kept."""
    found = line.pop("exc_info", None)
    error = found[1] if isinstance(found, tuple) else found
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, BaseException):
        frames = traceback.extract_tb(error.__traceback__)
        line["error"] = type(error).__qualname__
        line["frames"] = [f"{frame.filename}:{frame.lineno}" for frame in frames]
    return line
