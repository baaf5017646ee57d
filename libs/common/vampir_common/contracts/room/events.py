"""What can happen in a room, whatever game it plays."""

from typing import Literal

from pydantic import Field

from vampir_common.contracts.base import Event, Frozen, GameId, MemberId, Millis, SeatId
from vampir_common.contracts.room.evening import Feat
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.show import RoomShow
from vampir_common.contracts.room.terms import (
    FIRST_GAME,
    AuditedAct,
    Branding,
    InvitedDuty,
    Playback,
    RoomSettings,
    Seating,
    Sound,
)


class Clock(Frozen):
    """A phase's whole clock. It runs to `deadline`, or is paused with `remaining` left."""

    phase: int
    revision: int
    deadline: Millis | None
    remaining: Millis | None
    length: Millis
    """All the time that the phase has been given."""
    requested: Millis = 0
    """Extra time that the timer has yet to apply."""
    closes: bool
    """Whether the phase ends by itself at 0:00, or waits for the moderator."""
    grace: Millis = 0
    """How long after the deadline a tap still counts."""
    stopped: Millis | None = None
    """While it is paused: when it stopped. A tap that had reached a gateway by then still counts."""
    outage: bool = False
    """It paused itself, since the server was away at its deadline."""

    def is_out_of_reach(self, now: Millis) -> bool:
        """Far more is left than it ever had: the server has restarted in the past, with no stored time."""
        return self.deadline is not None and self.deadline - now > 2 * self.length


class RoomOpened(Event):
    type: Literal["room_opened"] = "room_opened"
    code: str
    owner: Sender
    capacity: int
    name: str = ""
    """The owner's."""


class RoomNamed(Event):
    type: Literal["room_named"] = "room_named"
    name: str


class RoomBranded(Event):
    type: Literal["room_branded"] = "room_branded"
    branding: Branding


class ShowApplied(Event):
    type: Literal["show_applied"] = "show_applied"
    show: RoomShow
    at: str | None
    """The item that counts as the last stepped to."""


class ShowStepped(Event):
    type: Literal["show_stepped"] = "show_stepped"
    to: str | None
    """None takes a slide down."""


class GameChosen(Event):
    type: Literal["game_chosen"] = "game_chosen"
    kind: str


class RoomSettingsSet(Event):
    type: Literal["customs_set"] = "customs_set"
    customs: RoomSettings


class HostEnlisted(Event):
    type: Literal["host_enlisted"] = "host_enlisted"
    host: Sender
    name: str
    duty: InvitedDuty


class HostDismissed(Event):
    type: Literal["host_dismissed"] = "host_dismissed"
    host: Sender


class HostSeen(Event):
    """Recorded every ten minutes while a desk is open."""

    type: Literal["host_seen"] = "host_seen"
    host: Sender
    at: Millis


class RoomTakenOver(Event):
    type: Literal["room_taken_over"] = "room_taken_over"
    owner: Sender
    former: Sender


class RoomFellDormant(Event):
    type: Literal["room_dozed"] = "room_dozed"
    since: Millis
    erase_at: Millis


class DormancyChecked(Event):
    """`erase_at` moves by whatever time the server did not see pass since the last check."""

    type: Literal["dormancy_checked"] = "dormancy_checked"
    midnight: Millis
    erase_at: Millis


class RoomWoke(Event):
    type: Literal["room_woke"] = "room_woke"


class ReturnSummaryClosed(Event):
    type: Literal["homecoming_closed"] = "homecoming_closed"


class PinSet(Event):
    type: Literal["pin_set"] = "pin_set"
    pinned: bool


class RoomErased(Event):
    """Tells each read model to forget the room. Its commit is all that the journal keeps."""

    type: Literal["room_erased"] = "room_erased"
    games: list[GameId]
    hosts: list[Sender]
    aged: bool = False
    """Nobody asked for it, so a season keeps the evening's results."""


class CapacitySet(Event):
    type: Literal["capacity_set"] = "capacity_set"
    capacity: int


class LockSet(Event):
    type: Literal["lock_set"] = "lock_set"
    locked: bool


class SeatingSet(Event):
    type: Literal["seating_set"] = "seating_set"
    seating: Seating
    expected_groups: int


class GroupOpened(Event):
    type: Literal["group_opened"] = "group_opened"
    seat: SeatId
    name: str
    by_player: bool = False
    """Such a group closes when its last member walks out of it."""


class GroupClosed(Event):
    type: Literal["group_closed"] = "group_closed"
    seat: SeatId


class Renamed(Event):
    type: Literal["renamed"] = "renamed"
    id: MemberId | SeatId
    name: str
    by_player: bool = False


class NameMasked(Event):
    """The room sees a number in its place."""

    type: Literal["name_veiled"] = "name_veiled"
    id: MemberId | SeatId
    veil: Literal["pending", "hidden"] | None


class RescueOffered(Event):
    type: Literal["rescue_offered"] = "rescue_offered"
    member: MemberId
    by: Sender
    digest: str
    expires: Millis


class PhoneReplaced(Event):
    type: Literal["phone_replaced"] = "phone_replaced"
    member: MemberId
    phone: Sender


