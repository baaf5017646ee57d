"""Keeps every audience's view, and works out what a commit changed in them.

A view is a flat map, built in sections. A vote or a join rebuilds only its own, so its cost does not grow
with the room. A new phase rebuilds the game's, and anything else all. Only changed keys are sent.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain

from pydantic_core import to_json

from vampir_common.contracts.base import Event
from vampir_common.contracts.bus import Changes
from vampir_common.contracts.room.senders import Sender
from vampir_common.room import audiences
from vampir_common.room.aggregate import Aggregate
from vampir_common.room.game import ViewEntry
from vampir_engine import talk_views, views
from vampir_engine.presence import Online
from vampir_engine.touches import Section, Touched, Touches

Entries = dict[tuple[str, str], object]
Views = defaultdict[str, dict[str, object]]
Texts = dict[str, str]
Moves = dict[Sender, list[str]]

_STRANGER = [audiences.EVERYONE]
_UNHURRIED_BY_ARRIVALS = [audiences.EVERYONE, audiences.CHOOSING_A_GROUP]


class Projection:
    def __init__(self, aggregate: Aggregate) -> None:
        self._aggregate = aggregate
        self._online = Online()
        self._sections: dict[Section, Entries] = {}
        self._views: Views = defaultdict(dict)
        self._audiences: Moves = {}
        self._touches = Touches(aggregate.room, self._audiences.keys(), self._sections.keys())
        self._redraw(self._touches.everything())

    def admit(self, viewer: Sender) -> list[str]:
        """The viewer's audiences. From now on, a change in them is told."""
        theirs = audiences.of_viewer(self._aggregate.room, self._aggregate.game, viewer)
        # Anyone can invent a phone, so a stranger must cost no memory.
        if theirs and theirs != _STRANGER:
            self._audiences[viewer] = theirs
        return theirs

    def wholes(self, audiences: Iterable[str]) -> Texts:
        return {audience: _encode(view) for audience in audiences if (view := self._views.get(audience))}

    def advance(self, happened: list[Event], online: Online) -> Changes:
        """Catches up with the room."""
        touched = self._touches.of(happened, self._aggregate.game)
        if online is not self._online:
            self._online = online
            touched.sections.append(("presence", ""))
        return self._redraw(touched)

    def _redraw(self, touched: Touched) -> Changes:
        moves, wipes, entered = self._regroup(touched.viewers) if touched.viewers else ({}, {}, set())
        sections = dict.fromkeys(touched.sections)
        patches: Views = defaultdict(dict)
        if touched.choices_cleared:
            self._clear(
                [one for one in self._sections if one[0] == "choice" and one not in sections], patches
            )
        for (audience, key), value in self._changed_entries(sections).items():
            view = self._views[audience]
            if view.get(key) != value:
                view[key] = patches[audience][key] = value
                if value is None:
                    del view[key]
            elif value is not None:
                view[key] = value  # The section's own, so that an equal copy is not kept beside it.
        return Changes(
            moves=moves,
            wipes=wipes,
            patches={audience: _encode(patches[audience]) for audience in sorted(patches)},
            wholes=self.wholes(entered) if entered else {},
            routine=touched.routine,
            may_wait=_UNHURRIED_BY_ARRIVALS if touched.routine and touched.arrivals else [],
        )

    def _regroup(self, viewers: Iterable[Sender]) -> tuple[Moves, Texts, set[str]]:
        """Returns moves, wipes and the audiences that someone entered."""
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
        return moves, wipes, entered

    def _clear(self, sections: list[Section], patches: Views) -> None:
        for section in sections:
            for audience, key in self._sections.pop(section):
                if self._views[audience].pop(key, None) is not None:
                    patches[audience][key] = None

    def _changed_entries(self, sections: Iterable[Section]) -> Entries:
        """None for a entry that is gone. One may go from a section only to appear in another."""
        gone: Entries = {}
        drawn: Entries = {}
        for section in sections:
            old = self._sections.pop(section, {})
            new = {(audience, key): value for audience, key, value in self._draw(section)}
            changed = new != old
            if new:
                self._sections[section] = new if changed else old
            if changed:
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


def _encode(entries: Mapping[str, object]) -> str:
    # Sorted, since the order in which entries were drawn may follow a secret.
    return to_json({key: entries[key] for key in sorted(entries)} if len(entries) > 1 else entries).decode()
