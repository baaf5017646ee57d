"""What a crowd has yet to be told, with each key's latest value alone. Pure."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from pydantic_core import from_json, to_json

V = TypeVar("V")


class Backlog(Generic[V]):
    """Of one audience. A viewer whom it does not know has had none of it."""

    def __init__(self) -> None:
        self._serial = 0
        self._entries: dict[str, tuple[int, Any]] = {}
        self._had: dict[V, int] = {}
        self._parts: dict[int, str] = {}

    def add(self, patch: str) -> None:
        self._serial += 1
        self._entries |= {key: (self._serial, value) for key, value in from_json(patch).items()}
        self._parts.clear()

    def skip(self, viewer: V) -> None:
        """For one who has just had the whole view."""
        self._had[viewer] = self._serial

    def forget(self, viewer: V) -> None:
        self._had.pop(viewer, None)

    def take(self, viewer: V) -> list[str]:
        """The part that brings the viewer up to date, if they are not."""
        had = self._had.get(viewer, 0)
        if had == self._serial:
            return []
        self._had[viewer] = self._serial
        if had not in self._parts:
            news = {key: value for key, (serial, value) in self._entries.items() if serial > had}
            self._parts[had] = to_json(news).decode()
        return [self._parts[had]]

    def behind(self, viewers: Iterable[V]) -> list[V]:
        """Those who have waited longest first."""
        lagging = (viewer for viewer in viewers if self._had.get(viewer, 0) < self._serial)
        return sorted(lagging, key=lambda viewer: self._had.get(viewer, 0))
