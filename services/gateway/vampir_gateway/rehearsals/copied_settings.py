"""A room's settings, as the commands that would set up another like it."""

from vampir_common.contracts.base import Event, RoomId
from vampir_common.contracts.bus import AnyCommand
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.quiz.commands import ConfigureQuiz, LoadQuestions
from vampir_common.contracts.room.commands import ChooseGame, SetCustoms, SetSeating, SetSound
from vampir_common.contracts.vampir.commands import Configure
from vampir_common.ports.broker import Broker

_Setters = dict[str, type[AnyCommand]]
"""By the event that each causes, which has all its fields."""

_OF_ROOM: _Setters = {"customs_set": SetCustoms, "seating_set": SetSeating, "sound_set": SetSound}
_OF_GAME: dict[str, _Setters] = {
    "vampir": {"configured": Configure},
    "quiz": {"questions_loaded": LoadQuestions, "quiz_configured": ConfigureQuiz},
}


async def settings_of(broker: Broker, room: RoomId, game: str) -> list[AnyCommand]:
    """Of every game, ending in the lobby of `game`. From the journal, since no view holds the questions."""
    kinds = set(_OF_ROOM).union(*_OF_GAME.values())
    latest: dict[str, Event] = {
        event.type: event
        for entry in await broker.read(room)
        if not entry.kinds.isdisjoint(kinds)
        for event in Commit.model_validate_json(entry.payload).events
    }
    commands = _repeated(_OF_ROOM, latest)
    for one, setters in _OF_GAME.items():
        # A game takes its settings only in its own lobby.
        commands += [ChooseGame(game=one), *_repeated(setters, latest)]
    return [*commands, ChooseGame(game=game)]


def _repeated(setters: _Setters, latest: dict[str, Event]) -> list[AnyCommand]:
    return [
        setter.model_validate(
            {field: getattr(latest[kind], field) for field in setter.model_fields if field != "type"}
        )
        for kind, setter in setters.items()
        if kind in latest
    ]
