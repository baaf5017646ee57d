"""A host's side of the HTTP API."""

import asyncio
from typing import Any

import httpx

from vampir_client.client import RECONNECT_AFTER, TIMEOUT
from vampir_common.contracts.http import RoomCard
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Unavailable


class HostClient:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        try:
            self.http = httpx.AsyncClient(base_url=f"{self.url}/api", trust_env=False, timeout=TIMEOUT)
        except httpx.InvalidURL as error:
            raise Unavailable(f"{self.url} is no URL: {error}") from None

    @property
    def cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())

    async def register(self, link: str, name: str, password: str) -> None:
        invitation = link.partition("#invite=")[2]
        await self._call("POST", "accounts", {"invitation": invitation, "name": name, "password": password})

    async def sign_in(self, name: str, password: str) -> None:
        await self._call("POST", "session", {"name": name, "password": password})

    async def open_room(self, capacity: int) -> RoomCard:
        return RoomCard.model_validate(await self._call("POST", "rooms", {"capacity": capacity}))

    async def finished(self, game: str, what: str) -> Any:
        """A game's `standings` or `story`, once its service has caught up."""
        return await self._call("GET", f"games/{game}/{what}")

    async def aclose(self) -> None:
        await self.http.aclose()

    async def _call(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        try:
            async with asyncio.timeout(TIMEOUT):
                while _too_soon(response := await self.http.request(method, path, json=body)):  # noqa: ASYNC110
                    await asyncio.sleep(RECONNECT_AFTER)
        except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
            raise Unavailable(f"No game answers at {self.url}.") from error
        if response.headers.get("content-type") != "application/json":
            raise Unavailable(f"What answers at {self.url} is no game: {response.status_code}.")
        if not response.is_success:
            raise Unavailable(f"{method} {response.url} was refused: {response.text[:200]}")
        return response.json()


def _too_soon(response: httpx.Response) -> bool:
    return response.status_code == 503 or (
        response.status_code == 404 and Refusal.NO_FINISHED_GAME in response.text
    )
