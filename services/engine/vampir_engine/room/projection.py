"""Keeps every audience's view, and works out what a commit changed in them.

Views are drawn in panels. A vote or a join redraws only its own, so its cost does not grow with the room.
A new phase redraws the game's, and anything else all. Only lines that differ from last time are sent.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, product
from typing import Literal

from pydantic_core import to_json

from vampir_common.contracts.base import Event
from vampir_common.contracts.room import events
from vampir_common.contracts.room.senders import Sender, is_host
from vampir_engine.room import audiences, views
from vampir_engine.room.game import Line
from vampir_engine.room.presence import Online
from vampir_engine.room.table import Table

Kind = Literal["room", "keeping", "presence", "member", "place", "game", "seat", "choice"]
"""The first five are drawn by the room, and the rest by its game."""
Panel = tuple[Kind, str]
Lines = dict[tuple[str, str], object]
Texts = dict[str, str]
Moves = dict[Sender, list[str]]

_STRANGER = [audiences.EVERYONE]
_OF_A_TABLE: tuple[Kind, ...] = ("place", "seat")
_OF_THE_ROOM_PANEL = (
    events.ClockSet,
    events.LockSet,
    events.CapacitySet,
    events.ScoreboardShown,
    events.StoryCued,
    events.PrimerShown,
    events.SoundSet,
    events.SoundTested,
)


class Projection:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._online = Online()
        self._panels: dict[Panel, Lines] = {}
        self._views: defaultdict[str, dict[str, object]] = defaultdict(dict)
        self._audiences: Moves = {}
        self._redraw(*self._touched_by_anything())

    def admit(self, viewer: Sender) -> list[str]:
        """The viewer's audiences. From now on, a change in them is told."""
        theirs = audiences.of_viewer(self._table.room, self._table.game, viewer)
        # Anyone can invent a phone, so a stranger must cost no memory.
        if theirs and theirs != _STRANGER:
            self._audiences[viewer] = theirs
        return theirs

    def wholes(self, audiences: Iterable[str]) -> Texts:
        return {audience: _encode(view) for audience in audiences if (view := self._views.get(audience))}

    def advance(self, happened: list[Event], online: Online) -> tuple[Moves, Texts, Texts, set[str]]:
        """Catches up with the table. Returns moves, wipes, patches and the audiences that someone entered."""
        panels, viewers = self._touched(happened)
        if online is not self._online:
            self._online = online
            panels.append(("presence", ""))
        return self._redraw(panels, viewers)

    def _redraw(self, panels: list[Panel], viewers: Iterable[Sender]) -> tuple[Moves, Texts, Texts, set[str]]:
        moves: Moves = {}
        left: set[str] = set()
        entered: set[str] = set()
        room, game = self._table.room, self._table.game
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
        for (audience, key), value in self._changed_lines(dict.fromkeys(panels)).items():
            view = self._views[audience]
            if view.get(key) != value:
                view[key] = patches[audience][key] = value
                if value is None:
                    del view[key]
        return moves, wipes, {audience: _encode(patches[audience]) for audience in sorted(patches)}, entered

    def _changed_lines(self, panels: Iterable[Panel]) -> Lines:
        """None for a line that is gone. One may go from a panel only to appear in another."""
        gone: Lines = {}
        drawn: Lines = {}
        for panel in panels:
            old = self._panels.pop(panel, {})
            new = {(audience, key): value for audience, key, value in self._draw(panel)}
            if new:
                self._panels[panel] = new
            if new != old:
                gone |= dict.fromkeys(old.keys() - new.keys())
                drawn |= new
        return gone | drawn

    def _draw(self, panel: Panel) -> Iterable[Line]:
        room, game = self._table.room, self._table.game
        kind, key = panel
        match kind:
            case "choice":
                return game.choice_lines(key)
            case "seat":
                return game.seat_lines(key) if key in room.seats else ()
            case "place":
                return views.seat_lines(room, room.seats[key]) if key in room.seats else ()
            case "member":
                return views.member_lines(room, room.members[key])
            case "room":
                return chain(views.room_lines(room), game.lobby_lines())
            case "keeping":
                return views.keeping_lines(room)
            case "presence":
                return views.presence_lines(room, self._online)
            case "game":
                return game.game_lines()

    def _touched(self, happened: list[Event]) -> tuple[list[Panel], list[Sender]]:
        """The panels to draw again, and the viewers whose audiences may have changed."""
        room, panels, viewers = self._table.room, list[Panel](), list[Sender]()
        of_every_seat: set[Kind] = set()
        reseated = False
        for event in happened:
            if seat := self._table.game.only_seat_touched(event):
                panels.append(("choice", seat))
            elif isinstance(event, events.MemberJoined):
                panels += [("room", ""), ("presence", ""), ("member", event.member), ("place", event.member)]
                viewers.append(event.phone)
                if event.phone in self._audiences:  # Its claim has lapsed.
                    panels.append(("keeping", ""))
            elif isinstance(event, events.GroupAskedFor):
                panels.append(("member", event.member))
            elif isinstance(event, events.NameVeiled) and event.veil == "pending":
                continue  # It comes with the join or the founding, whose panels show it.
            elif isinstance(event, events.MemberMoved) and room.status == "lobby":
                panels += [("room", ""), ("presence", ""), ("member", event.member)]
                viewers.append(room.members[event.member].phone)
                reseated = True
            elif isinstance(event, events.HostSeen):
                panels.append(("keeping", ""))
            elif isinstance(event, _OF_THE_ROOM_PANEL):
                panels.append(("room", ""))
            elif isinstance(event, events.PhaseOpened):
                of_every_seat.add("choice")
            elif isinstance(event, events.RoomEvent):
                return self._touched_by_anything()
            else:
                of_every_seat.update(("seat", "choice"))
        if reseated:
            panels += product(_OF_A_TABLE, room.groups)
            viewers += filter(is_host, self._audiences)  # A desk may be standing in for them.
        if of_every_seat:
            return panels + self._game_panels(of_every_seat), [*self._audiences, *viewers]
        return panels, viewers

    def _game_panels(self, kinds: Iterable[Kind]) -> list[Panel]:
        return [("room", ""), ("game", ""), *product(kinds, self._table.room.seats)]

    def _touched_by_anything(self) -> tuple[list[Panel], list[Sender]]:
        room, panels = self._table.room, self._game_panels(["seat", "choice", "place"])
        panels += [("keeping", ""), ("presence", "")]
        panels += self._panels  # A closed group's panels have lines to take back.
        panels += (("member", member) for member in room.members)
        return panels, [*self._audiences, *room.phones, *(claim.phone for claim in room.claims.values())]


def _encode(lines: Mapping[str, object]) -> str:
    # Sorted, since the order in which lines were drawn may follow a secret.
    return to_json({key: lines[key] for key in sorted(lines)} if len(lines) > 1 else lines).decode()
