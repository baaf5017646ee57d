"""Routes that are loaded when they are first asked for, since most evenings use few features."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from fastapi import APIRouter
from starlette.types import ASGIApp, Receive, Scope, Send

API = "/api"
SCHEMA = f"{API}/openapi.json"


@dataclass(frozen=True)
class Feature:
    prefixes: Sequence[str]
    """Each of its paths starts with one of these, after `/api`."""
    load: Callable[[], Sequence[APIRouter]]

    def needed_for(self, path: str) -> bool:
        return path == SCHEMA or any(path.startswith(API + prefix) for prefix in self.prefixes)


class LateRoutes:
    def __init__(self, app: ASGIApp, api: APIRouter, features: Iterable[Feature]) -> None:
        self._app, self._api, self._waiting = app, api, list(features)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for feature in [one for one in self._waiting if one.needed_for(scope["path"])]:
            loaded = await asyncio.to_thread(feature.load)  # Rooms play on meanwhile.
            if feature in self._waiting:
                self._waiting.remove(feature)
                for routes in loaded:
                    self._api.include_router(routes)
        await self._app(scope, receive, send)
