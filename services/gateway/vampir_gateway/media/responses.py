"""A picture or a sound, as HTTP."""

import re

from fastapi import Request, Response

from vampir_common.media.encoded import Extension

_TYPES: dict[Extension, str] = {"jpg": "image/jpeg", "png": "image/png", "mp3": "audio/mpeg"}
_RANGE = re.compile(r"bytes=(\d{1,12})-(\d{0,12})")


def media_response(request: Request, file: bytes, extension: Extension) -> Response:
    """The browser may keep it, and no proxy. Safari plays no sound from a server that ignores ranges."""
    headers = {"Cache-Control": "private, max-age=86400, immutable", "Accept-Ranges": "bytes"}
    if asked := _RANGE.fullmatch(request.headers.get("range", "")):
        first, last = int(asked[1]), min(int(asked[2] or len(file)), len(file) - 1)
        if first <= last:
            headers["Content-Range"] = f"bytes {first}-{last}/{len(file)}"
            return Response(file[first : last + 1], 206, headers, _TYPES[extension])
    return Response(file, 200, headers, _TYPES[extension])
