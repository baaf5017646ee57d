"""Makes a new picture of an uploaded one, so that nothing but its pixels is ever served."""

import base64
from io import BytesIO
from typing import NamedTuple

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.terms import LARGEST_AD_PIXELS
from vampir_common.errors import Refuse

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


class Picture(NamedTuple):
    file: bytes
    extension: str
    width: int
    height: int


def reencoded(in_base64: str, largest: tuple[int, int]) -> Picture:
    """Of an animation it keeps the first frame."""
    from PIL import Image, ImageOps  # A server with no advertising is spared its memory.

    try:
        upload = Image.open(BytesIO(base64.b64decode(in_base64, validate=True)), formats=FORMATS)
        if upload.width * upload.height > LARGEST_AD_PIXELS:
            raise ValueError("It has too many pixels.")
        image = ImageOps.exif_transpose(upload).convert("RGBA")
    except Exception as error:  # Pillow's decoders raise errors of many kinds on a broken file.
        raise Refuse(Refusal.BAD_PICTURE) from error
    image.thumbnail(largest)
    image.info.clear()
    file, opaque = BytesIO(), image.getchannel("A").getextrema()[0] == 255
    if opaque:
        image.convert("RGB").save(file, "JPEG", quality=90, subsampling=0)
    else:
        image.save(file, "PNG")
    return Picture(file.getvalue(), "jpg" if opaque else "png", image.width, image.height)
