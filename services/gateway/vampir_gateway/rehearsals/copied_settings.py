"""A room's settings, as the commands that would set up another like it."""

from collections.abc import Mapping

from vampir_common.contracts.base import Command, Event, RoomId
from vampir_common.contracts.room.commands import ChooseGame, SetRoomSettings, SetSeating, SetSound
from vampir_common.contracts.room.events import ShowApplied
from vampir_common.contracts.room.show import RoomShow
from vampir_common.games.registry import Registry
from vampir_common.ports.broker import Broker

_Setters = Mapping[str, type[Command]]
"""By the event that each causes, which has all its fields."""
_OF_ROOM: _Setters = {"customs_set": SetRoomSettings, "seating_set": SetSeating, "sound_set": SetSound}


async def settings_of(broker: Broker, games: Registry, room: RoomId, game: str) -> list[Command]:
    """Of every game, ending in the lobby of `game`. From the journal, since a view may not hold them all."""
    of_game = {manifest.id: manifest.copied_settings() for manifest in games}
    kinds = set(_OF_ROOM).union(*of_game.values())
    latest = {
        event.type: event
        for entry in await broker.read(room)
        if not entry.kinds.isdisjoint(kinds)
        for event in games.commit.model_validate_json(entry.payload).events
    }
    commands = _repeated(_OF_ROOM, latest)
    for one, setters in of_game.items():
        # A game takes its settings only in its own lobby.
        commands += [ChooseGame(game=one), *_repeated(setters, latest)]
    return [*commands, ChooseGame(game=game)]


async def show_of(broker: Broker, games: Registry, room: RoomId) -> RoomShow | None:
    entries = [entry for entry in await broker.read(room) if "show_applied" in entry.kinds]
    events = games.commit.model_validate_json(entries[-1].payload).events if entries else []
    return next((event.show for event in reversed(events) if isinstance(event, ShowApplied)), None)


def _repeated(setters: _Setters, latest: dict[str, Event]) -> list[Command]:
    return [
        setter.model_validate(
            {field: getattr(latest[kind], field) for field in setter.model_fields if field != "type"}
        )
        for kind, setter in setters.items()
        if kind in latest
    ]
