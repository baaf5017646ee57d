"""On autopilot, any player may stop the clock."""

from vampir_common.contracts.refusals import Refusal
from vampir_common.room import clock
from vampir_common.room.game import Decision, Moment
from vampir_common.room.people import Member
from vampir_werewolf.contracts.events import PauseCalled
from vampir_werewolf.contracts.views import Pausing
from vampir_werewolf.rules import autopilot
from vampir_werewolf.rules.play import Play

MOST_PAUSES = 5
"""For each player in a game, so that one cannot hold up the rest."""


def call(play: Play, member: Member | None, paused: bool, moment: Moment) -> Decision:
    if member is None or play.seat_of(member) is None:
        return Refusal.NOT_PLAYING
    if not is_allowed(play):
        return Refusal.NOT_ALLOWED
    if paused == clock.is_paused(play.room):
        return []
    if paused and play.pauses[member.id] >= MOST_PAUSES:
        return Refusal.TOO_MANY_PAUSES
    if not paused and not _is_resumable(play):
        return Refusal.PAUSED
    change = clock.pause(play.room, paused, moment.now)
    return change if isinstance(change, Refusal) or not paused else [*change, PauseCalled(member=member.id)]


def is_allowed(play: Play) -> bool:
    return play.autopilot and play.setup.rules.anyone_pauses and not play.ending


def view(play: Play) -> Pausing:
    pausing = Pausing(resumable=_is_resumable(play))
    if play.paused_by:
        pausing["by"] = play.room.seats[play.paused_by].named()
    elif _stopped_for_idleness(play):
        pausing["idle"] = True
    return pausing


def _is_resumable(play: Play) -> bool:
    """A pause by a host who does not play is the host's to end."""
    stopped = play.room.clock
    if stopped is None or stopped.deadline is not None:
        return False
    return bool(
        play.paused_by or stopped.outage or play.room.settings.host_plays or _stopped_for_idleness(play)
    )


def _stopped_for_idleness(play: Play) -> bool:
    opened_paused = clock.is_paused(play.room) and not play.room.run_before_pause
    return opened_paused and play.phase == "night" and autopilot.is_idle(play)
