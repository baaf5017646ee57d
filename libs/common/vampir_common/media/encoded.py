from typing import Literal, NamedTuple

Extension = Literal["jpg", "png", "mp3"]


class Encoded(NamedTuple):
    file: bytes
    extension: Extension
    width: int = 0
    height: int = 0
    ms: int = 0
