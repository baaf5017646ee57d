"""Times uploads, and a hall's phones fetching a question's picture: `python -m bench.media`."""

import asyncio
import tempfile
from contextlib import aclosing
from io import BytesIO
from pathlib import Path

from PIL import Image

from bench.hall import Hall, Laptop, laptop, report, timed
from vampir_common.contracts.room import commands as room

PHONES = 500
PHOTOS = [("JPEG", 4000, 3000), ("JPEG", 8000, 6000)]


def _photo(kind: str, width: int, height: int) -> bytes:
    """Noise in blotches, which compresses about as badly as a photograph."""
    bands = [Image.effect_noise((width // 24, height // 24), 60) for _ in "RGB"]
    Image.merge("RGB", bands).resize((width, height)).save(file := BytesIO(), kind, quality=95)
    return file.getvalue()


async def _fetch(at: Laptop, path: str) -> int:
    """On a new connection, as a phone's would be."""
    host, _, port = at.server.url.removeprefix("http://").partition(":")
    reader, writer = await asyncio.open_connection(host, int(port))
    writer.write(f"GET /api/{path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    if not answer.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(answer[:200])
    return len(answer)


async def media(data: Path) -> None:
    async with laptop(data) as at, aclosing(Hall(at.host, await at.host.open_room(PHONES), 1)) as one:
        http = at.host.http
        for kind, width, height in PHOTOS:
            upload = asyncio.create_task(
                http.post("media/pictures", content=_photo(kind, width, height), timeout=60)
            )
            report(f"Uploading a {kind} of {width * height // 10**6} megapixels, ms", await timed(upload))
        slide = {"kind": "slide", "question": "Bench", "picture": upload.result().json()}
        await one.order(room.ChooseGame(game="quiz"))
        await http.put("library/sets/a", json={"title": "Bench", "questions": [slide]})
        await http.post("library/sets/a/load", json={"room": one.card.id})
        await one.phones[0].do(room.Join(name="Ada"))
        await one.order(room.Start())
        path, cpu = f"rooms/{one.card.id}/media/{one.desk.view['asked']['picture']['key']}/small", at.cpu_ms()
        fetches = asyncio.gather(*(_fetch(at, path) for _ in range(PHONES)))
        report(f"{PHONES} phones fetch it at once, until the last has it, ms", await timed(fetches))
        report("Their server CPU, ms", at.cpu_ms() - cpu)
        report("Each gets, KB", fetches.result()[0] / 1000)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(media(Path(folder)))
