"""Takes a room from wherever it is between games to one item of its show."""

from collections.abc import Mapping

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import events
from vampir_common.contracts.room.show import PreparedGame, SlideItem
from vampir_common.room import clock
from vampir_common.room.game import Decision, Events, Game, Moment
from vampir_common.room.state import Room


def decide(room: Room, games: Mapping[str, Game], to: str | None, moment: Moment) -> Decision:
    item = room.progress.item(to)
    if room.status == "playing":
        return Refusal.GAME_IN_PLAY
    if to is not None and item is None:
        return Refusal.TOO_LATE
    return step(room, games, item, moment)


def step(
    room: Room, games: Mapping[str, Game], item: SlideItem | PreparedGame | None, moment: Moment
) -> Events:
    """Each step opens a phase, so a second tap or a second desk comes too late."""
    if room.progress.on_stage and not room.progress.slide:
        yield events.WeightSet(game=None, weight=1)  # It was that of the game which is now passed over.
    if room.status == "over":
        yield events.RematchCalled()
    if room.scoreboard:
        yield events.ScoreboardShown(shown=False)
    if room.ceremony:
        yield events.CeremonyCued(step=None, at=moment.now)
    if isinstance(item, PreparedGame) and item.game != room.kind:
        yield events.GameChosen(kind=item.game)
    yield events.ShowStepped(to=item.id if item else None)
    if item and item.kind == "break":
        yield from clock.open_timed(room, "lobby", 60_000 * item.minutes, moment.now, closes=False)
    else:
        yield from clock.open_untimed(room, "lobby")

    if isinstance(item, PreparedGame):
        yield events.WeightSet(game=None, weight=item.weight)
        for command in games[item.game].set_up_commands(item.material):
            decision = games[item.game].decide(command, None, moment)
            yield from () if isinstance(decision, Refusal) else decision
    elif item and room.ledger.scored:
        if item.kind == "standings":
            yield events.ScoreboardShown(shown=True)
        elif item.kind == "ceremony":
            yield events.CeremonyCued(step="opening", at=moment.now)
