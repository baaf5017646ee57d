"""Keeps every audience's view, and works out what a commit changed in them.

A view is a flat map, built in sections. A vote or a join rebuilds only its own, so its cost does not grow
with the room. A new phase rebuilds the game's, and anything else all. Only changed keys are sent.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, product
from typing import Literal

from pydantic_core import to_json

from vampir_common.contracts.base import Event
from vampir_common.contracts.room import events, talk
from vampir_common.contracts.room.senders import Sender, is_host
from vampir_common.room import audiences
from vampir_common.room.aggregate import Aggregate
from vampir_common.room.game import ViewEntry
from vampir_engine import talk_views, views
from vampir_engine.presence import Online

Kind = Literal[
    "room", "hosting", "evening", "presence", "member", "place", "channels", "messages", "hands", "reactions",
    "game", "seat", "choice",
]  # fmt: skip
"""The last three are drawn by the room's game."""
Section = tuple[Kind, str]
Entries = dict[tuple[str, str], object]
Texts = dict[str, str]
Moves = dict[Sender, list[str]]

_STRANGER = [audiences.EVERYONE]
_OF_A_GROUP: tuple[Kind, ...] = ("place", "seat")
_OF_VOICES: tuple[Section, ...] = (("channels", ""), ("hands", ""))
_OF_THE_ROOM_SECTION = (
    events.ClockSet,
    events.LockSet,
    events.CapacitySet,
    events.ScoreboardShown,
    events.PrimerShown,
    events.SoundSet,
    events.SoundTested,
)


