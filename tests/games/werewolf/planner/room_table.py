"""The simulation's table, as a real room that takes each move as a command and runs its own clock."""

from vampir_client.headless import HeadlessGame
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import senders
from vampir_werewolf import GAME_ID
from vampir_werewolf.contracts import commands, events
from vampir_werewolf.contracts.terms import Setup
from vampir_werewolf.rules.game import Werewolf


class RoomTable(HeadlessGame):
    def __init__(self, deck, rules, durations):
        super().__init__(GAME_ID, Werewolf)
        self.must(commands.Configure(setup=Setup(deck=deck, rules=rules, durations=durations)))
        for place in range(sum(deck.values())):
            self.must(room.Join(name=str(place)), senders.player(str(place)))
        self.seconds = 0

    def deal(self, seed):
        self.chance.seed(seed)
        self.must(commands.Deal())
        self.must(room.Start())
        self.play = self.game.play

    def open(self, phase):
        assert self.room.phase_name == phase
        self.seconds += self.room.clock.length // 1000

    def choose(self, seat, choice):
        self._act(
            seat, commands.Vote(ballot=choice) if "vote" in self.play.phase else commands.Pick(target=choice)
        )

    def pick(self, seat, _ask, target, second):
        self._act(seat, commands.Pick(target=target, second=second))

    def record(self, event):
        match event:
            case events.SeatDeclared():
                self._act(event.seat, commands.Declare())
            case events.Nominated():
                self.wait()
                self.must(commands.Nominate(seat=event.seat))
            case events.RoleRevealed():
                self.must(commands.Reveal(seat=event.seat))
            case events.VoteCancelled():
                self.must(commands.CancelVote())
            case events.ExtraTimeBegan():
                self._extra_time()

    def close(self):
        if self.play.phase == "night" and self.play.setup.rules.fixed_night and not self.play.extra_time:
            self._extra_time()
            if not self.play.extra_time:
                return self.room.phase_name
        self.run_out()
        return self.room.phase_name

    def _extra_time(self):
        self.run_out()
        self.seconds += self.play.extra_time * self.play.setup.durations.extra

    def _act(self, seat, command):
        self.must(command, self.room.members[seat].phone)