class PlaceClaimed(Event):
    """It ends an earlier claim on the member, and one by the phone."""

    type: Literal["place_claimed"] = "place_claimed"
    member: MemberId
    phone: Sender
    code: str
    at: Millis


class ClaimDeclined(Event):
    type: Literal["claim_declined"] = "claim_declined"
    member: MemberId


class HostSeated(Event):
    type: Literal["host_seated"] = "host_seated"
    host: Sender
    member: MemberId


class Audited(Event):
    """One of the crew did something that could have shown them a role."""

    type: Literal["audited"] = "audited"
    act: AuditedAct
    by: Sender
    members: list[MemberId]
    at: Millis


class GroupAskedFor(Event):
    type: Literal["group_asked_for"] = "group_asked_for"
    member: MemberId
    seat: SeatId


class MemberMoved(Event):
    type: Literal["member_moved"] = "member_moved"
    member: MemberId
    seat: SeatId | None


class MemberJoined(Event):
    """Each member has a seat of the same id, in which they sit unless the room plays in groups."""

    type: Literal["member_joined"] = "member_joined"
    member: MemberId
    name: str
    phone: Sender
    """Holds a digest of the token that the phone made, never the token."""


class MemberKicked(Event):
    type: Literal["member_kicked"] = "member_kicked"
    member: MemberId


class MemberReadmitted(Event):
    type: Literal["member_readmitted"] = "member_readmitted"
    member: MemberId


class PhaseOpened(Event):
    type: Literal["phase_opened"] = "phase_opened"
    phase: int
    name: str


class ClockSet(Event):
    type: Literal["clock_set"] = "clock_set"
    clock: Clock | None


class GameStarted(Event):
    type: Literal["game_started"] = "game_started"
    game: GameId


class Score(Frozen):
    name: str
    points: int
    merit: int | None = None
    """0 to 100, on a scale that all games share. None: 100 for any points, as when a game is won or lost."""


class GameFinished(Event):
    type: Literal["game_finished"] = "game_finished"
    game: GameId
    scores: dict[SeatId, Score]
    """Every seat that played."""
    kind: str = FIRST_GAME
    played: bool = True
    """False if it was ended before any play. It is then no game on the evening's board."""
    feats: list[Feat] = Field(default_factory=list)


class SeatsNoted(Event):
    """It comes before a game's end or a bonus, so that the scoreboard need follow no join or move."""

    type: Literal["seats_noted"] = "seats_noted"
    names: dict[SeatId, str]
    """Public names that are new to the ledger."""
    tables: dict[SeatId, list[MemberId]]
    """Every group that has members."""


class WeightSet(Event):
    type: Literal["weight_set"] = "weight_set"
    game: GameId | None
    """None: the next to finish."""
    weight: float


class BonusGiven(Event):
    type: Literal["bonus_given"] = "bonus_given"
    id: str
    to: MemberId | SeatId
    points: int
    reason: str
    at: Millis


class BonusWithdrawn(Event):
    type: Literal["bonus_withdrawn"] = "bonus_withdrawn"
    id: str


class CeremonyCued(Event):
    type: Literal["ceremony_cued"] = "ceremony_cued"
    step: str | None
    at: Millis


class RematchCalled(Event):
    type: Literal["rematch_called"] = "rematch_called"


class ScoreboardShown(Event):
    type: Literal["scoreboard_shown"] = "scoreboard_shown"
    shown: bool


class SeasonShown(Event):
    type: Literal["season_shown"] = "season_shown"
    shown: bool


class PrimerShown(Event):
    type: Literal["primer_shown"] = "primer_shown"
    since: Millis | None


class StoryCued(Event):
    type: Literal["story_cued"] = "story_cued"
    playback: Playback | None


class SoundSet(Event):
    type: Literal["sound_set"] = "sound_set"
    sound: Sound


class SoundTested(Event):
    type: Literal["sound_tested"] = "sound_tested"
    at: Millis


RoomEvent = (
    RoomOpened
    | RoomNamed
    | RoomBranded
    | ShowApplied
    | ShowStepped
    | GameChosen
    | RoomSettingsSet
    | HostEnlisted
    | HostDismissed
    | HostSeen
    | RoomTakenOver
    | RoomFellDormant
    | DormancyChecked
    | RoomWoke
    | ReturnSummaryClosed
    | PinSet
    | RoomErased
    | NameMasked
    | RescueOffered
    | PhoneReplaced
    | PlaceClaimed
    | ClaimDeclined
    | HostSeated
    | Audited
    | GroupAskedFor
    | CapacitySet
    | LockSet
    | SeatingSet
    | GroupOpened
    | GroupClosed
    | Renamed
    | MemberMoved
    | MemberJoined
    | MemberKicked
    | MemberReadmitted
    | PhaseOpened
    | ClockSet
    | GameStarted
    | GameFinished
    | SeatsNoted
    | WeightSet
    | BonusGiven
    | BonusWithdrawn
    | CeremonyCued
    | RematchCalled
    | ScoreboardShown
    | SeasonShown
    | PrimerShown
    | StoryCued
    | SoundSet
    | SoundTested
)