class Projection:
    def __init__(self, aggregate: Aggregate) -> None:
        self._aggregate = aggregate
        self._online = Online()
        self._sections: dict[Section, Entries] = {}
        self._views: defaultdict[str, dict[str, object]] = defaultdict(dict)
        self._audiences: Moves = {}
        self._redraw(*self._touched_by_anything())

    def admit(self, viewer: Sender) -> list[str]:
        """The viewer's audiences. From now on, a change in them is told."""
        theirs = audiences.of_viewer(self._aggregate.room, self._aggregate.game, viewer)
        # Anyone can invent a phone, so a stranger must cost no memory.
        if theirs and theirs != _STRANGER:
            self._audiences[viewer] = theirs
        return theirs

    def wholes(self, audiences: Iterable[str]) -> Texts:
        return {audience: _encode(view) for audience in audiences if (view := self._views.get(audience))}

    def advance(self, happened: list[Event], online: Online) -> tuple[Moves, Texts, Texts, set[str]]:
        """Catches up with the room. Returns moves, wipes, patches and the audiences that someone entered."""
        sections, viewers = self._touched(happened)
        if online is not self._online:
            self._online = online
            sections.append(("presence", ""))
        return self._redraw(sections, viewers)

    def _redraw(
        self, sections: list[Section], viewers: Iterable[Sender]
    ) -> tuple[Moves, Texts, Texts, set[str]]:
        moves: Moves = {}
        left: set[str] = set()
        entered: set[str] = set()
        room, game = self._aggregate.room, self._aggregate.game
        for viewer in dict.fromkeys(viewers):
            before, after = self._audiences.get(viewer, _STRANGER), audiences.of_viewer(room, game, viewer)
            if before != after:
                self._audiences[viewer] = moves[viewer] = after
                if after == _STRANGER:
                    del self._audiences[viewer]
                left |= set(before).difference(after)
                entered |= set(after).difference(before)
        # Taken before redrawing: whoever leaves must not learn even the keys of what comes next.
        wipes = {
            audience: _encode(dict.fromkeys(view)) for audience in left if (view := self._views.get(audience))
        }

        patches: defaultdict[str, dict[str, object]] = defaultdict(dict)
        for (audience, key), value in self._changed_entries(dict.fromkeys(sections)).items():
            view = self._views[audience]
            if view.get(key) != value:
                view[key] = patches[audience][key] = value
                if value is None:
                    del view[key]
        return moves, wipes, {audience: _encode(patches[audience]) for audience in sorted(patches)}, entered

    def _changed_entries(self, sections: Iterable[Section]) -> Entries:
        """None for a entry that is gone. One may go from a section only to appear in another."""
        gone: Entries = {}
        drawn: Entries = {}
        for section in sections:
            old = self._sections.pop(section, {})
            new = {(audience, key): value for audience, key, value in self._draw(section)}
            if new:
                self._sections[section] = new
            if new != old:
                gone |= dict.fromkeys(old.keys() - new.keys())
                drawn |= new
        return gone | drawn

    def _draw(self, section: Section) -> Iterable[ViewEntry]:
        room, game = self._aggregate.room, self._aggregate.game
        kind, key = section
        match kind:
            case "choice":
                return game.choice_entries(key)
            case "seat":
                return game.seat_entries(key) if key in room.seats else ()
            case "place":
                return views.seat_entries(room, room.seats[key]) if key in room.seats else ()
            case "member":
                return views.member_entries(room, room.members[key])
            case "room":
                return chain(views.room_entries(room), game.lobby_entries())
            case "hosting":
                return views.hosting_entries(room)
            case "evening":
                return views.evening_entries(room, self._aggregate.standings)
            case "presence":
                return views.presence_entries(room, self._online)
            case "channels":
                return talk_views.channel_entries(room, game)
            case "messages":
                return talk_views.message_entries(room, key)
            case "hands":
                return talk_views.hand_entries(room, game)
            case "reactions":
                return talk_views.reaction_entries(room)
            case "game":
                return game.game_entries()

    def _touched(self, happened: list[Event]) -> tuple[list[Section], list[Sender]]:
        """The sections to draw again, and the viewers whose audiences may have changed."""
        room, sections, viewers = self._aggregate.room, list[Section](), list[Sender]()
        of_every_seat: set[Kind] = set()
        reseated = False
        for event in happened:
            if seat := self._aggregate.game.only_seat_touched(event):
                sections.append(("choice", seat))
            elif isinstance(event, talk.MessageSent | talk.MessageDeleted):
                sections.append(("messages", event.channel))
            elif isinstance(event, talk.TalkEvent):
                sections.append(("reactions" if isinstance(event, talk.Reacted) else "hands", ""))
            elif isinstance(event, events.MemberJoined):
                sections += [
                    ("room", ""),
                    ("presence", ""),
                    ("member", event.member),
                    ("place", event.member),
                ]
                viewers.append(event.phone)
                if event.phone in self._audiences:  # Its claim has lapsed.
                    sections.append(("hosting", ""))
            elif isinstance(event, events.GroupAskedFor):
                sections.append(("member", event.member))
            elif isinstance(event, events.NameMasked) and event.veil == "pending":
                continue  # It comes with the join or the founding, whose sections show it.
            elif isinstance(event, events.MemberMoved) and room.status == "lobby":
                sections += [("room", ""), ("presence", ""), ("member", event.member)]
                viewers.append(room.members[event.member].phone)
                reseated = True
            elif isinstance(event, events.HostSeen):
                sections.append(("hosting", ""))
            elif isinstance(event, events.CeremonyCued | events.StoryCued):
                sections += [("room", ""), ("evening", "")]
            elif isinstance(event, _OF_THE_ROOM_SECTION):
                sections.append(("room", ""))
            elif isinstance(event, events.PhaseOpened):
                of_every_seat.add("choice")
            elif isinstance(event, events.RoomEvent):
                return self._touched_by_anything()
            else:
                of_every_seat.update(("seat", "choice"))
        if reseated:
            sections += [*product(_OF_A_GROUP, room.groups), *_OF_VOICES]
            viewers += filter(is_host, self._audiences)  # A desk may be standing in for them.
        if of_every_seat:
            return sections + self._game_sections(of_every_seat), [*self._audiences, *viewers]
        return sections, viewers

    def _game_sections(self, kinds: Iterable[Kind]) -> list[Section]:
        return [("room", ""), ("game", ""), *_OF_VOICES, *product(kinds, self._aggregate.room.seats)]

    def _touched_by_anything(self) -> tuple[list[Section], list[Sender]]:
        room, sections = self._aggregate.room, self._game_sections(["seat", "choice", "place"])
        sections += [("hosting", ""), ("evening", ""), ("presence", "")]
        sections += self._sections  # A closed group's sections have entries to take back.
        sections += (("messages", channel) for channel in room.talk.logs)
        sections += (("member", member) for member in room.members)
        return sections, [*self._audiences, *room.phones, *(claim.phone for claim in room.claims.values())]


def _encode(entries: Mapping[str, object]) -> str:
    # Sorted, since the order in which entries were drawn may follow a secret.
    return to_json({key: entries[key] for key in sorted(entries)} if len(entries) > 1 else entries).decode()
