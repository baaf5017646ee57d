"""Who at this gateway is in which of a room's audiences, and so what each is sent. Pure."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from vampir_common.contracts.bus import Changes
from vampir_common.contracts.room.senders import Sender
from vampir_gateway.backlog import Backlog

V = TypeVar("V")

CROWD = 32
"""An audience of up to so many is told everything at once."""


class FanOut(Generic[V]):
    def __init__(self) -> None:
        self._places: dict[V, tuple[Sender, list[str]]] = {}
        self._by_audience: dict[str, set[V]] = {}
        self._by_sender: dict[Sender, set[V]] = {}
        self._backlogs: dict[str, Backlog[V]] = {}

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
            for backlog in self._backlogs.values():
                backlog.forget(viewer)

    def frames(self, changes: Changes) -> dict[V, str]:
        """At most one for each viewer, and none for a viewer whose own view stayed the same."""
        moved: list[tuple[V, Sender, list[str], list[str], list[str]]] = []
        for sender, after in changes.moves.items():
            for viewer in list(self._by_sender.get(sender, ())):
                moved.append((viewer, sender, self._places[viewer][1], after, self._overdue(viewer)))
                self.dismiss(viewer)

        parts: dict[V, str] = {}
        for audience, patch in changes.patches.items():
            viewers = self._by_audience.get(audience, ())
            if audience in changes.may_wait and len(viewers) > CROWD:
                self._backlogs.setdefault(audience, Backlog()).add(patch)
            elif not parts:
                parts = dict.fromkeys(viewers, patch)
            else:
                for viewer in viewers:
                    parts[viewer] = f"{parts[viewer]},{patch}" if viewer in parts else patch
        if self._backlogs:
            parts = {viewer: ",".join([*self._overdue(viewer), theirs]) for viewer, theirs in parts.items()}

        for viewer, sender, before, after, overdue in moved:
            self._place(viewer, sender, after)
            if theirs := [
                *overdue,
                *_among(changes.wipes, (audience for audience in before if audience not in after)),
                *_among(changes.patches, (audience for audience in after if audience in before)),
                *_among(changes.wholes, (audience for audience in after if audience not in before)),
            ]:
                parts[viewer] = ",".join(theirs)
        return {viewer: f'{{"t":"patch","parts":[{theirs}]}}' for viewer, theirs in parts.items()}

    def catch_up(self, most: int) -> dict[V, str]:
        """Frames for some of those whom a patch has waited for."""
        frames: dict[V, str] = {}
        for audience, backlog in list(self._backlogs.items()):
            behind = backlog.behind(self._by_audience.get(audience, ()))
            for viewer in behind[: most - len(frames)]:
                frames[viewer] = _frame("patch", self._overdue(viewer))
            if not behind:
                del self._backlogs[audience]
        return frames

    def _overdue(self, viewer: V) -> list[str]:
        """It goes ahead of whatever else the viewer is sent, so that no older value follows a newer."""
        audiences = self._places[viewer][1]
        return [
            part for one in self._backlogs if one in audiences for part in self._backlogs[one].take(viewer)
        ]

    def _place(self, viewer: V, sender: Sender, audiences: list[str]) -> None:
        self._places[viewer] = (sender, audiences)
        self._by_sender.setdefault(sender, set()).add(viewer)
        for audience in audiences:
            self._by_audience.setdefault(audience, set()).add(viewer)
        for backlog in self._backlogs.values():
            backlog.skip(viewer)


def _among(texts: Mapping[str, str], audiences: Iterable[str]) -> list[str]:
    return [texts[audience] for audience in audiences if audience in texts]


def _frame(kind: str, parts: list[str]) -> str:
    return f'{{"t":"{kind}","parts":[{",".join(parts)}]}}'


def _leave(index: dict[str, set[V]], key: str, viewer: V) -> None:
    index[key].remove(viewer)
    if not index[key]:
        del index[key]
