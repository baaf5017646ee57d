"""Remembers each page's last command, so that one sent twice is applied once."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from vampir_common.contracts.refusals import Refusal

Why = TypeVar("Why", bound=str, covariant=True)

PAGES_PER_SENDER = 16


@dataclass(frozen=True, slots=True)
class Receipt(Generic[Why]):
    n: int
    refusal: Why | None


@dataclass
class Receipts(Generic[Why]):
    _pages: dict[str, dict[str, Receipt[Why]]] = field(default_factory=dict)

    def __iter__(self) -> Iterator[tuple[str, str, Receipt[Why]]]:
        return ((sender, *one) for sender, pages in self._pages.items() for one in pages.items())

    def earlier(self, sender: str, page: str, n: int) -> Receipt[Why | Refusal] | None:
        """The answer owed to a command that is not new."""
        last = self._pages.get(sender, {}).get(page)
        if last is None or n > last.n:
            return None
        return last if n == last.n else Receipt(n, Refusal.SUPERSEDED)

    def keep(self, sender: str, page: str, receipt: Receipt[Why]) -> None:
        pages = self._pages.setdefault(sender, {})
        pages.pop(page, None)
        pages[page] = receipt
        if len(pages) > PAGES_PER_SENDER:
            del pages[next(iter(pages))]
