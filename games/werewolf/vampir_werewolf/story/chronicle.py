"""Retells one game's events as scenes, night by night and day by day. Pure."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from vampir_common import names
from vampir_common.contracts.base import Event, SeatId
from vampir_common.contracts.room.events import GameFinished, PhaseOpened
from vampir_werewolf.contracts import events, story
from vampir_werewolf.contracts.story import Actor, Scene
from vampir_werewolf.contracts.terms import Role
from vampir_werewolf.story.night import night_scenes


@dataclass
class Part:
    """A chapter before it is timed."""

    time: Literal["night", "day"]
    round: int
    scenes: list[Scene] = field(default_factory=list)


class Chronicle:
    def __init__(self, happened: Iterable[Event], finished: GameFinished) -> None:
        self._names = {seat: score.name for seat, score in finished.scores.items()}
        self._roles: dict[SeatId, Role] = {}
        self._round = 0
        self._truce = False
        self.parts = [Part("day", 0)]
        self.decided = events.GameDecided(winner=None, jesters=[], scorers=[])
        for event in happened:
            self._note(event)
        # Only a day that ran its course can be told as a quiet one.
        self.parts = [
            part for part in self.parts if part.scenes or (part.round and part is not self.parts[-1])
        ]
        if self.decided.winner is None:
            for part in self.parts:
                part.scenes = [scene for scene in part.scenes if scene["kind"] != "jester_won"]

    def cast(self) -> list[Actor]:
        return sorted(map(self._actor, self._roles), key=lambda actor: names.alphabetical(actor["name"]))

    def _note(self, event: Event) -> None:
        scenes = self.parts[-1].scenes
        match event:
            case events.Configured():
                self._truce = event.setup.rules.truce
            case events.SeatsEntered():
                self._roles |= {seat: taken.role for seat, taken in event.seats.items()}
            case PhaseOpened(name="night"):
                self._round += 1
                self.parts.append(Part("night", self._round))
            case PhaseOpened(name="morning"):
                self.parts.append(Part("day", self._round))
            case events.NightResolved():
                scenes += night_scenes(event, self._actor, truce=self._truce and self._round == 1)
                for effect in event.effects:
                    if effect.outcome == "turned":
                        self._roles[effect.targets[0]] = "turned_cursed"
            case events.SeatTurned():
                self._roles[event.seat] = event.role
            case events.VotesCounted():
                accused = self._actor(event.accused)
                scenes.append(
                    story.TrialScene(kind="trial", target=accused, ruling=event.ruling, tally=event.tally)
                )
            case events.SeatDied(cause="hanging") if self._roles[event.seat] == "jester":
                scenes.append(story.FateScene(kind="jester_won", target=self._actor(event.seat)))
            case events.SeatDied(cause="removal"):
                scenes.append(story.FateScene(kind="removal", target=self._actor(event.seat)))
            case events.ShotTaken():
                hit = self._actor(event.target) if event.target else None
                scenes.append(story.ShotScene(kind="shot", actor=self._actor(event.seat), target=hit))
            case events.GameDecided():
                self.decided = event

    def _actor(self, seat: SeatId) -> Actor:
        return Actor(id=seat, name=self._names[seat], role=self._roles[seat])
