"""The words of a room, whatever game it plays."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.media import Picture
from vampir_common.contracts.room.talk import ChannelKind

FEWEST_SEATS = 3
MOST_PEOPLE = 500
MOST_GROUPS = 200
SHORTEST_SLOT_MINUTES, LONGEST_SLOT_MINUTES = 5, 600
LOUDEST = 100
LONGEST_HEADING = 60

FIRST_GAME = "vampir"
"""What a new room plays, and what a stored record means if it names no game."""

Capacity = Annotated[int, Field(ge=FEWEST_SEATS, le=MOST_PEOPLE)]
Seating = Literal["individual", "groups"]
CutName = Literal["full", "highlights"]
Level = Annotated[int, Field(ge=0, le=LOUDEST)]
SlotMinutes = Annotated[int, Field(ge=SHORTEST_SLOT_MINUTES, le=LONGEST_SLOT_MINUTES)]
ExtraSeconds = Literal[15, 30, 60]
Heading = Annotated[str, StringConstraints(max_length=LONGEST_HEADING, pattern=r"^[^\x00-\x1f\x7f]*$")]
"""One line, which may be empty."""
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$")]
Channels = Annotated[list[ChannelKind], AfterValidator(lambda kinds: list(dict.fromkeys(kinds)))]


Duty = Literal["owner", "cohost", "helper"]
"""A co-host has the whole desk. A floor helper mends names, groups and phones, and sees no secret."""
InvitedDuty = Literal["cohost", "helper"]
AuditedAct = Literal["rescue", "move"]


class RoomSettings(Frozen):
    """How a room is run, whatever it plays."""

    group_cap: Annotated[int, Field(ge=1, le=MOST_PEOPLE)] | None = None
    """Binds guests and the automatic seating. A host may still move someone into a full group."""
    even_groups: bool = False
    """With no `group_cap`, caps each group at an even share of the room's capacity, so all find a place."""
    player_groups: bool = True
    approve_names: bool = False
    wording: Literal["classic", "workplace"] = "classic"
    host_plays: bool = False
    """No desk gets a secret. It changes in the lobby only."""
    board_on_phones: bool = False
    """Phones get the stage's view too, for a room with no TV."""
    slot_minutes: SlotMinutes | None = None
    channels: Channels = Field(default_factory=list)
    """The text channels that are on."""
    hands: bool = True
    reactions: bool = True


class Branding(Frozen):
    """A client's look. Screens derive the colours that they use from these, so any are legible."""

    title: Heading = ""
    logo: Picture | None = None
    colour: Colour | None = None
    """Of backgrounds and bands."""
    accent: Colour | None = None
    """Of buttons and highlights."""


class Sound(Frozen):
    effects: Level = 80
    ambience: Level = 40
    narration: bool = False


class Playback(Frozen):
    """The story stood at `position` at the server's time `since`, and runs on unless `since` is None.

    It is over once it has run past the end of its cut.
    """

    cut: CutName
    position: Millis
    since: Millis | None
    part: int = 0
    """Which of a story's tales, from 1, where each table has its own. 0 is the whole."""
