"""A room played through the engine's runtime and the gateway's fan-out, with no I/O and a still clock."""

from collections import Counter, defaultdict, deque
from random import Random

from pydantic_core import from_json, to_json

from tests.registry import GAMES
from vampir_client.views import apply
from vampir_common.contracts.bus import Envelope, PresenceReport, Subscribe
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import senders, talk
from vampir_engine.runtime import RoomRuntime
from vampir_gateway.fanout import FanOut
from vampir_timer.alarm import alarm_for
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Rules, Setup

DESK, TV, TIMER = "the desk", "the TV", "the timer"
_SENDERS = {DESK: senders.host("one"), TV: senders.STAGE, TIMER: senders.TIMER}


def sender_of(name):
    """A name with a colon is a sender already."""
    return _SENDERS.get(name) or (name if ":" in name else senders.player(name))


class Scene:
    caught_up_per_turn = 1000

    def __init__(self, seed=0):
        self.now, self.chance = 1_000_000, Random(seed)
        self.runtime, self.journal = RoomRuntime(GAMES, [], self.chance), []
        self.frames, self.views = defaultdict(list), defaultdict(dict)
        self._fanout, self.away = FanOut(), set()
        self.order(room.OpenRoom(code="KDRMZT", capacity=200))
        self.watch(DESK)
        self.watch(TV)

    @classmethod
    def playing(cls, roles, *, group_size=None, seed=0, **rules):
        """At the first night. A group's members are called "Ali 1", "Ali 2" and so on."""
        scene = cls(seed)
        if group_size:
            scene.seat_groups(roles, group_size)
        else:
            scene.join(*roles)
        scene.start(roles, **rules)
        scene.close_phase()
        return scene

    @property
    def room(self):
        return self.runtime.aggregate.room

    @property
    def play(self):
        return self.runtime.aggregate.games["vampir"].play

    @property
    def phase(self):
        return self.room.phase_name

    @property
    def dead(self):
        return {
            self.room.seats[seat].name for seat, character in self.play.cast.items() if not character.alive
        }

    def seat(self, name):
        return next(
            seat.id for seat in reversed(self.room.seats.values()) if name in (seat.name, seat.given_name)
        )

    def member(self, name):
        return self.room.phones[sender_of(name)].id

    def turn(self, *messages):
        presence = PresenceReport(
            room="r", gateway="g", online=[sender_of(name) for name in self.views if name not in self.away]
        )
        turn = self.runtime.turn(deque([presence, *messages]), self.now, self.now)
        if turn.commit:
            self.journal.append(to_json(turn.commit))
        for viewer, frame in self._fanout.frames(turn.update.changes).items():
            self._show(viewer, frame)
        for viewer, frame in self._fanout.catch_up(self.caught_up_per_turn).items():
            self._show(viewer, frame)
        for viewer, audiences in turn.update.welcomes.items():
            self._show(
                viewer, self._fanout.admit(viewer, sender_of(viewer), audiences, turn.update.changes.wholes)
            )
        for viewer, _, refusal in turn.update.answers:
            self.frames[viewer].append(f"answer {refusal}")
        return turn.update

    def envelope(self, name, command, **details):
        details = {"phase": self.room.phase, "stamp": self.now} | details
        return Envelope(room="r", sender=sender_of(name), command=command, ticket=name, **details)

    def send(self, name, command, **details):
        """Returns the refusal, if any."""
        return self.turn(self.envelope(name, command, **details)).answers[0][2]

    def order(self, command):
        assert self.send(DESK, command) is None, command

    def watch(self, name):
        self.turn(Subscribe(room="r", viewer=sender_of(name), gateway="g", ticket=name))

    def join(self, *names):
        for name in names:
            self.watch(name)
            assert self.send(name, room.Join(name=name)) is None

    def change_settings(self, **settings):
        self.order(room.SetRoomSettings(customs=self.room.settings.model_copy(update=settings)))

    def enlist(self, name, duty):
        """Returns the new host's desk, open."""
        self.order(room.Enlist(host=senders.host(name), name=name, duty=duty))
        self.watch(senders.host(name))
        return senders.host(name)

    def stand_in(self, member, desk=DESK):
        self.watch(viewer := senders.stand_in(sender_of(desk), member))
        return viewer

    def seat_groups(self, names, size):
        self.order(room.SetSeating(seating="groups", expected_groups=5))
        self.order(room.MakeGroups(names=list(names)))
        for name in names:
            for member in (f"{name} {number + 1}" for number in range(size)):
                self.join(member)
                assert self.send(member, room.JoinGroup(seat=self.seat(name))) is None

    def start(self, roles, **rules):
        self.order(commands.Configure(setup=Setup(deck=Counter(roles.values()), rules=Rules(**rules))))
        for name, role in roles.items():
            self.order(commands.AssignRole(seat=self.seat(name), role=role))
        self.order(room.Start())

    def close_phase(self):
        """A night's extra time too."""
        if not self.play.extra_time:
            self.order(commands.ClosePhase())
        if self.play.extra_time:
            self.order(commands.ClosePhase(extra=True))

    def ring(self, late=0):
        """Does what the timer would do next."""
        alarm = alarm_for(self.room.clock, self.now)
        self.now = max(self.now, alarm.at) + late
        assert self.send(TIMER, alarm.command) is None

    def try_pick(self, name, target):
        return self.send(name, commands.Pick(target=target if target == "pass" else self.seat(target)))

    def pick(self, picks):
        for name, target in picks.items():
            assert self.try_pick(name, target) is None, (name, target)

    def vote(self, ballots):
        for name, ballot in ballots.items():
            assert self.send(name, commands.Vote(ballot=ballot)) is None, name

    def night(self, picks):
        """From the night to whatever follows its morning."""
        self.pick(picks)
        while self.phase in ("night", "morning"):
            self.close_phase()

    def trial(self, accused, ballots):
        """From the discussion to the revote, or to whatever follows the verdict."""
        self.order(commands.Nominate(seat=self.seat(accused)))
        self.vote(ballots)
        self.close_phase()
        if self.phase == "verdict":
            self.close_phase()

    def open_channels(self):
        self.change_settings(channels=["room", "table", "team", "out"])

    def channel(self, name, kind):
        """The id of the one of that kind which this viewer reads."""
        return next(
            (id for id, row in self.views[name].get("channels", {}).items() if row["kind"] == kind), None
        )

    def say(self, name, kind, text):
        return self.send(name, talk.Say(channel=self.channel(name, kind) or "none", text=text))

    def heard(self, name):
        return [message["text"] for message in self.views[name].get("messages", {}).values()]

    def restarted(self):
        """Another engine, which knows only the journal, with everyone looking again."""
        other = Scene.__new__(Scene)
        other.now, other.chance, other.journal = self.now, Random(), list(self.journal)
        other.away = set()
        other.runtime = RoomRuntime(GAMES, map(GAMES.commit.model_validate_json, self.journal), other.chance)
        other.frames, other.views, other._fanout = defaultdict(list), defaultdict(dict), FanOut()
        other.turn(
            *(Subscribe(room="r", viewer=sender_of(name), gateway="g", ticket=name) for name in self.views)
        )
        return other

    def _show(self, viewer, frame):
        self.frames[viewer].append(frame)
        frame = from_json(frame)
        if frame["t"] == "view":
            self.views[viewer] = {}
        apply(self.views[viewer], frame["parts"])
        self.views[viewer] = {field: value for field, value in self.views[viewer].items() if value != {}}
