"""Question sets."""

import asyncio
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response

from vampir_common.contracts.base import Id
from vampir_common.languages import Language
from vampir_gateway.callers import Staff
from vampir_gateway.context import CurrentGateway
from vampir_quiz.contracts.commands import LoadQuestions
from vampir_quiz.contracts.questions import Question
from vampir_quiz.contracts.sets import Imported, ImportOptions, QuestionSet, SetCard, SetEdit, SetLoading
from vampir_quiz.exporting import as_csv, as_xlsx
from vampir_quiz.importing import imported
from vampir_quiz.library import Library

Format = Literal["xlsx", "csv"]

_WRITERS: dict[Format, tuple[Callable[[Sequence[Question], Language], bytes], str]] = {
    "xlsx": (as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": (as_csv, "text/csv"),
}
_TEMPLATE_NAMES = {"tr": "Soru şablonu", "en": "Question template", "de": "Fragenvorlage"}
_SHEETS = ThreadPoolExecutor(1, "sheets")
"""Files take turns, off the loop on which the games run."""

routes = APIRouter(prefix="/library")


async def _library(gateway: CurrentGateway, account: Staff) -> Library:
    return Library(gateway.ports.store, account.id)


Mine = Annotated[Library, Depends(_library)]


@routes.get("/sets")
async def my_sets(library: Mine) -> list[SetCard]:
    return await library.cards()


@routes.get("/sets/{name}")
async def open_set(name: Id, library: Mine) -> QuestionSet:
    return await library.open(name)


@routes.put("/sets/{name}")
async def save_set(name: Id, edit: SetEdit, library: Mine) -> QuestionSet:
    return await library.save(name, edit)


@routes.delete("/sets/{name}")
async def delete_set(name: Id, library: Mine) -> None:
    await library.delete(name)


@routes.post("/sets/{name}/load")
async def load_set(
    name: Id, form: SetLoading, library: Mine, gateway: CurrentGateway, account: Staff
) -> None:
    chosen = await library.open(name)
    command = LoadQuestions(title=chosen.title, questions=chosen.questions)
    await gateway.directory.send_command(form.room, account.id, command)


@routes.get("/sets/{name}/questions.{format}", response_class=Response)
async def export_set(name: Id, format: Format, library: Mine, lang: Language = "tr") -> Response:
    chosen = await library.open(name)
    return await _download(chosen.title, chosen.questions, format, lang)


@routes.get("/template.{format}", response_class=Response)
async def template(format: Format, _account: Staff, lang: Language = "tr") -> Response:
    return await _download(_TEMPLATE_NAMES[lang], [], format, lang)


@routes.post("/import")
async def import_file(
    request: Request, options: Annotated[ImportOptions, Query()], _account: Staff
) -> Imported:
    """The body is the file itself. Nothing is stored."""
    file = await request.body()
    return await asyncio.wrap_future(_SHEETS.submit(imported, file, options.keys, options.encoding))


async def _download(title: str, questions: Sequence[Question], format: Format, lang: Language) -> Response:
    write, media_type = _WRITERS[format]
    file = await asyncio.wrap_future(_SHEETS.submit(write, questions, lang))
    name = quote(re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", title).strip(" .") or "quiz", safe="")
    disposition = f"attachment; filename=quiz.{format}; filename*=UTF-8''{name}.{format}"
    return Response(file, media_type=media_type, headers={"Content-Disposition": disposition})
