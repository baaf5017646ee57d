"""A workbook's dates, and the workbook as a download."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated
from urllib.parse import quote

from fastapi import Query, Response

from vampir_common import names
from vampir_common.contracts.base import Millis
from vampir_common.languages import Language

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_DAYS: dict[Language, str] = {"tr": "%d.%m.%Y", "en": "%Y-%m-%d", "de": "%d.%m.%Y"}


UtcOffset = Annotated[int, Query(ge=-15 * 60, le=15 * 60)]
"""The minutes by which the reader's clock is ahead, so that the file names the day that the page does."""


def day_of(at: Millis, language: Language, utc_offset: int) -> str:
    return (datetime.fromtimestamp(at / 1000, UTC) + timedelta(minutes=utc_offset)).strftime(_DAYS[language])


def workbook_response(workbook: bytes, title: str) -> Response:
    name = "-".join(re.findall(r"\w+", title)) or "vampir"
    plain = re.sub(r"[^a-z0-9-]", "_", names.searchable(name))
    disposition = f"attachment; filename={plain}.xlsx; filename*=UTF-8''{quote(name)}.xlsx"
    return Response(workbook, media_type=XLSX, headers={"Content-Disposition": disposition})
