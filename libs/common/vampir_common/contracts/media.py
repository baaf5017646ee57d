"""Pictures and sounds from an account's media library, as other records name them."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from vampir_common.contracts.base import Frozen

LARGEST_MEDIA_FILE = 32 * 1024 * 1024
MOST_PIXELS = 65_000_000
LONGEST_CLIP_SECONDS = 60
LATEST_CLIP_START = 3600
MEDIA_QUOTA, MOST_MEDIA = 500 * 1024 * 1024, 3000
"""Of one account: bytes as stored, and pictures and sounds."""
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
