"""Opens and closes phases on the room's clock."""

from vampir_common.contracts.base import Millis
from vampir_common.contracts.room.events import GameFinished
from vampir_common.room import clock
from vampir_common.room.game import Events, Moment
from vampir_common.room.state import Room
from vampir_werewolf.contracts import events
from vampir_werewolf.contracts.terms import Durations, Phase
from vampir_werewolf.rules import autopilot, deck, merit, phases
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import vampire

SHORTEST_RESUMED_DISCUSSION: Millis = 30_000
TIES_BEFORE_PAUSING = 3
"""A room whose Wi-Fi has died ties 0-0 for ever; it should wait instead."""
LAST_CALL, SHORTEST_LAST_CALL = 3_000, 500
"""Left on the clock once all have voted, so that the last can still mend a slip."""

WAIT_FOR_THE_MODERATOR: set[Phase] = {"intro", "discussion"}


def open_phase(play: Play, phase: Phase, moment: Moment) -> Events:
    if phase == "final":
        return _finish(play)
    if play.autopilot:
        paused, closes = phase == "night" and autopilot.is_idle(play), True
    else:
        paused = phase == "revote" and play.day.ties >= TIES_BEFORE_PAUSING
        closes = phase not in WAIT_FOR_THE_MODERATOR and not (phase == "night" and play.classic)
    length = length_of(phase, play.setup.durations)
    if phase == "discussion" and play.day.discussion_left is not None:
        length = max(play.day.discussion_left, SHORTEST_RESUMED_DISCUSSION)
    return clock.open_timed(play.room, phase, length, moment.now, closes=closes, paused=paused)


def close_phase(play: Play, moment: Moment) -> Events:
    if extra_time_is_due(play) or (_may_run_on(play) and len(vampire.favourites(play)) > 1):
        yield events.ExtraTimeBegan()
        yield from clock.run_on(play.room, 1000 * play.setup.durations.extra, moment.now)
    else:
        closer = (autopilot.CLOSERS if play.autopilot else phases.MODERATED)[play.phase]
        yield from follow(play, closer(play, moment), moment)


def follow(play: Play, closing: phases.Closing, moment: Moment) -> Events:
    yield from open_phase(play, (yield from closing), moment)


def hurry(room: Room, closing: Events, moment: Moment) -> Events:
    """Everyone has chosen."""
    if clock.is_paused(room):
        return ()
    if room.phase_name not in ("shot", "poll", "vote", "revote"):
        return closing
    assert room.clock
    last_call = min(LAST_CALL, max(room.clock.length // 10, SHORTEST_LAST_CALL))
    return clock.shorten(room, last_call, moment.now)


def extra_time_is_due(play: Play) -> bool:
    """Whatever the vampires pick. It rests on public facts alone: any group added since may be one."""
    if not (play.setup.rules.fixed_night and _may_run_on(play)):
        return False
    return deck.could_tie(play.deck) or len(play.cast) > play.deck.total()


def length_of(phase: Phase, durations: Durations) -> Millis:
    seconds: dict[str, int] = {**dict(durations), "poll": durations.vote}
    return 1000 * seconds[phase]


def _may_run_on(play: Play) -> bool:
    return play.phase == "night" and not (play.extra_time or play.classic or play.truce)


def _finish(play: Play) -> Events:
    room = play.room
    yield GameFinished(
        game=room.game,
        scores=merit.scores(play),
        kind=room.kind,
        played=merit.was_played(play),
        feats=merit.feats(play),
    )
    yield from clock.open_untimed(room, "final")
