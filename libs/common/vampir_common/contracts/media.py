"""Pictures and sounds from an account's media library, as other records name them."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from vampir_common.contracts.base import Frozen

LARGEST_MEDIA_FILE = 32 * 1024 * 1024
MOST_PIXELS = 65_000_000
LONGEST_CLIP_SECONDS = 60
LATEST_CLIP_START = 3600
MEDIA_QUOTA, MOST_MEDIA = 500 * 1024 * 1024, 3000
"""Of one account: bytes as stored, and pictures and sounds."""
LARGEST_ARCHIVE = MEDIA_QUOTA
LONGEST_DESCRIPTION = 200

MediaId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{24}$")]
MediaSize = Literal["large", "small", "tiny"]
"""A sound has one version, whichever is asked for."""
BOXES: dict[MediaSize, tuple[int, int]] = {"large": (1920, 1080), "small": (640, 640), "tiny": (320, 320)}

_Pixels = Annotated[int, Field(ge=1, le=max(BOXES["large"]))]


class Picture(Frozen):
    id: MediaId
    width: _Pixels
    """Of the large version."""
    height: _Pixels
    description: Annotated[str, StringConstraints(max_length=LONGEST_DESCRIPTION)] = ""
    """For screen readers."""


class Clip(Frozen):
    id: MediaId
    ms: Annotated[int, Field(ge=1, le=1000 * (LONGEST_CLIP_SECONDS + 1))]


STAGE_EDGES = (5, 8, 12, 17, 24, 34, 50, 80)
"""How many pixels a gradually revealed picture has on its longer side, at each stage."""
Version = MediaSize | Annotated[int, Field(ge=0, lt=len(STAGE_EDGES))]


class ShownPicture(TypedDict):
    """A picture in a view. It is at `/api/rooms/<room>/media/<key>/<size>`."""

    key: str
    width: int
    height: int
    description: str
    stages: int
    """Unless 0, there are no sizes yet but so many stages, each from its equal share of the clock."""


class OnShow(TypedDict):
    """What a game tells the gateways of a key, in their entry `on_show`. No page learns an id."""

    id: MediaId
    stages: int
