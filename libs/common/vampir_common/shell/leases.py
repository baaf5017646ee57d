"""One copy's leases, and how long it may rely on them."""

import secrets
import time
from collections.abc import Awaitable, Callable, Iterable

from vampir_common.ports import Ports

LEASE = 4.0
"""Only a copy that hangs, or whose machine is lost, is waited for so long. A dead one is noticed sooner."""
PATIENCE = 2.0


class Leases:
    def __init__(self, ports: Ports, group: str) -> None:
        self._broker, self._store, self._group = ports.broker, ports.store, group
        self.owner = f"@{secrets.token_hex(8)}"
        """Also leased as a name, by which copies count each other."""
        self._leased_until = self._held_on_until = self._patient_until = 0.0
        self._connection: int | None = None
        self._contested = False

    def valid(self) -> bool:
        # While its connection was down, the others may have taken this copy for dead.
        return self._running() and self._connection == self._broker.connection

    def patient(self) -> bool:
        """After a gap in its own renewals, a copy leaves the others time to make theirs."""
        return time.monotonic() < self._patient_until

    async def renew(self, names: Iterable[str], lapse: Callable[[], Awaitable[None]]) -> dict[str, str]:
        """Returns every name that is held, with its holder."""
        asked_at, connection = time.monotonic(), self._broker.connection
        holders = await self._store.lease(self._group, [self.owner, *names], self.owner, LEASE)
        if self._leased_until and time.monotonic() > self._leased_until - LEASE / 2:
            self._patient_until = time.monotonic() + PATIENCE
        if not self._running():
            # Another copy may have come and gone meanwhile, so nothing in memory can be trusted.
            await lapse()
        self._leased_until, self._connection, self._contested = asked_at + LEASE, connection, False
        return holders

    async def hold_on(self) -> None:
        """Play goes on without the store, for as long as this copy would hear of another that takes over."""
        asked_at = time.monotonic()
        if await self._broker.ready() and self.valid() and not self._contested:
            self._held_on_until = asked_at + LEASE

    def contest(self) -> None:
        """Another copy has changed its share."""
        self._contested, self._held_on_until = True, 0

    async def release(self, owner: str) -> None:
        await self._store.lease(self._group, [], owner, LEASE)

    def _running(self) -> bool:
        return time.monotonic() < max(self._leased_until, self._held_on_until)
