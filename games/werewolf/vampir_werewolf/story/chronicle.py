"""Retells one game's events as scenes, night by night and day by day. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from vampir_common import names
from vampir_common.contracts.base import Event, SeatId
from vampir_common.contracts.room.events import GameFinished, PhaseOpened
from vampir_werewolf.contracts import events, story
from vampir_werewolf.contracts.effects import EffectKind
from vampir_werewolf.contracts.story import Actor, Deed, Scene
from vampir_werewolf.contracts.terms import Role
from vampir_werewolf.rules.roles import ROLES
from vampir_werewolf.story.night import NightTeller, deed_scene


@dataclass
class Part:
    """A chapter before it is timed."""

    time: Literal["night", "day"]
    round: int
    scenes: list[Scene] = field(default_factory=list)


def _is_own_victory(scene: Scene) -> bool:
    return scene["kind"] == "jester_won" or (scene["kind"] == "deed" and scene["deed"] == "avenged")


class Chronicle:
    def __init__(self, happened: Iterable[Event], finished: GameFinished) -> None:
        self._names = {seat: score.name for seat, score in finished.scores.items()}
        self._roles: dict[SeatId, Role] = {}
        self._round = 0
        self._truce = False
        self._dead: list[SeatId] = []
        self._spoiled: set[int] = set()
        self._bonds: dict[EffectKind, dict[SeatId, list[SeatId]]] = {"love": {}, "attach": {}, "grudge": {}}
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
                part.scenes = [scene for scene in part.scenes if not _is_own_victory(scene)]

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
                self._tell_night(event)
            case events.NextBiteChanged(change="spoiled"):
                self._spoiled.add(self._round + 1)
            case events.SeatTurned():
                self._tell("orphaned", event.seat, self._bonds["attach"][event.seat])
                self._roles[event.seat] = event.role
            case events.SeatDeclared():
                self._tell("declared", event.seat)
            case events.VotesCounted():
                accused = self._actor(event.accused)
                scenes.append(
                    story.TrialScene(kind="trial", target=accused, ruling=event.ruling, tally=event.tally)
                )
            case events.SeatDied():
                self._tell_death(event)
            case events.ShotTaken():
                hit = self._actor(event.target) if event.target else None
                scenes.append(story.ShotScene(kind="shot", actor=self._actor(event.seat), target=hit))
            case events.GameDecided():
                self.decided = event
                for seat in event.scorers:
                    if self._roles[seat] == "wanderer" and seat not in self._dead:
                        self._tell("survived", seat)

    def _tell_night(self, night: events.NightResolved) -> None:
        living = (role for seat, role in self._roles.items() if seat not in self._dead)
        self.parts[-1].scenes += NightTeller(night, self._actor).scenes(
            truce=self._truce and self._round == 1,
            spoiled=self._round in self._spoiled,
            pack_lives=any(ROLES[role].side == "vampire" for role in living),
        )
        for effect in night.effects:
            if effect.outcome == "turned":
                self._roles[effect.targets[0]] = "turned_cursed"
            elif effect.kind in self._bonds and effect.seat and effect.stood:
                self._bonds[effect.kind][effect.seat] = effect.targets

    def _tell_death(self, died: events.SeatDied) -> None:
        """A night, a trial and a shot have told their own dead."""
        seat, scenes = died.seat, self.parts[-1].scenes
        if died.cause == "removal":
            scenes.append(story.FateScene(kind="removal", target=self._actor(seat)))
        elif died.cause == "grief":
            lovers = {one for pair in self._bonds["love"].values() if seat in pair for one in pair}
            self._tell("grief", seat, [next(one for one in reversed(self._dead) if one in lovers)])
        elif died.cause == "hanging":
            if self._roles[seat] == "jester":
                scenes.append(story.FateScene(kind="jester_won", target=self._actor(seat)))
            for avenger, enemies in self._bonds["grudge"].items():
                if seat in enemies:
                    self._tell("avenged", avenger, enemies)
        self._dead.append(seat)

    def _tell(self, deed: Deed, seat: SeatId, about: Sequence[SeatId] = ()) -> None:
        self.parts[-1].scenes.append(deed_scene(deed, self._actor, seat, about))

    def _actor(self, seat: SeatId) -> Actor:
        return Actor(id=seat, name=self._names[seat], role=self._roles[seat])
