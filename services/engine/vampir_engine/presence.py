"""Who is online, as the gateways last told. It is never stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from vampir_common.contracts.base import Millis
from vampir_common.contracts.room.senders import Sender

SILENT_GATEWAY: Millis = 6_000
GONE_AFTER: Millis = 10_000
"""Longer than a reload or a change of network takes."""


@dataclass(frozen=True, slots=True)
class Online:
    viewers: frozenset[Sender] = frozenset()
    turned_away: frozenset[Sender] = frozenset()
    """Those of them who found the room full or locked."""


@dataclass
class Presence:
    _gateways: dict[str, tuple[Millis, set[Sender]]] = field(default_factory=dict)
    _turned_away: set[Sender] = field(default_factory=set)
    _left: dict[Sender, Millis] = field(default_factory=dict)
    """Those who left a gateway a moment ago, and when."""
    _since: Millis | None = None
    _online: Online | None = None

    def arrive(self, gateway: str, viewer: Sender, now: Millis) -> None:
        self._gateways.setdefault(gateway, (now, set()))[1].add(viewer)
        self._online = None

    def count(self, gateway: str, online: Iterable[Sender], now: Millis) -> None:
        viewers = set(online)
        self._forget(gateway, now, but=viewers)
        self._gateways[gateway] = (now, viewers)
        self._since = now if self._since is None else self._since

    def turn_away(self, phone: Sender) -> None:
        self._turned_away.add(phone)
        self._online = None

    def online(self, now: Millis) -> Online:
        """The same object for as long as nothing has changed."""
        for gateway, (heard, _) in list(self._gateways.items()):
            if now - heard > SILENT_GATEWAY:
                self._forget(gateway, now, but=set())
        if self._online is None:
            viewers = frozenset[Sender]().union(*(viewers for _, viewers in self._gateways.values()))
            self._turned_away &= viewers
            self._online = Online(viewers, frozenset(self._turned_away))
        return self._online

    def is_gone(self, phone: Sender, now: Millis) -> bool:
        """An engine that has just taken the room up cannot know, so to it nobody is."""
        if self._since is None or any(phone in viewers for _, viewers in self._gateways.values()):
            return False
        return now - self._left.get(phone, self._since) >= GONE_AFTER

    def _forget(self, gateway: str, now: Millis, but: set[Sender]) -> None:
        _, before = self._gateways.pop(gateway, (now, but))
        self._left = {viewer: at for viewer, at in self._left.items() if now - at < GONE_AFTER}
        self._left |= dict.fromkeys(before - but, now)
        self._online = None
