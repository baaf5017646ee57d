"""Gives a room its own copy of a show, and the show's look, tables and settings."""

from collections.abc import Mapping

from vampir_common import names
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import events
from vampir_common.contracts.room.show import PreparedGame, RoomShow
from vampir_common.contracts.room.terms import FEWEST_SEATS, MOST_GROUPS, Seating
from vampir_common.room import admission, clock
from vampir_common.room.game import Decision, Events, Game, Moment
from vampir_common.room.people import Seat
from vampir_common.room.show import stepping
from vampir_common.room.state import Room


def decide(room: Room, games: Mapping[str, Game], show: RoomShow, moment: Moment) -> Decision:
    if room.status == "playing":
        return Refusal.GAME_IN_PLAY
    if any(isinstance(item, PreparedGame) and item.game not in games for item in show.items):
        return Refusal.NO_SUCH_GAME
    if fault := fault_in_tables(show.tables):
        return fault
    if len(room.groups) - len(_dropped(room, show)) + len(_added(room, show)) > MOST_GROUPS:
        return Refusal.TOO_MANY_GROUPS
    return _apply(room, games, show, moment)


def fault_in_tables(tables: list[str]) -> Refusal | None:
    return next(filter(None, (admission.fault_in(names.tidy(table)) for table in tables)), None)


def _apply(room: Room, games: Mapping[str, Game], show: RoomShow, moment: Moment) -> Events:
    progress, before = room.progress, room.progress.show
    seating: Seating = "groups" if show.tables else "individual"
    if room.status == "over" and (seating, show.customs.host_plays) != (
        room.seating,
        room.settings.host_plays,
    ):
        yield events.RematchCalled()  # Those change only in the lobby.
        yield from clock.open_untimed(room, "lobby")
    if room.name in ("", before and names.tidy(before.name)):
        yield events.RoomNamed(name=names.tidy(show.name))
    yield events.RoomBranded(branding=show.branding)
    yield events.CapacitySet(capacity=max(show.capacity, len(room.present)))
    settings = admission.change_settings(room, show.customs)
    yield from () if isinstance(settings, Refusal) else settings
    expected = max(FEWEST_SEATS, len(show.tables)) if show.tables else room.expected_groups
    yield events.SeatingSet(seating=seating, expected_groups=expected)
    yield from [events.GroupClosed(seat=table.id) for table in _dropped(room, show)]
    for name in _added(room, show):
        yield events.GroupOpened(seat=moment.new_id(room.seats), name=name)

    staged = progress.item(progress.at) if progress.on_stage else None
    yield events.ShowApplied(show=show, at=_place(room, show))
    item = progress.item(progress.at)
    if progress.at is None and room.status == "lobby":
        # A break that began days ahead would be long over.
        yield from stepping.step(
            room, games, None if show.items[0].kind == "break" else show.items[0], moment
        )
    elif staged and not progress.on_stage:
        yield from stepping.step(room, games, None, moment)
    elif staged and item and (item.kind != staged.kind or (item.kind == "game" and item != staged)):
        yield from stepping.step(room, games, item, moment)


def _place(room: Room, show: RoomShow) -> str | None:
    """In the same show: the present item, or else the last before it that is still there."""
    before, at = room.progress.show, room.progress.at
    if before is None or before.id != show.id or at is None:
        return None
    ids, kept = [item.id for item in before.items], {item.id for item in show.items}
    return next((id for id in reversed(ids[: ids.index(at) + 1]) if id in kept), None)


def _added(room: Room, show: RoomShow) -> list[str]:
    """A table that the room has keeps its id, and so its printed card."""
    known = {names.identity(table.given_name) for table in room.groups.values()}
    wanted = {names.identity(table): names.tidy(table) for table in show.tables}
    return [name for identity, name in wanted.items() if identity not in known]


def _dropped(room: Room, show: RoomShow) -> list[Seat]:
    """Empty tables that only the last copy named."""
    before = room.progress.show.tables if room.progress.show else []
    gone = {*map(names.identity, before)} - {*map(names.identity, show.tables)}
    return [one for one in room.groups.values() if not one.members and names.identity(one.given_name) in gone]
