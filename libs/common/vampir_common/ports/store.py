from collections.abc import Collection, Mapping
from typing import Protocol

Key = tuple[str, str]
"""A namespace, and a name in it."""
Values = Mapping[Key, str | None]
"""None stands for no value."""

FORMAT = "4"
"""Of journal and store together. Each format only adds to the one before, which so opens unchanged."""


class Store(Protocol):
    """Accounts, read models and leases. Any call may raise `Unavailable`."""

    async def get(self, key: Key) -> str | None: ...

    async def get_all(self, namespace: str) -> dict[str, str]: ...

    async def put(self, values: Values, only_if: Values | None = None) -> bool:
        """Writes all of the values durably or, if anything differs from `only_if`, none."""

    async def lease(self, group: str, wanted: Collection[str], owner: str, seconds: float) -> dict[str, str]:
        """Takes or renews each wanted name that nobody else holds, and gives up the owner's others.

        Returns every name that is held in the group, with its holder.
        """

    async def compact(self) -> None:
        """Rewrites the store's files, so that nothing deleted before the call is left in them."""

    async def ready(self) -> bool:
        """Whether it can store."""
