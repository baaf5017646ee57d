"""A room with its game: the one way in for commands and events."""

from dataclasses import dataclass
from itertools import chain

from vampir_common.contracts.base import Command, Event, HostCommand, TimerCommand
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events, senders
from vampir_common.contracts.room.senders import Sender
from vampir_engine.room import clock, door, groups, show
from vampir_engine.room.game import Decision, Game, Moment
from vampir_engine.room.state import Room

_MEAN_THE_SAME_IN_ANY_PHASE = (
    commands.Join,
    commands.Readmit,
    commands.Lock,
    commands.SetCapacity,
    commands.Rename,
    commands.RenameGroup,
    commands.MakeGroups,
    commands.ShowScoreboard,
    commands.SetSound,
    TimerCommand,
)


@dataclass
class Table:
    room: Room
    game: Game

    def handle(self, sender: Sender, phase: int, command: Command, moment: Moment) -> list[Event] | Refusal:
        """Decides a command and applies its events. A refusal changes nothing."""
        decision = self._decide(sender, phase, command, moment)
        if isinstance(decision, Refusal):
            return decision
        happened = []
        for event in decision:
            self.evolve(event)
            happened.append(event)
        return happened

    def evolve(self, event: Event) -> None:
        self.room.evolve(event)
        self.game.evolve(event)

    def _decide(self, sender: Sender, phase: int, command: Command, moment: Moment) -> Decision:
        room = self.room
        if room.owner is None:
            if isinstance(command, commands.OpenRoom):
                return [events.RoomOpened(code=command.code, owner=sender, capacity=command.capacity)]
            return Refusal.NO_SUCH_ROOM
        if refusal := self._bars_sender(sender, command):
            return refusal
        if phase != room.phase and not isinstance(command, _MEAN_THE_SAME_IN_ANY_PHASE):
            return Refusal.TOO_LATE if phase < room.phase else Refusal.WRONG_PHASE

        if isinstance(command, commands.DoorCommand):
            return door.decide(room, self.game, sender, command, moment)
        if isinstance(command, commands.GroupCommand):
            return groups.decide(room, self.game, sender, command, moment)
        if isinstance(command, commands.ShowCommand):
            return show.decide(room, command, moment.now)
        match command:
            case HostCommand():
                return self._obey_host(command, moment)
            case commands.DeadlineExtended():
                return clock.extend(room, command)
            case commands.DeadlineReached():
                return clock.run_out(room, self.game, command, moment)
        return self.game.decide(command, room.phones.get(sender), moment)

    def _bars_sender(self, sender: Sender, command: Command) -> Refusal | None:
        if isinstance(command, HostCommand):
            return None if sender == self.room.owner else Refusal.NOT_ALLOWED
        if isinstance(command, TimerCommand):
            return None if sender == senders.TIMER else Refusal.NOT_ALLOWED
        if not senders.is_player(sender):
            return Refusal.NOT_ALLOWED
        member = self.room.phones.get(sender)
        return Refusal.KICKED if member and member.kicked else None

    def _obey_host(self, command: HostCommand, moment: Moment) -> Decision:
        room, game = self.room, self.game
        match command, room.status:
            case commands.AddTime(seconds=seconds), _:
                return clock.add_time(room, seconds)
            case commands.Pause(paused=paused), _:
                return clock.pause(room, paused, moment.now)
            case commands.SetSeating(seating=seating, expected_groups=expected), "lobby":
                return [events.SeatingSet(seating=seating, expected_groups=expected)]
            case commands.Start(), "lobby":
                return self._start(moment)
            case commands.RemoveSeat(seat=seat), "playing":
                return game.remove(seat, moment)
            case commands.EndEarly(), "playing":
                return game.end_early(moment)
            case commands.Rematch(), "over":
                return [events.RematchCalled(), *clock.open_untimed(room, "lobby")]
        return game.decide(command, None, moment)

    def _start(self, moment: Moment) -> Decision:
        opening = self.game.start(moment)
        if isinstance(opening, Refusal):
            return opening
        return chain([events.GameStarted(game=moment.new_id(length=16))], opening)
