from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from typing import Protocol

Key = tuple[str, str]
"""A namespace, and a name in it."""
Values = Mapping[Key, str | None]
"""None stands for no value."""

FORMAT = "5"
"""Of journal and store together. Each format only adds to the one before, which so opens unchanged."""


class Store(Protocol):
    """Accounts, read models and leases. Any call may raise `Unavailable`."""

    async def get(self, key: Key) -> str | None: ...

    async def get_many(self, keys: Sequence[Key]) -> list[str | None]:
        """The value of each, in the order asked."""

    async def get_all(self, namespace: str) -> dict[str, str]:
        """For a namespace that stays small."""

    def scan(self, namespace: str) -> AsyncIterator[dict[str, str]]:
        """A namespace of any size, in batches and in no order.

        What is there throughout comes at least once. What is written meanwhile may be missed.
        """

    def namespaces(self, prefix: str) -> AsyncIterator[str]:
        """Those that begin so and hold anything, with the promises of `scan`."""

    async def page(
        self, index: str, *, limit: int, prefix: str = "", after: str | None = None, descending: bool = False
    ) -> dict[str, str]:
        """The entries whose names have the prefix, in the order of the names' UTF-8 bytes.

        For the next page, give the last name as `after`, in either direction. See `ports.indexes`.
        """

    async def count(self, index: str, *, prefix: str = "", before: str | None = None) -> int:
        """How many names have the prefix, and sort before that whole name. SQLite visits each of them."""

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
