"""Who at this gateway is in which of a room's audiences, and so what each is sent. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from vampir_common.contracts.bus import Changes
from vampir_common.contracts.room.senders import Sender

V = TypeVar("V")


class FanOut(Generic[V]):
    def __init__(self) -> None:
        self._places: dict[V, tuple[Sender, list[str]]] = {}
        self._by_audience: dict[str, set[V]] = {}
        self._by_sender: dict[Sender, set[V]] = {}

    def __contains__(self, viewer: V) -> bool:
        return viewer in self._places

    def admit(self, viewer: V, sender: Sender, audiences: list[str], wholes: Mapping[str, str]) -> str:
        """Returns the viewer's first frame."""
        self._place(viewer, sender, audiences)
        return _frame("view", _among(wholes, audiences))

    def dismiss(self, viewer: V) -> None:
        if place := self._places.pop(viewer, None):
            _leave(self._by_sender, place[0], viewer)
            for audience in place[1]:
                _leave(self._by_audience, audience, viewer)

    def frames(self, changes: Changes) -> Iterator[tuple[V, str]]:
        """At most one for each viewer, and none for a viewer whose own view stayed the same."""
        moved: list[tuple[V, Sender, list[str], list[str]]] = []
        for sender, after in changes.moves.items():
            for viewer in list(self._by_sender.get(sender, ())):
                moved.append((viewer, sender, self._places[viewer][1], after))
                self.dismiss(viewer)

        parts: defaultdict[V, list[str]] = defaultdict(list)
        for audience, patch in changes.patches.items():
            for viewer in self._by_audience.get(audience, ()):
                parts[viewer].append(patch)
        for viewer, sender, before, after in moved:
            self._place(viewer, sender, after)
            parts[viewer] = [
                *_among(changes.wipes, (audience for audience in before if audience not in after)),
                *_among(changes.patches, (audience for audience in after if audience in before)),
                *_among(changes.wholes, (audience for audience in after if audience not in before)),
            ]
        return ((viewer, _frame("patch", theirs)) for viewer, theirs in parts.items() if theirs)

    def _place(self, viewer: V, sender: Sender, audiences: list[str]) -> None:
        self._places[viewer] = (sender, audiences)
        self._by_sender.setdefault(sender, set()).add(viewer)
        for audience in audiences:
            self._by_audience.setdefault(audience, set()).add(viewer)


def _among(texts: Mapping[str, str], audiences: Iterable[str]) -> list[str]:
    return [texts[audience] for audience in audiences if audience in texts]


def _frame(kind: str, parts: list[str]) -> str:
    return f'{{"t":"{kind}","parts":[{",".join(parts)}]}}'


def _leave(index: dict[str, set[V]], key: str, viewer: V) -> None:
    index[key].remove(viewer)
    if not index[key]:
        del index[key]
