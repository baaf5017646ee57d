"""Question sets. Their JSON passes through as text, so that a bank costs the loop nothing."""

import re
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response

from vampir_common.contracts.base import Id
from vampir_common.languages import Language
from vampir_gateway.callers import Staff
from vampir_gateway.context import CurrentGateway
from vampir_quiz import banks
from vampir_quiz.contracts.imports import Imported, ImportOptions
from vampir_quiz.contracts.questions import media_of
from vampir_quiz.contracts.sets import (
    QuestionSet,
    QuestionTitle,
    SetCard,
    SetEdit,
    SetLoading,
)
from vampir_quiz.exporting import MEDIA_TYPES, Format, exported, template_file
from vampir_quiz.importing import imported_json
from vampir_quiz.library import Library
from vampir_quiz.worker import in_worker

_JSON = "application/json"
_EDIT = SetEdit.model_json_schema(ref_template="#/components/schemas/{model}")
_EDIT_BODY = {"required": True, "content": {_JSON: {"schema": _EDIT | {"$defs": {}}}}}

routes = APIRouter(prefix="/library")


async def _library(gateway: CurrentGateway, account: Staff) -> Library:
    return Library(gateway.ports, account.id)


Mine = Annotated[Library, Depends(_library)]


@routes.get("/sets")
async def my_sets(library: Mine) -> list[SetCard]:
    return await library.cards()


@routes.get("/sets/{name}", response_model=QuestionSet)
async def open_set(name: Id, library: Mine) -> Response:
    # Written anew, since a set of an earlier format lacks the later fields.
    return Response(await library.read(name, banks.set_json), media_type=_JSON)


@routes.put("/sets/{name}", response_model=QuestionSet, openapi_extra={"requestBody": _EDIT_BODY})
async def save_set(name: Id, request: Request, library: Mine) -> Response:
    return Response(await library.save(name, await request.body()), media_type=_JSON)


@routes.delete("/sets/{name}")
async def delete_set(name: Id, library: Mine) -> None:
    await library.delete(name)


@routes.get("/sets/{name}/titles", response_model=list[QuestionTitle])
async def question_titles(name: Id, library: Mine) -> Response:
    return Response(await library.read(name, banks.titles_json), media_type=_JSON)


@routes.post("/sets/{name}/load")
async def load_set(
    name: Id, form: SetLoading, library: Mine, gateway: CurrentGateway, account: Staff
) -> None:
    command = await library.load_command(name, form)
    await gateway.media.lend(account.id, form.room, media_of(command.questions))
    await gateway.directory.send_command(form.room, account.id, command)


@routes.get("/sets/{name}/questions.{format}", response_class=Response)
async def export_set(name: Id, format: Format, library: Mine, lang: Language = "tr") -> Response:
    stored = await library.open(name)
    return _download(*await in_worker("files", banks.applied, stored, exported, (format, lang)), format)


@routes.get("/template.{format}", response_class=Response)
async def template(format: Format, _account: Staff, lang: Language = "tr") -> Response:
    return _download(*await in_worker("files", template_file, format, lang), format)


@routes.post("/import", response_model=Imported)
async def import_file(
    request: Request, options: Annotated[ImportOptions, Query()], _account: Staff
) -> Response:
    """The body is the file itself. Nothing is stored."""
    return Response(await in_worker("files", imported_json, await request.body(), options), media_type=_JSON)


def _download(title: str, file: bytes, format: Format) -> Response:
    return Response(file, media_type=MEDIA_TYPES[format], headers=attachment(title, format))


def attachment(title: str, format: str) -> dict[str, str]:
    name = quote(re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", title).strip(" .") or "quiz", safe="")
    disposition = f"attachment; filename=quiz.{format}; filename*=UTF-8''{name}.{format}"
    return {"Content-Disposition": disposition}
