"""Where a room stands in its show."""

from dataclasses import dataclass, field

from vampir_common.contracts.base import Event
from vampir_common.contracts.room import events
from vampir_common.contracts.room.show import PreparedGame, RoomShow, SlideItem


@dataclass
class Progress:
    show: RoomShow | None = None
    at: str | None = None
    on_stage: bool = False
    """That item is a slide that is up, or a game that has been set up and not started."""
    playing: str | None = None
    played: set[str] = field(default_factory=set)

    def item(self, id: str | None) -> SlideItem | PreparedGame | None:
        return next((item for item in self.show.items if item.id == id), None) if self.show else None

    @property
    def slide(self) -> SlideItem | None:
        item = self.item(self.at)
        return item if self.on_stage and isinstance(item, SlideItem) else None

    def evolve(self, event: Event) -> None:
        match event:
            case events.ShowApplied():
                same = self.show is not None and self.show.id == event.show.id
                self.on_stage &= same and event.at == self.at
                self.show, self.at, self.played = event.show, event.at, self.played if same else set()
            case events.ShowStepped():
                self.at, self.on_stage = event.to or self.at, event.to is not None
            case events.GameChosen() if not self.slide:
                self.on_stage = False
            case events.GameStarted():
                self.playing = self.at if self.on_stage and not self.slide else None
                self.on_stage = False
            case events.GameFinished() if self.playing and event.played:
                self.played.add(self.playing)
