"""Who is online, as the gateways last told. It is never stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from vampir_common.contracts.base import Millis
from vampir_common.contracts.room.senders import Sender

SILENT_GATEWAY: Millis = 6_000


@dataclass
class Presence:
    _gateways: dict[str, tuple[Millis, set[Sender]]] = field(default_factory=dict)
    _online: frozenset[Sender] | None = None

    def arrive(self, gateway: str, viewer: Sender, now: Millis) -> None:
        self._gateways.setdefault(gateway, (now, set()))[1].add(viewer)
        self._online = None

    def count(self, gateway: str, online: Iterable[Sender], now: Millis) -> None:
        self._gateways[gateway] = (now, set(online))
        self._online = None

    def online(self, now: Millis) -> frozenset[Sender]:
        """The same object for as long as nothing has changed."""
        for gateway, (heard, _) in list(self._gateways.items()):
            if now - heard > SILENT_GATEWAY:
                del self._gateways[gateway]
                self._online = None
        if self._online is None:
            self._online = frozenset().union(*(viewers for _, viewers in self._gateways.values()))
        return self._online
