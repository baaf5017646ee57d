"""A day with no moderator: the village names the accused by a vote, and everyone has their say."""

from vampir_common.room import clock
from vampir_common.room.game import Moment
from vampir_werewolf.contracts import events
from vampir_werewolf.contracts.terms import PASS, Phase
from vampir_werewolf.rules import phases
from vampir_werewolf.rules.asks import Ask, ask_of
from vampir_werewolf.rules.phases import Closer, Closing
from vampir_werewolf.rules.play import Play, most_chosen

TRIALS_A_DAY = 2
"""In a hall it is one, since every other village would wait."""
SILENT_POLLS_WHEN_IDLE = 2

_END_WHEN_ALL_HAVE_CHOSEN: set[Phase] = {
    "intro", "shot", "discussion", "poll", "defence", "vote", "revote", "last_words",
}  # fmt: skip
"""Never the night, whose length would tell who acts in it."""


def all_have_chosen(play: Play) -> bool:
    """It waits for a phone that is offline, which may only be locked, and for the entranced, as cover."""
    return play.phase in _END_WHEN_ALL_HAVE_CHOSEN and not any(
        len(play.choices.get(seat, ())) < len(play.members(seat)) and isinstance(ask_of(play, seat), Ask)
        for seat in play.cast
    )


def is_idle(play: Play) -> bool:
    return play.silent_polls >= SILENT_POLLS_WHEN_IDLE


def after_a_trial(play: Play) -> Phase:
    """That ended with nobody hanged."""
    return "night" if play.in_a_hall or len(play.day.tried) >= TRIALS_A_DAY else "discussion"


def _stop_talking(play: Play, moment: Moment) -> Closing:
    return phases.leads_to("poll", [events.DiscussionHalted(remaining=clock.left(play.room, moment.now))])


def _accuse(play: Play, moment: Moment) -> Closing:
    """The most named stands trial, unless more have passed. Lot decides among equals."""
    named = list(play.picks().values())
    passes = sum(play.decision(seat) == PASS for seat in play.choices)
    leaders = sorted(most_chosen(named))
    yield phases.close_poll(play)
    if not leaders or passes > named.count(leaders[0]):
        yield events.TrialWaived()
        return "night"
    moment.chance.shuffle(leaders)
    yield events.Nominated(seat=leaders[0], by_lot=len(leaders) > 1)
    return "defence"


def _count(play: Play, moment: Moment) -> Closing:
    """A second tie acquits. Where a moderator would choose what to reveal, the hanged are revealed."""
    phase = yield from phases.count(play, tie="tied" if play.phase == "vote" else "spared")
    if play.day.hanged and play.day.accused and play.setup.rules.reveal == "moderator":
        yield events.RoleRevealed(seat=play.day.accused)
    return phase


def _after_the_verdict(play: Play, moment: Moment) -> Closing:
    if play.day.hanged:
        return "last_words"
    phase = yield from phases.go_on(play, moment)
    return after_a_trial(play) if phase == "discussion" else phase


CLOSERS: dict[Phase, Closer] = phases.MODERATED | {
    "discussion": _stop_talking,
    "poll": _accuse,
    "defence": lambda play, moment: phases.leads_to("vote"),
    "vote": _count,
    "revote": _count,
    "verdict": _after_the_verdict,
    "last_words": phases.go_on,
}
