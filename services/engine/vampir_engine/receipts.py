"""Remembers each page's last command, so that one sent twice is applied once."""

from dataclasses import dataclass, field

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.senders import Sender

PAGES_PER_SENDER = 16


@dataclass(frozen=True, slots=True)
class Receipt:
    n: int
    refusal: Refusal | None


@dataclass
class Receipts:
    _pages: dict[Sender, dict[str, Receipt]] = field(default_factory=dict)

    def earlier(self, sender: Sender, page: str, n: int) -> Receipt | None:
        """The answer owed to a command that is not new."""
        last = self._pages.get(sender, {}).get(page)
        if last is None or n > last.n:
            return None
        return last if n == last.n else Receipt(n, Refusal.SUPERSEDED)

    def keep(self, sender: Sender, page: str, receipt: Receipt) -> None:
        pages = self._pages.setdefault(sender, {})
        pages.pop(page, None)
        pages[page] = receipt
        if len(pages) > PAGES_PER_SENDER:
            del pages[next(iter(pages))]
