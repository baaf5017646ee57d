"""A room with its games: the one way in for commands and events."""

from dataclasses import dataclass, field
from itertools import chain
from typing import cast, get_args

from vampir_common import names
from vampir_common.contracts.base import Command, Event, FloorCommand, HostCommand, Millis, TimerCommand
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events, senders, talk
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.standings import Standings
from vampir_common.room import admission, ageing, clock, crew, groups, presentation, rescue
from vampir_common.room.evening import deciding as evening
from vampir_common.room.evening.standings import standings_of
from vampir_common.room.evolve import evolve
from vampir_common.room.game import Decision, Events, Game, Moment
from vampir_common.room.show import applying, stepping
from vampir_common.room.state import Room
from vampir_common.room.talk import deciding as talking

_ROOM_COMMANDS = set(get_args(commands.RoomCommand | commands.ServiceCommand))
_TALK_COMMANDS = set(get_args(talk.TalkCommand))
_TALK_EVENTS = set(get_args(talk.TalkEvent))


@dataclass
class Aggregate:
    room: Room
    games: dict[str, Game]
    """By kind. Each keeps its own set-up while another is played."""
    win_kinds: frozenset[str] = frozenset()
    """The kinds of game in which a point is a win."""
    _ranked: Standings | None = field(default=None, compare=False, repr=False)

    @property
    def game(self) -> Game:
        return self.games[self.room.kind]

    @property
    def exists(self) -> bool:
        return bool(self.room.hosts.crew)

    def standings(self) -> Standings:
        """Kept until the ledger changes, so that a step of the ceremony ranks nobody again."""
        if not self._ranked or self._ranked["revision"] != self.room.ledger.revision:
            self._ranked = standings_of(self.room.ledger, self.win_kinds)
        return self._ranked

    def handle(self, sender: Sender, phase: int, command: Command, moment: Moment) -> list[Event] | Refusal:
        """Decides a command and applies its events. A refusal changes nothing."""
        decision = self._decide(sender, phase, command, moment)
        if isinstance(decision, Refusal):
            return decision
        happened = self._apply(decision)
        # No game hears of talk, so none can be moved by it in a way that others would see.
        settles = happened and type(command) not in _TALK_COMMANDS
        return happened + self.settle(moment) if settles else happened

    def settle(self, moment: Moment) -> list[Event]:
        return self._apply(self.game.settle(moment)) if self.room.status == "playing" and self.exists else []

    def note_seen(self, viewer: Sender, wall: Millis) -> list[Event]:
        """Notes that a viewer has the room open."""
        hosts = self.room.hosts
        return self._apply(ageing.note_seen(hosts, viewer, wall)) if viewer in hosts.crew else []

    def evolve(self, event: Event) -> None:
        if type(event) in _TALK_EVENTS:
            self.room.talk.evolve(cast(talk.TalkEvent, event))
            return
        evolve(self.room, event)
        self.game.evolve(event)

    def _apply(self, decided: Events) -> list[Event]:
        happened: list[Event] = []
        for event in decided:
            if isinstance(event, events.GameFinished):
                happened += self._apply(evening.note_seats(self.room, *(feat.by for feat in event.feats)))
            self.evolve(event)
            happened.append(event)
        return happened

    def _decide(self, sender: Sender, phase: int, command: Command, moment: Moment) -> Decision:
        room = self.room
        if not self.exists:
            if isinstance(command, commands.OpenRoom) and not room.hosts.erased:
                return self._open(sender, command, moment)
            return Refusal.NO_SUCH_ROOM
        if refusal := self._bars_sender(sender, command):
            return refusal
        if phase != room.phase and not command.timeless:
            return Refusal.TOO_LATE if phase < room.phase else Refusal.WRONG_PHASE
        if type(command) in _ROOM_COMMANDS:
            return self._decide_for_room(sender, command, moment)
        return self.game.decide(command, room.member_behind(sender), moment)

    def _bars_sender(self, sender: Sender, command: Command) -> Refusal | None:
        room = self.room
        if isinstance(command, HostCommand):
            on_the_floor = isinstance(command, FloorCommand) and sender in room.hosts.crew
            return None if on_the_floor or room.hosts.runs(sender) else Refusal.NOT_ALLOWED
        if isinstance(command, TimerCommand):
            return None if sender == senders.TIMER else Refusal.NOT_ALLOWED
        if member := room.member_behind(sender):
            return Refusal.KICKED if member.kicked else None
        if sender in room.replaced_phones:
            return Refusal.PHONE_REPLACED
        return None if senders.is_player(sender) else Refusal.NOT_ALLOWED

    def _decide_for_room(self, sender: Sender, command: Command, moment: Moment) -> Decision:
        room, game = self.room, self.game
        if isinstance(command, commands.AdmissionCommand):
            return admission.decide(room, game, sender, command, moment)
        if isinstance(command, commands.GroupCommand):
            return groups.decide(room, game, sender, command, moment)
        if isinstance(command, commands.PresentationCommand):
            return presentation.decide(room, command, moment.now)
        if isinstance(command, commands.EveningCommand):
            return evening.decide(room, command, self.standings, moment.now)
        if isinstance(command, commands.RescueCommand):
            return rescue.decide(room, game, sender, command, moment)
        if isinstance(command, talk.TalkCommand):
            return talking.decide(room, game, sender, command, moment.now)
        if isinstance(command, commands.CrewCommand):
            return crew.decide(room.hosts, sender, command, moment.wall)
        if isinstance(command, commands.AgeCommand):
            return ageing.decide(room, sender, command, moment.wall)
        match command, room.status:
            case commands.DeadlineExtended() as extended, _:
                return clock.extend(room, extended)
            case commands.DeadlineReached() as reached, _:
                return clock.run_out(room, game, reached, moment)
            case commands.AddTime(seconds=seconds), _:
                return clock.add_time(room, seconds)
            case commands.Pause(paused=paused), _:
                return clock.pause(room, paused, moment.now)
            case commands.ApplyShow(show=show), _:
                return applying.decide(room, self.games, show, moment)
            case commands.StepShow(to=to), _:
                return stepping.decide(room, self.games, to, moment)
            case commands.NameRoom(name=name), _:
                return [events.RoomNamed(name=names.tidy(name))]
            case commands.SetRoomSettings(customs=settings), _:
                return admission.change_settings(room, settings)
            case commands.SetSeating(seating=seating, expected_groups=expected), "lobby":
                return [events.SeatingSet(seating=seating, expected_groups=expected)]
            case commands.ChooseGame(game=kind), "lobby":
                return self._choose(kind) if kind in self.games else Refusal.NO_SUCH_GAME
            case commands.Start(), "lobby":
                return self._start(moment)
            case commands.RemoveSeat(seat=seat), "playing":
                return game.remove(seat, moment)
            case commands.RunsReported(), "playing":
                return game.decide(command, None, moment)
            case commands.EndEarly(), "playing":
                return game.end_early(moment)
            case commands.Rematch(), "over":
                return [events.RematchCalled(), *clock.open_untimed(room, "lobby")]
        return Refusal.WRONG_PHASE

    def _open(self, owner: Sender, command: commands.OpenRoom, moment: Moment) -> Decision:
        if command.game not in self.games:
            return Refusal.NO_SUCH_GAME
        return [
            events.RoomOpened(code=command.code, owner=owner, capacity=command.capacity, name=command.name),
            events.HostSeen(host=owner, at=moment.wall),
            events.GameChosen(kind=command.game),
            *([events.RoomNamed(name=names.tidy(command.room_name))] if command.room_name else []),
        ]

    def _choose(self, kind: str) -> Events:
        """A new phase, so that a start meant for the other game comes too late."""
        if kind == self.room.kind:
            return []
        return [events.GameChosen(kind=kind), *clock.open_untimed(self.room, "lobby")]

    def _start(self, moment: Moment) -> Decision:
        opening = self.game.start(moment)
        if isinstance(opening, Refusal):
            return opening
        uncovering = [events.ScoreboardShown(shown=False)] if self.room.scoreboard else []
        return chain([events.GameStarted(game=moment.new_id(length=16)), *uncovering], opening)
