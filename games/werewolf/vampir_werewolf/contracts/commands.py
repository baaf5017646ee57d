from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import HostCommand, Id, PlayerCommand, SeatId
from vampir_common.contracts.room.commands import Members
from vampir_werewolf.contracts.terms import MOST_SUSPECTS, Ballot, DeckRole, Setup


class Configure(HostCommand):
    type: Literal["configure"] = "configure"
    setup: Setup


class Deal(HostCommand):
    """Deals the whole deck at random."""

    type: Literal["deal"] = "deal"


class AssignRole(HostCommand):
    type: Literal["assign_role"] = "assign_role"
    seat: SeatId
    role: DeckRole | None


class ClosePhase(HostCommand):
    """Ends the phase now. Closing the discussion goes to night with no hanging."""

    type: Literal["close_phase"] = "close_phase"
    extra: bool = False
    """The desk's `extra`: extra time keeps the night's phase id, and a double tap must not skip it."""


class Nominate(HostCommand):
    type: Literal["nominate"] = "nominate"
    seat: SeatId


class OpenPoll(HostCommand):
    """Opens a free vote."""

    type: Literal["open_poll"] = "open_poll"


class CancelVote(HostCommand):
    """Drops a vote, revote or free vote, and goes back to the discussion."""

    type: Literal["cancel_vote"] = "cancel_vote"


class Reveal(HostCommand):
    type: Literal["reveal"] = "reveal"
    seat: SeatId


class AddGroup(HostCommand):
    """Brings a group into the game, to act from the next phase. The name may be a waiting group's."""

    type: Literal["add_group"] = "add_group"
    name: str
    role: DeckRole
    members: Members


class RecordPick(HostCommand):
    """In a classic night: whom the woken role pointed at."""

    type: Literal["record_pick"] = "record_pick"
    call: Id
    target: SeatId
    """A seat's id, "pass", or one of the call's `options`."""
    second: SeatId | None = None
    """The other of a pair."""


class ShowResult(HostCommand):
    """In a classic night: draws a call's result. From then on, no pick that it rests on can change."""

    type: Literal["show_result"] = "show_result"
    call: Id


class Ready(PlayerCommand):
    """Has read their role. On autopilot also: has talked enough, or has ended their speech."""

    type: Literal["ready"] = "ready"


class Pick(PlayerCommand):
    """Names a seat at night, in a shot or in a free vote."""

    type: Literal["pick"] = "pick"
    target: SeatId
    """A seat's id, "pass", or one of the task's `options`."""
    second: SeatId | None = None
    """The other of a pair."""


class Declare(PlayerCommand):
    """A Mayor makes his role public, in a discussion. A group does once more than half have sent it."""

    type: Literal["declare"] = "declare"
    backed: bool = True


class CallPause(PlayerCommand):
    """On autopilot."""

    type: Literal["call_pause"] = "call_pause"
    timeless = True
    paused: bool


class NameSuspect(PlayerCommand):
    """What a living player with no pick to make does at night. It changes nothing but the final's honours."""

    type: Literal["name_suspect"] = "name_suspect"
    target: SeatId
    """Another living seat's id, or "pass"."""


class Vote(PlayerCommand):
    type: Literal["vote"] = "vote"
    ballot: Ballot


class Suspect(PlayerCommand):
    """A dead player's guess at the vampires. It replaces their earlier one of this round."""

    type: Literal["suspect"] = "suspect"
    timeless = True
    seats: Annotated[list[SeatId], Field(max_length=MOST_SUSPECTS)]


WerewolfCommand = (
    Configure
    | Deal
    | AssignRole
    | ClosePhase
    | Nominate
    | OpenPoll
    | CancelVote
    | Reveal
    | AddGroup
    | RecordPick
    | ShowResult
    | Ready
    | Pick
    | Declare
    | CallPause
    | NameSuspect
    | Vote
    | Suspect
)
