"""What the close of each phase does, and which phase it leads to. It knows no clock."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable

from vampir_common.contracts.base import Event, SeatId
from vampir_common.room.game import Moment
from vampir_werewolf.contracts import events
from vampir_werewolf.contracts.terms import Phase, Ruling
from vampir_werewolf.rules import endings, fate, night
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.roles import ROLES

Closing = Generator[Event, None, Phase]
"""Yields what happens, and returns the next phase."""
Closer = Callable[[Play, Moment], Closing]


def leads_to(phase: Phase, happened: Iterable[Event] = ()) -> Closing:
    yield from happened
    return phase


def go_on(play: Play, moment: Moment) -> Closing:
    """After deaths have been announced: a shot, the final, the night or the discussion."""
    if shooter := play.shooter:
        if not play.cast[shooter].revealed:
            yield events.RoleRevealed(seat=shooter)
        return "shot"
    if team := endings.winner(play):
        yield endings.decide(play, team)
        return "final"
    return "night" if play.day.ended else "discussion"


def close_poll(play: Play) -> events.PollClosed:
    return events.PollClosed(votes=Counter(play.picks().values()))


def count(play: Play, tie: Ruling = "tied") -> Closing:
    accused = play.day.accused
    assert accused
    ballots = {seat: play.decision(seat) for seat in sorted(play.choices)}
    hang, spare, abstain = (
        [seat for seat, cast in ballots.items() if cast == ballot] for ballot in ("hang", "spare", "abstain")
    )
    weights = {seat: play.cast[seat].weight for seat in hang + spare if play.cast[seat].weight > 1}
    lead = sum(weights.get(seat, 1) for seat in hang) - sum(weights.get(seat, 1) for seat in spare)
    ruling = _sentence(play, accused) if lead > 0 else "spared" if lead else tie
    yield events.VotesCounted(
        accused=accused, ruling=ruling, hang=hang, spare=spare, abstain=abstain, weights=weights
    )
    if ruling == "hanged":
        yield from fate.die(play, [accused], "hanging")
    elif ruling == "pardoned":
        yield events.RoleRevealed(seat=accused)
    return "revote" if ruling == "tied" else "verdict"


def _sentence(play: Play, accused: SeatId) -> Ruling:
    character = play.cast[accused]
    return "pardoned" if ROLES[character.role].pardoned_once and not character.pardoned else "hanged"


def _dawn(play: Play, moment: Moment) -> Closing:
    resolved = night.resolve(play, moment.chance)
    yield resolved
    yield from fate.die(play, resolved.dead, "night")
    return "morning"


def _fire(play: Play, moment: Moment) -> Closing:
    shooter = play.shots_owed[0]
    target = play.picks().get(shooter)
    yield events.ShotTaken(seat=shooter, target=target)
    if target:
        yield from fate.die(play, [target], "shot")
    return (yield from go_on(play, moment))


MODERATED: dict[Phase, Closer] = {
    "intro": lambda play, moment: leads_to("night"),
    "night": _dawn,
    "morning": go_on,
    "shot": _fire,
    "discussion": lambda play, moment: leads_to("night"),
    "poll": lambda play, moment: leads_to("discussion", [close_poll(play)]),
    "vote": lambda play, moment: count(play),
    "revote": lambda play, moment: count(play),
    "verdict": go_on,
}
