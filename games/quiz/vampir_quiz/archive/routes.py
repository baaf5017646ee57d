import asyncio
from collections.abc import AsyncIterator
from tempfile import TemporaryFile
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import StreamingResponse

from vampir_common.contracts.base import Id
from vampir_common.contracts.media import LARGEST_MEDIA_FILE, MOST_MEDIA, MediaId
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse, Unavailable
from vampir_gateway.callers import Staff
from vampir_gateway.context import CurrentGateway
from vampir_gateway.guard import LARGEST_UPLOAD
from vampir_quiz.archive import contents, zips
from vampir_quiz.contracts.sets import Unpacking
from vampir_quiz.routes import Mine, attachment
from vampir_quiz.worker import by_size

routes = APIRouter(prefix="/library")

TURN_SECONDS = 5
"""How long an archive waits for the one before, whose file outlives its answer by a moment."""

_one_at_a_time = asyncio.Lock()


@routes.get("/sets/{name}/archive.zip", response_class=StreamingResponse)
async def export_archive(
    name: Id, library: Mine, gateway: CurrentGateway, account: Staff
) -> StreamingResponse:
    title, described, numbers = await library.read(name, contents.packed)

    async def files() -> AsyncIterator[tuple[str, bytes]]:
        yield contents.CONTENTS, described
        for id, number in numbers.items():
            file, extension = await gateway.media.read(account.id, id, "large")
            yield f"{contents.FOLDER}{number}.{extension}", file

    return StreamingResponse(zips.streamed(files()), 200, attachment(title, "zip"), "application/zip")


async def _archive(request: Request, _account: Staff) -> AsyncIterator[zips.Reader]:
    """On disk, since it may be as large as an account's whole library."""
    try:
        async with asyncio.timeout(TURN_SECONDS):
            await _one_at_a_time.acquire()
    except TimeoutError:
        raise Refuse(Refusal.TOO_MANY_UPLOADS) from None
    try:
        with TemporaryFile(buffering=0) as file:
            async for piece in request.stream():
                try:
                    await asyncio.to_thread(file.write, piece)
                except OSError as error:
                    raise Unavailable("There is no room for an archive.") from error
            yield await asyncio.to_thread(zips.Reader, file)
    finally:
        _one_at_a_time.release()


@routes.post("/archive", response_class=StreamingResponse)
async def import_archive(
    archive: Annotated[zips.Reader, Depends(_archive)], gateway: CurrentGateway, account: Staff
) -> StreamingResponse:
    """The body is the file itself. Its media are stored, and the answer is an `Unpacking` a line."""
    described = await asyncio.to_thread(archive.read, "set", 2 * LARGEST_UPLOAD)
    sounds = await by_size(len(described), contents.listed, described)
    if sounds is None or len(sounds) > MOST_MEDIA or not all(id in archive for id in sounds):
        raise Refuse(Refusal.BAD_ARCHIVE)

    async def lines() -> AsyncIterator[bytes]:
        uploaded: dict[MediaId, contents.Medium] = {}
        try:
            for id, is_sound in sounds.items():
                yield Unpacking(done=len(uploaded), of=len(sounds)).line()
                file = await asyncio.to_thread(archive.read, id, LARGEST_MEDIA_FILE)
                add = gateway.media.add_sound if is_sound else gateway.media.add_picture
                uploaded[id] = await add(account.id, file)
            yield await by_size(len(described), contents.unpacked, described, uploaded)
        except (Refuse, Unavailable) as error:
            refusal = error.refusal if isinstance(error, Refuse) else Refusal.UNAVAILABLE
            yield Unpacking(done=len(uploaded), of=len(sounds), refusal=refusal).line()

    # A proxy would give up on an answer that was minutes in coming.
    return StreamingResponse(lines(), media_type="application/x-ndjson")
