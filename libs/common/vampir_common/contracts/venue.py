"""The bodies of the HTTP API for getting through a venue's network, and for checking it beforehand."""

from typing import Annotated, Literal

from pydantic import Field

from vampir_common.contracts.base import Frozen, Id, Millis
from vampir_common.contracts.http import RoomCard, Short
from vampir_common.contracts.socket import Counter

MOST_BOTS = 200
LONGEST_SPAN: Millis = 600_000
PINGS = 8

Span = Annotated[Millis, Field(ge=0, le=LONGEST_SPAN)]


class PollRequest(Frozen):
    """One long poll. It stands in for a socket, and may be repeated any number of times."""

    line: Short | None = None
    """None opens a line. The name is a secret."""
    sent: Counter = 0
    """How many frames of this line came before `frames`."""
    frames: list[str] = Field([], max_length=64)
    got: Counter = 0
    """How many frames the page has had."""
    wait: bool = True
    """Whether to hold the answer until there is a frame for it, for a few seconds at most."""


class HangUp(Frozen):
    line: Short


class Closing(Frozen):
    code: int
    reason: str


class PollResponse(Frozen):
    line: str
    taken: int = 0
    """How many of the page's frames have arrived."""
    first: int = 0
    """How many frames came before `frames`."""
    frames: list[str] = Field([])
    closed: Closing | None = None
    """After the frames, as a socket would close."""


class Widget(Frozen):
    """What a page needs to show Turnstile."""

    site_key: str
    script: str


class Network(Frozen):
    """One of the machine's addresses."""

    ip: str
    adapter: str
    doubt: Literal["loopback", "no_router", "virtual"] | None
    """Why a phone is unlikely to reach it."""


class Venue(Frozen):
    address: str
    """What every QR code holds now."""
    fixed_by: Literal["public_url", "host"] | None
    """The setting that leaves no choice."""
    networks: list[Network]
    """The likeliest first."""
    chosen: str | None
    """It is passed over for as long as it is not among `networks`."""


class NetworkChoice(Frozen):
    ip: Short | None
    """None leaves it to the server."""


class Trips(Frozen):
    """Round trips from a phone, one after another."""

    answered: Annotated[int, Field(ge=1, le=PINGS)]
    median: Span
    slowest: Span


class Speeds(Frozen):
    """None for a way that did not get through."""

    socket: Trips | None
    http: Trips | None


class PhoneReport(Frozen):
    loaded_in: Span
    speeds: Speeds | None
    """None while the phone is measuring."""


class PhoneCheck(Frozen):
    id: Id
    asked_at: Millis
    report: PhoneReport | None = None
    """Of the last phone that scanned it."""


class NewRehearsal(Frozen):
    bots: Annotated[int, Field(ge=1, le=MOST_BOTS)]


class Rehearsal(Frozen):
    """A room of bots with a real room's settings. It is erased at `ends_at`, if not sooner."""

    real: RoomCard | None
    """None if it has been erased meanwhile."""
    room: RoomCard
    bots: int
    ends_at: Millis


class RehearsalNotice(Frozen):
    """What anyone in a rehearsal's room is told of it."""

    ends_at: Millis
