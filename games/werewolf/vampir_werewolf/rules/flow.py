"""How one phase leads to the next."""

from collections import Counter
from collections.abc import Callable

from vampir_common.contracts.base import Millis
from vampir_common.room import clock
from vampir_common.room.game import Events, Moment
from vampir_werewolf.contracts import events
from vampir_werewolf.contracts.terms import Phase, Ruling
from vampir_werewolf.rules import deck, fate, night
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import vampire

VERDICT_SECONDS = 10
SHORTEST_RESUMED_DISCUSSION: Millis = 30_000
TIES_BEFORE_PAUSING = 3
"""A room whose Wi-Fi has died ties 0-0 for ever; it should wait instead."""

WAIT_FOR_THE_MODERATOR: set[Phase] = {"intro", "discussion"}


def open_phase(play: Play, phase: Phase, moment: Moment) -> Events:
    paused = phase == "revote" and play.day.ties >= TIES_BEFORE_PAUSING
    closes = phase not in WAIT_FOR_THE_MODERATOR and not (phase == "night" and play.classic)
    return clock.open_timed(play.room, phase, _length(play, phase), moment.now, closes=closes, paused=paused)


def close_phase(play: Play, moment: Moment) -> Events:
    return _AT_THE_CLOSE[play.phase](play, moment)


def go_on(play: Play, moment: Moment) -> Events:
    """After deaths have been announced: the shot, the final, the night or the discussion."""
    if play.shooter:
        if not play.cast[play.shooter].revealed:
            yield events.RoleRevealed(seat=play.shooter)
        yield from open_phase(play, "shot", moment)
    elif team := fate.winner(play):
        yield from fate.finish(play, team)
    else:
        yield from open_phase(play, "night" if play.day.hanged else "discussion", moment)


def close_poll(play: Play) -> events.PollClosed:
    return events.PollClosed(votes=Counter(play.picks().values()))


def extra_time_is_due(play: Play) -> bool:
    """Whatever the vampires pick. It rests on public facts alone: any group added since may be one."""
    could_tie = deck.could_tie(play.deck) or len(play.cast) > play.deck.total()
    return play.setup.rules.fixed_night and could_tie and _may_run_on(play)


def _may_run_on(play: Play) -> bool:
    return play.phase == "night" and not (play.extra_time or play.classic or play.truce)


def _nightfall(play: Play, moment: Moment) -> Events:
    return open_phase(play, "night", moment)


def _dawn(play: Play, moment: Moment) -> Events:
    if extra_time_is_due(play) or (_may_run_on(play) and len(vampire.favourites(play)) > 1):
        yield events.ExtraTimeBegan()
        yield from clock.run_on(play.room, 1000 * play.setup.durations.extra, moment.now)
        return
    resolved = night.resolve(play, moment.chance)
    yield resolved
    for seat in resolved.dead:
        yield from fate.die(play, seat, "night")
    yield from open_phase(play, "morning", moment)


def _fire(play: Play, moment: Moment) -> Events:
    assert play.shooter
    target = play.picks().get(play.shooter)
    yield events.ShotTaken(seat=play.shooter, target=target)
    if target:
        yield from fate.die(play, target, "shot")
    yield from go_on(play, moment)


def _rank(play: Play, moment: Moment) -> Events:
    yield close_poll(play)
    yield from open_phase(play, "discussion", moment)


def _count(play: Play, moment: Moment) -> Events:
    accused = play.day.accused
    assert accused
    ballots = {seat: play.decision(seat) for seat in sorted(play.choices)}
    hang, spare, abstain = (
        [seat for seat, cast in ballots.items() if cast == ballot] for ballot in ("hang", "spare", "abstain")
    )
    ruling: Ruling = "tied" if len(hang) == len(spare) else "hanged" if len(hang) > len(spare) else "spared"
    yield events.VotesCounted(accused=accused, ruling=ruling, hang=hang, spare=spare, abstain=abstain)
    if ruling == "hanged":
        yield from fate.die(play, accused, "hanging")
    yield from open_phase(play, "revote" if ruling == "tied" else "verdict", moment)


_AT_THE_CLOSE: dict[Phase, Callable[[Play, Moment], Events]] = {
    "intro": _nightfall,
    "night": _dawn,
    "morning": go_on,
    "shot": _fire,
    "discussion": _nightfall,
    "poll": _rank,
    "vote": _count,
    "revote": _count,
    "verdict": go_on,
}


def _length(play: Play, phase: Phase) -> Millis:
    if phase == "discussion" and play.day.discussion_left is not None:
        return max(play.day.discussion_left, SHORTEST_RESUMED_DISCUSSION)
    durations = play.setup.durations
    seconds: dict[str, int] = {**dict(durations), "poll": durations.vote, "verdict": VERDICT_SECONDS}
    return 1000 * seconds[phase]
