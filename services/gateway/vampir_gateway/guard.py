"""Stands before every HTTP request: turns away other sites' forms, and sets the security headers."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vampir_common.contracts.media import LARGEST_ARCHIVE, LARGEST_MEDIA_FILE
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.terms import LARGEST_AD_BYTES, PICTURES_PATH
from vampir_gateway import refusing
from vampir_gateway.address import Address
from vampir_gateway.protocols import LARGEST_MESSAGE

LARGEST_BODY = 16 * 1024
UPLOADS, LARGEST_UPLOAD = "/api/library/", 8 * 1024 * 1024
"""Where a host keeps material for games."""
ADS = "/api/site/admin/ads/"
MEDIA, ARCHIVE = "/api/media/", "/api/library/archive"
SHOWS, LARGEST_SHOW_EDIT = ("/api/shows/", "/api/show-check"), 256 * 1024
POLLS = "/api/poll"

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "connect-src 'self'"
)
_FRAMED = "/tv/"
"""A laptop's page shows the TV's as its board. It is public, and has nothing to press that changes a room."""
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.:-]+")


class Guard:
    def __init__(self, app: ASGIApp, address: Address, turnstile: str | None) -> None:
        """`turnstile` is the origin that pages may load its widget from."""
        self._app, self._address = app, address
        self._widget = f"; script-src 'self' {turnstile}; frame-src 'self' {turnstile}" if turnstile else ""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        asked = Headers(scope=scope)
        host = asked.get("host", "")

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                lasting = scope["path"].startswith(("/assets/", PICTURES_PATH)) and message["status"] == 200
                # Safari 15 does not count a page's own sockets as 'self'.
                sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
                framers = "'self'" if scope["path"].startswith(_FRAMED) else "'none'"
                policy = f"{_POLICY}{sockets}; frame-ancestors {framers}{self._widget}"
                headers = MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", "max-age=31536000, immutable" if lasting else "no-store")
                headers.update(
                    {
                        "Content-Security-Policy": policy,
                        "X-Content-Type-Options": "nosniff",
                        "Referrer-Policy": "same-origin",
                    }
                )
            await send(message)

        largest = _largest_body(scope["path"])
        app: ASGIApp = RequestBodyLimitMiddleware(self._app, max_body_size=largest)
        if scope["method"] not in ("GET", "HEAD") and not self._address.trusts(asked.get("origin"), host):
            app = refusing.response(Refusal.FOREIGN_ORIGIN)
        elif int(asked.get("content-length", 0)) > largest:
            app = refusing.response(Refusal.TOO_LARGE)
        await app(scope, receive, send_guarded)


def _largest_body(path: str) -> int:
    if path == ARCHIVE:
        return LARGEST_ARCHIVE
    if path.startswith(UPLOADS):
        return LARGEST_UPLOAD
    if path.startswith(MEDIA):
        return LARGEST_MEDIA_FILE
    if path.startswith(SHOWS):
        return LARGEST_SHOW_EDIT
    if path.startswith(ADS):
        return LARGEST_AD_BYTES * 4 // 3 + LARGEST_BODY  # In base64.
    return LARGEST_MESSAGE if path == POLLS else LARGEST_BODY
