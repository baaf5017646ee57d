"""What screens are told of a room, whatever game it plays. Codes and values, never sentences."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import GameId, MemberId, Millis, SeatId
from vampir_common.contracts.room.evening import Ceremony, CeremonyStep, EveningView
from vampir_common.contracts.room.evening import Named as Named
from vampir_common.contracts.room.show import RunningOrder, SlideItem
from vampir_common.contracts.room.talk import TalkView
from vampir_common.contracts.room.terms import (
    AuditedAct,
    Branding,
    Duty,
    Playback,
    RoomSettings,
    Seating,
    Sound,
)


class SeatRow(Named):
    size: int
    """Its members. Only a group can have none."""


class RoomInfo(TypedDict):
    code: str
    capacity: int
    locked: bool
    seating: Seating
    expected_groups: int
    game: str
    """Which game's fields the view has besides the room's."""
    dormant: NotRequired[Literal[True]]
    full: NotRequired[Literal[True]]
    group_cap: NotRequired[int]
    """The cap that holds now, be it fixed or an even share."""


class ClockView(TypedDict):
    """Running to `deadline` on the server's clock, or paused with `remaining` left."""

    deadline: Millis | None
    remaining: Millis | None
    length: Millis
    outage: NotRequired[Literal[True]]
    """It paused itself, since the server was away at its deadline."""


class Me(TypedDict):
    id: MemberId
    name: str
    seat: Named | None
    """None for a member who has no group."""
    kicked: bool
    alias: NotRequired[str]
    """What the room sees while the name is not shown."""
    counts_for: NotRequired[SeatId]
    """Their row in the standings, unless it is their own: their table, even while everyone plays alone."""


class MemberRow(TypedDict):
    id: MemberId
    name: str
    seat: SeatId | None
    kicked: bool
    alias: NotRequired[str]
    """The public name, while it is not `name`."""
    phoneless: NotRequired[Literal[True]]
    phones_replaced: NotRequired[int]
    asked_for: NotRequired[SeatId]
    """The group at whose table a waiting guest sits."""


class ClaimRow(TypedDict):
    """A new phone that says it is a member's, while it is online. It shows the same code."""

    member: MemberId
    code: str


class AuditRow(TypedDict):
    """A phone that one of the crew replaced, or guests moved in a game by one who may not see its roles."""

    index: int
    act: AuditedAct
    by: str
    """The host's name."""
    duty: Duty
    members: list[MemberId]
    at: Millis
    in_game: bool


class MaskedName(TypedDict):
    """A member's or a group's name, in whose place the room sees `alias`."""

    id: MemberId | SeatId
    name: str
    alias: str
    veil: Literal["pending", "hidden"]


class CrewRow(TypedDict):
    host: str
    name: str
    """May be empty for the owner."""
    duty: Duty


class CrewPlace(TypedDict):
    """A desk's own place in the crew."""

    host: str
    duty: Duty
    may_take_over: bool
    member: NotRequired[MemberId]
    """As whom this host plays."""


class ReturnSummary(TypedDict):
    """What a host finds on coming back to a dormant room."""

    last_opened: Millis
    dormant_since: Millis
    people: int
    groups: int
    games: int
    lapsed: list[str]
    """Helpers whose rights ran out meanwhile."""


class FinishedGame(TypedDict):
    """Ask for its standings and its story by `game`."""

    game: GameId
    kind: str
    number: int
    """Counts the room's finished games from 1."""


class Presentation(TypedDict):
    """What the moderator has laid over the stage."""

    game: GameId | None
    """The last finished game: ask for standings and story by this id."""
    kind: str | None
    """Which game that was."""
    scoreboard: bool
    season: NotRequired[Literal[True]]
    story: Playback | None
    primer: Millis | None
    """When "how to play" began, on the server's clock."""
    sound: Sound
    sound_test: Millis | None
    """When the TVs were last asked to chime."""


class RunSeat(TypedDict):
    """Under the key `run` of a member's view, it is what lets their phone into that run."""

    id: str
    seat: int
    """-1 only looks on."""


class RoomView(TalkView, total=False):
    # Everyone
    room: RoomInfo
    customs: RoomSettings
    branding: Branding
    """Only in a room that has any."""
    slide: SlideItem
    """While a show's slide holds the stage. The room is in its lobby."""
    clock: ClockView
    names: dict[SeatId, str]
    """Each public name that has changed since the first game began. It replaces the name in any result."""
    finished: dict[GameId, FinishedGame]
    evening: EveningView
    ceremony: Ceremony

    # A phone whose member has been moved to another
    replaced: Literal[True]

    # A phone that has claimed a member's place, until a desk answers
    claim_code: str

    # A member
    me: Me
    mates: dict[MemberId, Named]
    """Everyone in the member's group."""
    groups: dict[SeatId, SeatRow]
    """In the lobby: the groups to choose from."""

    # The stage and the desk
    seats: dict[SeatId, SeatRow]
    headcount: int
    show: Presentation
    absent: list[SeatId]
    """In the lobby only: seats with members but no phone online."""

    # Every desk, a floor helper's too
    room_name: str
    post: CrewPlace
    crew: list[CrewRow]
    veiled: dict[str, MaskedName]
    members: dict[MemberId, MemberRow]
    offline: list[MemberId]
    claims: dict[MemberId, ClaimRow]
    turned_away: int
    """Phones that found the room full or locked, and are still at its door."""

    # The owner's and co-hosts' desks
    running_order: RunningOrder
    pinned: bool
    ceremony_script: list[CeremonyStep]
    """Every step, while the ceremony is open."""
    audit: dict[str, AuditRow]
    """The latest fifty."""
    homecoming: ReturnSummary
