"""The pages that show one run, on any gateway. Soft state, which their gateways repeat. Pure."""

from dataclasses import dataclass, field

from vampir_common.contracts.run.bus import SPECTATOR, Watch

MOST_OF_A_SEAT = 4
"""Not of those who look on: nothing tells the hall's TV from the rest, so none makes room."""
SILENT_FOR_GOOD = 30
"""Beats. Its gateway has died."""


@dataclass(slots=True)
class Viewer:
    seat: int
    page: str
    address: str
    silence: int = 0


@dataclass
class Viewers:
    present: dict[str, Viewer] = field(default_factory=dict)
    """By ticket."""
    want_whole: set[str] = field(default_factory=set)
    arrived: set[int] = field(default_factory=set)
    """The seats of those that have come since the run last looked."""
    opened: bool = False
    """One has newly come to a run that no other player shows, and the pace has yet to allow for that."""

    def watch(self, watch: Watch) -> str | None:
        """Returns the ticket of a viewer that has to make room."""
        known = self.present.get(watch.ticket)
        if watch.wants_whole or not known:
            self.want_whole.add(watch.ticket)
        if known:
            known.silence = 0
            return None
        self.opened |= watch.opening and all(one.seat == watch.seat for one in self.present.values())
        self.arrived.add(watch.seat)
        self.present[watch.ticket] = Viewer(watch.seat, watch.page, "" if watch.in_hall else watch.address)
        if watch.seat == SPECTATOR:
            return None
        theirs = [ticket for ticket, viewer in self.present.items() if viewer.seat == watch.seat]
        if len(theirs) <= MOST_OF_A_SEAT:
            return None
        self.leave(theirs[0])
        return theirs[0]

    def leave(self, ticket: str) -> None:
        self.present.pop(ticket, None)
        self.want_whole.discard(ticket)

    def age(self) -> None:
        for ticket, viewer in list(self.present.items()):
            viewer.silence += 1
            if viewer.silence > SILENT_FOR_GOOD:
                self.leave(ticket)
