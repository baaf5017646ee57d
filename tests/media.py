"""Pictures and sounds to upload."""

import math
import struct
from io import BytesIO

import av
from PIL import Image

from tests.site import ok


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def plain(colour="red", size=(800, 600), mode="RGB"):
    return saved(Image.new(mode, size, colour))


def opened(file):
    return Image.open(BytesIO(file))


def tone(seconds=1, container="wav", codec="pcm_s16le", title="Gizli şarkı", rate=8000):
    second = struct.pack(f"<{rate}h", *(int(9000 * math.sin(n * 2765 / rate)) for n in range(rate)))
    with av.open(file := BytesIO(), "w", format=container) as target:
        target.metadata["title"] = title
        stream = target.add_stream(codec, rate, layout="mono")
        for _ in range(seconds):
            frame = av.AudioFrame("s16", "mono", rate)
            frame.sample_rate = rate
            frame.planes[0].update(second)
            target.mux(stream.encode(frame))
        target.mux(stream.encode(None))
    return file.getvalue()


async def upload(host, file, kind="pictures"):
    return ok(await host.http.post(f"media/{kind}", content=file, timeout=60))
