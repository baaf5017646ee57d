"""Vampir Köylü, as a room sees it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import ClassVar

from vampir_common.contracts.base import Command, Event, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.events import GameChosen, GameStarted, RematchCalled, RoomSettingsSet
from vampir_common.contracts.room.show import Json
from vampir_common.room.audiences import DESK, EVERYONE, MODERATOR
from vampir_common.room.game import Decision, Events, Game, Moment, ViewEntry
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_common.room.talk.channels import Voice
from vampir_werewolf.contracts import commands, events
from vampir_werewolf.contracts.terms import Setup
from vampir_werewolf.contracts.views import PhaseView
from vampir_werewolf.rules import (
    autopilot,
    choosing,
    classic,
    flow,
    moderating,
    pausing,
    public_views,
    secret_views,
    voices,
)
from vampir_werewolf.rules.evolve import evolve
from vampir_werewolf.rules.lobby import Lobby
from vampir_werewolf.rules.play import Play


@dataclass
class Werewolf(Game):
    seats_hold_secrets: ClassVar[bool] = True

    room: Room
    lobby: Lobby = field(init=False)
    play: Play = field(init=False)
    """Has no cast while the room is in its lobby."""

    def __post_init__(self) -> None:
        self.lobby = Lobby(self.room)
        self.play = Play(self.room, self.lobby.setup)

    def decide(self, command: Command, member: Member | None, moment: Moment) -> Decision:
        if self.room.status == "lobby":
            return self.lobby.decide(command, moment)
        if self.room.status == "over":
            return Refusal.WRONG_PHASE
        if isinstance(command, choosing.Tap):
            return choosing.tap(self.play, member, command, moment)
        if isinstance(command, commands.CallPause):
            return pausing.call(self.play, member, command.paused, moment)
        return moderating.moderate(self.play, command, moment)

    def start(self, moment: Moment) -> Decision:
        """On autopilot it deals by itself."""
        problem = self.lobby.plan()["problem"]
        if problem == Refusal.ROLES_NOT_DEALT and self.lobby.setup.rules.autopilot:
            deal = self.lobby.deal(moment)
            return deal if isinstance(deal, Refusal) else chain(deal, self._introduce(moment))
        return problem or self._introduce(moment)

    def run_out(self, moment: Moment) -> Events:
        return flow.close_phase(self.play, moment)

    def settle(self, moment: Moment) -> Events:
        if self.play.autopilot and autopilot.all_have_chosen(self.play):
            return flow.hurry(self.room, flow.close_phase(self.play, moment), moment)
        return ()

    def remove(self, seat: SeatId, moment: Moment) -> Decision:
        return moderating.remove(self.play, seat, moment)

    def set_up_commands(self, material: Json) -> list[Command]:
        return [commands.Configure(setup=Setup.model_validate(material)), commands.Deal()]

    def has_dealt(self) -> bool:
        return bool(self.lobby.dealt) and self.lobby.plan()["problem"] is None

    def lives(self, seat: SeatId) -> bool:
        return seat in self.play.cast and self.play.cast[seat].alive

    def end_early(self, moment: Moment) -> Events:
        return moderating.end(self.play, None, moment)

    def evolve(self, event: Event) -> None:
        match event:
            case events.Configured():
                self.lobby.configure(event)
            case events.RolesDealt():
                self.lobby.dealt, self.lobby.dealt_blind = event.roles, self.room.settings.host_plays
            case GameStarted():
                self.play = Play(self.room, self.lobby.setup)
            case GameChosen():
                self.lobby.dealt = {}
            case RoomSettingsSet() if self.room.settings.host_plays != self.lobby.dealt_blind:
                self.lobby.dealt = {}  # The desk has seen this deal, or would now.
            case RematchCalled():
                self.play, self.lobby.dealt = Play(self.room, self.lobby.setup), {}
            case _:
                evolve(self.play, event)

    def only_seat_touched(self, event: Event) -> SeatId | None:
        return event.seat if isinstance(event, events.Tapped) else None

    def seats_woken(self) -> Iterable[SeatId] | None:
        return secret_views.woken_by_nightfall(self.play) if self.play.phase == "night" else None

    def lobby_entries(self) -> Iterator[ViewEntry]:
        if self.room.status == "lobby":
            yield DESK, "plan", self.lobby.plan()
        elif pausing.is_allowed(self.play):
            yield EVERYONE, "pausing", pausing.view(self.play)

    def game_entries(self) -> Iterator[ViewEntry]:
        if self.room.status == "lobby":
            yield EVERYONE, "phase", PhaseView(id=self.room.phase, name="lobby", round=0)
        else:
            yield from public_views.game_entries(self.play)
            yield from secret_views.game_entries(self.play)
            yield DESK, "setup", self.play.setup

    def seat_entries(self, seat: SeatId) -> Iterator[ViewEntry]:
        if seat in self.play.cast:
            yield from public_views.seat_entries(self.play, seat)
            yield from secret_views.seat_entries(self.play, seat)
        elif self.room.status == "lobby" and seat in self.lobby.dealt and self.room.seats[seat].members:
            yield MODERATOR, f"roles/{seat}", self.lobby.dealt[seat]

    def choice_entries(self, seat: SeatId) -> Iterator[ViewEntry]:
        if seat in self.play.cast:
            yield from public_views.choice_entries(self.play, seat)
            yield from secret_views.choice_entries(self.play, seat)

    def audiences(self, seat: SeatId) -> Iterator[str]:
        if seat in self.play.cast:
            yield from secret_views.audiences(self.play, seat)

    def voice(self, member: Member, usual: Voice) -> Voice:
        return voices.voice(self.play, self.play.seat_of(member), voices.Channels(), usual.at_table)

    def is_quiet(self) -> bool:
        return self.play.phase == "night"

    def hushes(self, member: Member) -> bool:
        return voices.is_out(self.play, self.play.seat_of(member))

    def _introduce(self, moment: Moment) -> Events:
        roles = {seat: self.lobby.dealt[seat] for seat in self.room.occupied()}
        signs = classic.call_signs(self.play, roles, moment.chance) if self.play.classic else {}
        seats = {
            seat: events.SeatTaken(name=self.room.seats[seat].name, role=role, sign=signs.get(seat))
            for seat, role in roles.items()
        }
        yield events.SeatsEntered(seats=seats)
        yield from flow.open_phase(self.play, "intro", moment)
