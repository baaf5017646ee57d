"""Which sections of a room's views a commit's events may have changed, and whose audiences."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

from vampir_common.contracts.base import Event, MemberId, SeatId
from vampir_common.contracts.room import events, talk
from vampir_common.contracts.room.senders import Sender, is_player
from vampir_common.room.game import Game
from vampir_common.room.state import Room

Kind = Literal[
    "room", "hosting", "evening", "presence", "member", "place", "channels", "messages", "hands", "reactions",
    "game", "seat", "choice",
]  # fmt: skip
"""The last three are drawn by the room's game."""
Section = tuple[Kind, str]

_OF_A_GROUP: tuple[Kind, ...] = ("place", "seat")
_OF_VOICES: tuple[Section, ...] = (("channels", ""), ("hands", ""))
_OF_THE_GAME: tuple[Section, ...] = (("room", ""), ("game", ""), *_OF_VOICES)
_OF_THE_ROOM_SECTION = (
    events.ClockSet,
    events.LockSet,
    events.CapacitySet,
    events.ScoreboardShown,
    events.PrimerShown,
    events.SoundSet,
    events.SoundTested,
)


@dataclass(slots=True)
class Touched:
    sections: list[Section] = field(default_factory=list)
    viewers: list[Sender] = field(default_factory=list)
    choices_cleared: bool = False
    """Every `choice` section that is not among `sections` is now empty."""
    routine: bool = False
    """There were only taps and arrivals."""
    arrivals: bool = False


@dataclass
class Touches:
    room: Room
    viewers: Collection[Sender]
    """All whose audiences are known."""
    sections: Collection[Section]
    """All that have entries."""
    _seated: dict[MemberId, SeatId | None] = field(default_factory=dict)
    """As last drawn, since a move does not say where from."""

    def of(self, happened: list[Event], game: Game) -> Touched:
        touched, routine = Touched(), 0
        opened = played = False
        for event in happened:
            if self._note_routine(touched, event, game):
                routine += 1
            elif isinstance(event, events.PhaseOpened):
                opened = True
            elif not isinstance(event, events.RoomEvent | talk.TalkEvent):
                played = True
            elif not _note_small(touched, event):
                return self.everything()
        touched.routine = 0 < routine == len(happened)
        if opened or played:
            self._note_game(touched, None if played else game.seats_woken(), played=played)
        return touched

    def everything(self) -> Touched:
        room = self.room
        self._seated = {member.id: member.seat for member in room.members.values()}
        kinds: tuple[Kind, ...] = ("seat", "choice", "place")
        sections = [
            *_OF_THE_GAME,
            *product(kinds, room.seats),
            ("hosting", ""),
            ("evening", ""),
            ("presence", ""),
        ]
        sections += self.sections  # A closed group's sections have entries to take back.
        sections += (("messages", channel) for channel in room.talk.logs)
        sections += (("member", member) for member in room.members)
        return Touched(
            sections, [*self.viewers, *room.phones, *(claim.phone for claim in room.claims.values())]
        )

    def _note_routine(self, touched: Touched, event: Event, game: Game) -> bool:
        if seat := game.only_seat_touched(event):
            touched.sections.append(("choice", seat))
        elif isinstance(event, events.MemberJoined):
            self._note_arrival(touched, event.member)
            touched.sections.append(("place", event.member))
            if event.phone in self.viewers:  # Its claim has lapsed.
                touched.sections.append(("hosting", ""))
        elif isinstance(event, events.MemberMoved) and self.room.status == "lobby":
            groups = [one for one in (self._seated.get(event.member), event.seat) if one is not None]
            self._note_arrival(touched, event.member)
            touched.sections += [*product(_OF_A_GROUP, groups), *_OF_VOICES]
            touched.viewers += self._screens()  # A desk may be standing in for them.
        elif isinstance(event, talk.Reacted):
            touched.sections.append(("reactions", ""))
        else:
            # A name's mask comes with the join or the founding, whose sections show it.
            return isinstance(event, events.NameMasked) and event.veil == "pending"
        return True

    def _note_arrival(self, touched: Touched, member: MemberId) -> None:
        self._seated[member] = self.room.members[member].seat
        touched.sections += [("room", ""), ("presence", ""), ("member", member)]
        touched.viewers.append(self.room.members[member].phone)
        touched.arrivals = True

    def _note_game(self, touched: Touched, woken: Iterable[SeatId] | None, *, played: bool) -> None:
        room = self.room
        touched.sections += _OF_THE_GAME
        if woken is None or room.settings.channels:
            kinds: tuple[Kind, ...] = ("seat", "choice") if played else ("choice",)
            touched.sections += product(kinds, room.seats)
            touched.viewers += self.viewers
            return
        touched.choices_cleared = True
        touched.viewers += self._screens()
        for seat in woken:
            touched.sections.append(("choice", seat))
            touched.viewers += [room.members[member].phone for member in room.seats[seat].members]

    def _screens(self) -> list[Sender]:
        return [viewer for viewer in self.viewers if viewer not in self.room.phones and not is_player(viewer)]


def _note_small(touched: Touched, event: Event) -> bool:
    """False for an event that may have changed anything."""
    if isinstance(event, talk.MessageSent | talk.MessageDeleted):
        touched.sections.append(("messages", event.channel))
    elif isinstance(event, talk.TalkEvent):
        touched.sections.append(("hands", ""))
    elif isinstance(event, events.GroupAskedFor):
        touched.sections.append(("member", event.member))
    elif isinstance(event, events.HostSeen):
        touched.sections.append(("hosting", ""))
    elif isinstance(event, events.CeremonyCued | events.StoryCued):
        touched.sections += [("room", ""), ("evening", "")]
    elif isinstance(event, _OF_THE_ROOM_SECTION):
        touched.sections.append(("room", ""))
    else:
        return False
    return True
